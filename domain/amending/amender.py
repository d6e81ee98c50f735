"""What a ruleset says about amendments. With the defaults, a game can be amended since its set-up."""

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar

from domain.amending.edits import Identities, Path
from domain.event import Steps
from domain.game import Game, S
from domain.language import Declined, Phrase
from domain.schema import Table
from domain.wording import TEXT

ScenarioT = TypeVar("ScenarioT", bound=Table)
Row = TypeVar("Row")


class Amender(Generic[S, ScenarioT]):
    """The patterns are paths into a prepared scenario, such as `owners.*.name`.

    The methods that take `old` and `new` serve amendments in play, whose edits all fit the patterns.
    None is given dice: the author of an amendment must have no throw to choose.
    """

    identities: Identities = {}
    """For the tables whose items have no `code`, `id` or `name`."""
    derived: tuple[str, ...] = ()
    """What `prepare` works out from the rest. It is neither judged nor shown."""
    owners_table = ""
    """Named only if play can go on when an owner retires."""

    may_add: tuple[str, ...] = ()
    """The items that may be added in play."""
    may_change: tuple[str, ...] = ()
    """What may be added, changed or removed in play, with all that is under it."""

    public: tuple[str, ...] = ()
    """What everybody is told of."""
    known_to_owner: tuple[str, ...] = ()
    """What an item's owner is told of. Any other edit is the organizer's secret."""

    def busy(self, game: Game[S]) -> Phrase | None:
        """Why no amendment can go in just now, if none can."""
        return None

    def obstacles(self, game: Game[S], old: ScenarioT, new: ScenarioT) -> Iterable[Phrase]:
        """Each way in which the new scenario clashes with the game as it stands."""
        return ()

    def apply(self, game: Game[S], old: ScenarioT, new: ScenarioT) -> None:
        """An evolver: do to the state what `new_state` does for the set-up. It moves no goods."""

    def bring_in(self, game: Game[S], old: ScenarioT, new: ScenarioT) -> Steps[None]:
        """After `apply`: the events that `set_up` would yield for what is new."""
        yield from ()

    def closing_position(self, game: Game[S], scenario: ScenarioT) -> ScenarioT:
        """A prepared scenario that starts where `game` stands, without its retired owners."""
        raise Declined(TEXT("amending.no_closing_position", ruleset=game.ruleset))


def covers(patterns: Iterable[str], path: Path) -> bool:
    """Whether the path is one of the patterns, or under one."""
    return any(names(pattern, path[: pattern.count(".") + 1]) for pattern in patterns)


def names(pattern: str, path: Path) -> bool:
    steps = pattern.split(".")
    return len(steps) == len(path) and all(step in ("*", own) for step, own in zip(steps, path, strict=True))


def keys_of(prefix: str, keys: Iterable[str], but: Iterable[str] = ()) -> tuple[str, ...]:
    """A pattern for each key."""
    return tuple(f"{prefix}.{key}" for key in keys if key not in but)


def added(old: Iterable[Row], new: Iterable[Row], name_of: Callable[[Row], Hashable]) -> list[Row]:
    """The rows of `new` whose names `old` lacks."""
    known = set(map(name_of, old))
    return [row for row in new if name_of(row) not in known]
