"""Ways to spoil text, bytes and nested values. Most changes are small, so that the input gets far."""

import copy
import re

NUMBERS = [
    0,
    1,
    -1,
    2,
    3,
    7,
    12,
    99,
    100,
    200,
    360,
    999,
    1000,
    5000,
    10**5,
    10**6,
    10**9,
    2**31,
    2**63,
    10**30,
]
ODD_WORDS = [
    *(
        "",
        " ",
        "-0",
        "0.5",
        "1,5",
        "1e999",
        "1e-320",
        "nan",
        "inf",
        "²",
        "½",
        "٣",
        "İ",
        "ß",
        "ﬃ",
        "😀",
        "\0",
        "\t",
    ),
    *(
        "\ud800",
        "\u202e",
        "\u0301",
        "{0}",
        "{name}",
        "%s",
        "\\",
        "*",
        "organizer",
        "public",
        "9" * 5000,
        "A0",
    ),
    *"()[],:;=+-<>/#\"'.",
    *("0:0", "-5:9999", "ZZZ999", "25:61", "0001-01-01 00:00", "9999-12-31 23:59", "é" * 79),
]
ODD_VALUES = [None, True, False, [], {}, [[]], [0], [""], {"": 0}, 0.5, -0.0, 1e308, 1e-320, float("nan")]
_TOKEN = re.compile(r"\w+|\s+|.", re.DOTALL)


def spoil_text(random, text, words=()):
    tokens = _TOKEN.findall(text) or [""]
    for _ in range(random.choice([1, 1, 1, 2, 4])):
        at, other = random.randrange(len(tokens)), random.randrange(len(tokens))
        numbers = [index for index, token in enumerate(tokens) if token.isdecimal()]
        names = [index for index, token in enumerate(tokens) if token.isalnum()]
        match random.randrange(10):
            case 6 | 7 | 8 if names and words:
                at = random.choice(names)
                alike = [word for word in words if _shape(word) == _shape(tokens[at])]
                tokens[at] = random.choice(alike or words)
            case 0 | 1 | 9 if numbers:
                tokens[random.choice(numbers)] = str(random.choice(NUMBERS))
            case 2:
                tokens[at] = random.choice(ODD_WORDS)
            case 3:
                tokens.insert(
                    at, random.choice([random.choice(ODD_WORDS), f" {random.choice(words or tokens)} "])
                )
            case 4:
                tokens[at : random.choice([at + 1, len(tokens)])] = [""]
            case 5:
                tokens[at:at] = tokens[at:other][:40] * random.choice([1, 1, 30])
            case _:
                tokens[at] = random.choice(words or tokens)
    return "".join(tokens)


def _shape(word):
    """Enough to tell a keyword from a name, a square or a number."""
    return word.isalnum(), word[:1].isupper(), word[:1].isdigit(), word[-1:].isdigit()


def spoil_bytes(random, content):
    spoiled = bytearray(content)
    for _ in range(random.choice([1, 1, 2, 10])):
        at = random.randrange(len(spoiled) or 1)
        match random.randrange(8):
            case 0:
                del spoiled[at : at + random.choice([1, 50, len(spoiled)])]
            case 1:
                spoiled[at:at] = random.randbytes(random.choice([1, 8]))
            case 2:
                spoiled[at : at + 4] = random.choice([b"\xff", b"\0", b"\xdd", b"\x91"]) * 4
            case _:
                spoiled[at : at + 1] = random.randbytes(1)
    return bytes(spoiled)


def places_in(value):
    """Each container and key, at any depth."""
    keys = list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places_in(value[key])


def spoil_value(random, value, donor=None):
    """A copy with parts changed, dropped, repeated, or taken from elsewhere in it or in `donor`."""
    value = copy.deepcopy(value)
    for _ in range(random.choice([1, 1, 2, 3])):
        if not (places := list(places_in(value))):
            break
        parent, key = random.choice(places)
        old, spare = parent[key], [*places, *places_in(donor)]
        alike = [other[name] for other, name in spare if name == key and type(other[name]) is type(old)]
        match random.randrange(10):
            case 0:
                del parent[key]
            case 1:
                parent[key] = copy.deepcopy(random.choice([*ODD_VALUES, *NUMBERS, *ODD_WORDS]))
            case 2 if isinstance(parent, list):
                parent.insert(key, copy.deepcopy(old))
            case 2 | 3 if isinstance(parent, dict):
                tables = [it for it, _ in spare if isinstance(it, dict) and it.keys() & parent.keys()]
                name, borrowed = random.choice(list(random.choice(tables).items()))
                parent[name] = copy.deepcopy(borrowed)
            case 4 | 5:
                parent[key] = copy.deepcopy(random.choice(alike))
            case _:
                parent[key] = _of_the_same_type(random, old)
    return value


def _of_the_same_type(random, old):
    if isinstance(old, bool):
        return not old
    if isinstance(old, int | float):
        return type(old)(random.choice(NUMBERS))
    if isinstance(old, str):
        return spoil_text(random, old)
    if isinstance(old, bytes):
        return spoil_bytes(random, old)
    return type(old)()
