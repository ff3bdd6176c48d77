"""Browsers' sessions, and the links that start one. Every server of a store knows them all."""

import secrets
from hashlib import sha256

from starlette.requests import HTTPConnection

from dq_assets.core.windows import HOUR
from dq_assets.store import Store, sessions
from dq_assets.store.sessions import Session
from dq_assets.web.credentials import Credentials, Grant

LOGIN_PATH = "/dq/login"
LINK_SECONDS = HOUR


def sign_in_link(store: Store, url: str) -> str:
    """Its code works once, so it is worth nothing in a proxy's log or a browser's history."""
    code = secrets.token_urlsafe(24)
    sessions.add(store, _digest("link", code), LINK_SECONDS, Session())
    tls = "&tls=1" if url.lower().startswith("https:") else ""
    return f"{url}{LOGIN_PATH}?code={code}{tls}"


class BrowserSessions:
    """A cookie is signed, so that a new API token ends it, and stored, so that Sign out does."""

    def __init__(self, store: Store, credentials: Credentials) -> None:
        self._store, self._credentials = store, credentials
        # Cookies ignore the port, and two projects on one host must not sign each other out.
        self.cookie_name = f"dq_session_{_digest('store', store.place)[:8]}"

    def start(self, session: Session, seconds: int) -> str:
        """Return the value of a new session's cookie."""
        cookie = self._credentials.issue(Grant.SESSION)
        sessions.add(self._store, _digest("cookie", cookie), seconds, session)
        return cookie

    def find(self, request: HTTPConnection) -> Session | None:
        digest = self._session_of(request)
        return sessions.find(self._store, digest) if digest else None

    def end(self, request: HTTPConnection) -> None:
        if digest := self._session_of(request):
            sessions.remove(self._store, digest)

    def redeem(self, code: str) -> bool:
        """Use a link's code up, and return whether it was good."""
        digest = _digest("link", code)
        return bool(sessions.find(self._store, digest)) and sessions.remove(self._store, digest)

    def _session_of(self, request: HTTPConnection) -> str | None:
        cookie = request.cookies.get(self.cookie_name, "")
        is_ours = self._credentials.is_issued(cookie, Grant.SESSION)
        return _digest("cookie", cookie) if is_ours else None


def _digest(kind: str, text: str) -> str:
    """The kind keeps a copied cookie from passing as a link's code."""
    return sha256(f"{kind}:{text}".encode()).hexdigest()
