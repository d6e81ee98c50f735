"""Bad files and bad usage get one clear line and status 2, and nothing is created or changed."""

import sqlite3
from contextlib import closing

import pytest

from server.cli import COMMANDS, main
from tests.support.cli import saved, succeeds, wargame
from tests.support.played import in_mid_game

ON_A_GAME = [
    ("board",),
    ("log",),
    ("audit",),
    ("advance",),
    ("send", "red", "-"),
    ("check", "red", "-"),
    ("simulate", "--cycles", "1"),
    ("report", "red"),
    ("explain", "--receipt", "1"),
    ("whatif", "--drop", "1"),
    ("rule", "uphold", "--reason", "x"),
    ("backup", "copy.db"),
    ("tokens",),
    ("serve", "--port", "0"),
    ("export", "out", "--format", "csv"),
]


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return saved(in_mid_game("hill"), tmp_path / "game.db")


def spoil(path, how):
    content = path.read_bytes()
    path.unlink()
    if how == "other database":
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("CREATE TABLE recipes (name)")
    elif how == "folder":
        path.mkdir()
    elif how != "missing":
        path.write_bytes(
            {
                "empty": b"",
                "cut": content[: len(content) // 2],
                "stub": content[:50],
                "text": b"DEBUT\n" * 99,
            }[how]
        )


def files_in(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def assert_one_line(ran, told=""):
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1), ran
    assert told in ran.err


@pytest.mark.parametrize("how", ["missing", "empty", "cut", "stub", "text", "other database", "folder"])
def test_an_unusable_game_file(game, how):
    spoil(game, how)
    before = files_in(game.parent)
    for command, *rest in ON_A_GAME:
        assert_one_line(wargame(command, "game.db", *rest), "game.db")
    assert files_in(game.parent) == before


def test_reading_never_writes(game):
    before = files_in(game.parent), game.stat().st_mtime_ns
    for command, *rest in ON_A_GAME:
        if command in ("board", "log", "audit", "check", "report", "explain", "whatif"):
            succeeds(command, game, *rest, stdin="climb")
    assert (files_in(game.parent), game.stat().st_mtime_ns) == before


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (("bord",), "wargame board"),
        (("board",), "GAME"),
        (("board", "game.db", "--cycle", "99"), "has not closed"),
        (("board", "game.db", "--cycle", "-1"), "--cycle"),
        (("board", "game.db", "--as", "bleu"), 'did you mean "blue"'),
        (("log", "game.db", "--cycle", "9" * 30), "--cycle"),
        (("send", "game.db", "nobody", "-"), "no owner"),
        (("send", "game.db", "red", "absent.txt"), "absent.txt"),
        (("send", "game.db", "red", "-", "--dice", "7"), "from 1 to 6"),
        (("advance", "game.db", "--dice", "2,x"), "2,4,5"),
        (("advance", "game.db", "--cycles", "0"), "--cycles"),
        (("audit", "game.db", "--receipt", "game.db"), "no receipt here"),
        (("explain", "game.db"), "one thing"),
        (("explain", "game.db", "--event", "ffff"), "no event"),
        (("explain", "game.db", "--piece", "rad"), 'did you mean "red"'),
        (("whatif", "game.db", "--drop", "999"), "no receipt 999"),
        (("rule", "game.db", "rewrite", "--reason", "x"), "what to change"),
        (("rule", "game.db", "uphold", "--reason", " "), "empty"),
        (("new", "game.db", "knoll"), "never overwritten"),
        (("new", "no/such/folder.db", "knoll"), "no such file"),
        (("new", "other.db", "knol"), "knoll"),
        (("backup", "game.db", "game.db"), "never overwritten"),
        (("rules", "zzzzz"), "no rule"),
        (("dice", "game.db"), "not a log"),
        (("board", "game", "--store", "nonsense"), "postgresql://"),
    ],
)
def test_bad_usage(game, arguments, told):
    before = files_in(game.parent)
    english, french = wargame(*arguments), wargame(*arguments, "--lang", "fr")
    assert_one_line(english, told)
    assert_one_line(french)
    assert english.err != french.err
    assert files_in(game.parent) == before


def test_a_bad_scenario_creates_nothing(tmp_path):
    (tmp_path / "bad.toml").write_text('ruleset = "hill"\nname = "x"\nplayrs = ["a", "b"]')
    assert_one_line(
        wargame("new", tmp_path / "g.db", tmp_path / "bad.toml"), 'bad.toml: unknown key "playrs"'
    )
    assert list(files_in(tmp_path)) == ["bad.toml"]


@pytest.mark.parametrize(
    "text", ["climb\n" * 2001, "x" * 100_001, "x" * 5_000_000], ids=["lines", "text", "bytes"]
)
def test_a_transmission_past_the_limit_is_refused_whole(game, text):
    before = files_in(game.parent)
    assert_one_line(wargame("send", game, "red", "-", stdin=text))
    assert files_in(game.parent) == before


def test_users_text_cannot_drive_the_terminal(game):
    text = "shove whoever stands nearest to the top of the hill, then \x1b[2J\x9b\u202eevil\x07"
    answer = wargame("send", game, "red", "-", "--json", stdin=text)
    assert answer.json["lines"][0]["text"] == text
    shown = (
        answer.out + wargame("check", game, "red", "-", stdin=text).out + succeeds("log", game, "--json").out
    )
    assert not set(shown) & set("\x1b\x9b\u202e\x07")


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help_in_both_languages(command, capsys):
    for lang in ("en", "fr"):
        with pytest.raises(SystemExit, match="0"):
            main(["--lang", lang, command, "--help"])
        text = capsys.readouterr().out
        assert COMMANDS[command].say(lang)[:20] in text
        assert ("show this help" in text) == (lang == "en")


def test_standard_input_cannot_replace_two_transmissions(game):
    twice = ("--replace", "1", "-", "--replace", "2", "-")
    assert_one_line(wargame("rule", game, "rewrite", "--reason", "x", *twice, stdin="climb"), "one text")


def test_a_file_named_while_a_database_is_chosen_gets_a_hint(game, postgres, monkeypatch):
    monkeypatch.setenv("WARGAME_STORE", postgres.new_database())
    assert_one_line(wargame("audit", "game.db"), "unset WARGAME_STORE")
