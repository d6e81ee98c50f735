"""A player who builds a draft from what the plan offers, as the Play page does."""

from projections.presenter import Pointing
from projections.scene import Spot
from replay.plan import plan


class Tapper:
    def __init__(self, table, owner, lang="en"):
        self.table, self.owner, self.lang = table, owner, lang
        self.draft = []

    def plan(self, piece="", spot=None, target=""):
        table, pointing = self.table, Pointing(piece, spot, target)
        return plan(table.history, self.owner, "\n".join(self.draft), pointing, table.clock.now(), self.lang)

    def labels(self, *tap, **named):
        return [choice.label for choice in self.plan(*tap, **named).suggestions]

    def choice(self, label, *tap, **named):
        """The first suggestion whose label starts so."""
        offered = self.plan(*tap, **named).suggestions
        found = [choice for choice in offered if choice.label.startswith(label)]
        assert found, [choice.label for choice in offered]
        return found[0]

    def tap(self, label, *tap, **named):
        self.take(self.choice(label, *tap, **named))

    def take(self, choice):
        if choice.replaces:
            self.draft[choice.replaces - 1 : choice.replaces] = [choice.text] if choice.text else []
        else:
            self.draft.append(choice.text)

    def send(self):
        """Send the lines that are ready, which must all be accepted."""
        ready = self.plan().ready
        lines, self.draft = self.draft[:ready], self.draft[ready:]
        return self.table.order(self.owner, *lines) if lines else None

    def random_tap(self, random):
        """A piece, a spot and a target, as `plan` takes them, on the map that this player sees."""
        scene = self.plan().scene or self.table.view(self.owner).scene()
        pieces = [(board, piece) for board in scene.boards for piece in board.pieces]
        own = [each for each in pieces if each[1].owner == self.owner]
        board, piece = random.choice(own) if own else (scene.boards[0], None)
        spot = Spot(board.id, random.uniform(0, board.width), random.uniform(0, board.height))
        if board.areas and piece:
            near = sorted(board.areas, key=lambda area: abs(area.x - piece.x) + abs(area.y - piece.y))
            area = random.choice(near[:8])
            spot = random.choice([spot, Spot(board.id, area.x, area.y, area.place)])
        if piece is None:
            return random.choice([(), ("", spot)])
        other = random.choice(pieces)[1].id
        return random.choice(
            [(), ("", spot), (piece.id,), (piece.id, spot), (piece.id, None, other), (other,)]
        )


def take_a_turn(tapper, random, avoided=()):
    """Answer the prompt, or else tap a few times and send. Returns the lines that were taken."""
    prompt = tapper.plan().prompt
    if prompt and (answers := [answer.text for answer in prompt.answers if answer.text]):
        answer = random.choice(answers)
        tapper.table.order(tapper.owner, answer)
        return [answer]
    taken = []
    for _ in range(random.randint(1, 4)):
        tap = tapper.random_tap(random)
        plan = tapper.plan(*tap)
        assert plan.suggestions or plan.why_none or not tap or plan.ended
        offered = [*plan.suggestions, *plan.withdrawals]
        if lines := [each for each in offered if each.text and each.text.split()[0] not in avoided]:
            choice = random.choice(lines)
            tapper.take(choice)
            taken.append(choice.text)
            assert [line for line in tapper.plan().lines if line.status == "refused"] == [], tapper.draft
    tapper.send()
    tapper.draft.clear()  # What waited was chosen before the dice fell.
    return taken
