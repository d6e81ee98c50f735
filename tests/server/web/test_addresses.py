"""The address on the cards."""

import ifaddr
import pytest

from server.web.addresses import addresses, base_for_cards
from server.web.links import qr_code
from server.web.settings import Settings
from tests.support.cli import wargame
from tests.support.laptop import INTERFACES, on_a_laptop
from tests.support.serving import hill, new_game, served, tokens_of


def test_the_organizer_chooses_and_the_choice_outlasts_restarts(tmp_path):
    war = new_game(tmp_path, hill())
    organizer, arguments = tokens_of(war)["organizer"], [war.game, "--folder", tmp_path / "games"]

    def cards_bear(server, host):
        cards = server.request("GET", "tokens", organizer).ok
        watch = f"http://{host}:{server.port}/games/war"
        assert all(card["link"].startswith(watch) for card in cards["tokens"])
        assert server.request("GET", "qr").body == qr_code(watch)
        assert cards["address"] == host
        return cards

    with on_a_laptop(*arguments, "--address", "Docker0") as server:
        listed = "192.168.56.1 (vboxnet0), 172.17.0.1 (docker0), 10.0.0.7 (wlan0), 127.0.0.1."
        assert listed in server.printed and "Serving at http://172.17.0.1:" in server.printed
    with on_a_laptop(*arguments) as server:
        assert cards_bear(server, "172.17.0.1")["addresses"][2] == {"host": "10.0.0.7", "interface": "wlan0"}
        refused = server.request("PUT", "address", organizer, {"address": "10.0.0.8"})
        assert refused.status == 400 and "10.0.0.7 (wlan0)" in refused.json["message"]
        assert server.request("PUT", "address", organizer, {"address": "10.0.0.7"}).ok
        assert cards_bear(server, "10.0.0.7")["lost_address"] is None
    with on_a_laptop(*arguments, interfaces=INTERFACES | {"wlan0": "10.0.0.9"}) as server:
        assert "not at 10.0.0.7" in server.printed
        assert cards_bear(server, "192.168.56.1")["lost_address"] == "10.0.0.7"


def test_an_address_that_is_not_listened_on_is_refused_at_start(tmp_path):
    ran = wargame("serve", "--folder", tmp_path, "--address", "10.0.0.7")
    assert ran.status == 2 and "choose among 127.0.0.1, or add --host 0.0.0.0" in ran.err


async def test_a_public_url_leaves_no_choice(tmp_path):
    war = new_game(tmp_path, hill())
    organizer = tokens_of(war)["organizer"]
    async with served(war, public_url="https://games.example.org") as client:
        assert (await client.get("tokens", organizer)).ok["addresses"] == []
        assert (await client.request("PUT", "address", organizer, {"address": "127.0.0.1"})).status == 400


@pytest.fixture
def _two_networks(monkeypatch):
    ips = [ifaddr.IP(ip, 24, "Wi-Fi") for ip in (("fe80::1", 0, 2), ("fd00::7", 0, 0), "192.168.1.20")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("{1}", "Wi-Fi", ips)])


@pytest.mark.usefixtures("_two_networks")
@pytest.mark.parametrize(
    ("host", "asked_at", "choice", "base"),
    [
        ("0.0.0.0", "localhost", "", "192.168.1.20"),
        ("0.0.0.0", "laptop.local", "", "laptop.local"),
        ("0.0.0.0", "laptop.local", "192.168.1.20", "192.168.1.20"),
        ("::", "localhost", "", "[fd00::7]"),
        ("127.0.0.1", "localhost", "192.168.1.20", "127.0.0.1"),
    ],
)
def test_cards_bear_an_address_that_is_listened_on(host, asked_at, choice, base):
    assert base_for_cards(Settings(host=host), f"http://{asked_at}:80", 80, choice) == f"http://{base}:80"


def test_the_real_interfaces_can_be_listed():
    assert addresses(Settings(host="0.0.0.0"))[-1].host == "127.0.0.1"
