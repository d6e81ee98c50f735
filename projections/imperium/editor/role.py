"""Imperium's `Editor`."""

from domain.imperium.state import Imperium, State
from domain.language import Lang
from projections.imperium.editor.adviser import advise, doubts
from projections.imperium.editor.composing import compose, frame, keys, waiting
from projections.imperium.editor.report import report
from projections.roles import Editor, Trouble


class ImperiumEditor(Editor[State]):
    frame = staticmethod(frame)
    advise = staticmethod(advise)
    keys = staticmethod(keys)
    compose = staticmethod(compose)
    waiting = staticmethod(waiting)
    report = staticmethod(report)

    def doubts(self, game: Imperium, lang: Lang) -> list[Trouble]:
        return [doubt for owner in game.state.owners for doubt in doubts(game, owner, lang)]
