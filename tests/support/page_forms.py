"""Filling page forms at random, with what their sender can pick on the map."""

from domain.common import LineAccepted, LineRefused
from projections import page_forms as page
from replay.answers import check


class Filler:
    def __init__(self, table, sender, random):
        self.table, self.sender, self.random = table, sender, random
        boards = table.view(sender).scene().boards
        pieces = [piece for board in boards for piece in board.pieces]
        self.on_the_map = {
            "piece": [piece.id for piece in pieces],
            "place": [piece.place for piece in pieces if piece.place],
        }

    def line(self, form):
        return self._filled(form.parts)

    def is_understood(self, line):
        table = self.table
        sent = check(table.history, self.sender, table.presenter.frame([line]), table.clock.now())
        answer = next(e.event for e in sent.entries if isinstance(e.event, LineAccepted | LineRefused))
        return isinstance(answer, LineAccepted) or answer.understood

    def _filled(self, parts):
        return " ".join(filter(None, map(self._part, parts)))

    def _part(self, part):
        random = self.random
        match part:
            case page.Fixed():
                return part.text
            case page.Optional():
                return self._filled(part.parts) if random.random() < 0.5 else ""
            case page.Repeated():
                return f" {part.between} ".join(self._filled(part.parts) for _ in range(random.randint(1, 2)))
            case page.Alternatives():
                return self._filled(random.choice(part.branches))
        return part.written.format(self._value(part))

    def _value(self, field):
        if field.choices:
            return self.random.choice(field.choices)
        if field.sample:
            return field.sample
        if field.shape in ("number", "change"):
            least, most = field.bounds or (1, 9)
            number = self.random.randint(max(least, 1), min(most, max(least, 9)))
            return f"{number:+}" if field.shape == "change" else number
        return self.random.choice(self.on_the_map.get(field.shape) or ["some words"])
