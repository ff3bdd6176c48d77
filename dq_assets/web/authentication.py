"""From a token or a cookie to a caller. Each request is looked up anew, so nothing goes stale."""

import time
from dataclasses import replace

from starlette.requests import HTTPConnection

from dq_assets.core.access import NAMED_TOKEN_PREFIX, Caller, Person, Role
from dq_assets.service.access import tokens
from dq_assets.web.credentials import Grant
from dq_assets.web.site import Site

SERVER = Caller(Role.EDITOR)
"""Whoever has the server's own token."""


def by_token(site: Site, text: str) -> Caller | None:
    """Return the holder of an API token: the server's, or a named one."""
    if site.credentials.is_secret(text):
        return SERVER
    is_named = text.strip().startswith(NAMED_TOKEN_PREFIX)
    return _by_digest(site, tokens.digest_of(text.strip())) if is_named else None


def by_bearer(site: Site, request: HTTPConnection) -> Caller | None:
    """Return the bearer of an API token, or of an access token that was got for one."""
    scheme, _, text = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        return None
    digest = site.credentials.content(text.strip(), Grant.ACCESS)
    return by_token(site, text) if digest is None else _by_digest(site, digest)


def by_cookie(site: Site, request: HTTPConnection) -> Caller | None:
    if (session := site.sessions.find(request)) is None:
        return None
    person = session.person
    caller = by_person(site, person) if person else _by_digest(site, session.token)
    return caller and replace(caller, has_session=True)


def by_person(site: Site, person: Person) -> Caller | None:
    access = site.live.access()
    role = access.role_of(person, time.time()) if access else None
    return Caller(role, person.name) if role else None


def _by_digest(site: Site, digest: str | None) -> Caller | None:
    """No digest stands for the server's token."""
    if not digest:
        return SERVER
    found = tokens.use(site.live.last_good.store, digest, time.time())
    return Caller(Role(found.role), f"token {found.name}", digest) if found else None
