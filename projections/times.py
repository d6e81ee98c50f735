"""Showing a time."""

from datetime import datetime
from zoneinfo import ZoneInfo

from domain.language import LANGUAGE, Lang


def local_time(milliseconds: int, time_zone: str, lang: Lang) -> str:
    """Worded to follow "at", or "le". The zone tells apart the hours that a clock change repeats."""
    moment = datetime.fromtimestamp(milliseconds / 1000, ZoneInfo(time_zone))
    return LANGUAGE.say(
        "language.moment",
        lang,
        hour=moment.strftime("%H:%M:%S %Z"),
        weekday=LANGUAGE.say("language.weekdays", lang).split()[moment.weekday()],
        day=moment.day,
        month=LANGUAGE.say("language.months", lang).split()[moment.month - 1],
        year=moment.year,
    )
