"""How each command is written."""

from domain.language import Lang, Phrase

_MARCH = Phrase(
    "march <from> > <to> <troops> [, ...] [pay <goods>]",
    "marche <départ> > <arrivée> <troupes> [, ...] [payer <denrées>]",
)
USAGE = {
    "march": _MARCH,
    "attack": Phrase("attack <zone> <nation>", "attaque <zone> <nation>"),
    "fight": Phrase("fight <zone> [N | all]", "combat <zone> [N | tout]"),
    "stop": Phrase("stop <zone>", "cesser <zone>"),
    "target": Phrase("target <kind of troop>", "cible <type de troupe>"),
    "harvest": Phrase("harvest <zone> [<goods>]", "récolte <zone> [<denrées>]"),
    "accord": Phrase("accord <zone> <nation>", "accord <zone> <nation>"),
    "revoke": Phrase("revoke <zone> <nation>", "révoquer <zone> <nation>"),
    "raise": Phrase(
        "raise <zone> [N] <piece> [, ...] [pay <goods>]", "lever <zone> [N] <pièce> [, ...] [payer <denrées>]"
    ),
    "demolish": Phrase("demolish <zone>", "démolir <zone>"),
    "give": Phrase("give <nation> N <good> [+ ...]", "donner <nation> N <denrée> [+ ...]"),
    "offer": Phrase("offer <nation> N <good> for N <good>", "offrir <nation> N <denrée> contre N <denrée>"),
    "accept": Phrase("accept <offer number>", "accepter <numéro de l'offre>"),
    "cancel": Phrase("cancel <offer number>", "annuler <numéro de l'offre>"),
    "special": Phrase("special [note]", "spé [note]"),
    "givecard": Phrase("givecard <player>", "cédercarte <joueur>"),
    "status": Phrase("status [zone]", "état [zone]"),
    "why": Phrase("why <event or rule>", "pourquoi <événement ou règle>"),
    "start": Phrase("start", "début"),
    "pause": Phrase("pause", "pause"),
    "resume": Phrase("resume", "reprise"),
    "end": Phrase("end", "fin"),
    "day": Phrase("day saturday | sunday", "jour samedi | dimanche"),
    "tick": Phrase("tick", "production"),
    "site": Phrase("site <zone> <good> [N | close]", "site <zone> <denrée> [N | fermer]"),
    "dice": Phrase(
        "dice <zone> <attacker's faces> / <defender's faces>",
        "dés <zone> <faces de l'attaquant> / <faces du défenseur>",
    ),
    "discipline": Phrase(
        "discipline <newcomer's face> / <other's face>", "discipline <face de l'arrivant> / <face de l'autre>"
    ),
    "encounter": Phrase(
        "encounter <nation> <zone> <nation> <zone>", "rencontre <nation> <zone> <nation> <zone>"
    ),
    "chargeat": Phrase("chargeat <zone>", "charge <zone>"),
    "refine": Phrase("refine <nation> N <product>", "raffiner <nation> N <produit>"),
    "merchant": Phrase("merchant <nation> N <kind of troop>", "marchand <nation> N <type de troupe>"),
    "adjust": Phrase(
        "adjust piece | goods | coupon | reserve | feud | card | gem | battle ... because <text>",
        "ajuster pièce | denrées | coupon | réserve | haine | carte | gemme | bataille ... motif <texte>",
    ),
} | {
    f"adjust_{change}": Phrase(f"adjust {change} {en} because <text>", f"ajuster {fr} motif <texte>")
    for change, en, fr in (
        ("piece", "<nation> <zone> ±N <piece>", "pièce <nation> <zone> ±N <pièce>"),
        ("goods", "<nation or zone> ±N <good>", "denrées <nation ou zone> ±N <denrée>"),
        (
            "coupon",
            "<nation> ±N action|special <day or any>",
            "coupon <nation> ±N action|spé <jour ou libre>",
        ),
        ("reserve", "<nation> ±N <kind of troop>", "réserve <nation> ±N <type de troupe>"),
        ("feud", "<nation> <nation> on|off", "haine <nation> <nation> oui|non"),
        ("card", "<nation> <player>", "carte <nation> <joueur>"),
        ("gem", "[N] <player>", "gemme [N] <joueur>"),
        ("battle", "<zone> close", "bataille <zone> fermer"),
    )
}


def verb(form: str, lang: Lang) -> str:
    return USAGE[form].say(lang).split()[0]
