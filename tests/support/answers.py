"""Answers as a program gets them: the JSON of each struct, decoded."""

import json

import msgspec

from projections import analysis
from projections.analysis import pieces
from replay import answers, disputes, steps, whatif


def as_json(struct):
    return json.loads(json.dumps(msgspec.to_builtins(struct), allow_nan=False))


def _giving_json(function):
    return lambda *arguments, **named: as_json(function(*arguments, **named))


answer = _giving_json(answers.answer)
what_if = _giving_json(whatif.what_if)
steps_json = _giving_json(steps.steps_shown)
disputes_json = _giving_json(disputes.disputes_known)
analysis_json = _giving_json(analysis.analyse)
piece_json = _giving_json(pieces.piece_history)
