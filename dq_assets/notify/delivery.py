"""Which channels hear of a metric, and one attempt to hand a notice to one."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any

from dq_assets.core.metric import Metric
from dq_assets.core.project import Channel, Project
from dq_assets.notify.notice import DeliveryError, Event, Notice, Thread, UnfitError

_QUOTE_URLS = ("apprise", "urllib3.connectionpool", "urllib3.connection", "urllib3.poolmanager")
_is_delivering = ContextVar("is_delivering", default=False)


def channels_for(project: Project, metric: Metric, severity: str) -> list[str]:
    """A metric's `notify` stands in for the channels' filters; `min_severity` always holds."""
    return [
        name
        for name, channel in project.channels.items()
        if (severity == "error" or channel.min_severity == "warn")
        and (channel.takes(metric) if metric.notify is None else name in metric.notify)
    ]


def deliver(channel: Channel, notice: Notice, thread: Thread | None = None) -> Thread:
    """Return once the channel has taken the notice, or raise `DeliveryError`."""
    from dq_assets.notify import webhook

    if notice["event"] == Event.DIGEST and is_pager(channel):
        raise UnfitError("It is a pager, which takes no digest.")
    with _discreetly():
        if (service := _service(channel)) is None:
            webhook.send(channel.url, notice)
            return {}
        from dq_assets.notify import pagers, services, slack

        if slack.takes_blocks(service):
            return slack.send(service, notice, thread or {})
        (pagers if pagers.is_pager(service) else services).send(service, notice)
        return {}


def check_url(channel: Channel) -> None:
    """Raise `DeliveryError` if no service takes the channel's URL. Nothing is sent."""
    with _discreetly():
        _service(channel)


def is_pager(channel: Channel) -> bool:
    """Whether a notice to it opens an alert, which may wake someone."""
    with suppress(DeliveryError), _discreetly():
        if (service := _service(channel)) is not None:
            from dq_assets.notify import pagers

            return pagers.wakes_people(service)
    return False


def _service(channel: Channel) -> Any:
    """Return Apprise's plugin for a channel, or None for a webhook."""
    if channel.is_webhook:
        return None
    from dq_assets.notify.services import find_service

    service, is_http = find_service(channel.url), channel.url.lower().startswith("http")
    if service is None and not (is_http and channel.is_webhook is None):
        advice = (
            'For a webhook, write "webhook" in place of "url".' if is_http else "Check its form."
        )
        raise DeliveryError(f"Apprise does not accept the channel's URL. {advice}")
    return service


@contextmanager
def _discreetly() -> Iterator[None]:
    """Keep the channel's URL out of logs and errors."""
    for name in _QUOTE_URLS:
        logging.getLogger(name).addFilter(_is_not_ours)
    token = _is_delivering.set(True)
    try:
        yield
    except DeliveryError:
        raise
    except Exception as error:
        raise DeliveryError(f"Sending failed with {type(error).__name__}.") from None
    finally:
        _is_delivering.reset(token)


def _is_not_ours(_: logging.LogRecord) -> bool:
    """Drop what libraries log while we deliver, and leave other users of them alone."""
    return not _is_delivering.get()
