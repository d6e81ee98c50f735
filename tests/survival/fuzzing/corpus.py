"""Good input to start from. The forms give every order; the rule cases, positions and scenarios."""

import re
from functools import cache
from pathlib import Path

from domain.language import LANGUAGES
from tests.support.cases import CaseRun, read_cases
from tests.support.page_forms import Filler
from tests.support.played import RULESETS

_SEND = re.compile(r"(\S+?)>>? (.+)")


@cache
def cases_of(ruleset):
    """Those in which something is sent."""
    paths = sorted((Path(__file__).parents[2] / "domain" / ruleset).rglob("*.cases"))
    return [case for path in paths for case in read_cases(path) if sendings(case)]


def sendings(case):
    """The index, sender and lines of each step that transmits."""
    found = ((index, _SEND.fullmatch(text)) for index, (_, text) in enumerate(case.steps))
    return [(index, send[1], send[2].split(" | ")) for index, send in found if send]


def lines_from_forms(table, sender, random):
    """Each of the sender's forms, filled in from this very game, in either language."""
    filler = Filler(table, sender, random)
    forms = table.presenter.page_forms(table.game, sender, random.choice(LANGUAGES))
    return [filler.line(form) for form in forms]


def played_up_to(case, index):
    run = CaseRun(case)
    for _, text in case.steps[:index]:
        run.step(text)
    return run


def scenario_of(case):
    run = CaseRun(case)
    for _, text in case.steps:
        if text.startswith("given "):
            run.step(text)
    return run.scenario


def ruleset_for(seed):
    return RULESETS[seed % len(RULESETS)]
