"""Who may make a request. Everything passes through here, Dagster's UI and GraphQL included."""

from collections.abc import Mapping
from urllib.parse import quote

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dq_assets.core.access import CALLER_KEY, Caller, hostname, is_loopback
from dq_assets.store import StoreError
from dq_assets.web.authentication import SERVER, by_bearer, by_cookie
from dq_assets.web.errors import VIEWERS_ONLY_LOOK, json_error
from dq_assets.web.limits import MAX_DAGSTER_BODY, BodyLimit
from dq_assets.web.queries_only import QueriesOnly
from dq_assets.web.rendering import error_page
from dq_assets.web.sessions import LOGIN_PATH
from dq_assets.web.site import Site

LOGOUT_PATH, REFRESH_PATH = "/dq/logout", "/api/v1/token/refresh"
START_PATH, CALLBACK_PATH = f"{LOGIN_PATH}/start", f"{LOGIN_PATH}/callback"
TRIGGER_PREFIX, STATIC_PREFIX = "/api/v1/ws/", "/dq/static/"

_PUBLIC_PATHS = (LOGIN_PATH, START_PATH, CALLBACK_PATH, LOGOUT_PATH, REFRESH_PATH)
_GRAPHQL_PATH = "/graphql"
_CLOSE = {"type": "websocket.close", "code": 1008}
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")
_HEADERS = {
    "X-Frame-Options": "DENY",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Content-Security-Policy": "frame-ancestors 'none'",
}


def with_headers(send: Send, added: Mapping[str, str]) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            for name, value in added.items():
                # A browser enforces every policy that it is sent, so one must not replace another.
                put = headers.append if name == "Content-Security-Policy" else headers.__setitem__
                put(name, value)
        await send(message)

    return send_with_headers


class AccessControl:
    """A local address proves nothing: a proxy's requests can look just like a local user's.

    A viewer may only GET, whatever the route. So no route checks a role, and no GET may write.
    """

    def __init__(self, app: ASGIApp, site: Site, bind: str, is_demo: bool) -> None:
        self._app, self._site = app, site
        self._queries_only = BodyLimit(QueriesOnly(app), MAX_DAGSTER_BODY)
        self._is_on_loopback = is_loopback(bind)
        self._is_open = is_demo and self._is_on_loopback

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)

        request, is_http = HTTPConnection(scope), scope["type"] == "http"
        if is_http:
            send = with_headers(send, _HEADERS)
        refusal, path = self._refusal_of_origin(request), scope["path"]
        is_public = path.rstrip("/") in _PUBLIC_PATHS or path.startswith(STATIC_PREFIX)
        if is_public and is_http and not refusal:
            return await self._app(scope, receive, send)
        caller = refusal if refusal else await run_in_threadpool(self._admit, request)
        if isinstance(caller, Response):
            return await (caller(scope, receive, send) if is_http else send(_CLOSE))
        scope[CALLER_KEY] = caller
        if not is_http:
            receive, send = self._while_admitted(request, caller, receive, send)
        is_limited = not caller.can_edit and path.startswith(_GRAPHQL_PATH)
        return await (self._queries_only if is_limited else self._app)(scope, receive, send)

    def _refusal_of_origin(self, request: HTTPConnection) -> Response | None:
        host, base_url = _host(request), self._site.live.last_good.project.base_url or ""
        # Any website can point a name of its own at 127.0.0.1.
        if self._is_on_loopback and not (is_loopback(host) or host == (hostname(base_url) or None)):
            return json_error(403, "This server does not go by that host name. Set base_url to it.")
        if _is_from_another_site(request, base_url):
            return json_error(
                403, "Requests from other websites are refused. Behind a proxy, set base_url."
            )
        return None

    def _admit(self, request: HTTPConnection) -> Caller | Response:
        """Return who is asking, or the refusal."""
        try:
            caller = by_bearer(self._site, request) or self._admit_browser(request)
        except StoreError:
            cause = "The store is away, so your sign-in or token cannot be checked."
            if _is_for_a_page(request):
                return error_page(Request(request.scope), 503, cause)
            return json_error(503, cause)
        if isinstance(caller, Response) or caller.can_edit:
            return caller
        scope = request.scope
        is_reading = scope.get("method") in ("GET", "HEAD") or scope["path"] == _GRAPHQL_PATH
        return caller if is_reading else json_error(403, VIEWERS_ONLY_LOOK)

    def _admit_browser(self, request: HTTPConnection) -> Caller | Response:
        path = request.scope["path"]
        # Dagster runs even a mutation from a link, and not every browser says whose link it was.
        if path.startswith(_GRAPHQL_PATH) and "query" in request.query_params:
            return json_error(403, "Send GraphQL in the body of a POST.")
        if path.startswith(TRIGGER_PREFIX):
            return _no_token(request)
        is_proxied = any(name in request.headers for name in _PROXY_HEADERS)
        is_local = is_loopback(_host(request)) and not is_proxied
        if self._is_open and is_local and not self._site.live.access():
            return SERVER
        if caller := by_cookie(self._site, request):
            return caller
        if not _is_for_a_page(request):
            return _no_token(request)
        path, query = quote(path), request.scope["query_string"].decode("latin-1")
        target = quote(f"{path}?{query}" if query else path)
        return RedirectResponse(f"{LOGIN_PATH}?next={target}", 303)

    def _while_admitted(
        self, request: HTTPConnection, caller: Caller, receive: Receive, send: Send
    ) -> tuple[Receive, Send]:
        """Let no message through a websocket once its caller is out, or has another role."""
        is_closed = False

        async def may_pass() -> bool:
            nonlocal is_closed
            is_changed = not is_closed and await run_in_threadpool(self._admit, request) != caller
            # It may have closed in the other direction while the store was asked.
            if is_changed and not is_closed:
                is_closed = True
                await send(_CLOSE)
            return not is_closed

        async def guarded_receive() -> Message:
            message = await receive()
            if message["type"] != "websocket.receive" or await may_pass():
                return message
            return {**_CLOSE, "type": "websocket.disconnect"}

        async def guarded_send(message: Message) -> None:
            if await may_pass():
                await send(message)

        return guarded_receive, guarded_send


def _no_token(request: HTTPConnection) -> Response:
    if "authorization" in request.headers:
        return json_error(401, "The bearer token is wrong, has expired or was revoked.")
    return json_error(
        401, 'Sign in, or send an API token as "Authorization: Bearer <token>". See `dq token`.'
    )


def _is_from_another_site(request: HTTPConnection, base_url: str) -> bool:
    headers = request.headers
    # Only the browser can tell this where a proxy has rewritten the Host header.
    if headers.get("sec-fetch-site") == "same-origin":
        return False
    # A link in a notice, or the provider's redirect, opens a page that its site cannot read.
    if headers.get("sec-fetch-dest") == "document" and _is_for_a_page(request):
        return False
    if (origin := headers.get("origin")) is not None:
        host = headers.get("host", "")
        own = (f"http://{host}", f"https://{host}", "/".join(base_url.split("/")[:3]))
        return origin.lower() not in {each.lower() for each in own if each}
    return headers.get("sec-fetch-site", "none") != "none"


def _is_for_a_page(request: HTTPConnection) -> bool:
    return (
        request.scope.get("method") == "GET"
        and "text/html" in request.headers.get("accept", "")
        and not request.scope["path"].startswith("/api/")
    )


def _host(request: HTTPConnection) -> str:
    return hostname(f"//{request.headers.get('host', '')}")
