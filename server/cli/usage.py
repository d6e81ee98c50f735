"""Declaring a command's arguments, with help and errors in both languages."""

import os
import re
from argparse import ArgumentParser, HelpFormatter, Namespace
from collections.abc import Sequence
from functools import partial
from typing import Any, NoReturn

from domain.language import LANGUAGES, Lang, Phrase, UserError
from server.cli.console import width

_ARGPARSE_IN_FRENCH = {
    "the following arguments are required:": "il manque :",
    "unrecognized arguments:": "arguments inconnus :",
    "invalid choice:": "choix incorrect :",
    "choose from": "parmi",
    "expected one argument": "une valeur est attendue",
    "expected 2 arguments": "deux valeurs sont attendues",
    "not allowed with argument": "incompatible avec",
    "usage:": "usage :",
    "positional arguments:": "arguments :",
    "options:": "options :",
    "show this help message and exit": "afficher cette aide",
}


class Usage(ArgumentParser):
    def __init__(self, name: str, does: Phrase, lang: Lang) -> None:
        # Told the width, argparse does not import shutil, and three compressors with it, to find out.
        formatter = partial(HelpFormatter, width=width() - 2)
        super().__init__(
            f"wargame {name}", None, does.say(lang), formatter_class=formatter, allow_abbrev=False
        )
        self.lang = lang
        self.option(
            "--lang",
            "language of the answers",
            "langue des réponses",
            choices=LANGUAGES,
            default=lang,
            type=str.lower,
        )

    def option(self, name: str, en: str, fr: str, **details: Any) -> None:
        self.add_argument(name, help=Phrase(en, fr).say(self.lang), **details)

    def flag(self, name: str, en: str, fr: str) -> None:
        self.option(name, en, fr, action="store_true")

    def number(self, name: str, en: str, fr: str, least: int = 0, most: int = 10**9, **details: Any) -> None:
        self.option(
            name,
            en,
            fr,
            type=lambda typed: whole_number(typed, least, most, name),
            **{"metavar": "N", **details},
        )

    def game(self, **details: Any) -> None:
        self.option(
            "game",
            "a game's file, or its name with --store",
            "le fichier d'une partie, ou son nom avec --store",
            metavar="GAME",
            **details,
        )
        self.store()

    def store(self) -> None:
        self.option(
            "--store",
            "a postgresql:// address (default: $WARGAME_STORE)",
            "une adresse postgresql:// (par défaut : $WARGAME_STORE)",
            metavar="URL",
            default=os.environ.get("WARGAME_STORE") or None,
        )

    def json(self) -> None:
        self.flag("--json", "print JSON", "répondre en JSON")

    def viewer(self) -> None:
        self.option(
            "--as",
            "show what an owner knows, or `public`, or `A,B` for what both know",
            "montrer ce que sait un propriétaire, ou `public`, ou `A,B` pour ce que savent les deux",
            dest="viewer",
            metavar="VIEWER",
            default="organizer",
        )

    def cycle(self, **details: Any) -> None:
        self.number("--cycle", "a cycle; 0 is the set-up", "un cycle ; 0 est la mise en place", **details)

    def dice(self) -> None:
        self.option(
            "--dice",
            "faces thrown at the table, used in order before the server's",
            "faces lancées sur table, utilisées dans l'ordre avant celles du serveur",
            type=faces_in,
            default=(),
            metavar="2,4,5",
        )

    def parse(self, words: Sequence[str]) -> Namespace:
        return self.parse_intermixed_args(words)

    def format_help(self) -> str:
        text = super().format_help()
        return _in_french(text) if self.lang == "fr" else text

    def error(self, message: str) -> NoReturn:
        raise UserError(
            f"{message} (see `{self.prog} --help`)", f"{_in_french(message)} (voir `{self.prog} --help`)"
        )


def _in_french(text: str) -> str:
    for english, translation in _ARGPARSE_IN_FRENCH.items():
        text = text.replace(english, translation)
    return text


def whole_number(typed: str, least: int = 0, most: int = 10**9, name: str = "") -> int:
    if not (re.fullmatch(r"[0-9]{1,12}", typed.strip()) and least <= int(typed) <= most):
        raise UserError(
            f"{name} {typed!r:.40} is not a whole number from {least} to {most}".strip(),
            f"{name} {typed!r:.40} n'est pas un nombre entier de {least} à {most}".strip(),
        )
    return int(typed)


def faces_in(typed: str) -> tuple[int, ...]:
    if not re.fullmatch(r"[\s,;]*([0-9]{1,4}([\s,;]+|$))*", typed):
        raise UserError(
            f"{typed!r:.40}: write dice as 2,4,5", f"{typed!r:.40} : écrivez les dés sous la forme 2,4,5"
        )
    return tuple(map(int, re.findall("[0-9]+", typed)))
