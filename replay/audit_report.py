"""An audit's result, for programs and for people."""

from msgspec import UNSET, Struct, UnsetType

from domain.language import Lang
from projections.document import Block, Document, Item, Items, Paragraph
from replay.audit import Audit
from replay.findings import Kind
from replay.signing import fingerprint
from replay.wording import TEXT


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
        Item(
            TEXT.say("audit.finding", lang, position=position, message=message)
            if position
            else message.say(lang)
        )
        for position, _, message in result.findings
    ]
    blocks: list[Block] = [
        Items(findings) if findings else Paragraph(TEXT.say("audit.what_holds", lang)),
        Paragraph(TEXT.say("audit.checked", lang, **result._asdict())),
    ]
    if result.throws_pending:
        blocks.append(Paragraph(TEXT.say("audit.pending", lang, count=result.throws_pending)))
    if result.public_key:
        blocks.append(Paragraph(TEXT.say("audit.key", lang, fingerprint=fingerprint(result.public_key))))
    title = "audit.passed" if result.ok else "audit.failed" if result.tampering else "audit.revised"
    return Document(TEXT.say(title, lang), blocks)
