"""Dagster+: dagster-cloud's own instance and storage classes, talking to a stand-in."""

import socket

import dagster as dg
import pytest
import time_machine

from dq_assets.orchestration.instance import default_settings
from dq_assets_tests.deployment.conftest import Deployment
from dq_assets_tests.hosts.plus import Api, serve
from dq_assets_tests.orchestration.toy import open_kind
from dq_assets_tests.support.shop import instant

pytestmark = pytest.mark.slow

ROWS = dg.AssetKey(["dq", "orders", "rows"])
CHECK = dg.AssetCheckKey(ROWS, "thresholds")
NULLS = {"type": "null_percent", "column": "email", "monitor": {"max": 5, "blocking": True}}


@pytest.fixture
def api(tmp_path_factory):
    with open_kind("stock sqlite", None, tmp_path_factory.mktemp("service")) as instance:
        yield (api := Api(instance))
    assert api.refused == []


@pytest.fixture
def port(api, monkeypatch):
    """The stand-in's. No other address can be looked up or connected to meanwhile."""

    def allow(address):
        if tuple(address[:2]) != ("127.0.0.1", port):
            others.append(address)
            raise ConnectionRefusedError(address)

    others, look_up, connect = [], socket.getaddrinfo, socket.socket.connect
    with serve(api) as port:
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(socket, "getaddrinfo", lambda *a, **k: allow(a) or look_up(*a, **k))
        monkeypatch.setattr(socket.socket, "connect", lambda s, to: allow(to) or connect(s, to))
        yield port
    assert others == []


@pytest.fixture
def plus(shop, port, tmp_path_factory):
    pytest.importorskip("dagster_cloud")
    settings = {
        "instance_class": {
            "module": "dagster_cloud.instance",
            "class": "DagsterCloudAgentInstance",
        },
        "dagster_cloud_api": {
            "url": f"http://127.0.0.1:{port}",
            "agent_token": "stand-in",
            "deployment": "prod",
            "retries": 0,
        },
        "user_code_launcher": {
            "module": "dagster_cloud.workspace.user_code_launcher",
            "class": "ProcessUserCodeLauncher",
        },
        "compute_logs": default_settings("")["compute_logs"],
    }
    shop.fill("2026-02-01", "2026-03-13", "6h")
    with (
        time_machine.travel(instant("2026-03-10T03:00")) as clock,
        dg.DagsterInstance.local_temp(str(tmp_path_factory.mktemp("agent")), settings) as instance,
    ):
        assert type(instance.run_storage).__name__ == "GraphQLRunStorage"
        assert type(instance.event_log_storage).__name__ == "GraphQLEventLogStorage"
        yield Deployment(shop, clock, instance)


def observed(api):
    records = api.instance.fetch_observations(ROWS, 1000, ascending=True).records
    return {r.partition_key: r.asset_observation.metadata["value"].value for r in records}


def passes(api):
    """Return the results that Dagster shows of each partition."""
    found = api.instance.event_log_storage.get_asset_check_partition_info([CHECK])
    current = [each for each in found if each.is_current and each.partition_key]
    return {e.partition_key: e.latest_execution_status.value == "SUCCEEDED" for e in current}


def test_a_run_costs_one_credit_whatever_it_reads_or_reports(shop, plus, api):
    metrics = {"rows": {"type": "row_count", "monitor": {"min": 1}}, "nulls": NULLS}
    shop.configure(metrics, backfill="20d")
    shop.sql("DELETE FROM orders WHERE created_at LIKE '2026-03-09%'")
    plus.load()
    assert plus.settle() == api.credits() == 2, "one to read, and one to report the history"
    days = [day[:10] for day in shop.values("orders.rows")]
    assert len(days) == 20
    assert observed(api) == dict.fromkeys(days, 4) | {"2026-03-09": 0}
    assert passes(api) == dict.fromkeys(days, True) | {"2026-03-09": False}

    shop.add(["2026-03-09 12:00:00"])
    plus.at("2026-03-11T03:00")
    assert (plus.settle(), api.credits()) == (1, 3)
    assert [observed(api)[day] for day in ("2026-03-09", "2026-03-10")] == [1, 4]
    assert all(passes(api).values())
    assert plus.evaluate("dq_notify").skip_message == "Every notice is delivered."
    assert (plus.settle(), api.credits()) == (0, 3)


def test_gates_and_triggered_by(shop, plus, api):
    @dg.asset
    def orders() -> None: ...

    @dg.asset(deps=[orders])
    def report() -> None: ...

    metrics = {"rows": "row_count", "nulls": NULLS}
    shop.configure(metrics, asset="orders", triggered_by="orders", backfill="2d")
    plus.load(orders, report)
    assert plus.materialize("orders", "report").success
    before = api.credits()
    assert plus.settle() == api.credits() - before == 1
    assert observed(api) == {"2026-03-08": 4, "2026-03-09": 4}
    plus.evaluate("dq_notify")

    shop.sql("UPDATE orders SET email = NULL")
    assert not plus.materialize("orders", "report").is_node_success("report")


def test_failures_lost_runs_and_runs_by_hand(shop, plus, api):
    shop.configure(backfill="2d")
    plus.load()
    (request,) = plus.tick()
    job = plus.repository.get_job(request.job_name)
    for _ in range(3):
        run = plus.instance.create_run_for_job(
            job, run_config=request.run_config, tags=request.tags
        )
        assert plus.tick() == []
        plus.instance.report_run_failed(run)
    assert "3 runs died" in plus.evaluate().skip_message

    plus.at("03:01")
    shop.sql("ALTER TABLE orders RENAME TO away")
    assert not plus.launch(*plus.tick()).success
    assert passes(api) == {"2026-03-09": False}
    shop.sql("ALTER TABLE away RENAME TO orders")
    plus.at("03:05")
    for _ in range(2):
        plus.settle()
    assert passes(api) == {"2026-03-08": True, "2026-03-09": True}

    before = api.credits()
    assert plus.materialize("dq/orders/rows", partition="2026-03-09").success
    assert api.credits() - before == 2
    for name in ("dq_run_now", "dq_housekeeping"):
        assert plus.execute(plus.repository.get_job(name)).success
