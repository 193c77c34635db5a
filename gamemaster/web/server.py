"""The thread that serves the pages' files and WebSockets."""

import io
import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from string import Template

import segno
import uvicorn
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from gamemaster.web.access import Access
from gamemaster.web.connection import Allowance, Connection
from gamemaster.web.guard import Guard, LimitedHttp
from gamemaster.web.messages import LARGEST_MESSAGE, FromPage

MOST_PAGES = 32
_ARRIVALS_AT_ONCE, _ARRIVALS_A_SECOND = 2 * MOST_PAGES, 10
_CLOSE_WITHIN = 1
_STATIC = Path(__file__).parent / "static"
_FONTS = Path(__file__).parents[1] / "screen" / "fonts"


@contextmanager
def serving(access: Access, greeting: str, post: Callable[[FromPage], None]) -> Iterator[None]:
    """`greeting` is the first thing that each page is sent."""
    logging.getLogger("uvicorn.error").disabled = True  # it would write over the terminal's screen
    config = uvicorn.Config(
        Guard(_routes(access, greeting, post), access),
        loop="asyncio",
        http=LimitedHttp,
        ws="websockets-sansio",
        ws_max_size=LARGEST_MESSAGE,
        ws_ping_interval=10,
        ws_ping_timeout=10,
        ws_per_message_deflate=False,
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=_CLOSE_WITHIN,
    )
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=([access.listener],), name="web", daemon=True)
    thread.start()
    try:
        yield
    finally:
        server.should_exit = True
        thread.join(_CLOSE_WITHIN)


def _routes(access: Access, greeting: str, post: Callable[[FromPage], None]) -> ASGIApp:
    pages: set[WebSocket] = set()
    arrivals = Allowance(_ARRIVALS_AT_ONCE, _ARRIVALS_A_SECOND)

    async def connect(socket: WebSocket) -> None:
        if len(pages) >= MOST_PAGES or not arrivals.spend():
            await socket.close()
            return
        pages.add(socket)
        try:
            await Connection(socket, post).serve(greeting)
        finally:
            pages.discard(socket)

    root = f"/{access.key}"
    page = Template((_STATIC / "index.html").read_text(encoding="utf-8")).substitute(root=root)
    code = io.BytesIO()
    segno.make_qr(access.url, error="L").save(code, kind="svg", light="white", border=3, omitsize=True)
    return Starlette(
        routes=[
            Route(root, Response(page, media_type="text/html"), methods=["GET"]),
            Route(f"{root}/code.svg", Response(code.getvalue(), media_type="image/svg+xml"), methods=["GET"]),
            WebSocketRoute(f"{root}/socket", connect),
            Mount(f"{root}/static", StaticFiles(directory=_STATIC)),
            Mount(f"{root}/fonts", StaticFiles(directory=_FONTS)),
        ]
    )
