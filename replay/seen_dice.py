"""Checking the dice of one player's log, in mid-game, with none of the hidden events."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import msgspec

from domain.chance import commitment_to
from domain.commands import DrawSealed, GameRestored
from domain.common import CycleClosed, CycleOpened, DiceRolled, GameAnnounced, GameEnded
from domain.language import Phrase, UserError
from replay.dice_audit import recomputed
from replay.json_files import json_values
from replay.wording import TEXT

_RULING = "ruling"


class DiceCheck(NamedTuple):
    verified: int
    pending: int
    """Server throws whose secret, or whose commitment, this log does not hold yet."""
    table: int
    faults: list[Phrase]


def check_seen_dice(name: str, content: bytes) -> DiceCheck:
    """`content` is the output of `log --json`, or of the events route."""
    try:
        values = json_values(content)
        events = [event for value in values for event in value.get("events", [value])]
        if events:
            return _check(events)
    except (ValueError, TypeError, LookupError, AttributeError):
        pass
    raise UserError(TEXT("audit.seen.not_a_log", name=name))


def shown_throw(event: Mapping[str, Any]) -> DiceRolled:
    """From its JSON."""
    fields = {name: event[name] for name in ("values", "purpose", "actor", "source", "key", "sides", "first")}
    return msgspec.convert({**fields, "digest": bytes.fromhex(event["digest"])}, DiceRolled)


def _check(events: Sequence[dict[str, Any]]) -> DiceCheck:
    secrets, faults = _proven_secrets(events)
    restores = [event for event in events if event["type"] == GameRestored.topic]
    cycles_of_draws = {
        seal["number"]: seal["of_cycle"] for seal in events if seal["type"] == DrawSealed.topic
    }
    verified = pending = table = 0
    for event in events:
        if event["type"] != DiceRolled.topic:
            continue
        throw, draw = shown_throw(event), event.get("draw")
        name = (
            str(cycles_of_draws.get(draw) if draw else throw.key.partition("/")[0])
            if throw.digest
            else _RULING
        )
        retired = [
            bytes.fromhex(each["retired_secret"]) for each in restores if str(each["of_cycle"]) == name
        ]
        if throw.source == "table":
            table += 1
        elif any(
            secret and recomputed(throw, secret) == throw.values for secret in (secrets.get(name), *retired)
        ):
            verified += 1
        elif name not in secrets:
            pending += 1
        else:
            faults.append(TEXT("audit.seen.wrong_faces", id=event["id"], key=throw.key))
    return DiceCheck(verified, pending, table, faults)


def _proven_secrets(events: Sequence[dict[str, Any]]) -> tuple[dict[str, bytes], list[Phrase]]:
    """By cycle number. The set-up's secret has no commitment: one command throws and reveals it."""
    commitments: dict[str, str] = {}
    secrets: dict[str, bytes] = {}
    renewed = {
        (str(each["of_cycle"]), each["commitment"]) for each in events if each["type"] == GameRestored.topic
    }
    faults: list[Phrase] = []
    for event in events:
        if event["type"] == CycleOpened.topic:
            commitments[str(event["number"])] = event["commitment"]
        elif event["type"] == GameAnnounced.topic:
            commitments[_RULING] = event["ruling_commitment"]
        elif event["type"] in (CycleClosed.topic, GameEnded.topic):
            is_end = event["type"] == GameEnded.topic
            name = _RULING if is_end else str(event["number"])
            secret = bytes.fromhex(event["ruling_secret" if is_end else "secret"])
            commitment = commitment_to(secret).hex()
            if name == "0" or commitments.get(name) == commitment or (name, commitment) in renewed:
                secrets[name] = secret
            elif name in commitments:
                faults.append(TEXT("audit.seen.wrong_secret", id=event["id"]))
    return secrets, faults
