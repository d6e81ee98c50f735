"""A sentence for each topic. `topic/variant` is for one `why`, `how` or `outcome` of it."""

from domain.language import Phrase

SENTENCES = {
    # Orders
    "order.queued": Phrase(
        "{owner}'s order waits for cycle {due}{standing:? and those after}{forged:?, forged}: {what}.",
        "Ordre {owner:de} en attente pour le cycle {due}{standing:? et les suivants}{forged:?, falsifié} : "
        "{what}.",
    ),
    "order.withdrawn/cancelled": Phrase(
        "“{text}” is cancelled{until:? after cycle {until}}.",
        "« {text} » est annulé{until:? après le cycle {until}}.",
    ),
    "order.withdrawn/rest": Phrase(
        "“{text}” is cancelled by the rest of {piece}.", "« {text} » est annulé par le repos {piece:de}."
    ),
    "order.withdrawn/dropped": Phrase("“{text}” never arrives.", "« {text} » n'arrive pas à destination."),
    "order.ignored": Phrase(
        "“{text}” {partly:?stops short}{partly:!is ignored}: {because}.",
        "« {text} » {partly:?s'interrompt}{partly:!est ignoré} : {because}.",
    ),
    "order.held": Phrase(
        "“{text}” goes on next cycle: {because}.", "« {text} » se poursuivra au prochain cycle : {because}."
    ),
    "order.advanced": Phrase(
        "“{text}” {finished:?is carried out}{finished:!is under way}{actions:? (action {actions} of 3)}.",
        "« {text} » {finished:?est exécuté}{finished:!est en cours}{actions:? (action {actions} sur 3)}.",
    ),
    "order.outranked": Phrase(
        "“{text}” (receipt {rank.receipt}, line {rank.line}) was still waiting when {attacker} struck from "
        "{distance} UDS, under an order that ran first (receipt {ahead.receipt}, line {ahead.line}).",
        "« {text} » (reçu {rank.receipt}, ligne {rank.line}) attendait encore quand {attacker} a frappé à "
        "{distance} UDS, sur un ordre exécuté avant (reçu {ahead.receipt}, ligne {ahead.line}).",
    ),
    "order.delayed": Phrase(
        "“{text}” is held back to the end of cycle {due}.",
        "« {text} » est retardé jusqu'à la fin du cycle {due}.",
    ),
    "order.intercepted": Phrase(
        "“{text}” is intercepted, and {owner} does not know.",
        "« {text} » est intercepté à l'insu {owner:de}.",
    ),
    "patrol.began": Phrase(
        "{piece} starts to patrol between {ends}.", "{piece} commence sa patrouille entre {ends}."
    ),
    "patrol.advanced": Phrase(
        "{piece} patrols on towards {goal}.", "{piece} poursuit sa patrouille vers {goal}."
    ),
    "patrol.ended": Phrase("{piece} ends its patrol: {ending}.", "{piece} cesse sa patrouille : {ending}."),
    "support.began": Phrase(
        "{piece} supports {target}{joined:!, but has not reached it}.",
        "{piece} soutient {target}{joined:!, mais reste à distance}.",
    ),
    "support.ended": Phrase(
        "{piece} stops supporting {target}: {ending}.", "{piece} cesse de soutenir {target} : {ending}."
    ),
    # Pieces
    "piece.created": Phrase(
        "{owner:?{owner} has }{at:!the deed of }{piece} ({kind:word}){owner:! stands}{at:? {at:at}}.",
        "{owner:?{owner} dispose {at:!de l'acte de propriété }{piece:de}}{owner:!{piece}} "
        "({kind:word}){owner:! se trouve}{at:? {at:at}}.",
    ),
    "piece.created/body": Phrase(
        "{piece} ({kind:word}{owner:?, {owner}}) is on the chart.",
        "{piece} ({kind:word}{owner:?, {owner}}) figure sur la carte.",
    ),
    "secret.placed": Phrase("{piece} holds a secret: {secret}", "{piece} recèle un secret : {secret}"),
    "piece.appeared": Phrase(
        "{piece} ({kind:word}{owner:?, {owner}}) appears {at:at}.",
        "{piece} ({kind:word}{owner:?, {owner}}) apparaît {at:at}.",
    ),
    "piece.vanished": Phrase("{piece} drops out of sight {at:at}.", "{piece} échappe aux regards {at:at}."),
    "piece.exposed/found": Phrase(
        "{to} discovers {piece} ({kind:word}{owner:?, {owner}}) {at:at}.",
        "{to} découvre {piece} ({kind:word}{owner:?, {owner}}) {at:at}.",
    ),
    "piece.exposed": Phrase(
        "{piece} ({kind:word}, {owner}) gives itself away {at:at}, until the end of cycle {until}.",
        "{piece} ({kind:word}, {owner}) se dévoile {at:at}, jusqu'à la fin du cycle {until}.",
    ),
    "exposure.ended": Phrase("{piece} is hidden again.", "{piece} retourne dans l'ombre."),
    "piece.transferred/boarded": Phrase(
        "{boarder:?{boarder}}{boarder:!{owner}} boards the wreck of {piece}, which is now {owner}'s.",
        "{boarder:?{boarder}}{boarder:!{owner}} arraisonne l'épave {piece:de}, qui appartient désormais à "
        "{owner}.",
    ),
    "piece.transferred/ceded": Phrase(
        "{former} cedes {piece} to {owner}.", "{former} cède {piece} à {owner}."
    ),
    "piece.transferred": Phrase(
        "{piece} passes {former:?from {former} }to {owner}.", "{piece} passe {former:?{former:de} }à {owner}."
    ),
    "piece.placed/cast_off": Phrase(
        "{piece} casts off, and is now {at:at}.", "{piece} largue les amarres et se retrouve {at:at}."
    ),
    "piece.placed": Phrase("{piece} turns up {at:at}.", "{piece} se retrouve {at:at}."),
    "piece.restored": Phrase(
        "{piece} is back in play {at:at}, with hull {hull}.",
        "{piece} revient en jeu {at:at}, avec {hull} de coque.",
    ),
    "piece.altered": Phrase(
        "{piece} now has hull {hull}, {level:?level {level}}{level:!crew {crew}}{mishaps:? ({mishaps:word "
        "mishap})}.",
        "{piece} a désormais {hull} de coque, {level:?au niveau {level}}{level:!pour un équipage de "
        "{crew}}{mishaps:? ({mishaps:word mishap})}.",
    ),
    "piece.upgraded": Phrase(
        "{piece} now has {count:upgrade/upgrades} in {nature:word}.",
        "{piece} compte désormais {count:amélioration/améliorations} en {nature:word}.",
    ),
    "troop.embarked": Phrase(
        "{piece} goes aboard {carrier} {at:at}.", "{piece} monte à bord {carrier:de} {at:at}."
    ),
    "troop.disembarked": Phrase(
        "{piece} leaves {carrier} {at:at}.", "{piece} débarque {carrier:de} {at:at}."
    ),
    "place.explored": Phrase(
        "{piece} {prospected:?prospects}{prospected:!explores} {at}, and {found:?makes "
        "{found:find/finds}}{found:!finds nothing}.",
        "{piece} {prospected:?prospecte}{prospected:!explore} {at} et {found:?y fait "
        "{found:découverte/découvertes}}{found:!n'y trouve rien}.",
    ),
    "deposit.found": Phrase(
        "{owner} knows of a deposit of {amount:of resource} {at:at}.",
        "{owner} a repéré un gisement de {amount:of resource} {at:at}.",
    ),
    "secret.learned": Phrase(
        "{owner} learns the secret of {piece}: {secret}", "{owner} perce le secret {piece:de} : {secret}"
    ),
    "building.spied": Phrase(
        "{piece} spies on {target} ({target_owner}). Inside: {goods}.{stock:? Stock: {stock}.} Waiting "
        "orders: {orders}.",
        "{piece} espionne {target} ({target_owner}). Sur place : {goods}.{stock:? Stock : {stock}.} Ordres "
        "en attente : {orders}.",
    ),
    "repair.began": Phrase(
        "Repairs are ordered for {piece}{teams:?, with {teams:team/teams}}.",
        "Les réparations {piece:de} sont lancées{teams:?, avec {teams:équipe/équipes}}.",
    ),
    "repair.worked": Phrase(
        "Work on {piece}{yard:? at {yard}} mends {mended} of {damage:point/points} of "
        "damage{teams_wanted:?, with {teams} of the {teams_wanted:team/teams} asked for}.",
        "Les travaux sur {piece}{yard:? à {yard}} réparent {mended:point/points} de dégâts sur "
        "{damage}{teams_wanted:?, avec {teams:équipe/équipes} sur {teams_wanted}}.",
    ),
    "piece.repaired": Phrase(
        "{piece} is repaired to hull {hull}{cleared:?; mishap cleared: {cleared:word mishap}}.",
        "Réparation {piece:de} : coque à {hull}{cleared:? ; avarie effacée : {cleared:word mishap}}.",
    ),
    "repair.ended": Phrase("Repairs on {piece} end: {ending}.", "Fin des réparations {piece:de} : {ending}."),
    # Travel
    "unit.moved": Phrase(
        "{piece} {verb} from {start} to {end}{purpose}.", "{piece} {verb} {start:de} à {end}{purpose}."
    ),
    "unit.moved/landing": Phrase("{piece} lands {end:at}{purpose}.", "{piece} se pose {end:at}{purpose}."),
    "unit.moved/take_off": Phrase(
        "{piece} takes off from {start}{purpose}.", "{piece} décolle {start:de}{purpose}."
    ),
    "wind.announced": Phrase(
        "Solar wind for cycle {for_cycle}: {force:?force {force}}{force:!calm}.",
        "Vent solaire du cycle {for_cycle} : {force:?force {force}}{force:!calme plat}.",
    ),
    "wind.met/sunward": Phrase(
        "{piece} fights a wind of force {force}: {cost} fuel for {distance} UDS.",
        "{piece} remonte un vent de force {force} : {cost} de carburant pour {distance} UDS.",
    ),
    "wind.met/carried": Phrase(
        "{piece} rides a wind of force {force}: {cost} fuel for {distance} UDS.",
        "{piece} profite d'un vent de force {force} : {cost} de carburant pour {distance} UDS.",
    ),
    "wind.met/as_in_calm": Phrase(
        "{piece} cannot pay the {surcharge} fuel that it takes to ride the wind, and flies as in calm.",
        "{piece} ne peut pas payer {surcharge} de carburant pour profiter du vent, et vole comme par temps "
        "calme.",
    ),
    "wind.met/stalled": Phrase(
        "{piece} stalls in a wind of force {force}: the move costs {cost} fuel, and it has {fuel}.",
        "{piece} cale dans un vent de force {force} : le mouvement coûte {cost} de carburant, et il en "
        "reste {fuel}.",
    ),
    "warp.tested": Phrase(
        "{piece} enters the warp for {to}, and the crossing goes {failed:?wrong}{failed:!well} (a {roll}; "
        "it had to beat {limit}).",
        "{piece} entre dans le Warp vers {to}, et la traversée se passe {failed:?mal}{failed:!bien} (dé : "
        "{roll} ; il fallait dépasser {limit}).",
    ),
    "drill.advanced": Phrase(
        "{piece} {dug:?digs}{dug:!follows a gallery} {direction:word}, to {cell}.",
        "{piece} {dug:?creuse}{dug:!suit une galerie} vers {direction:word}, jusqu'en {cell}.",
    ),
    "drill.assigned": Phrase(
        "{piece} now works for the mine {mine}, {at:at}.",
        "{piece} dépend désormais de la mine {mine}, {at:at}.",
    ),
    "comet.appeared": Phrase(
        "The comet {name} appears {start:at}, bound for {end} at {speed} UDS a cycle.",
        "La comète {name} apparaît {start:at} et file vers {end}, à {speed} UDS par cycle.",
    ),
    "comet.moved": Phrase(
        "The comet {name} {hit:?strikes {hit}}{hit:!{left:?leaves the system}{left:!reaches {end}}}.",
        "La comète {name} {hit:?percute {hit}}{hit:!{left:?quitte le système}{left:!atteint {end}}}.",
    ),
    "ship.lost": Phrase(
        "{piece} vanishes into the black hole {black_hole}, {at:at}.",
        "{piece} disparaît dans le trou noir {black_hole}, {at:at}.",
    ),
    # Combat
    "attack.resolved": Phrase(
        "{piece} {counter:?fires back at}{counter:!attacks} {target} from {distance} UDS: {hits:hit/hits}, "
        "{saves:save/saves}, {damage:?{damage} damage, hull down to {hull}}{damage:!no damage}.",
        "{piece} {counter:?riposte contre}{counter:!attaque} {target} à {distance} UDS : "
        "{hits:touche/touches}, {saves:parade/parades}, {damage:?{damage:dégât/dégâts}, coque réduite à "
        "{hull}}{damage:!aucun dégât}.",
    ),
    "building.sabotaged": Phrase(
        "{saboteur} sabotages {piece}, which produces nothing this cycle.",
        "{saboteur} sabote {piece}, qui ne produira rien de tout le cycle.",
    ),
    "evasion.tested": Phrase(
        "{piece} {evaded:?dodges}{evaded:!fails to dodge} {rammer} (a {roll}; it needed {needed}).",
        "{piece} {evaded:?esquive}{evaded:!ne parvient pas à esquiver} {rammer} (dé : {roll} ; il fallait "
        "{needed}).",
    ),
    "collision.resolved": Phrase(
        "{rammer.piece}{from_warp:?, leaving the warp,} hits {target.piece}{head_on:? head-on} {at:at}: "
        "{target.piece} takes {target.damage} damage, and {rammer.piece} {rammer.damage}.",
        "{rammer.piece}{from_warp:?, sortant du Warp,} percute {target.piece}{head_on:? de plein fouet} "
        "{at:at} : {target.piece} subit {target.damage:dégât/dégâts}, et {rammer.piece} {rammer.damage}.",
    ),
    "mishap.suffered": Phrase(
        "{piece} {effects:?suffers a mishap: {effects:word mishap}}{effects:!escapes any mishap}.",
        "{piece} {effects:?subit une avarie : {effects:word mishap}}{effects:!échappe à l'avarie}.",
    ),
    "destruction.tested": Phrase(
        "With no hull left, {piece} {destroyed:?breaks up: a die shows {weapons} or less}{destroyed:!holds "
        "together: every die beats {weapons}}.",
        "Coque à zéro, {piece} {destroyed:?se disloque : un dé donne {weapons} ou moins}{destroyed:!tient "
        "bon : tous les dés dépassent {weapons}}.",
    ),
    "unit.wrecked": Phrase(
        "{piece} is abandoned {at:at}, a wreck.", "{piece} n'est plus qu'une épave, {at:at}."
    ),
    "piece.destroyed/comet": Phrase(
        "A comet destroys {piece} {at:at}.", "Une comète anéantit {piece} {at:at}."
    ),
    "piece.destroyed/carrier": Phrase(
        "{piece} is lost with what carried it.", "{piece} sombre avec le vaisseau ou l'astre qui l'abritait."
    ),
    "piece.destroyed/story": Phrase("{piece} is taken out of the game.", "{piece} quitte le jeu."),
    "piece.destroyed": Phrase(
        "{piece} ({kind:word}) is destroyed {at:at}{debris:?, leaving debris of size {debris}}.",
        "Destruction {piece:de} ({kind:word}) {at:at}{debris:? ; il reste un champ de débris de taille "
        "{debris}}.",
    ),
    # The economy
    "production.ticked": Phrase(
        "Mines and centres produce for cycle {number}.", "Mines et centres produisent pour le cycle {number}."
    ),
    "riot.flared": Phrase(
        "A riot at {piece}: {population:person/people} for a control of {control}.",
        "Émeute à {piece} : {population:personne/personnes} pour un contrôle de {control}.",
    ),
    "output.yielded": Phrase(
        "{piece} yields {amount:of good}{lost:?, and loses {lost} for want of storage}.",
        "{piece} produit {amount:of good}{lost:? et en perd {lost}, faute de stockage}.",
    ),
    "output.missed": Phrase(
        "{piece} yields nothing, instead of {amount:of good}: {why:word}.",
        "{piece} ne produit rien, au lieu de {amount:of good} : {why:word}.",
    ),
    "energy.pooled": Phrase(
        "Energy for the cycle: {energy}{free:?, of which {free} free}{promethium:? ({promethium} promethium "
        "handed over)}.",
        "Énergie du cycle : {energy}{free:?, dont {free} d'office}{promethium:? (prométhéum versé : "
        "{promethium})}.",
    ),
    "energy.drawn": Phrase(
        "{piece} ({owner}, receipt {rank.receipt}, line {rank.line}) asks for {wanted} energy and gets "
        "{granted}, which leaves {left}.",
        "{piece} ({owner}, reçu {rank.receipt}, ligne {rank.line}) demande {wanted:point/points} "
        "d'énergie et en obtient {granted} ; il en reste {left}.",
    ),
    "goods.refined": Phrase(
        "{piece} turns {used:of resource} into {made:of good}{limit:?, short of the {asked} asked for: "
        "{shortfall}}.",
        "{piece} transforme {used:of resource} en {made:of good}{limit:?, sur une demande de {asked} : "
        "{shortfall}}.",
    ),
    "parcel.claimed": Phrase(
        "{owner} claims {at} for {piece} (receipt {rank.receipt}, line {rank.line}). It costs {cost} of "
        "each material; in stock: {stock}.",
        "{owner} revendique {at} pour {piece} (reçu {rank.receipt}, ligne {rank.line}). Il faut {cost} de "
        "chaque matériau ; en stock : {stock}.",
    ),
    "building.raised": Phrase(
        "{owner} builds {piece} ({kind:word}) to level {level} {at:at}.",
        "{owner} élève {piece} ({kind:word}) au niveau {level}, {at:at}.",
    ),
    "building.converted": Phrase(
        "{piece} now works {resource:word}{former:? instead of {former:word}}.",
        "{piece} a désormais pour spécialité : {resource:word}{former:? (auparavant : {former:word})}.",
    ),
    "goods.traded": Phrase(
        "{owner} {sold:?sells}{sold:!buys} {quantity:of good} at {price} each.",
        "{owner} {sold:?vend}{sold:!achète} {quantity:of good} à {price} l'unité.",
    ),
    "lot.sold": Phrase(
        "{lot} is sold for {price:of wealth}.", "{lot} trouve preneur pour {price:of wealth}."
    ),
    "price.moved": Phrase(
        "The market now pays {paid} for {good:word}, and asks {asked}.",
        "Nouveau cours ({good:word}) : le marché achète à {paid} et vend à {asked}.",
    ),
    # The story
    "story.told": Phrase(
        "By the organizer: {what}.{reason:? Reason: {reason}}",
        "Intervention de l'organisateur : {what}.{reason:? Motif : {reason}}",
    ),
    "story.told/announce": Phrase("News: {order.text}", "Annonce : {order.text}"),
    "transmission.copied": Phrase(
        "{to} gets a copy of transmission {receipt} from {sender}: {text}",
        "{to} obtient une copie de la transmission {receipt} {sender:de} : {text}",
    ),
}
