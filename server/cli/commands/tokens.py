from argparse import Namespace

from domain.event import ORGANIZER
from domain.language import Phrase, UserError
from projections.document import Document, Grid, Paragraph
from server.access import ROLES, Cards
from server.cli import DONE
from server.cli.console import say_json
from server.cli.shared import location_of, show
from server.cli.usage import Usage
from server.games import refereeing
from server.writing.requests import IssueCard, RevokeCard

_COLUMNS = (
    Phrase("Id", "Identifiant"),
    Phrase("Role", "Rôle"),
    Phrase("Owners", "Propriétaires"),
    Phrase("Person", "Personne"),
    Phrase("Token", "Jeton"),
)
_ROLES = {
    "player": Phrase("player", "joueur"),
    "desk": Phrase("desk", "guichet"),
    "organizer": Phrase("organizer", "organisateur"),
}
_ISSUED = Phrase("Card {id} is issued.", "La carte {id} est créée.")
_REVOKED = Phrase("Card {id} is revoked.", "La carte {id} est révoquée.")


def declare(usage: Usage) -> None:
    usage.game()
    usage.option(
        "--issue",
        "make one more card, with this role",
        "créer une carte de plus, avec ce rôle",
        choices=ROLES[1:],
        type=str.lower,
    )
    usage.option(
        "--owner",
        "an owner that the new player commands; may be repeated",
        "un propriétaire que commande le nouveau joueur ; peut être répété",
        action="append",
        default=[],
    )
    usage.option(
        "--person", "whose the new card is", "à qui est la nouvelle carte", default="", metavar="NAME"
    )
    usage.option(
        "--revoke",
        "revoke a card at once; a standard one is replaced",
        "révoquer une carte aussitôt ; une carte standard est remplacée",
        metavar="ID",
    )
    usage.json()


def run(args: Namespace) -> int:
    if (args.owner or args.person) and not args.issue:
        raise UserError("--owner and --person go with --issue", "--owner et --person accompagnent --issue")
    with refereeing(location_of(args)) as referee:
        if args.revoke is not None:
            referee.submit(RevokeCard(args.revoke))
        new = args.issue and referee.submit(IssueCard(args.issue, tuple(args.owner), args.person)).card
        cards = Cards.of(referee.log, referee.game)
    if args.json:
        standard = {sender: cards.token_of(card) for sender, card in cards.standard.items()}
        listed = [cards.json(card) for card in cards.valid.values()]
        issued = cards.json(new) if new else None
        say_json(
            {"organizer": standard.pop(ORGANIZER), "owners": standard, "tokens": listed, "issued": issued}
        )
        return DONE
    grid = Grid("", [column.say(args.lang) for column in _COLUMNS], [])
    for card in cards.valid.values():
        role = _ROLES[card.role].say(args.lang)
        grid.rows.append([card.id, role, ", ".join(card.owners), card.person, cards.token_of(card)])
    done = ((_REVOKED, args.revoke), (_ISSUED, new and new.id))
    show(
        args,
        Document("", [grid, *(Paragraph(what.say(args.lang, id=which)) for what, which in done if which)]),
    )
    return DONE
