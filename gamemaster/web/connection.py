"""One page's WebSocket. It moves messages, and never makes the game wait."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from starlette.status import WS_1008_POLICY_VIOLATION
from starlette.websockets import WebSocket, WebSocketDisconnect

from gamemaster.web import messages
from gamemaster.web.messages import FromPage

HELLO_WITHIN = 5.0  # seconds
HEARTBEAT = "{}"  # a browser hides pings from its page, which has to notice lost Wi-Fi
HEARTBEAT_SECONDS = 2.0
MESSAGES_AT_ONCE, MESSAGES_A_SECOND = 40, 10


class Allowance:
    """A token bucket."""

    def __init__(self, at_once: int, a_second: int) -> None:
        self._at_once, self._a_second = at_once, a_second
        self._left, self._then = float(at_once), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left = min(self._at_once, self._left + (now - self._then) * self._a_second)
        self._then = now
        allowed = self._left >= 1
        self._left -= allowed
        return allowed


class Connection:
    def __init__(self, socket: WebSocket, post: Callable[[FromPage], None]) -> None:
        self._socket, self._post = socket, post
        self._loop = asyncio.get_running_loop()
        self._newest = HEARTBEAT
        self._changed = asyncio.Event()

    def show(self, frame: str) -> None:
        """From any thread. A slow page gets only the newest frame, so no hidden card is sent late."""
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(self._replace, frame)

    async def serve(self, greeting: str) -> None:
        await self._socket.accept()
        sender = asyncio.create_task(self._send(greeting))
        try:
            await self._receive()
        finally:
            sender.cancel()
            self._post(FromPage(self.show, None))
        with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):  # it may have gone already
            await asyncio.wait_for(self._socket.close(WS_1008_POLICY_VIOLATION), HEARTBEAT_SECONDS)

    def _replace(self, frame: str) -> None:
        self._newest = frame
        self._changed.set()

    async def _send(self, greeting: str) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.send_text(greeting)
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        await self._changed.wait()
                self._changed.clear()
                frame, self._newest = self._newest, HEARTBEAT
                await self._socket.send_text(frame)

    async def _receive(self) -> None:
        """Until the page goes, or sends what our own script never would."""
        allowance = Allowance(MESSAGES_AT_ONCE, MESSAGES_A_SECOND)
        with suppress(TimeoutError, ValueError, RecursionError):
            if not isinstance(request := await asyncio.wait_for(self._next(), HELLO_WITHIN), messages.Hello):
                return
            while allowance.spend():
                self._post(FromPage(self.show, request))
                request = await self._next()

    async def _next(self) -> messages.Request:
        request: messages.Request = messages.decode((await self._socket.receive()).get("text") or "")
        return request
