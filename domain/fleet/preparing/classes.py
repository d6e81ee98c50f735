"""What the fleet lists say of particular classes of ship."""

from domain.fleet.preparing.entry import Entry
from domain.fleet.wording import TEXT
from domain.text import fold

LIST_COSTS = {"apocalypse": ("FLT-115", 365), "avenger": ("FLT-115", 220), "torture": ("FLT-130", 210)}


def cost(entry: Entry) -> int:
    for name, (rule, points) in LIST_COSTS.items():
        if entry.is_class(name):
            return entry.priced(rule, entry.profile.points or None, points)
    return entry.profile.points


def needs_large_base(entry: Entry) -> str | None:
    """The rule that puts this ship on the large base, if one does."""
    profile = entry.profile
    grand = "grand_cruiser" in profile.traits or entry.is_class(
        "grand cruiser", "grand croiseur", "repulsive"
    )
    if grand and profile.faction in ("imperial", "chaos"):
        return "FLT-71"
    return "FLT-B2" if profile.hits > 10 or profile.shields >= 3 else None


def check_class(entry: Entry) -> None:
    """Judges the profile with its upgrades fitted."""
    profile = entry.profile
    if profile.base == "small" and (rule := needs_large_base(entry)):
        entry.forbid(rule, TEXT("lists.large_base"))
    if "q_ship" in profile.traits and profile.shields != 2:
        entry.forbid("FLT-108", TEXT("lists.q_ship_shields"))
    outdated = profile.source and "armada" not in fold(profile.source)
    if outdated and entry.is_class("strike cruiser", "croiseur d attaque", "gladius"):
        entry.forbid("FLT-112", TEXT("lists.superseded_profile", source=profile.source))
    if profile.victory_points is not None and profile.faction != "necron":
        entry.forbid("FLT-136", TEXT("lists.victory_points"))
    kinds = {craft.kind for craft in profile.craft}
    if {"thunderhawks", "torpedo-bombers"} <= kinds and not kinds & {"bombers", "fighta-bommas"}:
        entry.forbid("FLT-111", TEXT("lists.thunderhawk_torpedoes"))
    if profile.faction == "tyranid":
        _check_tyranid(entry)


def _check_tyranid(entry: Entry) -> None:
    profile = entry.profile
    if any(craft.kind not in ("fighters", "boats") for craft in profile.craft):
        entry.forbid("FLT-102", TEXT("lists.tyranid_craft"))
    if "kraken" in profile.traits and (profile.shields or profile.turrets or "spores" in profile.traits):
        entry.forbid("FLT-103", TEXT("lists.kraken_spores"))
    if "hive_ship" not in profile.traits:
        return
    if any(w.kind == "torpedoes" and (w.mount, w.max_strength) != ("prow", 6) for w in profile.weapons):
        entry.forbid("FLT-94", TEXT("lists.hive_torpedoes"))
    for trait in ("pyro_acid", "bio_plasma"):
        sides = [w for w in profile.weapons if trait in w.traits and w.mount in ("port", "starboard")]
        if len({w.mount for w in sides}) == 1 or any(w.arcs != (w.mount,) for w in sides):
            entry.forbid("FLT-101", TEXT("lists.hive_side_weapons"))
