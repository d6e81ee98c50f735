"""Every code that players are shown: each needs words in both languages."""

from typing import Literal

from domain.event import Detail
from domain.lines import Refusal

PromptKind = Literal[
    "dice",  # `dice VALUE...`
    "initiative",  # `choose PLAYER`: who starts
    "brace",  # `brace UNIT`
    "reroll",  # `reroll`: a fleet re-roll
    "bomber_reroll",  # `reroll`: the low dice that count Eldar bombers' attacks
    "target",  # `choose UNIT`: among equally near targets
    "turrets",  # `turrets SHIP [with SHIP...]`
    "repair",  # `repair SHIP RESULT...`
    "clear",  # `clear MARKER...`
    "set_down",  # `choose x:y HEADING`: out of a warp rift
]

Purpose = Literal[
    # Set-up and the start of a turn.
    "leadership", "initiative", "flare", "radiation", "radiation_strength",
    # Leadership tests, and any re-roll of one.
    "command_check", "brace_check", "ram_test", "priority_test", "disengage_test", "leave_test",
    "standby_test", "asteroid_test", "rift_test", "dodge_test", "sepulchre_test", "test_reroll",
    # Movement.
    "ahead_full", "blast_damage", "asteroid_hits", "rift_distance", "flare_run", "drift", "ram", "ram_return",
    # Shooting.
    "weapon_strength", "batteries", "lances", "lock_on", "pulsar", "scatter", "scatter_distance",
    "nova_hits", "star_pulse",
    # Damage.
    "holofield_save", "hull_save", "brace_save", "critical_check", "critical", "critical_damage",
    "catastrophe", "explosion_radius", "explosion", "repair", "clear_markers",
    # Ordnance.
    "ordnance_hazard", "turrets", "torpedoes", "torpedo_reroll", "bomber_attacks", "bomber_reroll",
    "bombers", "mine", "craft_save", "mine_detection",
    # Boarding.
    "boarding", "claws", "raid",
]  # fmt: skip

ModifierCode = Literal[
    # Leadership.
    "blast_marker", "enemy_on_orders", "critical", "radiation", "mark_of_slaanesh", "nearby_blast_markers",
    "nearby_phenomenon", "nearby_enemies",
    # Column shifts, with "blast_marker".
    "short_range", "long_range", "glare", "holofield",
    # Boarding, with "enemy_on_orders".
    "higher_value", "enemy_in_blast", "enemy_crippled", "faction",
]  # fmt: skip

Means = Literal[
    "volley", "nova", "star_pulse", "explosion", "ram", "torpedoes", "boarding-torpedoes", "bombers", "mine",
    "claws", "boarding", "raid", "critical", "fire", "blast_marker", "asteroids", "flare",
]  # fmt: skip
"""How a ship is harmed."""

Loss = Literal[
    "spent", "turrets", "intercepted", "collision", "shot_down", "nova", "star_pulse", "explosion",
    "blast_marker", "asteroids", "minefield", "rift", "planet", "flare", "off_table", "expired",
    "released", "split", "joined", "recalled", "adjusted",
]  # fmt: skip
"""Why ordnance dwindles or leaves play."""

Fate = Literal["destroyed", "drifting_hulk", "blazing_hulk", "plasma_overload", "warp_implosion"]
AwardCode = Literal["destroyed", "crippled", "disengaged", "hulk_held", "mines"]
Ending = Literal["turn_limit", "fleet_gone", "conceded", "organizer"]

Reason = Literal[
    "already_braced",  # name
    "already_deployed",  # name
    "already_moved",  # name
    "already_tried",  # name
    "among_asteroids",  # name
    "arc_not_open",  # arc
    "bad_face",
    "bad_scatter",
    "boarding",  # name
    "brace_failed",  # name
    "cannot_steer",  # name
    "cannot_turn",  # limit, name
    "column_not_open",  # column, usual
    "craft_limit",  # limit
    "crippled",  # name
    "defence_takes_no_orders",  # name
    "expected",  # expected, found, suggestion, usage, verb
    "failed_to_disengage",  # name
    "friendly_target",  # name
    "game_over",
    "gravity_mid_move",  # name
    "has_fired",  # name
    "has_order",  # name, order
    "heading_out_of_arc",  # arc, heading, name
    "immobile",  # name
    "just_launched",  # name
    "launches_close_shooting",
    "line_too_long",  # limit
    "locked",  # name
    "max_twice",
    "mines_in_wave",
    "moves_owed",  # ships
    "must_flee",  # name
    "must_rejoin",  # name, target
    "name_one_ship",  # ships, unit
    "no_carrier_ready",
    "no_gravity",  # name
    "no_line_of_fire",  # name, obstacle, target
    "no_prompt",
    "no_such_weapon",  # name, suggestion, weapon
    "not_a_choice",  # choices, count
    "not_a_wave",  # name
    "not_carried",  # name, what
    "not_fighters",  # name
    "not_in_capital_squadron",  # name
    "not_in_contact",  # name, target
    "not_loaded",  # name, system
    "not_screening",  # name
    "not_under_order",  # name, order
    "not_your_turn",  # player
    "not_yours",  # name
    "nothing_left",  # name
    "nothing_to_use",  # name, trait
    "nova_aim",  # arc, name, range
    "off_table",  # corner, point
    "on_standby",  # name
    "one_volley_a_target",  # name, target
    "option_off",  # option
    "order_forbidden",  # name, order
    "orders_closed",
    "orders_come_first",
    "organizer_only",  # verb
    "other_command",  # verb, weapon
    "out_of_arc",  # arc, name, target, weapon
    "out_of_formation",  # name
    "out_of_ordnance",  # name
    "out_of_play",  # name
    "out_of_range",  # limit, name, range, target
    "outside_zone",  # corners, point
    "own_hulk",  # name
    "part_of_what",
    "players_only",  # verb
    "priority_failed",  # name, nearest
    "prompt_open",  # answers, count, kind, player, purpose, unit
    "ram_needs_ahead",
    "run_up_too_short",  # limit, name, run
    "seized",  # name
    "shields_up",  # name
    "ships_undeployed",  # ships
    "spectral",  # name
    "target_stronger",  # name, target
    "too_far",  # length, limit, name
    "too_many",  # limit
    "too_much",  # limit, name, what
    "too_short",  # length, limit, name
    "too_small",  # name
    "turn_first",  # name
    "turn_too_sharp",  # limit, name
    "unboardable",  # name
    "unknown_command",  # suggestion, word
    "unknown_name",  # name, suggestion
    "weapon_fired",  # name, weapon
    "weapon_silenced",  # name, weapon
    "wrong_dice_count",  # count, given, purpose
    "wrong_step",  # needed, step
]
"""Why a line is refused, with the details that come with each."""


class Forbidden(Refusal):
    """A refusal whose reason is one of those listed."""

    def __init__(self, reason: Reason, rule: str, /, **details: Detail) -> None:
        super().__init__(reason, rule, **details)


class Garbled(Forbidden):
    understood = False
