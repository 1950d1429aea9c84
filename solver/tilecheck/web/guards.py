"""Keep other sites away from the server, and the page away from other sites."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tilecheck.web.answers import refusal

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}

# A site that points its own name at this machine still sends that name. Any port may be forwarded.
_OWN_HOST = re.compile(r"(?i)(?:127\.0\.0\.1|localhost)(?::[0-9]{1,5})?")


def refused(status: int, place: str, cause: str, mend: str) -> Response:
    return Response(refusal(place, cause, mend), status, media_type="application/json")


def guarded(app: ASGIApp) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        await (_objection(Headers(scope=scope)) or app)(scope, receive, send_with_headers)

    return guard


def _objection(headers: Headers) -> Response | None:
    host, mend = headers.get("host", ""), "open the address that tilecheck serve printed"
    if not _OWN_HOST.fullmatch(host):
        return refused(403, "Host", "this is not the name of this computer", mend)
    if headers.get("origin", f"http://{host}") != f"http://{host}":
        return refused(403, "Origin", "the request comes from another site", mend)
    return None
