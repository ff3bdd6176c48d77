"""How large a request may be, and how fast triggers may come."""

import math
import threading
import time

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dq_assets.web.errors import json_error

MIB = 1 << 20
MAX_BODY = MIB
MAX_DAGSTER_BODY = 32 * MIB
"""A backfill from Dagster's UI can list every partition by name."""
TRIGGERS_PER_MINUTE = 1_200


class BodyLimit:
    """Reads the whole body first, so that nothing is done on part of one that is refused."""

    def __init__(self, app: ASGIApp, limit: int) -> None:
        self._app = app
        self._limit = limit

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        declared = int(Headers(scope=scope).get("content-length", 0))
        body, has_more = bytearray(), True
        while has_more and max(declared, len(body)) <= self._limit:
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            body += message.get("body", b"")
            has_more = message.get("more_body", False)
        if max(declared, len(body)) > self._limit:
            refusal = json_error(
                413, f"The body is larger than the limit of {self._limit // MIB} MiB."
            )
            return await refusal(scope, receive, send)
        return await self._app(scope, replaying(bytes(body), receive), send)


def replaying(body: bytes, receive: Receive) -> Receive:
    """Let the next app read a body that has been read already."""
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


class TriggerRate:
    """A bucket that holds a minute's triggers, and refills in a minute."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._left = float(TRIGGERS_PER_MINUTE)
        self._counted_at = time.monotonic()

    def take(self) -> None:
        per_second = TRIGGERS_PER_MINUTE / 60
        with self._lock:
            now = time.monotonic()
            refill = (now - self._counted_at) * per_second
            self._left, self._counted_at = min(TRIGGERS_PER_MINUTE, self._left + refill), now
            if self._left < 1:
                wait = math.ceil((1 - self._left) / per_second)
                cause = f"More than {TRIGGERS_PER_MINUTE:,} triggers a minute."
                raise HTTPException(429, cause, {"Retry-After": str(wait)})
            self._left -= 1
