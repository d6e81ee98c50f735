"""Showing a time."""

from datetime import datetime
from zoneinfo import ZoneInfo

from domain.language import Lang, Phrase

_WEEKDAYS = Phrase("Mon Tue Wed Thu Fri Sat Sun", "lun. mar. mer. jeu. ven. sam. dim.")
_MONTHS = Phrase(
    "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
    "janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.",
)
_MOMENT = Phrase("{hour} on {weekday} {day} {month} {year}", "{weekday} {day} {month} {year} à {hour}")


def local_time(milliseconds: int, time_zone: str, lang: Lang) -> str:
    """Worded to follow "at", or "le". The zone tells apart the hours that a clock change repeats."""
    moment = datetime.fromtimestamp(milliseconds / 1000, ZoneInfo(time_zone))
    return _MOMENT.say(
        lang,
        hour=moment.strftime("%H:%M:%S %Z"),
        weekday=_WEEKDAYS.say(lang).split()[moment.weekday()],
        day=Phrase("1", "1er") if moment.day == 1 else moment.day,
        month=_MONTHS.say(lang).split()[moment.month - 1],
        year=moment.year,
    )
