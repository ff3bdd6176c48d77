import sys

import dagster as dg
import pytest
import time_machine
from dagster._annotations import is_public

from dq_assets import build_definitions
from dq_assets_tests.orchestration.toy import open_kind
from dq_assets_tests.support.daemons import Host
from dq_assets_tests.support.shop import instant


class Deployment(Host):
    """A user's definitions with ours merged in, on a stock instance, and its daemon's part."""

    def load(self, *assets, jobs=(), others=(), **options):
        ours = build_definitions(self.shop.config, key_prefix="dq", **options)
        merged = dg.Definitions.merge(dg.Definitions(assets, jobs=jobs), ours, *others)
        self.repository = merged.get_repository_def()
        self.repository.load_all_definitions()

    def materialize(self, *keys, partition=None, tags=None):
        job = self.repository.get_implicit_global_asset_job_def()
        return self.execute(job, [dg.AssetKey.from_user_string(k) for k in keys], partition, tags)

    def tick(self, sensor="dq_collect"):
        return self.evaluate(sensor).run_requests

    def launch(self, request, sensor="dq_collect"):
        job = self.repository.get_job(request.job_name or sensor)
        tags = {**request.tags, "dagster/sensor_name": sensor}
        return self.execute(job, tags=tags, config=request.run_config)

    def settle(self, name="dq"):
        """Tick and run until nothing is due or unreported, and return the number of runs."""
        runs = 0
        for sensor in (f"{name}_collect", f"{name}_report"):
            while requests := self.tick(sensor):
                assert all(self.launch(each, sensor).success for each in requests)
                runs += len(requests)
                assert runs < 10
        return runs

    def shown(self, key="dq/orders/rows"):
        """Return each partition's latest value in Dagster."""
        key = dg.AssetKey.from_user_string(key)
        records = self.instance.fetch_materializations(key, 1000, ascending=True).records
        latest = {r.partition_key: r.asset_materialization.metadata.get("value") for r in records}
        return {partition: value and value.value for partition, value in latest.items()}


def _public_only(instance, name):
    """Fail any test in which our code asks a host's instance for more than its documented API."""
    caller = sys._getframe(1).f_globals["__name__"]
    is_hosts = type(instance) is dg.DagsterInstance
    if is_hosts and caller.startswith("dq_assets.") and hasattr(dg.DagsterInstance, name):
        member = getattr(dg.DagsterInstance, name)
        if not is_public(member):
            pytest.fail(f"{caller} uses DagsterInstance.{name}, which is not public.")
    return object.__getattribute__(instance, name)


@pytest.fixture
def deployment(shop, request, tmp_path_factory, monkeypatch):
    monkeypatch.setattr(dg.DagsterInstance, "__getattribute__", _public_only, raising=False)
    with (
        time_machine.travel(instant("2026-03-10T03:00")) as clock,
        open_kind("ephemeral", request, tmp_path_factory.mktemp("stock")) as instance,
    ):
        yield Deployment(shop, clock, instance)
