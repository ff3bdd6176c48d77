import json
import sqlite3
import time
from contextlib import closing

import pytest
import time_machine
import yaml

from dq_assets import Client, DqError
from dq_assets.client import ApiError, GateError
from dq_assets.core.project import stable_uuid
from dq_assets.web import limits
from dq_assets_tests.support.serving import TOKEN
from dq_assets_tests.web.hosting import BEARER, TRIGGER, Hosted

NOW = "2026-03-10T16:15"
ORDERS = {"tableUuids": ["orders"]}


@pytest.fixture
def hosted(shop):
    shop.fill("2026-03-10 12:00", "2026-03-10 16:00")
    metrics = {
        "rows": {"type": "row_count"},
        "few": {"type": "row_count", "schedule": "scheduled", "monitor": {"max": 2}},
        "broken": {"type": "sum", "column": "gone", "schedule": "scheduled"},
        "resting": {"type": "row_count", "schedule": "scheduled", "paused": True},
    }
    shop.configure(metrics, interval="hour", schedule="triggered", backfill="4h")
    content = yaml.safe_load(shop.config.read_text())
    content["sources"]["crm"] = content["sources"]["shop"].copy()
    content["tables"]["leads"] = {"source": "crm", "metrics": {"rows": {"type": "row_count"}}}
    shop.config.write_text(yaml.safe_dump(content))
    return Hosted(shop, NOW)


def post(hosted, body=ORDERS, path=TRIGGER, headers=BEARER):
    content = json.dumps(body) if isinstance(body, dict | list) else body
    return hosted.http.post(path, content=content, headers=headers)


def recorded(hosted):
    with hosted.live.last_good.store.read() as db:
        return db.exec_driver_sql("SELECT count(*) FROM dq_triggers").scalar()


def test_a_trigger_goes_from_pending_to_its_verdict(shop, hosted):
    access = hosted.http.post("/api/v1/token/refresh/", json={"refresh": TOKEN}).json()["access"]
    headers = {"Authorization": f"Bearer {access}"}
    workspace, source = stable_uuid("workspace", "default"), stable_uuid("source", "shop")
    path = f"/api/v1/ws/{workspace}/sources/{source}/trigger/"
    table = stable_uuid("table", "orders")
    made = post(hosted, {"tableUuids": [table.upper()], "userDefinedId": "load-1"}, path, headers)
    assert made.status_code == 201
    assert made.json()["tableUuids"] == [table]
    assert made.json()["triggerStatus"]["status"] == "pending"

    shop.collect_quickly(NOW)
    for query in ({"userDefinedId": "load-1"}, {"triggerUuid": made.json()["triggerUuid"]}):
        verdict = hosted.http.get(TRIGGER, params=query, headers=headers).json()["triggerStatus"]
        assert (verdict["status"], verdict["incidentsCount"]) == ("completed", 0)
        assert verdict["summary"]["numMonitorsPassed"] == 1
    assert shop.values("orders.rows")["2026-03-10T15:00"] == 3
    waiting = post(hosted).json()
    assert (waiting["ignored"], waiting["triggerStatus"]["status"]) == (False, "pending")
    shop.collect_quickly(NOW)
    query = {"triggerUuid": waiting["triggerUuid"]}
    again = hosted.http.get(TRIGGER, params=query, headers=headers).json()
    assert (again["ignored"], again["triggerStatus"]["status"]) == (True, "completed")


def test_an_id_names_one_trigger(hosted):
    first = post(hosted, {**ORDERS, "userDefinedId": "x"}).json()
    assert post(hosted, {**ORDERS, "userDefinedId": "x"}).json() == first
    assert recorded(hosted) == 1
    elsewhere = TRIGGER.replace("shop", "crm")
    for path, query, status in [
        (elsewhere, "userDefinedId=x", 404),
        (TRIGGER, f"userDefinedId=y&triggerUuid={first['triggerUuid']}", 404),
        (TRIGGER, "userDefinedId=%00", 404),
        (TRIGGER, "", 422),
    ]:
        assert hosted.http.get(f"{path}?{query}", headers=BEARER).status_code == status


def verdict(hosted, path=TRIGGER):
    reply = hosted.http.get(path, params={"userDefinedId": "x"}, headers=BEARER)
    status = reply.json().get("triggerStatus")
    return (status["status"], status["incidentsCount"]) if status else reply.status_code


def test_a_repeated_id_takes_on_new_targets_within_its_source(shop, hosted):
    crm = TRIGGER.replace("shop", "crm")
    first = post(hosted, {**ORDERS, "userDefinedId": "x"}).json()
    shop.collect_quickly(NOW)
    assert verdict(hosted) == ("completed", 0)
    other = post(hosted, {"metricUuids": ["leads.rows"], "userDefinedId": "x"}, crm).json()
    assert other["triggerUuid"] != first["triggerUuid"]
    assert (verdict(hosted), verdict(hosted, crm)) == (("completed", 0), ("pending", 0))

    second = post(hosted, {"metricUuids": ["orders.few"], "userDefinedId": "x"}).json()
    assert (second["triggerUuid"], verdict(hosted)) == (first["triggerUuid"], ("pending", 0))
    assert (second["tableUuids"], len(second["metricUuids"])) == (first["tableUuids"], 1)
    shop.collect_quickly(NOW)
    assert verdict(hosted) == ("completed", 1)
    result = shop.dq("trigger", "orders", "leads.rows", "--id", "x", status=2)
    assert "one source at a time" in result.output


def test_an_id_gives_no_verdict_while_a_request_with_it_stands_refused(shop, hosted):
    first = post(hosted, {**ORDERS, "userDefinedId": "x"}).json()
    shop.collect_quickly(NOW)
    later = {"metricUuids": ["orders.later"], "userDefinedId": "x"}
    assert (post(hosted, later).status_code, verdict(hosted)) == (404, 409)
    post(hosted, {**ORDERS, "userDefinedId": "x"})
    assert "orders.later" in hosted.http.get(f"{TRIGGER}?userDefinedId=x", headers=BEARER).text
    by_uuid = {"triggerUuid": first["triggerUuid"]}
    assert hosted.http.get(TRIGGER, params=by_uuid, headers=BEARER).status_code == 200

    shop.config.write_text(shop.config.read_text().replace("few:", "later:"))
    assert (post(hosted, later).status_code, verdict(hosted)) == (201, ("pending", 0))


def test_a_bad_request_gets_its_cause_and_records_nothing(hosted):
    large = b" " * (limits.MAX_BODY + 1)
    for request, status, cause in [
        ({"headers": {}}, 401, "Authorization: Bearer"),
        ({"headers": {"Authorization": "Bearer nope"}, "body": "{"}, 401, "wrong"),
        ({"headers": {"Authorization": "Bearer é".encode()}}, 401, "wrong"),
        ({"path": TRIGGER.replace("default", "other")}, 404, 'no workspace "other"'),
        ({"path": TRIGGER.replace("shop", "shap")}, 404, 'Did you mean "shop"'),
        ({"body": {"tableUuids": ["orders", "order"]}}, 404, 'no table "order"'),
        ({"body": {"tableUuids": ["leads"]}}, 404, 'in the source "crm"'),
        ({"body": {"metricUuids": ["leads.rows"]}}, 404, 'in the source "crm"'),
        ({"body": large}, 413, "1 MiB"),
        ({"body": iter([large[:9], large[9:]])}, 413, "1 MiB"),
        ({"body": {}}, 422, "at least one"),
        ({"body": "{"}, 422, "Invalid JSON"),
        ({"body": "[" * 100_000}, 422, "Invalid JSON"),
        ({"body": b"\xff\xfe"}, 422, "Invalid JSON"),
        ({"body": '{"tableUuids": ["\\ud800"]}'}, 422, "Invalid JSON"),
        ({"body": {"tableUuids": "orders"}}, 422, "tableUuids"),
        ({"body": {**ORDERS, "metricUuid": ["orders.few"]}}, 422, 'write "metricUuids"'),
        ({"body": {**ORDERS, "metric_uuids": ["orders.few"]}}, 422, 'write "metricUuids"'),
        ({"body": {**ORDERS, "userDefinedId": "a\n"}}, 422, "printable"),
        ({"body": {**ORDERS, "userDefinedId": "a" * 257}}, 422, "256"),
    ]:
        response = post(hosted, **request)
        assert (response.status_code, cause in response.json()["detail"]) == (status, True), cause
    assert recorded(hosted) == 0


def test_too_many_triggers_are_told_when_to_come_back(shop, hosted, monkeypatch):
    monkeypatch.setattr(limits, "TRIGGERS_PER_MINUTE", 2)
    assert post(hosted, headers={}).status_code == 401
    responses = [post(hosted) for _ in range(3)]
    assert [each.status_code for each in responses] == [201, 201, 429]
    assert 0 < int(responses[-1].headers["Retry-After"]) <= 30
    assert recorded(hosted) == 2


def test_nothing_is_accepted_while_the_file_is_broken_or_the_store_is_away(shop, hosted):
    sound = shop.config.read_text()
    shop.config.write_text(sound.replace("row_count", "row_cuont"))
    refused = post(hosted)
    assert (refused.status_code, "row_cuont" in refused.json()["detail"]) == (503, True)
    shop.config.write_text(sound)
    assert post(hosted).status_code == 201
    with closing(sqlite3.connect(hosted.live.last_good.store.place)) as store:
        store.execute("ALTER TABLE dq_demands RENAME TO elsewhere")
    refused = post(hosted)
    assert (refused.status_code, "The store" in refused.json()["detail"]) == (503, True)
    assert recorded(hosted) == 1


def test_an_access_token_survives_a_restart_and_then_expires(shop, hosted):
    assert hosted.http.post("/api/v1/token/refresh", json={"refresh": ""}).status_code == 401
    access = hosted.http.post("/api/v1/token/refresh", json={"refresh": TOKEN}).json()["access"]
    restarted, headers = Hosted(shop, NOW), {"Authorization": f"bearer {access}"}
    assert post(restarted, headers=headers).status_code == 201
    assert restarted.http.post("/api/v1/token/refresh", json={"refresh": access}).status_code == 401
    with time_machine.travel(time.time() + 3602):
        assert post(restarted, headers=headers).status_code == 401


def test_the_client_gates_a_pipeline(shop, hosted):
    with hosted.listening() as url:
        client = Client(url)
        clean = client.trigger("shop", tables="orders", id="load 1/2")
        with pytest.raises(GateError, match="no verdict after"):
            client.wait(clean, timeout=0.02)
        faults = {
            "few": "orders.few: 1 incident",
            "broken": "orders.broken: .*gone",
        }
        faulty = {name: client.trigger("shop", metrics=[f"orders.{name}"]) for name in faults}
        shop.collect_quickly(NOW)
        assert client.wait(clean, poll=0).passed
        assert client.status("shop", id="load 1/2").uuid == clean.uuid
        for name, cause in faults.items():
            with pytest.raises(GateError, match=cause):
                client.wait(faulty[name], poll=0)
        assert client.wait(faulty["few"], poll=0, check=False).incidents == 1
        with pytest.raises(ApiError, match="wrong") as refused:
            Client(url, "nope").wait(clean, poll=0)
        assert refused.value.status == 401
    with pytest.raises(GateError, match="did not answer"):
        client.wait(clean, timeout=0.05, poll=0.01)


def test_the_client_needs_a_token():
    with pytest.raises(DqError, match="DQ_API_TOKEN"):
        Client()
