"""Dagster's GraphQL for a viewer: queries and subscriptions, and no mutation of any name."""

import json

from graphql import GraphQLError, OperationType, parse
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dq_assets.web.errors import VIEWERS_ONLY_LOOK
from dq_assets.web.limits import replaying

_ERROR = {"message": VIEWERS_ONLY_LOOK}


class QueriesOnly:
    """Dagster's own permissions grey the buttons out, but not every mutation asks them."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            return await self._app(scope, _without_mutations(receive, send), send)
        request = Request(scope, receive)
        body, in_url = await request.body(), request.query_params.getlist("query")
        # Which of the two Dagster runs depends on the method and the Content-Type.
        if await run_in_threadpool(lambda: any(map(_mutates, [_in_body(body), *in_url]))):
            refusal = JSONResponse({"detail": VIEWERS_ONLY_LOOK, "errors": [_ERROR]}, 403)
            return await refusal(scope, receive, send)
        return await self._app(scope, replaying(body, receive), send)


def _without_mutations(receive: Receive, send: Send) -> Receive:
    async def guarded_receive() -> Message:
        while True:
            message = await receive()
            try:
                sent = json.loads(message.get("text") or message.get("bytes") or "")
                query = sent["payload"]["query"]
            except (ValueError, LookupError, TypeError, RecursionError):
                return message  # It starts no operation.
            if not await run_in_threadpool(_mutates, query):
                return message
            refusal = {"type": "error", "id": sent.get("id"), "payload": _ERROR}
            await send({"type": "websocket.send", "text": json.dumps(refusal)})

    return guarded_receive


def _in_body(body: bytes) -> object:
    try:
        content = json.loads(body)
    except ValueError:
        return body.decode(errors="replace")
    except RecursionError:
        return None
    return content.get("query", "") if isinstance(content, dict) else None


def _mutates(query: object) -> bool:
    """What cannot be read counts as a mutation."""
    if not isinstance(query, str):
        return True
    if "mutation" not in query:  # A keyword has one spelling, and parsing takes time.
        return False
    try:
        definitions = parse(query, no_location=True).definitions
    except (GraphQLError, RecursionError):
        return True
    return any(getattr(each, "operation", None) is OperationType.MUTATION for each in definitions)
