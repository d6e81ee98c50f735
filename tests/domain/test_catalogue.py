"""Messages from catalogues, and the phrases and errors of release 1.0.0 beside them."""

import pickle
from typing import NamedTuple
from uuid import uuid4

import pytest

from domain.language import LANGUAGE, Catalogue, Declined, Phrase, UserError, language_named
from domain.schema import ScenarioError

ENGLISH = {
    "words.ship": "ship",
    "words.tank": "tank",
    "words.ending.ship": "sunk",
    "words.noun.die": ("die", "dice"),
    "words.as.cm": "{value:number} cm",
    "said.hits": ("one hit", "{count} hits"),
    "said.hello": "Hello, {name}.",
    "said.only_english": "{count:point/points}",
    "said.why.fear": " for fear of {name}",
}
FRENCH = {
    "words.ship": "nef",
    "words.tank": "char",
    "words.ending.ship": "coulé",
    "words.gender.ship": "1",
    "words.noun.die": ("dé", "dés"),
    "said.hits": ("{count} touche", "{count} touches"),
    "said.hello": "Bonjour, {name}.",
    "said.only_english": "",
}


class Point(NamedTuple):
    x: int
    y: int


def entry(key, text):
    if isinstance(text, str):
        return f'msgid "{key}"\nmsgstr "{text}"\n\n'
    return f'msgid "{key}"\nmsgid_plural "count"\nmsgstr[0] "{text[0]}"\nmsgstr[1] "{text[1]}"\n\n'


@pytest.fixture
def catalogue_with(tmp_path, monkeypatch):
    """A third party's package, with one more message, `said.it`."""

    def make(template=""):
        package = tmp_path / f"game_{uuid4().hex}"
        for lang, messages in (("en", ENGLISH), ("fr", FRENCH)):
            (package / "text" / lang).mkdir(parents=True)
            for key, text in {**messages, "said.it": template}.items():
                with (package / "text" / lang / f"{key.split('.')[0]}.po").open(
                    "a", encoding="utf-8"
                ) as file:
                    file.write(entry(key, text))
        (package / "__init__.py").touch()
        monkeypatch.syspath_prepend(tmp_path)
        return Catalogue(
            package.name,
            formats={"twice": lambda number, lang: 2 * number},
            by_type={Point: lambda at, lang: f"{at.x}:{at.y}"},
        )

    return make


@pytest.mark.parametrize(
    ("template", "value", "english", "french"),
    [
        ("{{{x}}}", "{name}", "{{name}}", "{{name}}"),
        ("{x!r:.4}", "abcdef", "'abc", "'abc"),
        ("{x.y} {x}", Point(1, 2), "2 1:2", "2 1:2"),
        ("{x:?by {x}}{x:!never}{absent:?, oops}", 3, "by 3", "by 3"),
        ("{x:?by {x}}{x:!never}", 0, "never", "never"),
        ("{x:count die}", 0, "0 dice", "0 dé"),
        ("{x:count die}", -2, "-2 dice", "-2 dés"),
        ("{x:count {good}}", 2, "2 tank", "2 char"),
        ("{x:noun die}", 1, "die", "dé"),
        ("{x:point/points}", 1.5, "1.5 points", "1,5 point"),
        ("{x:plural is/are}", 2.5, "are", "are"),
        ("{x:word|capital} {x:word ending}", "ship", "Ship sunk", "Nef coulé"),
        ("{x:gender perdu/perdue}", "ship", "perdu", "perdue"),
        ("{x:word}", ("ship", "tank", "gnu"), "ship, tank and gnu", "nef, char et gnu"),
        ("{x:or} / {x:semicolons} / {x:spaces}", [1, 2], "1 or 2 / 1; 2 / 1 2", "1 ou 2 / 1 ; 2 / 1 2"),
        ("{x}", (), "nothing", "rien"),
        ("{x:de}, {name:de}", "Élan", "Élan, Bo", "d'Élan, de Bo"),
        ("{x:twice|cm}", 1.25, "2.5 cm", "2,5 cm"),
        ("{x:.2f|decimal|percent}", 1.5, "1.50%", "1,50\u00a0%"),
        ("{@said.hello}{x:say said.why}", "fear", "Hello, Bo. for fear of Bo", "Bonjour, Bo. for fear of Bo"),
        ("{x}", Phrase("red", "rouge"), "red", "rouge"),
    ],
)
def test_placeholders(catalogue_with, template, value, english, french):
    assert catalogue_with(template)("said.it", x=value, name="Bo", good="tank") == (english, french)


def test_a_plural_entry_follows_its_languages_rule(catalogue_with):
    text = catalogue_with()
    assert [text("said.hits", count=count) for count in (0, 1, 2)] == [
        ("0 hits", "0 touche"),
        ("one hit", "1 touche"),
        ("2 hits", "2 touches"),
    ]


def test_a_missing_translation_is_said_in_english_with_english_plurals(catalogue_with):
    text = catalogue_with()
    assert text.say("said.only_english", "fr", count=0) == "0 points"
    assert text.say("said.hello", "../fr", name="Bo") == "Hello, Bo."
    with pytest.raises(KeyError, match=r"said\.nothing"):
        text.say("said.nothing", "en")


def test_a_message_does_all_that_a_phrase_does(catalogue_with):
    hello = catalogue_with()("said.hello")
    pair = Phrase("Hello, Bo.", "Bonjour, Bo.")
    message = hello.filled(name="Bo")
    english, french = message
    assert (english, french) == (message.en, message.fr) == (message[0], message[1]) == pair
    assert isinstance(message, Phrase)
    assert message in {pair}
    assert message != hello.filled(name="Al")
    assert hello.say("fr", name=Phrase("you", "toi")) == "Bonjour, toi."
    assert Phrase("<{it}>", "({it})").filled(it=message) == ("<Hello, Bo.>", "(Bonjour, Bo.)")


@pytest.mark.parametrize(
    ("error", "english", "french"),
    [
        (UserError("no {x}", "non {x}"), "no {x}", "non {x}"),
        (Declined(LANGUAGE("language.or", first="{a}", last=2)), "{a} or 2", "{a} ou 2"),
        (ScenarioError("units[1]", "no", "non"), "units[1]: no", "units[1] : non"),
        (ScenarioError("units[1]", LANGUAGE("language.no")), "units[1]: no", "units[1] : non"),
    ],
    ids=range(4),
)
def test_an_error_reaches_another_process_in_every_language(error, english, french):
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy), copy.phrase.say("fr")) == (type(error), english, french)
    assert copy.args == (english, french)


def test_a_locale_or_a_tag_names_its_language():
    tags = ("fr", "FR-ca", "fr_FR.UTF-8", "en", "fry", "C", "")
    assert [language_named(tag) for tag in tags] == ["fr", "fr", "fr", "en", None, None, None]
