"""Nations: armies on a zone map, moved by coupons in real time, refereed line by line."""
