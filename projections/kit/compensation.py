"""For the organizer's lines that bring one board to another. What a line can change is each game's own."""

from collections.abc import Iterator, Mapping

MAX_REASON = 500


def one_line(reason: str, stand_ins: Mapping[str, str], most: int | None = MAX_REASON) -> str:
    """A ruling's reason, fit to end an order. `stand_ins` replace the signs that an order would act on."""
    return " ".join(reason.translate(str.maketrans(dict(stand_ins))).split())[:most]


def gaps(actual: Mapping[str, int], wanted: Mapping[str, int], most: int = 0) -> Iterator[tuple[str, int]]:
    """What to add to each count, by name: in several steps, if one order can change it by only `most`."""
    for name in sorted({*actual, *wanted}):
        gap = wanted.get(name, 0) - actual.get(name, 0)
        while gap:
            step = max(-most, min(most, gap)) if most else gap
            yield name, step
            gap -= step
