"""Running a server as a whole process, until it is told to stop."""

import asyncio
import signal
import sys
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from server.web.app import serving
from server.web.game_server import GameServer
from server.web.settings import Settings

_SWITCH_SECONDS = 0.0005
_SPARE_FILES = 4_096


def run_server(
    settings: Settings, ports: Sequence[int], once_ready: Callable[[GameServer], Awaitable[None]]
) -> None:
    """Return after Ctrl-C or SIGTERM, with every game closed."""

    async def serve() -> None:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        async with serving(settings, ports) as game_server:
            await once_ready(game_server)
            await stop.wait()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_IGN)

    # Each write to a socket gives up the interpreter, and a busy thread would keep it for 5 ms.
    sys.setswitchinterval(_SWITCH_SECONDS)
    allow_open_files(settings.limits.sockets + _SPARE_FILES)
    asyncio.run(serve())


def allow_open_files(wanted: int) -> None:
    if sys.platform != "win32":
        import resource  # noqa: PLC0415 - Windows lacks it.

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if most < 0 else min(wanted, most), most))
