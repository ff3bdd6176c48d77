"""A notice is the JSON that a webhook gets. Other channels get its title, text and link."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any
from uuid import uuid4

from dq_assets.core.text import clip, printable
from dq_assets.core.times import iso

Notice = dict[str, Any]
Thread = dict[str, dict[str, str]]
"""Where replies to a notice go, for each of a channel's targets. Empty if it has no threads."""


class Event(StrEnum):
    OPENED = "opened"
    WORSENED = "worsened"
    RECOVERED = "recovered"
    NEW_NORMAL = "new_normal"
    CLOSED = "closed"
    """It ended otherwise: closed by hand, rejected, or no longer monitored."""
    COLLECTION_FAILING = "collection_failing"
    COLLECTION_RECOVERED = "collection_recovered"
    DIGEST = "digest"
    TEST = "test"


ALARMS = (Event.OPENED, Event.WORSENED, Event.COLLECTION_FAILING)


class DeliveryError(Exception):
    """The message is our own: those of libraries quote the URL, which is a secret."""

    def __init__(self, cause: str, status: int | None = None) -> None:
        super().__init__(cause)
        self.is_about_content = status in (400, 413, 422)
        """The endpoint works, and may well take the next notice."""


def with_lines(notice: Notice, lines: Iterable[str]) -> Notice:
    return notice | {"text": "\n".join([notice["text"], *map(_line, lines)])}


def _line(text: str) -> str:
    return clip(printable(text), 400)


class UnfitError(DeliveryError):
    """The channel never takes such a notice."""


def make_notice(
    event: Event, title: str, lines: Iterable[str], link: str, now: float, **facts: Any
) -> Notice:
    return {
        "id": str(uuid4()),
        "event": event.value,
        "time": iso(now),
        "title": clip(printable(title), 200),
        "text": "\n".join(map(_line, lines)),
        "link": link,
        "severity": "warn",
        "closes": [],
        **facts,
    }
