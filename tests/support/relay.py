"""A loopback relay in front of a test's PostgreSQL, which can go silent as a stuck network does."""

import asyncio
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


class Relay:
    """Connections that met a silence stay open and dead for good, as behind a firewall that forgot them."""

    def __init__(self, port):
        self.url, self._port = "", port
        self._is_silent, self._silences = False, 0
        self._tasks = []

    def go_silent(self):
        self._is_silent = True
        self._silences += 1

    def come_back(self):
        self._is_silent = False

    async def serve(self, reader, writer):
        self._tasks.append(asyncio.current_task())  # The loop keeps only a weak reference.
        born = None if self._is_silent else self._silences
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(self._copy(reader, far_writer, born), self._copy(far_reader, writer, born))
        writer.close()
        far_writer.close()

    async def _copy(self, reader, writer, born):
        with suppress(OSError):
            while data := await reader.read(65_536):
                if born == self._silences:
                    writer.write(data)
        if born == self._silences:
            writer.close()


@contextmanager
def relayed(url):
    """It has a thread of its own, because the test's may be waiting for the database."""
    port = urlsplit(url).port
    relay, is_ready, is_over = Relay(port), threading.Event(), threading.Event()

    async def run():
        server = await asyncio.start_server(relay.serve, "127.0.0.1", 0)
        relay.url = url.replace(f":{port}/", f":{server.sockets[0].getsockname()[1]}/")
        is_ready.set()
        await asyncio.to_thread(is_over.wait)
        server.close()

    thread = threading.Thread(target=asyncio.run, args=[run()])
    thread.start()
    is_ready.wait()
    try:
        yield relay
    finally:
        is_over.set()
        thread.join()
