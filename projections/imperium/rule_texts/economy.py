"""Goods, buildings and the market."""

from domain.language import Phrase
from projections.presenter import RuleText

RULES = (
    RuleText(
        "IMP-21",
        "book",
        Phrase("Goods", "Les biens"),
        Phrase(
            "Ceramite becomes arms (A), lourdonium promethium (P), adamantium technology (T) and gold "
            "wealth (R). Slaves (E) are trained once, to be workers or guards.",
            "La céramite devient des armes (A), le lourdonium du prométhéum (P), l'adamantium de la "
            "technologie (T) et l'or de la richesse (R). Les esclaves (E) sont formés une seule fois, comme "
            "ouvriers ou comme gardes.",
        ),
    ),
    RuleText(
        "IMP-22",
        "mixed",
        Phrase("Buildings", "Les bâtiments"),
        Phrase(
            "There are mines, conditioning centres, manufactoria, camps and points of interest such as the "
            "spaceport. Each level brings storage_per_level, output_per_level, room for one person and 10 "
            "structure; manufactoria and camps are never full. Control starts at half the level, rounded "
            "up, and defence at the level. Guards add to both, and upgrades to their own.",
            "On trouve des mines, des centres de conditionnement, des manufactoriums, des camps et des "
            "points d'intérêt comme le spatioport. Chaque niveau apporte storage_per_level, "
            "output_per_level, une place et 10 points de structure ; manufactoriums et camps ne sont jamais "
            "pleins. Le contrôle part de la moitié du niveau, arrondie au-dessus, et la défense du niveau. "
            "Les gardes renforcent les deux, et chaque amélioration le sien.",
        ),
    ),
    RuleText(
        "IMP-23",
        "mixed",
        Phrase("Production", "La production"),
        Phrase(
            "Mines need no order. Each cycle a mine draws from its deposit the output of its level, or of "
            "its number of workers if that is lower. A centre gathers slaves in the same way, with no "
            "workers. Whatever exceeds the storage is logged as lost. A drill's ore is extra.",
            "Les mines se passent d'ordres. À chaque cycle, une mine tire de son gisement le rendement de "
            "son niveau, ou de son nombre d'ouvriers s'il est inférieur. Un centre rassemble des esclaves "
            "de la même façon, sans ouvriers. Ce qui dépasse le stockage est consigné comme perdu. Le "
            "minerai d'une foreuse s'y ajoute.",
        ),
    ),
    RuleText(
        "IMP-24",
        "book",
        Phrase("Riots", "Les émeutes"),
        Phrase(
            "When a building's workers or slaves outnumber its control, they riot, and production stops "
            "until control is restored.",
            "Quand les ouvriers ou les esclaves d'un bâtiment dépassent son contrôle, ils se révoltent, et "
            "la production cesse jusqu'au retour de l'ordre.",
        ),
    ),
    RuleText(
        "IMP-25",
        "mixed",
        Phrase("Hauling", "Le transport"),
        Phrase(
            "Ore is yours to spend only after it has reached a manufactorium, and people a camp, from the "
            "end of that cycle. A unit that stops at your mine or centre fills its hold. At your "
            "manufactorium or camp, or at the spaceport, it empties the hold and fills its tank from your "
            "stock. Cargo taken with LOAD waits for UNLOAD, which can also staff or supply a building. A "
            "tank is never emptied back into stock. People stay aboard at a manufactorium, and ore at a "
            "camp. To load or refuel without leaving, move to where you are: (C4) -> (C4).",
            "Le minerai n'est à votre disposition qu'une fois arrivé à un manufactorium, et les personnes à "
            "un camp, à la fin de ce cycle. Une unité qui s'arrête sur votre mine ou votre centre remplit "
            "sa soute. Sur votre manufactorium, votre camp ou au spatioport, elle la vide et fait le plein "
            "sur votre stock. Ce qui a été pris par CHARGER attend DECHARGER, qui permet aussi de doter un "
            "bâtiment en personnel ou en réserves. Un réservoir ne se reverse jamais au stock. Les "
            "personnes restent à bord à un manufactorium, et le minerai à un camp. Pour charger ou faire le "
            "plein sur place, allez là où vous êtes : (C4) -> (C4).",
        ),
    ),
    RuleText(
        "IMP-26",
        "mixed",
        Phrase("Refining", "Le raffinage"),
        Phrase(
            "Ordered to produce, a manufactorium spends 1 resource and 1 energy on each unit of its good, "
            "and makes as many as its output and your means allow. They are in stock at once. Each "
            "lourdonium yields promethium_yield promethium. A camp trains slaves with P q E and uses no "
            "energy. Every owner also draws a ration of promethium each cycle. The number in the order "
            "counts what is consumed.",
            "Sur ordre, un manufactorium dépense 1 ressource et 1 énergie par unité de son bien, et en fait "
            "autant que son rendement et vos moyens le permettent. Elles entrent aussitôt en stock. Chaque "
            "lourdonium donne promethium_yield prométhéums. Un camp forme des esclaves avec P q E, sans "
            "énergie. Chaque propriétaire touche en outre à chaque cycle une ration de prométhéum (ration). "
            "Le nombre écrit dans l'ordre compte ce qui est consommé.",
        ),
    ),
    RuleText(
        "IMP-27",
        "mixed",
        Phrase("Energy", "L'énergie"),
        Phrase(
            "Everybody draws on one pool, which lasts one cycle. It holds free_energy, and "
            "energy_per_promethium more for each promethium paid in by ENERGY before the orders run. "
            "Production orders are served by rank until it is empty, whoever paid.",
            "Tout le monde puise dans une même réserve, qui ne dure qu'un cycle. Elle contient free_energy, "
            "plus energy_per_promethium par prométhéum versé avec ENERGIE avant l'exécution des ordres. Les "
            "ordres de production sont servis selon leur rang jusqu'à épuisement, peu importe qui a payé.",
        ),
    ),
    RuleText(
        "IMP-28",
        "mixed",
        Phrase("Building", "La construction"),
        Phrase(
            "C raises a building by one level. You pay ceramite, gold and adamantium alike: twice the new "
            "level for a mine or a centre, three times for a manufactorium or a camp. To start one you need "
            "its deed and an empty parcel. A (resource) converts a building, for the price of all its "
            "levels. A mine converts only to a deposit that you have prospected under it, and loses its "
            "store.",
            "C élève un bâtiment d'un niveau. Vous payez autant de céramite, d'or et d'adamantium : deux "
            "fois le nouveau niveau pour une mine ou un centre, trois fois pour un manufactorium ou un "
            "camp. Pour en fonder un, il faut son acte de propriété et une parcelle libre. A (ressource) "
            "reconvertit un bâtiment, au prix de tous ses niveaux. Une mine ne se reconvertit que vers un "
            "gisement prospecté sur sa parcelle, et perd sa réserve.",
        ),
    ),
    RuleText(
        "IMP-29",
        "book",
        Phrase("Sites", "Les emplacements"),
        Phrase(
            "A mine goes on a deposit that you have prospected, never on a station, and at least 3 UDS from "
            "every manufactorium. A centre goes on an inhabited world with air, other than the main planet, "
            "at least 3 UDS from every camp. A camp only needs air, which a station may have. New "
            "manufactoria are for the Mechanicus, on imperial planets.",
            "Une mine se bâtit sur un gisement que vous avez prospecté, jamais sur une station, et à 3 UDS "
            "au moins de tout manufactorium. Un centre se bâtit sur un monde habité et respirable autre que "
            "la planète principale, à 3 UDS au moins de tout camp. Un camp ne demande que de l'air, ce "
            "qu'une station peut offrir. Seul le Mechanicus fonde des manufactoriums, sur les planètes "
            "impériales.",
        ),
    ),
    RuleText(
        "IMP-30",
        "mixed",
        Phrase("The market", "Le marché"),
        Phrase(
            "The Administratum trades goods for wealth at prices fixed for the cycle, and always sells "
            "dearer than it buys. At the close, net buying raises a price and net selling lowers it, within "
            "limits. But it never pays more than it asked when the market opened, nor asks less: buying to "
            "sell back cannot gain. Units and deeds may be on offer too. Owners are ranked by what they are "
            "worth at the prices that it pays: their goods, the materials in their buildings, and "
            "unit_worth for each class of their units.",
            "L'Administratum échange les biens contre de la richesse à des cours fixés pour le cycle, et "
            "vend toujours plus cher qu'il n'achète. À la clôture, un excédent d'achats fait monter un "
            "cours et un excédent de ventes le fait baisser, dans certaines limites. Mais jamais il "
            "n'achète au-dessus de son prix de vente initial, ni ne vend en dessous : acheter pour revendre "
            "ne rapporte rien. Des unités et des actes de propriété peuvent aussi être en vente. Les "
            "propriétaires sont classés selon leur fortune, aux prix où il achète : leurs biens, les "
            "matériaux de leurs bâtiments, et unit_worth par classe de leurs unités.",
        ),
    ),
)
