"""The weekly digest. Hour 0 is midnight on a Monday, so one is due at hours 9, 177, 345..."""

import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest
import trustme

from dq_assets.notify import slack
from dq_assets.service.notifying import notices
from dq_assets_tests.notify.test_delivery import addressed  # noqa: F401
from dq_assets_tests.support.endpoints import Webhook, mail_server

WEEK = 168
RULE = {"type": "row_count", "monitor": {"min": 2}}


def watch(story, metrics=None, **channel):
    channels = {"hook": {"digest": "weekly", **channel}}
    channels["hook"] |= {} if "url" in channel else {"webhook": story.hook.url}
    story.watch(metrics or {"rows": RULE}, channels, table={"interval": "day"})


def periods(hook):
    digests = (each["report"] for each in hook.received if each["event"] == "digest")
    return [(each["from"][5:10], each["to"][5:10]) for each in digests]


@pytest.fixture
def week(story):
    """A week of three rows a day, but for one on Wednesday."""
    for day, rows in enumerate("3313333"):
        story.load(rows, first=24 * day)
    return story


def test_one_comes_each_week_and_one_covers_any_downtime(week, hook):
    watch(week)
    for hour in (10, 100, WEEK + 8.9):
        week.dispatch(hour)
    assert hook.received == []
    for hour in (
        WEEK + 9,
        WEEK + 9.1,
        WEEK + 50,
        2 * WEEK + 9,
        5 * WEEK + 40,
        5 * WEEK + 41,
        WEEK + 10,
    ):
        week.dispatch(hour)
    week.dispatch(6 * WEEK + 9)
    assert periods(hook) == [
        ("03-02", "03-09"),
        ("03-09", "03-16"),
        ("03-16", "04-06"),
        ("04-06", "04-13"),
    ]


def test_another_day_brings_no_second_one_within_a_week(week, hook):
    watch(week)
    week.dispatch(10)
    week.dispatch(WEEK + 9)
    watch(week, digest="Friday 16:30")
    for hour in (WEEK + 113, 2 * WEEK + 112, 2 * WEEK + 112.5):
        week.dispatch(hour)
    assert periods(hook) == [("03-02", "03-09"), ("03-09", "03-20")]


@pytest.mark.parametrize("store", ["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def test_rivals_and_a_channel_that_is_down_make_one_digest(week, hook, store, request):
    if store == "postgres":
        os.environ["DQ_STORE_URL"] = request.getfixturevalue("postgres_url")
    watch(week)
    week.dispatch(10)
    hook.status = 503
    with ThreadPoolExecutor() as pool:
        list(pool.map(week.dispatch, [WEEK + 9] * 4))
    hook.status = 200
    week.dispatch(WEEK + 10)
    assert periods(hook) == [("03-02", "03-09")]
    assert len({each["id"] for each in hook.tried}) == 1


def test_dq_collect_sends_what_the_channel_hears_of(week, hook):
    mean = {"type": "avg", "column": "amount", "monitor": {"max": 5}, "owner": "finance"}
    watch(week, {"rows": RULE | {"owner": "loading"}, "mean": mean}, owners=["loading"])
    week.check(*range(24, WEEK, 24))
    week.dq("collect", now=week.time(WEEK + 9))
    digest = hook.received[-1]
    assert (
        digest["title"] == "Data quality, 2026-03-02 to 2026-03-08: 85.7% healthy, 1 new incident"
    )
    assert "Least healthy: orders 85.7%.\n\n1 incident opened: 1 resolved." in digest["text"]
    assert "mean" not in json.dumps(digest["report"]["coverage"])
    assert digest["link"].endswith("/dq/report?channel=hook&from=2026-03-02&to=2026-03-09")
    words = ["--channel", "hook", "--from", "2026-03-02", "--to", "2026-03-09"]
    assert digest["report"] == week.report(WEEK + 9, *words)
    header, body, footer = slack.message(digest)["blocks"]
    assert (digest["title"] in header["text"]["text"], body["text"]["text"]) == (
        True,
        digest["text"],
    )
    assert footer["elements"][0]["text"].endswith("|Open the report>")


@pytest.mark.slow
def test_email_gets_it_as_plain_text(week, monkeypatch):
    authority = trustme.CA()
    with mail_server(authority, "pa55") as (port, received), authority.cert_pem.tempfile() as root:
        monkeypatch.setenv("SSL_CERT_FILE", root)
        watch(week, url=f"mailtos://dq:pa55@127.0.0.1:{port}?from=dq@example.com&to=t@example.com")
        week.dispatch(10)
        week.check(WEEK + 9)
    [message] = received
    assert message["Subject"].startswith("Data quality, 2026-03-02 to 2026-03-08: 85.7% healthy")
    assert "Healthy 85.7% of the time; anomalous 14.3%." in message.get_content().splitlines()


@pytest.mark.usefixtures("addressed")
def test_a_pager_never_gets_one(week, hook):
    watch(week)
    week.dispatch(10)
    hook.status = 503
    week.dispatch(WEEK + 9)
    hook.status = 200
    watch(week, url="pagerduty://key@token")
    week.dispatch(WEEK + 10)
    week.dispatch(2 * WEEK + 10)
    assert hook.received == []
    with week.workspace() as workspace:
        assert [each.state for each in notices.undelivered(workspace)] == ["abandoned"]
    assert "It is a pager" in week.dq("validate", status=2).output


@pytest.mark.parametrize("value", ["daily", "mondy", "monday 25:00", ["monday"]])
def test_a_bad_day_is_located(week, value):
    watch(week, digest=value)
    lines = enumerate(week.config.read_text().splitlines(), 1)
    line = next(number for number, text in lines if "digest" in text)
    said = week.dq("report", status=2).output
    assert f"dq.yaml:{line}" in said or f"dq.yaml:{line + 1}" in said
    assert ('Did you mean "monday"' in said) == (value == "mondy")


@pytest.mark.parametrize("is_guest", [False, True], ids=["own", "guest"])
@pytest.mark.slow
def test_the_sensor_sends_it(daemon, is_guest, monkeypatch):
    from dq_assets import build_metrics

    monkeypatch.setattr("dq_assets.orchestration.automation.sensors._PATIENCE", 30)
    with Webhook() as hook:
        daemon.load(
            "2026-03-10", top={"channels": {"hook": {"webhook": hook.url, "digest": "weekly"}}}
        )
        if is_guest:
            daemon.repository = build_metrics(daemon.shop.config).get_repository_def()
        for now in ("2026-03-10", "2026-03-16T08:59", "2026-03-16T09:00", "2026-03-16T09:01"):
            daemon.at(now)
            daemon.evaluate("dq_notify")
    assert periods(hook) == [("03-09", "03-16")]
