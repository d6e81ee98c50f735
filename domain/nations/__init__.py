"""Nations: a live-action war of zones, coupons, discipline and goods, refereed line by line."""
