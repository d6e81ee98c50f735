"""Good input to start from. The rule cases hold every form of order and nearly every key of a scenario."""

import re
from functools import cache
from pathlib import Path

from tests.support.cases import CaseRun, read_cases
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


@cache
def lines_of(ruleset):
    return sorted({line for case in cases_of(ruleset) for _, _, lines in sendings(case) for line in lines})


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
