"""Nations: armies on a zone map, moved by coupons in real time. Each line is resolved as it arrives."""
