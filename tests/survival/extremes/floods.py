"""Each line of the rule cases, blown up to the size of a whole transmission."""

import re
from functools import partial
from random import Random

import msgspec

from domain.decide import advance_refusal
from replay.limits import MAX_TEXT_CHARACTERS
from tests.survival.extremes.largest import filled
from tests.survival.fuzzing.corpus import cases_of, played_up_to, ruleset_for, sendings


def flood(seed):
    """A trial that fills a transmission with one line, with its largest numbers, or with one of its parts."""
    random = Random(seed)
    case = random.choice(cases_of(ruleset_for(seed)))
    index, sender, lines = random.choice(sendings(case))
    table, line = played_up_to(case, index).table, random.choice(lines)
    words = re.findall(r"\s*(?:\w+|\S)", line)
    start = random.randrange(len(words))
    part = "".join(words[start : start + random.randint(1, 6)])
    texts = [filled(table, line)]
    for size in (900, 3900, MAX_TEXT_CHARACTERS - 1000):
        texts.append(
            filled(table, "".join(words[:start]) + part * (size // len(part)) + "".join(words[start:]))
        )
    for number in list(re.finditer(r"\d+", line))[-4:]:
        larger = random.choice(["100", "1000", "99999", "1000000", "1000000000"])
        texts.append(filled(table, line[: number.start()] + larger + line[number.end() :]))
    return partial(_send_each, table, sender, texts)


def _send_each(table, sender, texts):
    for text in texts:
        game = table.copy()
        msgspec.json.encode(game.send(sender, text))
        if not advance_refusal(game.history.ruleset, game.game):
            game.advance()
