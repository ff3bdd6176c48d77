"""The parts of URLs that must never be shown."""

import os
import re
from collections.abc import Iterable
from urllib.parse import quote, unquote, unquote_plus

from dq_assets.core.names import SECRET_OPTION

_PARTS = re.compile(
    r"[^:]*://(?:(?P<user>[^:/]*)(?::(?P<password>[^@]*))?@)?(?P<host>[^/?#]*)(?P<rest>.*)", re.S
)
_SECRET_PAIR = re.compile(
    rf"[?&;][\w.-]{{0,40}}?(?:{SECRET_OPTION.pattern})[\w.-]{{0,40}}=([^&;]+)", re.I
)
_ORDINARY = re.compile(
    "password|postgres(ql)?|database|default|localhost|externalbrowser|services|webhooks?"
    "|incoming|messages|notifications|workflows|triggers|.{0,3}|[a-z]{4,5}|[0-9]{4,5}",
    re.I,
)
"""Striking these everywhere would mangle messages that never held the secret."""


def find_secrets(
    database_urls: Iterable[str], channel_urls: Iterable[str], client_secret: str | None = None
) -> set[str]:
    words = os.environ.get("DQ_API_TOKEN", "").strip(), client_secret or ""
    # A client's secret is sent percent-encoded, and may be echoed so.
    secrets = {s for w in words if not _ORDINARY.fullmatch(w) for s in (w, quote(w, safe=""))}
    return secrets.union(*map(url_secrets, database_urls), *map(_channel_secrets, channel_urls))


def url_secrets(url: str) -> set[str]:
    """Return a URL's password and secret query values, as typed and as decoded."""
    parts = _PARTS.fullmatch(url)
    if not parts:
        return set()
    secrets: set[str] = set()
    if password := parts["password"]:
        # A password that is also the user's name is struck only where it stands as a password.
        elsewhere = url.replace(f":{password}@", "@", 1)
        is_word = _ORDINARY.fullmatch(password) or password in re.split(r"[:/@+?]", elsewhere)
        secrets |= _spellings(f":{password}@" if is_word else password)
    # An ODBC connection string is a query value with pairs of its own.
    for query in (parts["rest"], unquote_plus(parts["rest"])):
        for pair in _SECRET_PAIR.finditer(query):
            secrets |= _spellings(pair[0][1:] if _ORDINARY.fullmatch(pair[1]) else pair[1])
    return secrets


def _channel_secrets(url: str) -> set[str]:
    """Return a channel's URL and whatever in it may be a token, which can stand anywhere."""
    secrets = url_secrets(url) | _spellings(url)
    if parts := _PARTS.fullmatch(url):
        host, rest = parts["host"], parts["rest"]
        tokens = re.split(r"[/:]|[?&][^=&]*=?", f"{parts['user'] or ''}/{rest}")
        if "." not in host:
            tokens += host.split(":")
        for token in (*tokens, rest):
            if len(token) >= 8 and not _ORDINARY.fullmatch(token):
                secrets |= _spellings(token)
    return secrets


def _spellings(text: str) -> set[str]:
    return {text, unquote(text), unquote_plus(text)}
