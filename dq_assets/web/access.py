"""Who may make a request. Everything passes through here, Dagster's UI and GraphQL included."""

from collections.abc import Mapping
from ipaddress import ip_address
from urllib.parse import quote, urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dq_assets.core.access import CALLER_KEY, Caller, Role
from dq_assets.store import StoreError
from dq_assets.web.errors import json_error
from dq_assets.web.rendering import error_page
from dq_assets.web.sessions import LOGIN_PATH
from dq_assets.web.site import Site

LOGOUT_PATH, REFRESH_PATH = "/dq/logout", "/api/v1/token/refresh"
TRIGGER_PREFIX, STATIC_PREFIX = "/api/v1/ws/", "/dq/static/"

_PUBLIC_PATHS = (LOGIN_PATH, LOGOUT_PATH, REFRESH_PATH)
_CLOSE = {"type": "websocket.close", "code": 1008}
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")
_HEADERS = {
    "X-Frame-Options": "DENY",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Content-Security-Policy": "frame-ancestors 'none'",
}


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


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
    """A local address proves nothing: a proxy's requests can look just like a local user's."""

    def __init__(self, app: ASGIApp, site: Site, bind: str, is_demo: bool) -> None:
        self._app, self._site = app, site
        self._is_on_loopback = is_loopback(bind)
        self._is_open = is_demo and self._is_on_loopback

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)

        request = HTTPConnection(scope)
        refusal = await self._refusal(request)
        if scope["type"] == "http":
            return await (refusal or self._app)(scope, receive, with_headers(send, _HEADERS))
        if refusal:
            return await send(_CLOSE)
        if scope.get("is_signed_in"):
            receive, send = self._while_signed_in(request, receive, send)
        return await self._app(scope, receive, send)

    async def _refusal(self, request: HTTPConnection) -> Response | None:
        headers, path = request.headers, request.scope["path"]
        host = _hostname(f"//{headers.get('host', '')}")
        base_url = self._site.live.last_good.project.base_url or ""
        # Any website can point a name of its own at 127.0.0.1.
        if self._is_on_loopback and not (
            is_loopback(host) or host == (_hostname(base_url) or None)
        ):
            return json_error(403, "This server does not go by that host name. Set base_url to it.")
        if _is_from_another_site(request, base_url):
            return json_error(
                403, "Requests from other websites are refused. Behind a proxy, set base_url."
            )
        if self._site.credentials.accepts(headers.get("authorization", "")):
            request.scope[CALLER_KEY] = Caller(Role.EDITOR)
            return None
        # Dagster runs even a mutation from a link, and not every browser says whose link it was.
        if path.rstrip("/") == "/graphql" and "query" in request.query_params:
            return json_error(403, "Send GraphQL in the body of a POST.")
        if path.rstrip("/") in _PUBLIC_PATHS or path.startswith(STATIC_PREFIX):
            return None
        if path.startswith(TRIGGER_PREFIX):
            return _no_token(request)
        if self._is_open and is_loopback(host) and not any(h in headers for h in _PROXY_HEADERS):
            request.scope[CALLER_KEY] = Caller(Role.EDITOR)
            return None
        return await self._refusal_of_browser(request)

    async def _refusal_of_browser(self, request: HTTPConnection) -> Response | None:
        try:
            is_signed_in = await run_in_threadpool(self._site.sessions.is_signed_in, request)
        except StoreError:
            cause = "The store is away, so your sign-in cannot be checked."
            is_page = _is_for_a_page(request)
            return (
                error_page(Request(request.scope), 503, cause)
                if is_page
                else json_error(503, cause)
            )
        if is_signed_in:
            request.scope["is_signed_in"] = True
            request.scope[CALLER_KEY] = Caller(Role.EDITOR, has_session=True)
            return None
        if not _is_for_a_page(request):
            return _no_token(request)
        path, query = quote(request.scope["path"]), request.scope["query_string"].decode("latin-1")
        target = quote(f"{path}?{query}" if query else path)
        return RedirectResponse(f"{LOGIN_PATH}?next={target}", 303)

    def _while_signed_in(
        self, request: HTTPConnection, receive: Receive, send: Send
    ) -> tuple[Receive, Send]:
        """Let no message through a websocket once the session that opened it has ended."""
        is_closed = False

        async def may_pass() -> bool:
            nonlocal is_closed
            # It may have closed in the other direction while the store was asked.
            if not is_closed and await self._refusal_of_browser(request) and not is_closed:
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
        return json_error(401, "The bearer token is wrong, or has expired.")
    return json_error(
        401, 'Sign in, or send the API token as "Authorization: Bearer <token>". See `dq token`.'
    )


def _is_from_another_site(request: HTTPConnection, base_url: str) -> bool:
    headers = request.headers
    # Only the browser can tell this where a proxy has rewritten the Host header.
    if headers.get("sec-fetch-site") == "same-origin":
        return False
    if (origin := headers.get("origin")) is not None:
        host = headers.get("host", "")
        own = (f"http://{host}", f"https://{host}", "/".join(base_url.split("/")[:3]))
        return origin.lower() not in {each.lower() for each in own if each}
    if headers.get("sec-fetch-site", "none") == "none":
        return False
    # A link in a notice opens a page, which the site that held the link cannot read.
    return not (headers.get("sec-fetch-dest") == "document" and _is_for_a_page(request))


def _is_for_a_page(request: HTTPConnection) -> bool:
    return (
        request.scope.get("method") == "GET"
        and "text/html" in request.headers.get("accept", "")
        and not request.scope["path"].startswith("/api/")
    )


def _hostname(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""
