"""On a server's PYTHONPATH, this gives it the interfaces of `$INTERFACES`, and keeps it on loopback."""

import json
import os

import ifaddr
from aiohttp import web


def _adapters():
    return [
        ifaddr.Adapter(name, name, [ifaddr.IP((host, 0, 0) if ":" in host else host, 24, name)])
        for name, host in json.loads(os.environ["INTERFACES"]).items()
    ]


class _LoopbackSite(web.TCPSite):
    def __init__(self, runner, host, port, **options):
        super().__init__(runner, "127.0.0.1", port, **options)


ifaddr.get_adapters, web.TCPSite = _adapters, _LoopbackSite
