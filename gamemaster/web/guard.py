"""What a request has to pass before it is served."""

import asyncio
import re
import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose
from uvicorn.protocols.http.h11_impl import H11Protocol

from gamemaster.web.access import Access, own_names

MOST_CONNECTIONS = 200  # a browser opens six to load a page
REQUESTS_WITHIN = 30.0  # seconds

_POLICY = "default-src 'self'; connect-src ws://{host}; base-uri 'none'; frame-ancestors 'none'"
_HEADERS = {
    "cache-control": "no-cache",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
}


class Guard:
    """Every refusal is the same empty answer, so that a request without the key learns nothing."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app = app
        self._key = access.key.encode()
        self._names = {access.host, *own_names()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)

        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                policy = {"content-security-policy": _POLICY.format(host=headers["host"])}
                MutableHeaders(scope=message).update(_HEADERS | policy)
            await send(message)

        if self._has_key(scope) and self._is_our_host(scope, headers) and _is_our_page(scope, headers):
            await self._app(scope, receive, send_with_policy)
        else:
            refusal = Response(status_code=404) if scope["type"] == "http" else WebSocketClose()
            await refusal(scope, receive, send)

    def _has_key(self, scope: Scope) -> bool:
        return secrets.compare_digest(scope["raw_path"].removeprefix(b"/").partition(b"/")[0], self._key)

    def _is_our_host(self, scope: Scope, headers: Headers) -> bool:
        """Another site's name could be pointed at this machine."""
        host = re.sub(r":[0-9]+$", "", headers.get("host", "")).strip("[]").lower()
        return host in {*self._names, scope["server"][0]}


def _is_our_page(scope: Scope, headers: Headers) -> bool:
    """A browser names the page behind every WebSocket, but not behind every plain request."""
    ours = f"http://{headers['host']}"
    return headers.get("origin", ours if scope["type"] == "http" else None) == ours


class LimitedHttp(H11Protocol):
    """uvicorn itself accepts any number of connections, and waits for ever for a request."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > MOST_CONNECTIONS:
            transport.abort()
        else:
            self.loop.call_later(REQUESTS_WITHIN, self._expire)

    def _expire(self) -> None:
        if self in self.connections:  # it has neither closed nor become a WebSocket
            self.transport.abort()
