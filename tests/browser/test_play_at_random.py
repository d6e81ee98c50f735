"""Players tap whatever is offered, with double taps, reloads and lost connections. No line goes astray."""

from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.browser import in_both_engines, lose_the_answer, touch
from tests.support.player import Player

pytestmark = in_both_engines

LINES_A_GAME = 6
MOST_TURNS = 60
SENDS = "**/transmissions?*"


class Fidget:
    """A player with no aim. `written` counts the lines that its taps gave, and that it did not replace."""

    def __init__(self, player, random):
        self.player, self.page, self.random = player, player.page, random
        self.written = Counter()

    def tap(self, button):
        self.random.choice([self.player.press, self.player.double_tap])(button)

    def pick(self, buttons):
        return buttons.nth(self.random.randrange(buttons.count()))

    def take_a_turn(self):
        touch(self.page.get_by_role("tab").first)
        self.player.settle()
        answers = self.player.prompt.locator(".suggestion:has(code)")
        if answers.count():
            answer = self.pick(answers)
            self.written[answer.locator("code").inner_text()] += 1
            self.sending(answer)
            return
        self.remove_overtaken_lines()
        self.point()
        self.add_a_line()
        if self.random.random() < 0.15:
            self.player.reload()
        if self.random.random() < 0.6 and self.player.send_button.is_enabled():
            self.sending(self.player.send_button)

    def remove_overtaken_lines(self):
        """The other player's orders may have made impossible a line that was sound when it was offered."""
        refused = self.page.locator(".line-refused")
        while refused.count():
            self.player.open_draft()
            self.written -= Counter([refused.first.locator("code").inner_text()])
            self.tap(refused.first.get_by_role("button"))

    def point(self):
        touch(self.page.get_by_role("tab").first)
        self.let_go()
        tokens = self.page.locator(".stage .token").evaluate_all("all => all.map(one => one.dataset.piece)")
        if tokens and self.random.random() < 0.8:
            self.player.tap(self.random.choice(tokens))
        if self.random.random() < 0.6:
            self.player.tap_ground(self.random.uniform(0.05, 0.95), self.random.uniform(0.05, 0.95))
        if not self.player.choices.count():
            self.let_go()

    def let_go(self):
        if self.player.chosen.count():
            touch(self.page.locator(".chosen button"))
        self.player.settle()

    def add_a_line(self):
        whole_lines = self.player.choices.filter(has=self.page.locator("code"), has_not_text="concede")
        if not whole_lines.count():
            return
        choice = self.pick(whole_lines)
        line, before = choice.locator("code").inner_text(), Counter(self.player.draft)
        self.tap(choice)
        self.agree_if_asked()
        after = Counter(self.player.draft)
        assert after - before == Counter([line])
        assert (before - after).total() <= 1, "a choice replaces one line at most"
        self.written = self.written + after - before
        expect(self.page.locator(".line-refused")).to_have_count(0)

    def agree_if_asked(self):
        if self.player.dialog.count():
            self.tap(self.player.dialog.locator(".primary"))

    def sending(self, button):
        mishap = self.random.choice([None, None, _lose_the_request, lose_the_answer])
        if mishap:
            self.page.route(SENDS, mishap, times=1)
        self.tap(button)
        self.agree_if_asked()
        if mishap:
            self.player.reload()
        expect(self.page.locator(".line-sending")).to_have_count(0)
        self.player.settle()


def _lose_the_request(route):
    route.abort()


def accepted_lines(game, owner):
    events = game.ask("GET", "events?after=0")["events"]
    verdicts = [event for event in events if event["type"].startswith("line.") and event["sender"] == owner]
    assert [event["message"] for event in verdicts if event["type"] == "line.refused"] == []
    return Counter(event["text"] for event in verdicts)


@pytest.mark.parametrize("scenario", ["first-steps", "line-of-battle", "ash-plains", "six-crowns"])
def test_every_line_is_in_the_draft_or_on_one_receipt(devices, host, scenario):
    game, random = host(scenario), Random(scenario)
    if scenario == "six-crowns":
        game.send("organizer", "start")
    owners = [owner["code"] for owner in game.ask("GET", "")["owners"][:2]]
    fidgets = {owner: Fidget(Player.at(devices, game.link_of(owner)), random) for owner in owners}
    for turn in range(MOST_TURNS):
        fidgets[owners[turn % 2]].take_a_turn()
        if sum(fidget.written.total() for fidget in fidgets.values()) >= LINES_A_GAME:
            break
    else:
        pytest.fail("too few lines were offered")
    transmissions = game.ask("GET", "transmissions")["transmissions"]
    assert transmissions
    for owner, fidget in fidgets.items():
        assert accepted_lines(game, owner) + Counter(fidget.player.draft) == fidget.written
        sent = sum(each["sender"] == owner for each in transmissions)
        expect(fidget.page.locator(".tab-receipts details")).to_have_count(sent)
    devices.excuse("ERR_FAILED")
