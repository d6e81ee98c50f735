"""What the fleet lists say of particular classes of ship."""

from domain.fleet.preparing.entry import Entry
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
        entry.forbid(rule, "this ship needs the large base", "ce vaisseau exige le grand socle")
    if "q_ship" in profile.traits and profile.shields != 2:
        entry.forbid("FLT-108", "a Q-ship has 2 shields", "un navire-piège a 2 boucliers")
    outdated = profile.source and "armada" not in fold(profile.source)
    if outdated and entry.is_class("strike cruiser", "croiseur d attaque", "gladius"):
        entry.forbid(
            "FLT-112",
            f'use the profile in Armada, which supersedes the one in "{profile.source}"',
            f"utilisez le profil d'Armada, qui remplace celui de « {profile.source} »",
        )
    if profile.victory_points is not None and profile.faction != "necron":
        entry.forbid(
            "FLT-136",
            "only Necron ships have victory_points other than their cost",
            "seuls les vaisseaux nécrons ont des victory_points distincts de leur coût",
        )
    kinds = {craft.kind for craft in profile.craft}
    if {"thunderhawks", "torpedo-bombers"} <= kinds and not kinds & {"bombers", "fighta-bommas"}:
        entry.forbid(
            "FLT-111",
            "Thunderhawks cannot be torpedo bombers",
            "les Thunderhawks ne peuvent pas servir de torpilleurs",
        )
    if profile.faction == "tyranid":
        _check_tyranid(entry)


def _check_tyranid(entry: Entry) -> None:
    profile = entry.profile
    if any(craft.kind not in ("fighters", "boats") for craft in profile.craft):
        entry.forbid(
            "FLT-102",
            "Tyranids launch only fighters and assault boats",
            "les Tyranides ne lancent que des chasseurs et des appareils de débarquement",
        )
    if "kraken" in profile.traits and (profile.shields or profile.turrets or "spores" in profile.traits):
        entry.forbid(
            "FLT-103",
            "a kraken has no spores, so neither shields nor turrets, and cannot grow any",
            "un kraken n'a pas de spores, donc ni boucliers ni tourelles, et ne peut pas en acquérir",
        )
    if "hive_ship" not in profile.traits:
        return
    if any(w.kind == "torpedoes" and (w.mount, w.max_strength) != ("prow", 6) for w in profile.weapons):
        entry.forbid(
            "FLT-94",
            "a hive ship's torpedoes are on the prow, with strength 6",
            "les torpilles d'un vaisseau-ruche sont en proue, de force 6",
        )
    for trait in ("pyro_acid", "bio_plasma"):
        sides = [w for w in profile.weapons if trait in w.traits and w.mount in ("port", "starboard")]
        if len({w.mount for w in sides}) == 1 or any(w.arcs != (w.mount,) for w in sides):
            entry.forbid(
                "FLT-101",
                "a hive ship's side weapons come as a pair, one firing to port and one to starboard",
                "les armes de flanc d'un vaisseau-ruche vont par deux, l'une à bâbord et l'autre à tribord",
            )
