"""When a game's cycles close."""

from domain.event import Value


class Calendar(Value, frozen=True):
    """The `[calendar]` table, which any scenario may have."""

    time_zone: str = "UTC"
