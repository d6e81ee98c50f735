"""The baseline for spectators: `aiohttp` alone, sending whatever is posted to every open websocket."""

import resource
import sys

from aiohttp import WSMsgType, web

sockets = set()


async def watch(request):
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    sockets.add(socket)
    async for _ in socket:
        pass
    sockets.discard(socket)
    return socket


async def send(request):
    frame = await request.read()
    for socket in sockets:
        await socket.send_frame(frame, WSMsgType.TEXT)
    return web.Response()


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    app = web.Application()
    app.add_routes([web.get("/ws", watch), web.post("/send", send)])
    web.run_app(
        app, host="127.0.0.1", port=int(sys.argv[1]), backlog=1024, print=lambda _: print("ready", flush=True)
    )
