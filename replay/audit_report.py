"""An audit's result, for programs and for people."""

from msgspec import UNSET, Struct, UnsetType

from domain.language import Lang, Phrase
from projections.document import Block, Document, Item, Items, Paragraph
from replay.audit import Audit
from replay.findings import Kind
from replay.signing import fingerprint

_PASSED = Phrase("The audit passes", "La vérification est concluante")
_FAILED = Phrase("The audit FAILS", "La vérification ÉCHOUE")
_REVISED = Phrase(
    "The record is intact, but today's rules would decide otherwise",
    "Le registre est intact, mais les règles actuelles décideraient autrement",
)
_CHECKED = Phrase(
    "Events: {events}. Commands: {commands}. Throws: {throws}. Receipts presented: {receipts}.",
    "Événements : {events}. Commandes : {commands}. Jets : {throws}. Reçus présentés : {receipts}.",
)
_MEANING = Phrase(
    "The chain and the signatures hold, the server's dice follow from their secrets, and each command, "
    "decided again, gives the same events.",
    "La chaîne et les signatures tiennent, les dés du serveur découlent de leurs secrets, et chaque "
    "commande, rejouée, donne les mêmes événements.",
)
_PENDING = Phrase(
    "Throws that cannot be recomputed until their secret is revealed: {count}.",
    "Jets invérifiables tant que leur secret n'est pas dévoilé : {count}.",
)
_KEY = Phrase(
    "Key fingerprint, to compare with an access card: {fingerprint}",
    "Empreinte de la clé, à comparer avec une carte d'accès : {fingerprint}",
)
_AT = Phrase("Event {position}: {message}", "Événement {position} : {message}")


class ReportedFinding(Struct):
    position: int | None
    kind: Kind
    message: str


class AuditReport(Struct, kw_only=True):
    """The JSON of `wargame audit`. The route adds `document`."""

    ok: bool
    tampering: bool
    events: int
    commands: int
    throws: int
    throws_pending: int
    receipts: int
    fingerprint: str | None
    findings: list[ReportedFinding]
    document: Document | UnsetType = UNSET


def audit_report(result: Audit, lang: Lang) -> AuditReport:
    return AuditReport(
        ok=result.ok,
        tampering=result.tampering,
        events=result.events,
        commands=result.commands,
        throws=result.throws,
        throws_pending=result.throws_pending,
        receipts=result.receipts,
        fingerprint=fingerprint(result.public_key) if result.public_key else None,
        findings=[
            ReportedFinding(at or None, kind, message.say(lang)) for at, kind, message in result.findings
        ],
    )


def audit_document(result: Audit, lang: Lang) -> Document:
    findings = [
        Item(_AT.say(lang, position=position, message=message) if position else message.say(lang))
        for position, _, message in result.findings
    ]
    blocks: list[Block] = [
        Items(findings) if findings else Paragraph(_MEANING.say(lang)),
        Paragraph(_CHECKED.say(lang, **result._asdict())),
    ]
    if result.throws_pending:
        blocks.append(Paragraph(_PENDING.say(lang, count=result.throws_pending)))
    if result.public_key:
        blocks.append(Paragraph(_KEY.say(lang, fingerprint=fingerprint(result.public_key))))
    return Document((_PASSED if result.ok else _FAILED if result.tampering else _REVISED).say(lang), blocks)
