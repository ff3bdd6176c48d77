import json

import pytest
import requests
import trustme

from dq_assets.core.project import Channel
from dq_assets.notify.delivery import deliver
from dq_assets.notify.notice import DeliveryError, Event, make_notice
from dq_assets_tests.support.endpoints import Webhook, mail_server

ODD = "<!channel> <at>Ann</at> <b>x</b> [here](http://example.com) @everyone"
LINK = "http://127.0.0.1:3000/dq/incidents/7"


@pytest.fixture
def hook():
    with Webhook() as server:
        yield server


@pytest.fixture
def addressed(hook, monkeypatch):
    """Turn every request to `hook`, and list the URLs that they were meant for."""
    meant, send = [], requests.Session.send

    def turned(session, request, **options):
        meant.append(request.url)
        request.url = hook.url
        return send(session, request, **options | {"proxies": {}})

    monkeypatch.setattr(requests.Session, "send", turned)
    return meant


def notice(event=Event.OPENED, **facts):
    return make_notice(event, f"{ODD}\r\nBcc: x@example.com", [ODD], LINK, 0, **facts)


def test_email_goes_over_tls_as_plain_text_with_the_values_as_they_are(monkeypatch):
    authority = trustme.CA()
    with mail_server(authority, "pa55") as (port, received), authority.cert_pem.tempfile() as root:
        url = f"mailtos://dq:pa55@127.0.0.1:{port}?from=dq@example.com&to=team@example.com"
        with pytest.raises(DeliveryError):  # The certificate is not trusted yet.
            deliver(Channel("mail", url), notice())
        monkeypatch.setenv("SSL_CERT_FILE", root)
        with pytest.raises(DeliveryError):
            deliver(Channel("mail", url.replace("pa55", "wrong")), notice())
        deliver(Channel("mail", url), notice())
    (message,) = received
    assert (message.get_content_type(), message["Bcc"]) == ("text/plain", None)
    assert message["Subject"].startswith(ODD)
    assert message.get_content().split() == [*ODD.split(), LINK]


SIGNED = "triggers/manual/paths/invoke?api-version=1&sp=%2Ftriggers%2Fmanual%2Frun&sv=1.0&sig=s1g"
PLATFORM = "a.b.environment.api.powerplatform.com:443/powerautomate/automations/direct"


@pytest.mark.parametrize(
    ("url", "field"),
    [
        ("https://hooks.slack.com/services/T1/B2/c3", "blocks"),
        ("https://hooks.slack-gov.com/services/T1/B2/c3", "blocks"),
        (f"https://prod-1.westus.logic.azure.com:443/workflows/abc1/{SIGNED}", "attachments"),
        (f"https://{PLATFORM}/workflows/abc1/{SIGNED}", "attachments"),
    ],
)
def test_a_bare_chat_address_gets_its_own_format_with_no_mention_or_link(
    hook, addressed, url, field
):
    deliver(Channel("chat", url, is_webhook=None), notice())
    (meant,), sent = addressed, str(hook.received)
    assert (meant.split("?")[0], field in hook.received[0]) == (url.split("?")[0], True)
    assert "channel" in sent
    assert "dq/incidents/7" in sent
    assert not [markup for markup in ("<!", "<at>", "<b>", "](", "@everyone") if markup in sent]


def test_a_bare_address_that_apprise_does_not_know_gets_the_json(hook):
    deliver(Channel("hook", hook.url, is_webhook=None), sent := notice())
    assert hook.received == [sent]


def test_pagerduty_resolves_each_alert_that_a_recovery_closes_and_a_trial(hook, addressed):
    channel, opened = Channel("pager", "pagerduty://integration@apikey"), notice()
    deliver(channel, opened)
    deliver(channel, notice(Event.RECOVERED, closes=[opened["id"], "merged"]))
    deliver(channel, trial := notice(Event.TEST))
    assert [(sent["event_action"], sent["dedup_key"]) for sent in hook.received] == [
        ("trigger", opened["id"]),
        ("resolve", opened["id"]),
        ("resolve", "merged"),
        ("trigger", trial["id"]),
        ("resolve", trial["id"]),
    ]


@pytest.mark.parametrize(
    ("url", "alerts"),
    [
        ("opsgenie://k3y?region=eu", "https://api.eu.opsgenie.com/v2/alerts"),
        ("jira://k3y", "https://api.atlassian.com/jsm/ops/integration/v2/alerts"),
    ],
)
def test_opsgenie_is_told_to_close_an_alert_by_its_alias(hook, addressed, url, alerts):
    hook.answer = lambda body: b'{"requestId": "r"}'
    deliver(Channel("pager", url), opened := notice())
    deliver(Channel("pager", url), notice(Event.RECOVERED, closes=[opened["id"]]))
    assert hook.received[0]["alias"] == opened["id"]
    assert addressed == [alerts, f"{alerts}/{opened['id']}/close?identifierType=alias"]
    assert {key for _, key in hook.calls} == {"GenieKey k3y"}
    hook.status = 422
    with pytest.raises(DeliveryError):
        deliver(Channel("pager", url), notice(Event.RECOVERED, closes=["other"]))


@pytest.mark.parametrize(
    "url",
    ["pagertree://int_abcdefghij", "signl4://secret", "splunk://route@apikey", "ilert://il1api123"],
)
def test_other_pagers_get_a_trial_s_key_twice_to_open_and_to_end_it(hook, addressed, url):
    hook.answer = lambda body: b"{}"
    deliver(Channel("pager", url), trial := notice(Event.TEST))
    opening, ending = (json.dumps(each).lower() for each in hook.received)
    assert (trial["id"] in opening, trial["id"] in ending) == (True, True)
    assert ["resolve" in each or "recovery" in each for each in (opening, ending)] == [False, True]


def test_a_slack_bot_puts_updates_in_the_first_message_s_thread(shop, hook, addressed):
    hook.answer = lambda body: json.dumps(
        {"ok": True, "channel": "C1", "ts": f"{len(hook.received)}.0"}
    ).encode()
    metrics = {"rows": {"type": "row_count", "monitor": {"max": 10}}}
    shop.configure(metrics, {"channels": {"team": "slack://xoxb-1-2-abc/data"}}, backfill="1d")
    for day, rows in enumerate([20, 2_000, 5, 20, 5], 1):
        shop.add([f"2026-03-0{day} 12:00:00"] * rows)
        shop.collect_quickly(now := f"2026-03-0{day + 1}T01:00")
        shop.dq("notices", "--retry", "--now", now)
    assert [(s["channel"], s.get("thread_ts"), "reply_broadcast" in s) for s in hook.received] == [
        ("#data", None, False),
        ("C1", "1.0", True),
        ("C1", "1.0", False),
        ("#data", None, False),
        ("C1", "4.0", False),
    ]
    assert set(addressed) == {"https://slack.com/api/chat.postMessage"}
    assert {token for _, token in hook.calls} == {"Bearer xoxb-1-2-abc"}
    assert "/dq/incidents/1|See the chart>" in str(hook.received[0]["blocks"])

    hook.answer = lambda body: b'{"ok": false, "error": "not_in_channel"}'
    assert "Slack refused it: not_in_channel." in shop.dq("notices", "--test", status=1).stdout


def test_a_redirect_is_no_delivery(hook):
    hook.status = 302
    with pytest.raises(DeliveryError, match="HTTP 302"):
        deliver(Channel("hook", hook.url, is_webhook=True), notice())


def test_an_unknown_service_is_an_error_that_hides_the_url():
    with pytest.raises(DeliveryError, match=r"^Apprise does not accept the channel's URL"):
        deliver(Channel("odd", "nosuchservice://s3cr3t"), notice())
