"""The page's own files, and one route for each job."""

import asyncio
from importlib.resources import files

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from tilecheck.api.workbench.jobs import JOBS
from tilecheck.web.guards import guarded, refused
from tilecheck.web.pool import Pool

MAX_BYTES = 2 * 2**20  # in a request
ARRIVAL_SECONDS = 10.0

_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}


class _Job(Response):
    """Sends each line as it comes, and cancels the job if the page stops listening."""

    def __init__(self, pool: Pool, name: str, body: bytes) -> None:
        super().__init__()
        self._pool, self._name, self._request = pool, name, body

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def emit(line: bytes) -> None:
            await send({"type": "http.response.body", "body": line, "more_body": bool(line)})

        headers = [(b"content-type", b"application/x-ndjson")]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        work = asyncio.ensure_future(self._pool.run(self._name, self._request, emit))
        gone = asyncio.ensure_future(receive())  # after the body, only a disconnection comes
        try:
            await asyncio.wait([work, gone], return_when=asyncio.FIRST_COMPLETED)
        finally:
            gone.cancel()
            work.cancel()
        await emit(b"")


def application(pool: Pool) -> ASGIApp:
    """The files are read now, so a request only ever looks up a name in a table."""
    page = {
        file.name: (file.read_bytes(), _TYPES[suffix])
        for file in files("tilecheck.web").joinpath("page").iterdir()
        if (suffix := file.name.rpartition(".")[2]) in _TYPES
    }

    async def file(request: Request) -> Response:
        if (found := page.get(request.path_params["name"] or "index.html")) is None:
            return _missing()
        return Response(found[0], media_type=found[1])

    async def job(request: Request) -> Response:
        if (name := request.path_params["name"]) not in JOBS:
            return _missing()
        if request.headers.get("content-type", "").partition(";")[0] != "application/json":
            return refused(415, "Content-Type", "the body must be JSON", "send application/json")
        try:
            body = await asyncio.wait_for(_body(request), ARRIVAL_SECONDS)
        except (asyncio.TimeoutError, ClientDisconnect):
            return refused(408, "request", "it did not arrive whole in time", "send it again")
        if body is None:
            cause = f"it is longer than the limit of {MAX_BYTES // 2**20} MiB"
            return refused(413, "request", cause, "check that it is the right file or text")
        return _Job(pool, name, body)

    routes = [Route("/api/1/{name}", job, methods=["POST"]), Route("/{name:path}", file)]
    return guarded(Starlette(routes=routes))


async def _body(request: Request) -> bytes | None:
    """None if it is too long."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BYTES:
            return None
    return bytes(body)


def _missing() -> Response:
    return refused(404, "address", "the workbench has nothing here", "open / for the page")
