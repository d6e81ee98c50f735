"""The usual sentence for each event, `e`."""

from domain.event import Event
from domain.fleet.events import boarding, command, fire, flow, harm, motion, ordnance
from domain.language import Phrase as P

SENTENCES: dict[type[Event], P] = {
    flow.CommandGiven: P("{e.owner}: {line}", "{e.owner} : {line}"),
    flow.BattleBegun: P("The fleets gather.", "Les flottes se rassemblent."),
    flow.PromptAnswered: P("{e.owner} answers: {line}", "{e.owner} répond : {line}"),
    flow.StandingAnswerSet: P(
        "Standing answer for {e.unit}, {e.kind:prompt}: {e.answer:prompt}.",
        "Consigne pour {e.unit}, {e.kind:prompt} : {e.answer:prompt}.",
    ),
    flow.InitiativeWon: P(
        "{e.owner} wins the initiative, {e.roll} to {e.against}.",
        "{e.owner} remporte l'initiative, {e.roll} contre {e.against}.",
    ),
    flow.TurnBegun: P("Turn {e.turn}: {e.owner} to play.", "Tour {e.turn} : à {e.owner} de jouer."),
    flow.StepOpened: P("{e.owner}: {e.step:step}.", "{e.owner} : {e.step:step}."),
    flow.FlareErupted: P("A solar flare sweeps the table.", "Une éruption solaire balaie la table."),
    flow.RadiationBurst: P(
        "A radiation burst lowers all leadership by {e.penalty} for the turn.",
        "Des radiations abaissent tous les commandements de {e.penalty} pour ce tour.",
    ),
    flow.BattleScored: P(
        "The battle is over: {e.ending:ending}.{held}", "La bataille s'achève : {e.ending:ending}.{held}"
    ),
    command.LeadershipSet: P(
        "{e.unit} has leadership {e.leadership}.", "{e.unit} a un commandement de {e.leadership}."
    ),
    command.LeadershipTested: P(
        "{e.unit} passes its {e.purpose:purpose}{issue}: {total} against {e.needed}.",
        "{e.unit} réussit son {e.purpose:purpose}{issue} : {total} pour {e.needed} au plus.",
    ),
    command.RerollSpent: P(
        "{e.owner} spends a re-roll on {e.unit}, leaving {e.left}.",
        "{e.owner} dépense une relance pour {e.unit} ; il en reste {e.left}.",
    ),
    command.RerollsLost: P(
        "{e.owner} loses the {e.count:reroll} aboard {e.ship}.",
        "{e.owner} perd {e.count:reroll} à bord de {e.ship}.",
    ),
    command.OrderTaken: P("{e.unit} goes on {e.order:order}.", "{e.unit} passe en {e.order:order}."),
    command.OrderEnded: P(
        "{e.order:order} ends for {e.ship}.", "L'ordre {e.order:order} de {e.ship} prend fin."
    ),
    command.OrdersClosed: P(
        "{e.owner} can give no more special orders this turn.",
        "{e.owner} ne peut plus donner d'ordre spécial à ce tour.",
    ),
    command.SpeedBoosted: P("{e.unit} gains {e.boost:cm}.", "{e.unit} gagne {e.boost:cm}."),
    command.OrdnanceReloaded: P(
        "{e.unit} reloads its tubes and bays.", "{e.unit} recharge ses tubes et ses soutes."
    ),
    command.OrdnanceExhausted: P(
        "{e.unit} has run out of ordnance to reload.", "{e.unit} n'a plus de munitions pour recharger."
    ),
    command.SquadronLeft: P(
        "{e.ship} breaks away from {e.squadron}.", "{e.ship} quitte l'escadron {e.squadron}."
    ),
    command.StandbyEnded: P("{e.ship} comes off standby.", "{e.ship} sort de la réserve."),
    command.ShipMaterialised: P("{e.ship} materialises.", "{e.ship} se matérialise."),
    motion.ShipPlaced: P(
        "{e.ship} deploys at {e.at}, heading {e.heading:deg}.",
        "{e.ship} se déploie en {e.at}, cap {e.heading:deg}.",
    ),
    motion.ShipMoved: P(
        "{e.ship} moves {e.distance:cm} to {end}, heading {e.heading:deg}.",
        "{e.ship} avance de {e.distance:cm} jusqu'en {end}, cap {e.heading:deg}.",
    ),
    motion.ShipStrayed: P(
        "{e.ship} is out of formation, and must head for {e.rejoin}.",
        "{e.ship} a rompu la formation et doit rejoindre {e.rejoin}.",
    ),
    motion.HazardStruck: P(
        "{e.ship} takes {e.hits:hit} in {e.feature}.", "{e.ship} subit {e.hits:hit} dans {e.feature}."
    ),
    motion.RamStruck: P(
        "{e.ship} rams {e.target} ({e.facing:arc}): {e.hits:hit} dealt, {e.return_hits} taken.",
        "{e.ship} éperonne {e.target} ({e.facing:arc}) : {e.hits:hit}, et {e.return_hits} en retour.",
    ),
    motion.ShipDisengaged: P("{e.ship} disengages.", "{e.ship} se désengage."),
    motion.DisengagementFailed: P(
        "{e.unit} fails to disengage, and cannot fire or launch this turn.",
        "{e.unit} ne parvient pas à se désengager, et ne peut ni tirer ni lancer à ce tour.",
    ),
    fire.VolleyFired: P(
        "{e.unit} fires on {e.target} at {range:cm}: {e.dice:die}, {e.hits:hit}.",
        "{e.unit} tire sur {e.target} à {range:cm} : {e.dice:die}, {e.hits:hit}.",
    ),
    fire.StrengthRolled: P(
        "{e.weapon} of {e.ship} has strength {e.strength} this turn.",
        "L'arme {e.weapon} de {e.ship} a une force de {e.strength} à ce tour.",
    ),
    fire.WeaponUsed: P(
        "{e.ship} unleashes its {e.kind:thing}, out to {e.range:cm}.",
        "{e.ship} déchaîne son {e.kind:thing} à {e.range:cm} à la ronde.",
    ),
    fire.NovaFired: P(
        "{e.ship} fires its nova cannon at {e.aim}; the shell strays {e.scatter:cm} to {e.at}.",
        "{e.ship} tire au canon nova sur {e.aim} ; l'obus dévie de {e.scatter:cm} et tombe en {e.at}.",
    ),
    fire.AttackRolled: P(
        "{e.source} attacks {e.target} ({e.means:means}): {count:die} at {e.needs}+, {e.hits:hit}.",
        "{e.source} attaque {e.target} ({e.means:means}) : {count:die} à {e.needs}+, {e.hits:hit}.",
    ),
    harm.HitsStopped: P(
        "The shields of {e.ship} stop {e.stopped} of {e.hits:hit}.",
        "Les boucliers de {e.ship} arrêtent {e.stopped:hit} sur {e.hits}.",
    ),
    harm.ShipDamaged: P(
        "{e.ship} takes {e.damage:damage} ({e.means:means}), and has {e.hits:hull} left.",
        "{e.ship} subit {e.damage:damage} ({e.means:means}) ; il lui reste {e.hits:hull}.",
    ),
    harm.HitsAdjusted: P(
        "The organizer sets {e.ship} to {e.hits:hull}.", "L'organisateur fixe {e.ship} à {e.hits:hull}."
    ),
    harm.ShipCrippled: P("{e.ship} is crippled.", "{e.ship} est désemparé."),
    harm.CriticalSuffered: P(
        "{e.ship} suffers critical {e.result}: {e.effect:effect}.",
        "{e.ship} subit le critique {e.result} : {e.effect:effect}.",
    ),
    harm.RepairsMade: P("{e.ship} repairs: {e.effects:effect}.", "{e.ship} répare : {e.effects:effect}."),
    harm.ShipWrecked: P(
        "{e.ship} is lost: {e.fate:status} ({e.roll} on the catastrophic table).",
        "{e.ship} est perdu : {e.fate:status} ({e.roll} aux dégâts catastrophiques).",
    ),
    harm.ShipExploded: P(
        "{e.ship} explodes, with {e.strength:die} against everything within {e.radius:cm}.",
        "{e.ship} explose : {e.strength:die} contre tout ce qui se trouve à {e.radius:cm}.",
    ),
    harm.BlastMarkersPlaced: P(
        "{count:blast} against {e.ship}: {names}.", "{count:blast} contre {e.ship} : {names}."
    ),
    harm.BlastMarkersCleared: P(
        "Blast markers cleared: {e.markers}.", "Dissipation des pions impact : {e.markers}."
    ),
    ordnance.OrdnanceLaunched: P(
        "{e.source} launches {e.marker}: {load}.", "{e.source} lance {e.marker} : {load}."
    ),
    ordnance.OrdnanceMoved: P(
        "{e.marker} ({e.kind:thing}) moves to {end}.", "{e.marker} ({e.kind:thing}) avance jusqu'en {end}."
    ),
    ordnance.OrdnanceEndangered: P(
        "{e.marker} survives a hazard ({e.hazard:thing}) on a {e.roll}.",
        "{e.marker} échappe à un danger ({e.hazard:thing}) sur un {e.roll}.",
    ),
    ordnance.OrdnanceReduced: P(
        "{e.marker} drops by {e.lost} to strength {e.strength} ({e.why:loss}).",
        "{e.marker} perd {e.lost} et tombe à une force de {e.strength} ({e.why:loss}).",
    ),
    ordnance.OrdnanceRemoved: P(
        "{e.marker} leaves play ({e.why:loss}).", "{e.marker} quitte le jeu ({e.why:loss})."
    ),
    ordnance.WaveSplit: P(
        "{e.marker} splits from {e.wave}: {load}.", "{e.marker} se détache de {e.wave} : {load}."
    ),
    ordnance.ScreenSet: P("{e.marker} screens {e.ship}.", "{e.marker} fait écran à {e.ship}."),
    ordnance.OrdnanceIntercepted: P(
        "{e.marker} meets {e.other} at {e.at}.", "{e.marker} rencontre {e.other} en {e.at}."
    ),
    ordnance.CraftSaveRolled: P(
        "A resilient squadron of {e.marker} survives on a {e.roll}.",
        "Une escadrille résistante de {e.marker} survit sur un {e.roll}.",
    ),
    ordnance.TurretsFired: P(
        "The turrets of {e.ship} score {e.hits:hit} on {e.marker}.",
        "Les tourelles de {e.ship} portent {e.hits:hit} à {e.marker}.",
    ),
    ordnance.BombRunMade: P(
        "The bombers of {e.marker} make {e.attacks:attack} on {e.target}.",
        "Les bombardiers de {e.marker} mènent {e.attacks:attack} contre {e.target}.",
    ),
    ordnance.MinefieldSearched: P(
        "The minefield {e.feature} detects {e.ship}.", "Le champ de mines {e.feature} repère {e.ship}."
    ),
    boarding.BoardingDeclared: P(
        "{e.ship} prepares to board {e.target}.", "{e.ship} s'apprête à aborder {e.target}."
    ),
    boarding.BoardingFought: P(
        "Boarders from {e.attackers.ships} beat the crew of {e.defender.ships} by {margin}.",
        "L'abordage de {e.defender.ships} par {e.attackers.ships} réussit, avec un écart de {margin}.",
    ),
    boarding.BoardingEnded: P(
        "{e.ship} cannot board {e.target}: they no longer touch.",
        "{e.ship} ne peut aborder {e.target} : ils ne se touchent plus.",
    ),
    boarding.ShipSeized: P(
        "{e.ship} seizes {e.target} in its claws.", "{e.ship} saisit {e.target} dans ses griffes."
    ),
    boarding.RaidersLanded: P(
        "{e.source} lands {count:raid} on {e.target}.", "{e.source} porte {count:raid} contre {e.target}."
    ),
    boarding.RaidMade: P(
        "The raid from {e.source} on {e.target} succeeds on a {e.roll}.",
        "La frappe éclair de {e.source} contre {e.target} réussit sur un {e.roll}.",
    ),
}
