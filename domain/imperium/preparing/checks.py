"""The checks that all of a scenario's tables share."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import fields

from domain.imperium.model.geography import Geography
from domain.imperium.model.names import name_key
from domain.imperium.model.places import column_letters, parcel_of
from domain.language import Phrase
from domain.schema import ScenarioError, unknown

OWNER = Phrase("owner", "propriétaire")
BODY = Phrase("body", "astre")


def check_count(key: str, count: int, most: int) -> None:
    if count > most:
        raise ScenarioError(key, f"list {most} at most", f"n'en mettez pas plus de {most}")


def check_at_most(key: str, value: int | None, most: int) -> None:
    if value is not None and value > most:
        raise ScenarioError(key, f"write {most} at most", f"écrivez {most} au plus")


def check_unset(key: str, table: Struct, names: Iterable[str], only_for: Phrase) -> None:
    """Refuse keys that would mean nothing in this table."""
    defaults = {field.name: field.default for field in fields(table)}
    for name in names:
        if getattr(table, name) and getattr(table, name) != defaults[name]:
            raise ScenarioError(
                f"{key}.{name}",
                f"remove this key: it is only for {only_for.en}",
                f"retirez cette clé : elle ne vaut que pour {only_for.fr}",
            )


class Names:
    """Names that players type, of which no two may read alike."""

    def __init__(self) -> None:
        self._by_key: dict[str, tuple[str, str]] = {}

    def __contains__(self, name: str) -> bool:
        return name_key(name) in self._by_key

    def add(self, key: str, code: str, name: str = "") -> None:
        """A thing's code, and its name if it has one."""
        for typed in dict.fromkeys(filter(None, (code, name))):
            if not name_key(typed) or not typed.isprintable():
                raise ScenarioError(
                    key,
                    f"{typed!r} cannot be typed in an order: use letters or digits, on one line",
                    f"{typed!r} ne peut pas s'écrire dans un ordre : il faut des lettres ou des chiffres, "
                    "sur une ligne",
                )
            other, _ = self._by_key.setdefault(name_key(typed), (key, code))
            if other != key:
                raise ScenarioError(
                    key,
                    f'"{typed}" reads the same as a name in {other}: rename one of them',
                    f"« {typed} » se lit comme un nom de {other} : renommez l'un des deux",
                )

    def code(self, key: str, what: Phrase, typed: str) -> str:
        """The code of what is meant by a name in any case or accents."""
        if typed not in self:
            raise unknown(key, what, typed, dict.fromkeys(code for _, code in self._by_key.values()))
        return self._by_key[name_key(typed)][1]


def place(geography: Geography, key: str, written: str | int, body: str = "") -> str:
    if found := geography.canonical(written, body):
        return found
    surface = geography.surfaces[body or geography.main.name]
    corner = f"{column_letters(surface.width)}{surface.height}"
    raise ScenarioError(
        key,
        f'there is no place "{written}": write a parcel from A1 to {corner}, a body, Body/A1, '
        "or a point of a route as First-Second/2",
        f"le lieu « {written} » n'existe pas : écrivez une parcelle de A1 à {corner}, un astre, Astre/A1, "
        "ou un point d'une route sous la forme Premier-Second/2",
    )


def parcel(geography: Geography, key: str, written: str | int, body: str = "") -> str:
    """An open parcel."""
    found = place(geography, key, written, body)
    if not parcel_of(found):
        raise ScenarioError(
            key,
            f'"{written}" is in space: write a parcel, such as A1 or Body/A1',
            f"« {written} » est dans l'espace : écrivez une parcelle, comme A1 ou Astre/A1",
        )
    if geography.is_blocked(found):
        raise ScenarioError(
            key,
            f"{found} is blocked: choose an open parcel",
            f"{found} est bloquée : choisissez une parcelle libre",
        )
    return found


def point(geography: Geography, key: str, written: str | int) -> str:
    """A point of space. A body that is moored at one stands for it."""
    found = place(geography, key, written)
    if parcel_of(found):
        raise ScenarioError(
            key,
            f'"{written}" is a parcel: write a body, or a point of a route as First-Second/2',
            f"« {written} » est une parcelle : écrivez un astre, ou un point d'une route (Premier-Second/2)",
        )
    body = geography.bodies.get(found)
    return body.at if body and body.at else found
