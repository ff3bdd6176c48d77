"""Notices for people, through Apprise: Teams, email and the rest."""

import re

from apprise import Apprise, AppriseAsset, NotifyBase, NotifyFormat, NotifyType

from dq_assets.notify.notice import ALARMS, DeliveryError, Notice

_MENTION_OR_LINK = re.compile(r"(?<!\w)@(?=\w)|\](?=\()")


def find_service(url: str) -> NotifyBase | None:
    asset = AppriseAsset(app_id="dq-assets", app_desc="dq-assets", async_mode=False)
    return Apprise.instantiate(url, asset=asset)


def send(service: NotifyBase, notice: Notice) -> None:
    is_email = service.secure_protocol == "mailtos"
    title, text = (notice[part] if is_email else inert(notice[part]) for part in ("title", "text"))
    notify(service, title, f"{text}\n{notice['link']}", kind_of(notice))


def notify(service: NotifyBase, title: str, body: str, kind: NotifyType) -> None:
    if not Apprise(service, asset=service.asset).notify(body, title, kind, NotifyFormat.TEXT):
        raise DeliveryError(f"{service.service_name} refused it, or could not be reached.")


def kind_of(notice: Notice) -> NotifyType:
    if notice["closes"]:
        return NotifyType.SUCCESS
    if notice["event"] not in ALARMS:
        return NotifyType.INFO
    return NotifyType.FAILURE if notice["severity"] == "error" else NotifyType.WARNING


def inert(text: str) -> str:
    """Chat services find mentions and links even in what is sent as plain text."""
    unbracketed = re.sub(r"<(?=\S)", "\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK}", text)
    return _MENTION_OR_LINK.sub("\\g<0>\N{ZERO WIDTH SPACE}", unbracketed)
