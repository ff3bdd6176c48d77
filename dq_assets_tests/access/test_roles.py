"""What a viewer cannot do, and whose name an editor's actions bear."""

import json
import re

import pytest

from dq_assets import Client
from dq_assets_tests.access.conftest import Team
from dq_assets_tests.access.provider import Provider, account
from dq_assets_tests.incidents.conftest import Watched, lose
from dq_assets_tests.support.endpoints import Webhook
from dq_assets_tests.web.hosting import Hosted

MUTATION = "mutation { anyNewOne }"


@pytest.fixture
def viewer(shop):
    shop.configure()
    hosted = Hosted(shop, "2026-03-10T16:15")
    token = shop.dq("token", "create", "wall").stdout.strip()
    hosted.http = hosted.stranger()
    hosted.http.headers["Authorization"] = f"Bearer {token}"
    return hosted


def test_a_viewer_may_use_no_route_that_writes_not_even_one_that_is_yet_to_come(viewer):
    described = viewer.http.get("/api/openapi.json").json()["paths"]
    calls = {(method, path) for path, methods in described.items() for method in methods}
    writing = {call for call in calls if call[0] != "get"} - {("post", "/api/v1/token/refresh")}
    assert len(writing) >= 4
    writing |= {("post", "/report_asset_materialization/a"), ("post", "/graphql/a")}
    writing |= {(method, "/api/v1/new") for method in ("post", "put", "patch", "delete")}
    for method, path in writing:
        refusal = viewer.http.request(method, re.sub("{.*?}", "1", path))
        assert (refusal.status_code, "takes an editor" in refusal.text) == (403, True), path
    assert viewer.reached_dagster == []
    for path in ("/dq/", "/dq/metrics/orders.rows", "/api/prometheus", "/api/v1/incidents", "/"):
        assert viewer.http.get(path).status_code == 200, path


def test_a_viewers_graphql_holds_no_mutation_however_it_is_sent(viewer):
    http, raw = viewer.http, {"Content-Type": "application/graphql"}
    refusals = [
        http.post("/graphql", json={"query": MUTATION}),
        http.post("/graphql", json={"query": f"query A {{ a }} # b\n{MUTATION}"}),
        http.post("/graphql", json=[{"query": MUTATION}]),
        http.post("/graphql", content='{"query": "\\u006dutation { a }"}'),
        http.post("/graphql", content=json.dumps({"query": MUTATION}).encode("utf-16")),
        http.post("/graphql", content=MUTATION, headers=raw),
        http.post("/graphql", params={"query": MUTATION}, json={"query": "{ a }"}),
        http.get("/graphql", params={"query": ["{ a }", MUTATION]}),
    ]
    assert ({each.status_code for each in refusals}, viewer.reached_dagster) == ({403}, [])
    body = json.dumps({"query": '{ mutation: assets(prefix: "mutation") { id } }'})
    assert http.post("/graphql", content=body).text == f"dagster read {len(body)}"

    with http.websocket_connect("ws://127.0.0.1:3000/graphql") as socket:
        assert socket.receive_text() == "dagster"
        for query, answer in ((MUTATION, "error"), ("subscription { a }", "start")):
            socket.send_json({"type": "start", "id": "1", "payload": {"query": query}})
            assert socket.receive_json()["type"] == answer


def test_the_timeline_and_the_notice_name_who_acted(tmp_path):
    with Webhook() as hook, Provider() as provider:
        watched = Watched(tmp_path, hook).begin()
        watched.live(lose(100))
        incident, team = watched.listed()[0]["id"], Team(watched, provider, watched.now)
        path = f"/api/v1/incidents/{incident}/acknowledge"
        for claims in (
            account("lead@example.com"),
            account("lead@example.com", "platform", email_verified=False, sub="42"),
        ):
            assert team.sign_in(claims)[0].post(path, json={"by": "someone else"}).is_success
        viewer, editor = (team.sign_in(account(f"{n}@example.com"))[0] for n in ("guest", "lead"))
        page = f"/dq/incidents/{incident}"
        assert [">Close<" in http.get(page).text for http in (viewer, editor)] == [False, True]
        watched.dq("incidents", "ack", incident, "--by", "operator", now=watched.now)
        token = watched.dq("token", "create", "chat-bot", "--role", "editor").stdout
        with team.hosted.listening() as url:
            Client(url, token).act(incident, "acknowledge")
            timeline = Client(url, token).act(incident, "close", by="on-call")["timeline"]
        assert [each["by"] for each in timeline if each["by"]] == [
            "lead@example.com",
            "lead@example.com (id 42)",
            "operator",
            "token chat-bot",
            "on-call (token chat-bot)",
        ]
        assert watched.collect() == ["closed"]
        assert hook.received[-1]["by"] == "on-call (token chat-bot)"
        assert "Closed by on-call (token chat-bot)." in hook.received[-1]["text"]


@pytest.mark.parametrize(
    ("action", "event", "by"),
    [("accept", "new_normal", "lead"), ("reject", "closed", "lead"), ("ack", "recovered", None)],
)
def test_a_notice_names_only_whoever_ended_the_incident(tmp_path, action, event, by):
    with Webhook() as hook:
        watched = Watched(tmp_path, hook).begin({"rows": {"type": "row_count"}})
        watched.live(lose(50))
        watched.act(action, watched.listed()[0]["id"], "--by", "lead")
        if not by:
            watched.live(days=2)
        notice = hook.received[-1]
        assert (notice["event"], notice["by"], "by lead" in notice["text"]) == (event, by, bool(by))
