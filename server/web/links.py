"""The addresses that people are given, and their QR codes."""

import socket
import struct
import sys
from contextlib import suppress
from io import BytesIO
from ipaddress import ip_address
from urllib.parse import quote, urlsplit

import segno

from server.access import Role
from server.web.settings import Settings

_PAGES: dict[Role, str] = {"public": "", "player": "/play", "desk": "/desk", "organizer": "/organize"}
_EVERY_INTERFACE = ("", "0.0.0.0", "::")
_SIOCGIFADDR = 0x8915


def link(base: str, game: str, role: Role = "public", token: str = "") -> str:
    return f"{base}/games/{quote(game, safe='')}{_PAGES[role]}" + (f"#token={token}" if token else "")


def qr_code(address: str) -> bytes:
    """SVG."""
    image = BytesIO()
    code = segno.make(address, error="m", micro=False)
    code.save(image, kind="svg", scale=4, light="white", xmldecl=False, svgclass=None, lineclass=None)
    return image.getvalue()


def is_loopback(base: str) -> bool:
    host = urlsplit(base).hostname or ""
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


def bases(settings: Settings, port: int) -> list[str]:
    """Where this server can be reached, the likeliest for phones first. It blocks."""
    if settings.public_url:
        return [settings.public_url]
    hosts = [*_network_addresses(), "127.0.0.1"] if settings.host in _EVERY_INTERFACE else [settings.host]
    return [f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}" for host in hosts]


def base_for_cards(settings: Settings, asked_at: str, port: int) -> str:
    """The address that the organizer uses, unless it only works on this machine. It blocks."""
    with suppress(ValueError):
        if not settings.public_url and not is_loopback(asked_at):
            return asked_at
    return bases(settings, port)[0]


def _network_addresses() -> list[str]:
    found: list[str] = []
    if sys.platform == "linux":  # Where the machine's own name usually stands for loopback.
        from fcntl import ioctl

        with socket.socket(type=socket.SOCK_DGRAM) as handle:
            for _, name in socket.if_nameindex():
                with suppress(OSError):
                    found.append(
                        socket.inet_ntoa(
                            ioctl(handle, _SIOCGIFADDR, struct.pack("256s", name.encode()))[20:24]
                        )
                    )
    else:
        with suppress(OSError):
            found = socket.gethostbyname_ex(socket.gethostname())[2]
    # Home routers hand out 192.168; containers and VPNs take the other private ranges.
    outward = (address for address in found if not ip_address(address).is_loopback)
    return sorted(outward, key=lambda address: not address.startswith("192.168."))
