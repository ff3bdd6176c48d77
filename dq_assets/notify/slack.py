"""Slack's messages and threads. Apprise reads the URL, but does not tell what it has posted."""

from html import escape
from typing import Any

from apprise import NotifyType
from apprise.plugins.slack import CHANNEL_RE, NotifySlack, SlackMode

from dq_assets.core.text import clip
from dq_assets.notify.notice import DeliveryError, Event, Notice, Thread
from dq_assets.notify.services import inert, kind_of
from dq_assets.notify.webhook import posting

_SIGNS = {
    NotifyType.FAILURE: "\N{LARGE RED CIRCLE}",
    NotifyType.WARNING: "\N{LARGE ORANGE CIRCLE}",
    NotifyType.SUCCESS: "\N{WHITE HEAVY CHECK MARK}",
    NotifyType.INFO: "\N{LARGE BLUE CIRCLE}",
}
_HEADER, _SECTION = 150, 3_000
"""Slack's limits, in characters."""


def takes_blocks(service: Any) -> bool:
    """A workflow takes only text, and a template is the user's own layout."""
    modes = (SlackMode.WEBHOOK, SlackMode.WEBHOOK_GOV, SlackMode.BOT)
    return isinstance(service, NotifySlack) and service.mode in modes and not service.template


def send(service: Any, notice: Notice, thread: Thread) -> Thread:
    """Post to each of the URL's targets, as a reply where `thread` has a message for it."""
    content, begun = message(notice) | ({"username": service.user} if service.user else {}), {}
    for target in service.channels:
        place = thread.get(target) or _place(service, target)
        # Those who do not follow the thread must still hear that it got worse.
        is_loud = "thread_ts" in place and notice["event"] == Event.WORSENED
        posted = content | place | ({"reply_broadcast": True} if is_loud else {})
        if service.mode == SlackMode.BOT:
            reply = _post_as_bot(service, posted)
            begun[target] = {"thread_ts": reply["ts"], **place, "channel": reply["channel"]}
        else:
            is_usual = service.mode == SlackMode.WEBHOOK
            base = service.webhook_url if is_usual else service.webhook_gov_url
            url = "/".join([base, service.token_a, service.token_b, service.token_c])
            with posting(url, posted, {}):
                pass
    return begun


def message(notice: Notice) -> dict[str, Any]:
    """Only the footer is markup, and it holds no text from a warehouse."""
    title = f"{_SIGNS[kind_of(notice)]} {notice['title']}"
    label = "See the chart" if "incident" in notice else "Open dq-assets"
    label = "Open the report" if notice["event"] == Event.DIGEST else label
    link = f"<{escape(notice['link'], quote=False).replace('|', '%7C')}|{label}>"
    about = ", ".join([notice["table"], *notice.get("owners", ())] if "table" in notice else ())
    footer = [{"type": "mrkdwn", "text": link, "verbatim": True}]
    return {
        "text": _plain(title, _SECTION)["text"],
        "mrkdwn": False,
        "unfurl_links": False,
        "blocks": [
            {"type": "header", "text": _plain(title, _HEADER)},
            {"type": "section", "text": _plain(notice["text"], _SECTION)},
            {"type": "context", "elements": footer + [_plain(about, _HEADER)] * bool(about)},
        ],
    }


def _plain(text: str, limit: int) -> dict[str, Any]:
    escaped = clip(escape(inert(text), quote=False), limit)
    return {"type": "plain_text", "text": escaped, "emoji": False}


def _place(service: Any, target: str | None) -> dict[str, str]:
    if target is None:
        return {}
    if named := CHANNEL_RE.match(target):
        name = named["channel"]
        channel = name.removeprefix("+") if name[0] in "+@#" else f"#{name}"
        thread = {"thread_ts": named["thread_ts"]} if named["thread_ts"] else {}
        return {"channel": channel, **thread}
    if user := service.lookup_userid(target):
        return {"channel": user}
    raise DeliveryError("A target in the Slack URL is no channel, and no known email address.")


def _post_as_bot(service: Any, content: dict[str, Any]) -> Any:
    headers = {"Authorization": f"Bearer {service.access_token}"}
    with posting(service.api_url.format("chat.postMessage"), content, headers) as response:
        reply = response.json()
    if not reply["ok"]:
        error = str(reply.get("error"))[:60]
        raise DeliveryError(f"Slack refused it: {error}.", 400 if "blocks" in error else None)
    return reply
