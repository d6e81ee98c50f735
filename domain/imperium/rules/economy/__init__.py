"""Goods: producing, carrying, refining, building with them and trading them."""
