"""Listen on loopback until the user stops it."""

import asyncio
import errno
import os
import socket
from collections.abc import Callable

import uvicorn

from tilecheck.errors import Unreadable
from tilecheck.web.pool import Pool
from tilecheck.web.routes import application
from tilecheck.web.settings import Settings

HOST = "127.0.0.1"

_MOST_CONNECTIONS = 100


class _Server(uvicorn.Server):
    def __init__(self, pool: Pool, ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            application(pool),
            interface="asgi3",
            lifespan="off",
            ws="none",
            log_level="error",
            proxy_headers=False,
            server_header=False,
            limit_concurrency=_MOST_CONNECTIONS,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self._pool, self._ready = pool, ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self._pool.open()
        await super().startup(sockets)
        try:
            self._ready()
        except BaseException:  # the address could not be printed, and workers would wait for ever
            await self.shutdown(sockets)
            raise

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self._pool.close()  # first, so that no request is left to wait for
        await super().shutdown(sockets)


def serve(port: int, settings: Settings, ready: Callable[[str], None]) -> None:
    """`ready` is called with the page's address. Port 0 stands for any that is free."""
    with _listening(port) as listener:
        address = f"http://{HOST}:{listener.getsockname()[1]}/"

        async def run() -> None:
            await _Server(Pool(settings), lambda: ready(address)).serve([listener])

        asyncio.run(run())


def _listening(port: int) -> socket.socket:
    # With the protocol named, asyncio sends each part of an answer without delay.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # on Windows this would share a port that is in use
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((HOST, port))
        listener.listen()
    except OSError as error:
        listener.close()
        cause, mend = f"it cannot be used ({error.strerror})", "choose another with --port"
        if error.errno == errno.EADDRINUSE:
            cause = "it is already in use, perhaps by another tilecheck serve"
            mend = f"stop that program, or {mend}"
        raise Unreadable(f"port {port}", cause, mend) from None
    return listener
