"""Which channels hear of a metric, and one attempt to hand a notice to one."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from dq_assets.core.metric import Metric
from dq_assets.core.project import Channel, Project
from dq_assets.notify.notice import DeliveryError, Notice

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


def deliver(channel: Channel, notice: Notice) -> None:
    """Return once the channel has taken the notice, or raise `DeliveryError`."""
    with _discreetly():
        if channel.is_webhook:
            from dq_assets.notify.webhook import post

            post(channel.url, notice)
        else:
            from dq_assets.notify.services import send

            send(channel.url, notice)


def check_url(channel: Channel) -> None:
    """Raise `DeliveryError` if no service takes the channel's URL. Nothing is sent."""
    if not channel.is_webhook:
        from dq_assets.notify.services import find_service

        with _discreetly():
            find_service(channel.url)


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
