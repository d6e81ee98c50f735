"""Giving a transmission that a restore lost its rank back, from the time that its receipt attests."""

from msgspec import Struct

from replay.answers import Answer
from replay.signing import Receipt
from server.web.call import GameCall
from server.web.routing import GAME, Body, Encoded, Routes
from server.writing import lost_receipts
from server.writing.lost_receipts import LostReceipt
from server.writing.referee import Referee
from server.writing.requests import HandOverReceipt, Origin, TurnDownReceipt

ROUTES = Routes()


class HeldReceipt(Body, frozen=True):
    receipt: Receipt
    text: str


class WhichReceipt(Struct):
    id: str


class LostReceipts(Struct):
    was_restored: bool
    receipts: list[LostReceipt]


@ROUTES.add(f"POST {GAME}/lost-receipts", "player", status=201)
async def hand_over(call: GameCall, body: HeldReceipt) -> WhichReceipt:
    """Hand the desk a receipt that a restore lost, with the text that it was given for."""
    call.sender(body.receipt.sender)
    await call.write(HandOverReceipt(body.receipt, body.text))
    return WhichReceipt(lost_receipts.id_of(body.receipt))


@ROUTES.add(f"GET {GAME}/lost-receipts", "desk")
async def handed_over(call: GameCall) -> LostReceipts:
    """The lost receipts that wait for the desk."""

    def listed(referee: Referee) -> LostReceipts:
        was_restored = bool(referee.game.witnessing.restores) or referee.owes_a_restore
        return LostReceipts(was_restored, lost_receipts.waiting(referee.history))

    return await call.game.run(listed, call.ticket())


@ROUTES.add(f"POST {GAME}/lost-receipts/{{id}}", "desk")
async def give_back(call: GameCall) -> Encoded[Answer]:
    """Record its transmission again, once, as handed in at the signed time."""
    lost_id, card = call.request.match_info["id"], call.card
    lost = await call.game.run(lambda referee: lost_receipts.with_id(referee.history, lost_id), call.ticket())
    call.sender(lost.receipt.sender)  # The desk may not act for the organizer.
    origin = Origin(f"{card.role} card {card.id}", card.person, lost.resend_key, card, call.lang)
    return (await call.game.write(lost.request, origin, call.ticket(droppable=False), None)).json


@ROUTES.add(f"DELETE {GAME}/lost-receipts/{{id}}", "desk")
async def turn_down(call: GameCall) -> WhichReceipt:
    """Take it off the list, and record nothing."""
    lost_id = call.request.match_info["id"]
    await call.write(TurnDownReceipt(lost_id))
    return WhichReceipt(lost_id)
