"""The machine's addresses, and the one that a game's cards bear. Every function blocks."""

from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
from msgspec import Struct

from domain.language import UserError
from server.stores import Store
from server.web.settings import Settings
from server.wording import TEXT

# The IP versions of each host that stands for every interface. A socket on `::` takes no IPv4.
_EVERY_INTERFACE = {"": (4, 6), "0.0.0.0": (4,), "::": (6,)}
_CHOICE = ("setting", "address")


class Address(Struct, frozen=True):
    host: str
    interface: str = ""

    def base(self, port: int) -> str:
        return f"http://[{self.host}]:{port}" if ":" in self.host else f"http://{self.host}:{port}"

    def __str__(self) -> str:
        return f"{self.host} ({self.interface})" if self.interface else self.host


def addresses(settings: Settings) -> list[Address]:
    """Those that the server listens on, the likeliest for phones first."""
    if settings.host not in _EVERY_INTERFACE:
        return [Address(settings.host)]
    versions = _EVERY_INTERFACE[settings.host]
    found = [
        (ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0]), adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    ]
    # Windows gives a link-local address to each unplugged adapter.
    outward = [
        Address(str(ip), name)
        for ip, name in found
        if ip.version in versions and not ip.is_loopback and not ip.is_link_local
    ]
    # Home routers hand out 192.168; containers and VPNs take the other private ranges.
    outward.sort(key=lambda address: (not address.host.startswith("192.168."), ":" in address.host))
    return [*outward, Address("127.0.0.1" if 4 in versions else "::1")]


def host_named(settings: Settings, typed: str) -> str:
    """`typed` is one of the addresses, or its interface's name."""
    if settings.public_url:
        raise UserError(TEXT("web.address_is_public_url"))
    known, wanted = addresses(settings), typed.strip().casefold()
    for address in known:
        if wanted and wanted in (address.host.casefold(), address.interface.casefold()):
            return address.host
    is_limited = settings.host not in _EVERY_INTERFACE
    raise UserError(TEXT("web.not_listening", typed=typed, known=[*map(str, known)], is_limited=is_limited))


def choose(store: Store, host: str) -> None:
    store.put_off_log(*_CHOICE, host.encode())


def chosen(store: Store) -> str:
    """The machine may have lost it since. Empty if none was chosen."""
    return (store.off_log(*_CHOICE) or b"").decode(errors="replace")


def base_for_cards(settings: Settings, asked_at: str, port: int, choice: str = "") -> str:
    """The chosen address; else the one that the organizer uses, unless it only works on this machine."""
    if settings.public_url:
        return settings.public_url
    known = addresses(settings)
    if any(address.host == choice for address in known):
        return Address(choice).base(port)
    with suppress(ValueError):
        if asked_at and not is_loopback(asked_at):
            return asked_at
    return known[0].base(port)


def is_loopback(base: str) -> bool:
    host = urlsplit(base).hostname or ""
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"
