"""Sentences for an event, `e`, that turned out otherwise than usual."""

from domain.event import Event
from domain.fleet.events import boarding, command, fire, harm, motion, ordnance
from domain.language import Phrase as P

VARIANTS: dict[type[Event], dict[str, P]] = {
    command.LeadershipTested: {
        "failed": P(
            "{e.unit} fails its {e.purpose:purpose}{issue}: {total} against {e.needed}.",
            "{e.unit} rate son {e.purpose:purpose}{issue} : {total} pour {e.needed} au plus.",
        ),
        "automatic": P(
            "{e.unit} is a defence, and passes its {e.purpose:purpose} with no dice.",
            "{e.unit} est une défense, et réussit d'office son {e.purpose:purpose}.",
        ),
    },
    command.SpeedBoosted: {
        "ram": P(
            "{e.unit} gains {e.boost:cm}, and means to ram {e.ram}.",
            "{e.unit} gagne {e.boost:cm} et cherche à éperonner {e.ram}.",
        )
    },
    motion.ShipPlaced: {
        "rift": P(
            "{e.ship} comes out of the rift at {e.at}, heading {e.heading:deg}.",
            "{e.ship} ressort de la faille en {e.at}, cap {e.heading:deg}.",
        ),
        "flare": P(
            "{e.ship} runs before the flare to {e.at}, heading {e.heading:deg}.",
            "{e.ship} fuit l'éruption jusqu'en {e.at}, cap {e.heading:deg}.",
        ),
        "adjusted": P(
            "The organizer puts {e.ship} at {e.at}, heading {e.heading:deg}.",
            "L'organisateur place {e.ship} en {e.at}, cap {e.heading:deg}.",
        ),
    },
    motion.ShipMoved: {
        "still": P(
            "{e.ship} holds at {end}, heading {e.heading:deg}.",
            "{e.ship} reste en {end}, cap {e.heading:deg}.",
        ),
        "drifting": P(
            "The hulk of {e.ship} drifts {e.distance:cm} to {end}.",
            "L'épave de {e.ship} dérive de {e.distance:cm} jusqu'en {end}.",
        ),
    },
    motion.ShipDisengaged: {
        "edge": P(
            "{e.ship} leaves the table, and so disengages.",
            "{e.ship} sort de la table, et se désengage donc.",
        ),
        "rift": P(
            "{e.ship} is lost in the warp, and out of the battle.",
            "{e.ship} se perd dans le warp et quitte la bataille.",
        ),
    },
    fire.WeaponUsed: {
        "target": P(
            "{e.ship} strikes {e.target} with its {e.kind:thing}.",
            "{e.ship} frappe {e.target} de son {e.kind:thing}.",
        )
    },
    fire.NovaFired: {
        "hit": P(
            "{e.ship} fires its nova cannon, and the shell lands on its mark at {e.at}.",
            "{e.ship} tire au canon nova, et l'obus tombe au but en {e.at}.",
        )
    },
    fire.AttackRolled: {
        "automatic": P(
            "{e.source} strikes {e.target} ({e.means:means}): {e.hits:hit}.",
            "{e.source} frappe {e.target} ({e.means:means}) : {e.hits:hit}.",
        )
    },
    harm.HitsStopped: {
        "holofield": P(
            "The holofield of {e.ship} foils {e.stopped} of {e.hits:hit}.",
            "L'holochamp de {e.ship} déjoue {e.stopped:hit} sur {e.hits}.",
        ),
        "hull": P(
            "The hull of {e.ship} shrugs off {e.stopped} of {e.hits:hit}.",
            "La coque de {e.ship} absorbe {e.stopped:hit} sur {e.hits}.",
        ),
        "brace": P(
            "Braced, {e.ship} saves {e.stopped} of {e.hits:hit}.",
            "En Alerte Impact, {e.ship} annule {e.stopped:hit} sur {e.hits}.",
        ),
    },
    harm.CriticalSuffered: {
        "moved": P(
            "{e.ship} suffers critical {e.result}, since {e.rolled} cannot apply: {e.effect:effect}.",
            "{e.ship} subit le critique {e.result}, le {e.rolled} étant sans objet : {e.effect:effect}.",
        )
    },
    harm.RepairsMade: {"none": P("{e.ship} repairs nothing.", "{e.ship} ne répare rien.")},
    harm.ShipWrecked: {
        "destroyed": P("{e.ship} is destroyed.", "{e.ship} est détruit."),
        "drifting_hulk": P(
            "{e.ship} is left a drifting hulk.", "{e.ship} n'est plus qu'une épave à la dérive."
        ),
        "again": P(
            "New fate for the hulk of {e.ship}: {e.fate:status}.",
            "Nouveau sort pour l'épave de {e.ship} : {e.fate:status}.",
        ),
    },
    harm.BlastMarkersPlaced: {
        "loose": P("{count:blast} on the table: {names}.", "{count:blast} sur la table : {names}.")
    },
    ordnance.OrdnanceLaunched: {
        "placed": P("{e.marker} is placed at {e.at}: {load}.", "{e.marker} est placé en {e.at} : {load}.")
    },
    ordnance.OrdnanceMoved: {
        "alongside": P(
            "{e.marker} escorts {e.alongside} to {end}.", "{e.marker} escorte {e.alongside} jusqu'en {end}."
        )
    },
    ordnance.OrdnanceEndangered: {
        "lost": P(
            "{e.marker} falls to a hazard ({e.hazard:thing}) on a {e.roll}.",
            "{e.marker} succombe à un danger ({e.hazard:thing}) sur un {e.roll}.",
        )
    },
    ordnance.OrdnanceReduced: {
        "craft": P(
            "{e.marker} loses {e.lost:squadron} ({e.why:loss}).",
            "{e.marker} perd {e.lost:squadron} ({e.why:loss}).",
        )
    },
    ordnance.OrdnanceRemoved: {
        "scored": P(
            "{e.marker} leaves play ({e.why:loss}), and gives the enemy {e.points:point}.",
            "{e.marker} quitte le jeu ({e.why:loss}) et rapporte {e.points:point} à l'ennemi.",
        )
    },
    ordnance.ScreenSet: {"off": P("{e.marker} stops screening.", "{e.marker} cesse de faire écran.")},
    ordnance.CraftSaveRolled: {
        "failed": P(
            "A resilient squadron of {e.marker} fails its save on a {e.roll}.",
            "Une escadrille résistante de {e.marker} rate sa sauvegarde sur un {e.roll}.",
        )
    },
    ordnance.MinefieldSearched: {
        "missed": P(
            "The minefield {e.feature} fails to detect {e.ship}.",
            "Le champ de mines {e.feature} ne repère pas {e.ship}.",
        )
    },
    boarding.BoardingFought: {
        "lost": P(
            "The crew of {e.defender.ships} beats boarders from {e.attackers.ships} by {margin}.",
            "L'équipage de {e.defender.ships} repousse {e.attackers.ships}, avec un écart de {margin}.",
        ),
        "locked": P(
            "{e.attackers.ships} and {e.defender.ships} fight to a draw, and stay grappled.",
            "{e.attackers.ships} et {e.defender.ships} font jeu égal et restent agrippés.",
        ),
    },
    boarding.BoardingEnded: {
        "holofield": P(
            "The holofield of {e.target} foils the boarders from {e.ship}.",
            "L'holochamp de {e.target} déjoue l'abordage de {e.ship}.",
        ),
        "hulk": P(
            "{e.ship} boards the hulk of {e.target}, and meets no resistance.",
            "{e.ship} aborde l'épave de {e.target} sans rencontrer de résistance.",
        ),
    },
    boarding.RaidersLanded: {
        "teleport": P(
            "{e.source} teleports raiders aboard {e.target}.",
            "{e.source} téléporte un commando à bord de {e.target}.",
        )
    },
    boarding.RaidMade: {
        "failed": P(
            "The raid from {e.source} on {e.target} fails on a {e.roll}.",
            "La frappe éclair de {e.source} contre {e.target} échoue sur un {e.roll}.",
        ),
        "foiled": P(
            "The holofield of {e.target} foils the raid from {e.source}.",
            "L'holochamp de {e.target} déjoue la frappe éclair de {e.source}.",
        ),
    },
}
