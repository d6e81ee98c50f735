"""Checks an archive's chain, signatures, draws and dice from `docs/formats.md` alone.

Usage: ARCHIVE [FILE...], where a file holds a receipt, a witness's items or a page's evidence.
"""

import hmac
import json
import sys
from hashlib import sha256
from itertools import count, islice
from pathlib import Path

import msgpack
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

COMMANDS = {
    *(
        "game.created",
        "transmission.received",
        "advance.requested",
        "clock.set",
        "dispute.filed",
        "ruling.made",
    ),
    *("branch.opened", "witness.joined", "draw.sealed", "draw.resolved", "game.restored", "scenario.amended"),
}


def require(holds, what):
    if not holds:
        raise SystemExit(f"FAILED: {what}")


def hashed(*parts):
    return sha256(b"".join(parts)).digest()


def lines(*values):
    return "\n".join(map(str, values)).encode()


def faces(secret, digest, key, sides):
    for block in count():
        stream = hmac.digest(secret, f"{digest.hex()}|{key}|{block}".encode(), "sha256")
        for start in range(0, 32, 4):
            word = int.from_bytes(stream[start : start + 4], "big")
            if word < 2**32 - 2**32 % sides:
                yield word % sides + 1


def root_of(leaves):
    if len(leaves) == 1:
        return hashed(b"\0", leaves[0])
    half = 1 << (len(leaves) - 1).bit_length() - 1
    return hashed(b"\1", root_of(leaves[:half]), root_of(leaves[half:]))


class Verifier:
    """Each `on_` method takes the fields of one type of event. Secrets are kept by their commitment."""

    def __init__(self):
        self.head, self.digests, self.leaves, self.checkpoints = bytes(32), [b""], [], 0
        self.commitments, self.secrets, self.throws, self.recomputed = {}, {}, [], 0
        self.seats, self.seals, self.restores, self.receipts = {}, [], [], 0
        self.epoch, self.seal, self.awaited, self.draw = "", None, None, None

    def read(self, position, topic, state):
        self.position, self.previous, self.digest = position, self.head, self.digests[-1]
        body = topic.encode() + b"\0" + state[35:]
        self.head = hashed(self.previous, body)
        self.check(position == len(self.digests) and state[:35] == b"\x94\xc4\x20" + self.head, "chain")
        _, _, self.cycle, event = msgpack.unpackb(state, strict_map_key=False)
        kind = topic.rpartition(".")[0]
        if kind in COMMANDS:
            self.check(not self.seal or kind in ("draw.resolved", "game.restored"), "seal")
            self.draw, self.awaited = self.awaited, None
            self.check(not self.draw or hashed(self.draw["before"], body) == self.draw["inputs"], "seal")
            self.leaves.append(None)
        self.leaves[-1] = self.head
        if not event.get("replayed") or kind in ("transmission.received", "advance.requested"):
            getattr(self, f"on_{kind.replace('.', '_')}", lambda _: None)(event)
        self.digests.append(self.digest)

    def check(self, holds, what):
        require(holds, f"{what} at {self.position}")

    def is_signed(self, signature, statement):
        try:
            self.key.verify(signature, statement)
        except InvalidSignature:
            return False
        return True

    def reveal(self, name, secret):
        if name == 0:  # The set-up's secret has no commitment.
            self.commitments[0] = hashed(secret)
        self.check(hashed(secret) == self.commitments[name], "secret")
        self.secrets[hashed(secret)] = secret
        self.recompute_throws()

    def on_game_created(self, event):
        self.game, self.key = event["name"], Ed25519PublicKey.from_public_bytes(event["public_key"])
        self.digest, self.commitments["ruling"] = event["salt_commitment"], event["ruling_commitment"]

    def on_transmission_received(self, event):
        text_hash = hashed(event["salt"], event.get("text", "").encode())
        self.digest = hashed(self.digest, text_hash, event.get("sender", "").encode())
        self.receipts = max(self.receipts, event.get("number", 0))

    on_advance_requested = on_transmission_received

    def on_branch_opened(self, event):
        self.digest = self.digests[event["fork"]]

    def on_cycle_opened(self, event):
        self.digest = event["commitment"]
        self.check(self.commitments.setdefault(event["number"], self.digest) == self.digest, "commitment")

    def on_cycle_closed(self, event):
        self.reveal(event["number"], event["secret"])

    def on_game_ended(self, event):
        self.reveal("ruling", event["ruling_secret"])

    def on_checkpoint_signed(self, event):
        statement = lines("wargame checkpoint 1", self.game, event["closed"], self.previous.hex())
        self.check(self.is_signed(event["signature"], statement), "signature")
        self.checkpoints += 1

    def on_witness_joined(self, event):
        self.check(event["seat"]["first"] == len(self.seals) + 1, "witness")
        self.seats[event["seat"]["owner"]] = event["seat"]

    def seal_statement(self, seal, in_hex=bytes.hex):
        seats = (f"{in_hex(seat['anchor'])} {seat['first']} {seat['owner']}" for seat in seal["roster"])
        heading = (seal.get("epoch", ""), seal["number"], seal["of_cycle"], in_hex(seal["inputs"]))
        return lines("wargame seal 1", self.game, *heading, *seats)

    def on_draw_sealed(self, event):
        self.check(self.is_signed(event["signature"], self.seal_statement(event)), "signature")
        is_next = (event["number"], event.get("epoch", "")) == (len(self.seals) + 1, self.epoch)
        is_seated = all(self.seats.get(seat["owner"]) == seat for seat in event["roster"])
        self.check(is_next and is_seated and event["of_cycle"] == self.cycle, "seal")
        self.seal = {**event, "before": self.previous}
        self.seals.append(event["signature"].hex())

    def on_draw_resolved(self, event):
        seal, self.seal = self.seal, None
        self.check(
            seal and (seal["number"], len(seal["roster"])) == (event["number"], len(event["shares"])),
            "shares",
        )
        for seat, link in zip(seal["roster"], event["shares"], strict=True):
            self.check((not link) == (seat["owner"] in event.get("missing", ())), "shares")
            for _ in range(seal["number"] - seat["first"] + 1 if link else 0):
                link = hashed(link)
            self.check(link in (b"", seat["anchor"]), "shares")
        digest = hashed(self.seal_statement(seal), b"\n", lines(*map(bytes.hex, event["shares"])))
        self.awaited = None if event.get("abandoned") else {**seal, "digest": digest}

    def on_game_restored(self, event):
        self.check(event["receipts"] >= self.receipts and event["of_cycle"] == self.cycle, "restore")
        kept = {
            "left": self.epoch,
            "size": len(self.leaves) - 1,
            "number": len(self.seals),
            "last": self.receipts,
        }
        self.restores.append(event | kept)
        self.epoch, self.seats, self.seal, self.receipts = event["epoch"], {}, None, event["receipts"]
        if "commitment" in event:
            self.reveal(self.cycle, event["retired_secret"])
            self.commitments = {
                name: it for name, it in self.commitments.items() if name == "ruling" or name < self.cycle
            }
            self.digest = self.commitments[self.cycle] = event["commitment"]

    def on_dice_rolled(self, event):
        if event["source"] == "server" and event.get("mark") != "kept":
            cycle, digest = (
                (self.draw["of_cycle"], self.draw["digest"]) if self.draw else (self.cycle, self.digest)
            )
            self.check(event.get("digest") == (None if "mark" in event else digest), "digest")
            name = "ruling" if "mark" in event else cycle
            self.throws.append((self.position, event, self.commitments.get(name)))

    def recompute_throws(self):
        waiting, self.throws = self.throws, []
        for position, throw, commitment in waiting:
            if secret := self.secrets.get(commitment or self.commitments.get(0)):
                stream = faces(secret, throw.get("digest", b""), throw["key"], throw.get("sides", 6))
                first, values = throw.get("first", 0), throw["values"]
                require(list(islice(stream, first, first + len(values))) == values, f"die at {position}")
                self.recomputed += 1
            else:
                self.throws.append((position, throw, commitment))

    def was_lost(self, item, counted):
        ending = next((restore for restore in self.restores if restore["left"] == item["epoch"]), None)
        return (
            item[counted] > ending[counted] if ending else item["epoch"] != self.epoch and bool(self.restores)
        )

    def hold_against(self, item):
        kind, signature = item.get("kind", "receipt"), bytes.fromhex(item.get("signature", ""))
        if kind == "receipt":
            signed = (
                item[name] for name in ("game", "number", "sender", "text_hash", "time", "cycle", "head")
            )
            statement, number = lines("wargame receipt 1", *signed), item["number"]
            epochs = [None, "", *(it["epoch"] for it in self.restores)]
            is_of_a_lost_epoch = self.restores and item.get("epoch") not in epochs
            holds = (
                bytes.fromhex(item["head"]) in self.leaves
                or is_of_a_lost_epoch
                or any(
                    number > it["last"] and (number <= it["receipts"] or item["time"] <= it["time"])
                    for it in self.restores
                )
            )
        elif kind == "seal":
            statement = self.seal_statement(item, str)
            holds = item["signature"] in self.seals or self.was_lost(item, "number")
        elif kind == "tree_head":
            statement = lines("wargame tree 1", self.game, item["epoch"], item["size"], item["root"])
            holds = root_of(self.leaves[: item["size"]]).hex() == item["root"] or self.was_lost(item, "size")
        else:
            return
        require(
            self.is_signed(signature, statement) and holds, f"{kind} {item.get('number', item.get('size'))}"
        )


def verify(archive, files):
    with Path(archive).open("rb") as file:
        name, header, *records = msgpack.Unpacker(file, strict_map_key=False)
    require((name, header["version"], header["last"]) == ("wargame-archive", 1, len(records)), "header")
    verifier = Verifier()
    for record in records:
        verifier.read(*record)
    verifier.check(not verifier.awaited, "seal")
    verifier.recompute_throws()
    for text in (Path(path).read_text("utf-8") for path in files):
        held = (
            [json.loads(line) for line in text.splitlines()]
            if text.startswith('{"kind"')
            else json.loads(text)
        )
        for item in held if isinstance(held, list) else [held]:
            verifier.hold_against(item.get("receipt", item))
    print(
        json.dumps(
            {"events": len(records), "checkpoints": verifier.checkpoints, "throws": verifier.recomputed}
        )
    )


if __name__ == "__main__":
    verify(sys.argv[1], sys.argv[2:])
