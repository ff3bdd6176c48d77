"""Services that keep an alert open until they are told of its end: PagerDuty and its like."""

from typing import Any

from apprise import NotifyType
from apprise.plugins.jira import JIRA_API_LOOKUP, NotifyJira
from apprise.plugins.opsgenie import OPSGENIE_API_LOOKUP, NotifyOpsgenie

from dq_assets.core.text import clip
from dq_assets.notify.notice import Notice
from dq_assets.notify.services import inert, kind_of, notify
from dq_assets.notify.webhook import posting

_KEYS = ("dedup", "thirdparty", "external_id", "entity_id", "alias")
"""What Apprise's plugins call the key that pairs an alert with its end."""
_CALLERS = ("spike", "clawdcall", "callmemcp")
"""They page or telephone, though Apprise cannot end their alerts."""
_SUMMARY = 1024
"""PagerDuty's limit."""
_ALERTS_API = {NotifyOpsgenie: OPSGENIE_API_LOOKUP, NotifyJira: JIRA_API_LOOKUP}


def is_pager(service: Any) -> bool:
    return _can_resolve(service) and any(hasattr(service, key) for key in _KEYS)


def wakes_people(service: Any) -> bool:
    return _can_resolve(service) or service.secure_protocol in _CALLERS


def _can_resolve(service: Any) -> bool:
    return "map" in service.template_args.get("action", {}).get("values", ())


def send(service: Any, notice: Notice) -> None:
    """Each alert has its notice's id for a key. One that tells of no fault is ended at once."""
    title, kind = inert(notice["title"]), kind_of(notice)
    body = clip(inert(notice["text"]), _SUMMARY - len(title) - len(notice["link"]) - 3)
    body += f"\n{notice['link']}"
    key = next(key for key in _KEYS if hasattr(service, key))
    service.action = "map"
    if hasattr(service, "click"):
        service.click = service.click or notice["link"]
    if kind is not NotifyType.SUCCESS:
        setattr(service, key, notice["id"])
        notify(service, title, body, NotifyType.WARNING if kind is NotifyType.INFO else kind)
    for alert in [notice["id"]] if kind is NotifyType.INFO else notice["closes"]:
        setattr(service, key, alert)
        if type(service) in _ALERTS_API:
            _close_by_alias(service, body)
        else:
            notify(service, title, body, NotifyType.SUCCESS)


def _close_by_alias(service: Any, note: str) -> None:
    """Apprise closes only what the same object opened. Otherwise it sends nothing, and succeeds."""
    alerts = _ALERTS_API[type(service)][service.region_name]
    url = f"{alerts}/{service.alias}/close?identifierType=alias"
    headers = {"Authorization": f"GenieKey {service.apikey}"}
    with posting(url, {"source": "dq-assets", "note": note}, headers):
        pass
