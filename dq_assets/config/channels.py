"""Where notices go."""

import re
from collections.abc import Mapping
from datetime import time
from hashlib import sha256

from dq_assets.config.monitors import SEVERITY
from dq_assets.config.nodes import Node
from dq_assets.config.settings import record
from dq_assets.config.values import NAMES, TEXT
from dq_assets.core.errors import MISSPELT, nearest
from dq_assets.core.project import Channel

_URL = re.compile(r"[a-z][a-z0-9+.-]*://\S", re.I)
_HTTP = re.compile(r"https?://[^\s/]", re.I)
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DIGEST = re.compile(r"([a-z]+)(?: +(?:at +)?([01]?[0-9]|2[0-3]):([0-5][0-9]))?")


def _digest(text: str) -> tuple[int, time]:
    match = _DIGEST.fullmatch(text.lower())
    day = match and ("monday" if match[1] == "weekly" else match[1])
    if not match or day not in _WEEKDAYS:
        hint = nearest(day, ("weekly", *_WEEKDAYS), MISSPELT) if day else ""
        raise ValueError(f'"{text}" is not weekly, or a day such as friday or friday 16:00.{hint}')
    return _WEEKDAYS.index(day), time(int(match[2] or 9), int(match[3] or 0))


HTTP_URL = TEXT.matching(_HTTP.match, "a URL that starts with http:// or https://")
_APPRISE_URL = TEXT.matching(
    _URL.match, "an apprise URL, which starts with the service's name and ://"
)
CHANNEL = record(
    ("url", "webhook"),
    url=_APPRISE_URL.doc("An apprise URL."),
    webhook=HTTP_URL.doc("Takes each notice as JSON, by POST."),
    tables=NAMES.doc("Names or globs of the tables that it hears of. Default: all."),
    owners=NAMES.doc("It hears only of metrics that have one of these owners."),
    tags=NAMES.doc("It hears only of metrics that have one of these tags."),
    min_severity=SEVERITY.doc("The least severity that it hears of. Default: warn."),
    digest=TEXT.then(_digest)
    .or_none()
    .doc("When it gets a report on the week: weekly, or a day such as friday 16:00."),
)


def read_channel(node: Node) -> Channel:
    settings = CHANNEL.read(node)
    if "webhook" in settings:
        return Channel(node.key, settings.pop("webhook"), is_webhook=True, **settings)
    is_webhook = None if isinstance(node.value, str) else False
    return Channel(node.key, is_webhook=is_webhook, **settings)


def notified_channel(node: Node, named: Mapping[str, Channel | None]) -> Channel | None:
    """Return the channel for one item of `notify`: a name, or a URL that is its own channel."""
    text = node.text()
    if text in named:
        return named[text]
    if _URL.match(text):
        name = f"{text.partition(':')[0]}-{sha256(text.encode()).hexdigest()[:8]}"
        return Channel(name, text, is_webhook=None, tables=())
    if not re.fullmatch(r"[\w ,.-]{1,40}", text):  # perhaps a mistyped URL, so it is not quoted
        raise node.invalid("expected the name of a channel, or a URL.")
    hint = nearest(text, named) or ' Define it under "channels".'
    raise node.invalid(f'there is no channel "{text}".{hint}')
