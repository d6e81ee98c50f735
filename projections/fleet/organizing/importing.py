"""BattleScribe files as scenario text, for `wargame import`."""

import json
from collections.abc import Mapping, Sequence

from domain.fleet.battlescribe.catalogues import Library
from domain.fleet.battlescribe.files import open_file
from domain.fleet.battlescribe.reading import read_sheet, unplayed_rules
from domain.fleet.battlescribe.rosters import Roster
from domain.fleet.battlescribe.sheets import Problem, class_name, name_of, slug
from domain.fleet.battlescribe.values import Keys
from domain.fleet.preparing.classes import LIST_COSTS
from domain.language import Lang, UserError
from projections.fleet.wording import TEXT
from projections.presenter import Imported


def import_files(files: Mapping[str, bytes], names: Sequence[str], lang: Lang) -> Imported:
    """A name may be followed by options to take: `Lunar + Prow Nova Cannon`."""
    roots = {file: open_file(file, data) for file, data in files.items()}
    library = Library(root for root in roots.values() if root.tag != "roster")
    rosters = {file: root for file, root in roots.items() if root.tag == "roster"}
    if not library.ships and (names or not rosters):
        raise UserError(TEXT("importing.no_ship"))
    blocks: list[str] = []
    read: list[str] = []
    problems: list[Problem] = []
    in_use: list[str] = []
    for file, root in rosters.items():
        owner = slug(name_of(root)) or "player"
        roster = Roster(file, root, owner, in_use)
        in_use += [*roster.profiles, *(str(item["id"]) for item in roster.ships + roster.squadrons)]
        blocks += [TEXT.say("importing.owner", lang, owner=owner), *_roster_blocks(roster, lang)]
        read += roster.read
        problems += roster.problems + [
            p for keys in roster.profiles.values() for p in _cost_differences(keys)
        ]
    picks = [name.split(" + ") for name in names] or ([] if rosters else [[name] for name in library.ships])
    for name, *take in picks:
        sheet = library.sheet(library.find("", name), take)
        profile, found = read_sheet(sheet)
        keys = (slug(class_name(sheet.name)), slug(" ".join([sheet.name, *take])), f"class-{len(in_use)}")
        in_use.append(next(key for key in keys if key and key not in in_use))
        others = [option for option in sheet.offered if option not in sheet.taken]
        notes = {"taken": sheet.taken, "offered": others, "unplayed": unplayed_rules(sheet)}
        blocks.append(_profile_block(in_use[-1], profile, notes, lang))
        read += [] if found else [sheet.name]
        problems += found + _cost_differences(profile)
    return Imported(
        "\n\n".join(blocks) + "\n", tuple(read), tuple(problem.phrase.say(lang) for problem in problems)
    )


def _roster_blocks(roster: Roster, lang: Lang) -> list[str]:
    lists = {"ships": roster.ships, "squadrons": roster.squadrons, "commanders": roster.commanders}
    blocks = [_table(f"[[{name}]]", keys) for name, items in lists.items() for keys in items]
    return blocks + [
        _profile_block(key, keys, {"unplayed": roster.unplayed[key]}, lang)
        for key, keys in roster.profiles.items()
    ]


def _profile_block(key: str, profile: Keys, notes: Mapping[str, list[str]], lang: Lang) -> str:
    comments = [TEXT.say(f"importing.{note}", lang, names=names) for note, names in notes.items() if names]
    return "\n".join([*comments, _table(f"[profiles.{key if key.isascii() else _value(key)}]", profile)])


def _cost_differences(profile: Keys) -> list[Problem]:
    name, points = str(profile["name"]), profile.get("points")
    return [
        Problem(name, "pts", TEXT("importing.list_cost", points=points, due=due, rule=rule))
        for word, (rule, due) in LIST_COSTS.items()
        if word in slug(name).split("-") and isinstance(points, int) and points != due
    ]


def _table(header: str, keys: Keys) -> str:
    lines = [header]
    for key, value in keys.items():
        if key == "weapons" and isinstance(value, list):
            lines += ["weapons = [", *(f"  {_value(weapon)}," for weapon in value), "]"]
        else:
            lines.append(f"{key} = {_value(value)}")
    return "\n".join(lines)


def _value(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_value(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(_value, value)) + "]"
    return json.dumps(value, ensure_ascii=False)
