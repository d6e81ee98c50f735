"""Reading a command, in French, English or both."""

from domain.fleet.orders.dialect import DIALECT, CommandCursor, Spellings
from domain.fleet.orders.forms import GRAMMAR
from domain.fleet.orders.order import Command, Item
from domain.kit.parts import Values
from domain.layout import Layout
from domain.lines import Unreadable
from domain.text import fold

LAYOUT = Layout("FLT-B8", lambda line: GRAMMAR.take_verb(CommandCursor(line[:80], {})) is not None)


def parse(line: str, spellings: Spellings) -> Command:
    """Raises an `Unreadable` refusal for a line that is not understood."""
    cursor = CommandCursor(line, spellings)
    values = _read(cursor)
    if values.get("order") == "brace":
        return Command(verb="brace", text=f"brace {values['unit']}", unit=values["unit"])
    if "torpedoes" in values:
        values["items"] = (Item(values.pop("torpedoes"), values.pop("amount", None)),)
    for item in values.pop("adjustments", ()):
        # The only adjustment with no amount is an order.
        values |= {"items": (*values.get("items", ()), item)} if item.amount else {"order": item.name}
    return Command(verb=cursor.verb, text=cursor.tidy_line, wave=bool(values.pop("wave", "")), **values)


def translated(line: str, lang: str) -> str:
    """A line in its English form, as a player of that language would type it."""
    if lang != "fr":
        return line
    try:
        cursor = CommandCursor(line, {fold(word): word for word in line.split()}, in_french=True)
        _read(cursor)
    except Unreadable:  # A prompt's usual answer may list more markers than a line takes.
        return line
    return cursor.tidy_line


def _read(cursor: CommandCursor) -> Values:
    verb = GRAMMAR.take_verb(cursor)
    if verb is None:
        raise cursor.expected("command", GRAMMAR.verbs.meanings(DIALECT))
    values: Values = {}
    cursor.usage = GRAMMAR[verb].recorded_usage
    GRAMMAR.read_parts(cursor, verb, values)
    cursor.finish()
    return values
