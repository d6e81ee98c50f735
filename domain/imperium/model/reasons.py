"""Every reason for which the rules refuse a line, or ignore or hold an order, with its details."""

from domain.event import Detail

REFUSALS: dict[str, tuple[str, ...]] = {
    # At receipt. Times are in milliseconds since 1970; `closed_at` is None for an old cycle.
    "game_ended": (),
    "cycle_closed": ("asked", "open", "closed_at", "received", "time_zone"),
    "too_late": ("asked", "deadline", "received", "time_zone"),
    "too_far_ahead": ("asked", "limit"),
    "not_yours": ("name",),
    "fourth_order": ("piece", "asked"),
    "too_many_waiting": ("limit",),
    "wrong_piece": ("piece", "kind", "form"),
    "wrong_target": ("target", "kind", "form"),
    "wrong_nature": ("piece", "kind", "nature"),
    "wrong_place": ("piece", "kind", "place"),
    "own_target": ("piece",),
    "to_oneself": ("owner",),
    "not_traded": ("good",),
    "same_ends": ("place",),
    # The organizer's, besides those above and some of the hindrances below
    "name_taken": ("name",),
    "over_limit": ("field", "value", "least", "most"),
    "unknown_receipt": ("receipt",),
    "nothing_waiting": ("receipt",),
    "bad_track": ("place",),
}

HINDRANCES: dict[str, tuple[str, ...]] = {
    # The piece
    "piece_gone": ("piece", "status"),
    "changed_hands": ("piece",),
    "is_wreck": ("piece",),
    "no_crew": ("piece",),
    "is_aboard": ("piece", "carrier"),
    "not_built": ("piece",),
    "not_at": ("piece", "stated", "actual"),
    "short_of": ("good", "needed", "held"),
    # Holding an order over
    "no_actions_left": ("piece",),
    "no_moves_left": ("piece", "limit"),
    "patrol_unfinished": ("piece", "goal"),
    "share_spent": ("limit",),
    # Moving
    "immobile": ("piece",),
    "shaken": ("piece",),
    "pinned": ("piece",),
    "wind_too_strong": ("piece", "force", "crew"),
    "no_fuel": ("piece", "at", "needed", "fuel"),
    "stalled": ("piece", "at", "needed", "fuel"),
    "landing_failed": ("piece", "body", "needed", "fuel"),
    "blocked": ("place",),
    "no_way": ("start", "goal"),
    "off_rails": ("start", "goal"),
    "cannot_drive": ("piece", "goal"),
    "needs_port": ("piece", "goal"),
    "body_destroyed": ("body",),
    "too_few_tugs": ("piece", "hulls", "needed"),
    "not_in_space": ("piece", "at"),
    "shield_down": ("piece",),
    "bad_steering": ("piece",),
    # Targets
    "target_gone": ("target",),
    "target_not_at": ("target", "stated", "actual"),
    "target_not_seen": ("target", "stated"),
    "no_target": ("place",),
    "other_board": ("at", "target_at"),
    "out_of_range": ("target", "distance", "range"),
    "out_of_reach": ("target", "distance", "speed"),
    # Drills
    "edge_of_subsoil": ("cell", "direction"),
    "hold_full": ("piece", "hold"),
    "no_mine": ("mine",),
    "mine_has_drill": ("mine", "drill"),
    # Loading
    "nowhere_to_load": ("at", "good"),
    "nothing_aboard": ("piece", "good"),
    "cannot_unload": ("at", "good"),
    "no_room": ("building", "good", "limit"),
    # Producing, building and upgrading
    "wrong_good": ("piece", "asked", "makes"),
    "riot": ("piece", "population", "control"),
    "sabotaged": ("piece",),
    "output_spent": ("piece", "output"),
    "no_energy": ("piece", "wanted"),
    "parcel_taken": ("place", "building", "holder"),
    "wrong_site": ("piece", "stated", "site"),
    "not_prospected": ("place", "resource"),
    "too_near": ("place", "building", "kind", "distance", "needed"),
    "no_atmosphere": ("body",),
    "uninhabited": ("body",),
    "main_planet": ("body",),
    "not_mechanicus": ("owner",),
    "not_imperial": ("body",),
    "at_maximum": ("piece", "nature", "limit"),
    "already_so": ("piece", "resource"),
    "lot_sold": ("lot",),
}
"""`resource` and `good` are "" where any would do."""

PASSING = ("shaken", "pinned", "wind_too_strong")
"""Hindrances that end with the cycle: an order that is under way waits them out."""

GOODS_WHY = (
    "starting", "ration", "produced", "lost", "dug", "sorted", "hauled", "delivered", "refuelled", "burnt",
    "refined", "trained", "energy", "built", "upgraded", "repaired", "fee", "given", "ceded", "captured",
    "traded", "destroyed", "story",
)  # fmt: skip
HOLDERS = ("stock", "delivery", "tank", "cargo", "freight", "store", "staff")
PURPOSES = ("attack", "defence", "mishap", "destruction", "evasion", "warp", "wind")


class Hindrance(Exception):
    """A condition that an order fails. It never leaves the domain: it becomes an event.

    `roots` are the positions of the earlier events that made it fail.
    """

    def __init__(self, reason: str, rule: str, /, *roots: int, **details: Detail) -> None:
        super().__init__(reason)
        assert tuple(details) == HINDRANCES[reason], reason
        self.reason = reason
        self.rule = rule
        self.roots = causes(*roots)
        self.details = details


def causes(*positions: int) -> tuple[int, ...]:
    """For an event's `also`: the positions that exist, once each."""
    return tuple(dict.fromkeys(position for position in positions if position))
