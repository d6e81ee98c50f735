"""A client's mistake is answered, and is no problem of the server's to log."""

import gzip

from tests.support.serving import hill, new_game, running, tokens_of


def test_a_body_that_is_not_as_declared_is_refused_with_nothing_logged(tmp_path):
    war = new_game(tmp_path, hill())
    red = tokens_of(war)["red"]
    with running("serve", war.game, "--folder", tmp_path / "games") as server:

        def send(body, encoding, token=red):
            return server.request("POST", "transmissions", token, body, {"Content-Encoding": encoding})

        for encoding in ("gzip", "deflate"):
            refused = send(b"climb, in plain text", encoding)
            assert refused.status == 400 and "Content-Encoding" in refused.json["message"]
        assert send(b"climb, in plain text", "gzip", token=None).status == 401
        assert send(b"climb, in plain text", "br").status == 400
        assert server.request("GET", "board", headers={"Content-Length": "many"}).status == 400
        assert send(gzip.compress(b"climb"), "gzip").ok["receipt"]["number"] == 1
    assert server.errors == ""
