"""Showing a time."""

from datetime import datetime
from zoneinfo import ZoneInfo


def local_time(milliseconds: int, time_zone: str = "UTC") -> str:
    """Such as `2027-03-28 03:00:00 CEST`, which reads alike in both languages."""
    return datetime.fromtimestamp(milliseconds / 1000, ZoneInfo(time_zone)).strftime("%Y-%m-%d %H:%M:%S %Z")
