"""Checks an archive's chain, signatures and dice from `docs/formats.md` alone. Usage: ARCHIVE [RECEIPT...]"""

import hmac
import json
import sys
from hashlib import sha256
from itertools import count, islice
from pathlib import Path

import msgpack
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey


def require(holds, what):
    if not holds:
        raise SystemExit(f"FAILED: {what}")


def faces(secret, digest, key, sides):
    for block in count():
        stream = hmac.digest(secret, f"{digest.hex()}|{key}|{block}".encode(), "sha256")
        for start in range(0, 32, 4):
            word = int.from_bytes(stream[start : start + 4], "big")
            if word < 2**32 - 2**32 % sides:
                yield word % sides + 1


def verify(archive, receipts):
    with Path(archive).open("rb") as file:
        name, header, *records = msgpack.Unpacker(file, strict_map_key=False)
    require((name, header["version"], header["last"]) == ("wargame-archive", 1, len(records)), "header")
    head, heads, digests, commitments, secrets, throws, checkpoints = bytes(32), set(), [b""], {}, {}, [], 0
    for expected, (position, topic, state) in enumerate(records, 1):
        previous, head = head, sha256(head + topic.encode() + b"\0" + state[35:]).digest()
        require(position == expected and state[:35] == b"\x94\xc4\x20" + head, f"chain at {expected}")
        heads.add(head.hex())
        event = msgpack.unpackb(state, strict_map_key=False)[3]
        digest = digests[-1]
        if topic == "game.created.v1":
            game, key = event["name"], Ed25519PublicKey.from_public_bytes(event["public_key"])
            digest, commitments["ruling"] = event["salt_commitment"], event["ruling_commitment"]
        elif topic in ("transmission.received.v1", "advance.requested.v1"):
            text_hash = sha256(event["salt"] + event.get("text", "").encode()).digest()
            digest = sha256(digest + text_hash + event.get("sender", "").encode()).digest()
        elif topic == "branch.opened.v1":
            digest = digests[event["fork"]]
        elif topic == "cycle.opened.v1":
            digest = event["commitment"]
            require(
                commitments.setdefault(str(event["number"]), digest) == digest, f"commitment at {position}"
            )
        elif topic in ("cycle.closed.v1", "game.ended.v1"):
            which, secret = str(event.get("number", "ruling")), event.get("secret") or event["ruling_secret"]
            require(which == "0" or sha256(secret).digest() == commitments[which], f"secret at {position}")
            secrets[which] = secret
        elif topic == "checkpoint.signed.v1":
            key.verify(
                event["signature"],
                f"wargame checkpoint 1\n{game}\n{event['closed']}\n{previous.hex()}".encode(),
            )
            checkpoints += 1
        elif topic == "dice.rolled.v1" and event["source"] == "server":
            require("mark" in event or event["digest"] == digest, f"digest at {position}")
            throws.append((position, event))
        digests.append(digest)
    recomputed = 0
    for position, throw in throws:
        if secret := secrets.get(throw["key"].split("/")[0] if "digest" in throw else "ruling"):
            stream = faces(secret, throw.get("digest", b""), throw["key"], throw.get("sides", 6))
            first = throw.get("first", 0)
            require(
                list(islice(stream, first, first + len(throw["values"]))) == throw["values"],
                f"die at {position}",
            )
            recomputed += 1
    for path in receipts:
        receipt = json.loads(Path(path).read_text("utf-8"))["receipt"]
        signed = [
            receipt[field] for field in ("game", "number", "sender", "text_hash", "time", "cycle", "head")
        ]
        key.verify(
            bytes.fromhex(receipt["signature"]), "\n".join(map(str, ["wargame receipt 1", *signed])).encode()
        )
        require(receipt["head"] in heads, f"receipt {receipt['number']}")
    print(json.dumps({"events": len(records), "checkpoints": checkpoints, "throws": recomputed}))


if __name__ == "__main__":
    verify(sys.argv[1], sys.argv[2:])
