"""The `wargame` command. Each subcommand is a module, imported only when it is run."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from functools import cache
from importlib import import_module

from domain.language import ENGLISH, Declined, Lang, Phrase, UserError, language_named
from server.cli.console import complain, prepare_streams, say
from server.cli.hang_up import interrupt_on_hang_up
from server.cli.usage import Usage
from server.files import WARN

DONE, REFUSED, BAD_USAGE, INTERRUPTED = 0, 1, 2, 130

COMMANDS = {
    "demo": Phrase("watch bots play a bundled game", "regarder des automates jouer une partie fournie"),
    "new": Phrase("create a game from a scenario", "créer une partie à partir d'un scénario"),
    "serve": Phrase("run games from a browser", "mener des parties depuis un navigateur"),
    "tokens": Phrase(
        "print, issue or revoke access tokens", "afficher, créer ou révoquer des jetons d'accès"
    ),
    "send": Phrase("transmit orders", "transmettre des ordres"),
    "check": Phrase("read orders back, without sending them", "relire des ordres sans les envoyer"),
    "advance": Phrase("close the open cycle", "clore le cycle ouvert"),
    "board": Phrase("show the board", "afficher le plateau"),
    "log": Phrase("tell the events", "raconter les événements"),
    "report": Phrase("show an owner's report", "afficher le rapport d'un propriétaire"),
    "rules": Phrase("state a rule, or a game's house rules", "énoncer une règle, ou celles d'une partie"),
    "explain": Phrase("say why something happened", "dire pourquoi une chose est arrivée"),
    "replay": Phrase("step through a cycle, order by order", "revoir un cycle, ordre par ordre"),
    "whatif": Phrase("replay with a change, storing nothing", "rejouer avec un changement, sans rien écrire"),
    "dispute": Phrase("file a dispute, or list them", "déposer une contestation, ou les lister"),
    "rule": Phrase("record a ruling", "enregistrer une décision"),
    "audit": Phrase("verify a game or an archive", "vérifier une partie ou une archive"),
    "dice": Phrase("check the dice of a player's own log", "vérifier les dés du journal d'un joueur"),
    "simulate": Phrase("let bots play", "faire jouer des automates"),
    "balance": Phrase("measure a scenario over many games", "mesurer un scénario sur de nombreuses parties"),
    "analyse": Phrase("tell a game in figures", "raconter une partie en chiffres"),
    "export": Phrase("write tables, the archive or a site", "écrire des tables, l'archive ou un site"),
    "import": Phrase("turn army lists into scenario text", "convertir des listes d'armée en scénario"),
    "backup": Phrase("make a safe copy", "faire une copie sûre"),
    "restore": Phrase("put a copy in a store", "remettre une copie dans un stockage"),
}
_OVERVIEW = Phrase(
    "usage: wargame COMMAND ...   (wargame COMMAND --help says more; --lang fr pour le français)",
    "usage : wargame COMMANDE ...   (wargame COMMANDE --help en dit plus ; --lang en for English)",
)


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is None:
        _collect_seldom()
        interrupt_on_hang_up()
    words = list(sys.argv[1:] if arguments is None else arguments)
    prepare_streams()
    lang = _language(words)
    warning = WARN.set(cache(lambda phrase: complain(f"wargame: {phrase.say(lang)}")))
    try:
        status = _run(words, lang)
        sys.stdout.flush()
    except UserError as error:
        complain(f"wargame: {error.phrase.say(lang)}")
        return REFUSED if isinstance(error, Declined) else BAD_USAGE
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # `| head` has had enough.
        return DONE
    finally:
        WARN.reset(warning)
    return status


def _collect_seldom() -> None:
    """Looking for cycles among modules, as they load and again at exit, costs a short command a tenth."""
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)


def _run(words: list[str], lang: Lang) -> int:
    # The shared options may come before the command's name as well as after.
    named = (
        i
        for i, word in enumerate(words)
        if not word.startswith("-") and words[i - 1 : i] not in (["--lang"], ["--store"])
    )
    index = next(named, None)
    if index is None or words[index] == "help":
        return _overview(words, lang)
    name = words.pop(index)
    if name not in COMMANDS:
        from domain.text import nearest

        choices = nearest(name, COMMANDS) or "--help"
        raise UserError(
            f'no command "{name}"; try `wargame {choices}`',
            f"pas de commande « {name} » ; essayez `wargame {choices}`",
        )
    module = import_module(
        f"server.cli.commands.{name}_" if name == "import" else f"server.cli.commands.{name}"
    )
    usage = Usage(name, COMMANDS[name], lang)
    module.declare(usage)
    status: int = module.run(usage.parse(words))
    return status


def _overview(words: list[str], lang: Lang) -> int:
    if "--version" in words:
        from importlib.metadata import version

        say(f"wargame {version('wargame-server')}")
        return DONE
    say(
        "\n".join(
            [_OVERVIEW.say(lang), "", *(f"  {name:10}{does.say(lang)}" for name, does in COMMANDS.items())]
        )
    )
    return DONE if {"-h", "--help", "help"} & set(words) else BAD_USAGE


def _language(words: Sequence[str]) -> Lang:
    """Read ahead of the parser, whose own errors and help need it."""
    chosen = next(
        (os.environ[name] for name in ("WARGAME_LANG", "LC_ALL", "LANG") if os.environ.get(name)), ""
    )
    for index, word in enumerate(words):
        if word.startswith("--lang"):
            chosen = word.partition("=")[2] or "".join(words[index + 1 : index + 2])
    return language_named(chosen) or language_named(chosen[:2]) or ENGLISH
