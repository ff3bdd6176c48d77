"""Stand-ins for Dagster's daemon, which tick and run in this process."""

import dagster as dg

from dq_assets.orchestration.definitions.own import build_own
from dq_assets.orchestration.tags import range_tags
from dq_assets_tests.support.shop import instant

ROWS = dg.AssetKey(["orders", "rows"])
QUIET = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}


class Host:
    """An instance, and a clock of the test's own."""

    def __init__(self, shop, clock, instance):
        self.shop, self.clock, self.instance = shop, clock, instance
        self.cursors = {}

    def at(self, now):
        """Move the clock. A bare time of day is on 10 March 2026."""
        self.clock.move_to(instant(now if "-" in now else f"2026-03-10T{now}"))

    def evaluate(self, sensor="dq_collect"):
        context = dg.build_sensor_context(
            self.instance, self.cursors.get(sensor), repository_def=self.repository
        )
        tick = self.repository.get_sensor_def(sensor).evaluate_tick(context)
        self.cursors[sensor] = tick.cursor
        return tick

    def execute(self, job, keys=None, partition=None, tags=None, config=None):
        tags = {**(tags or {}), **({"dagster/partition": partition} if partition else {})}
        return job.execute_in_process(
            QUIET | (config or {}),
            self.instance,
            asset_selection=keys,
            tags=tags,
            raise_on_error=False,
        )


class Daemon(Host):
    """Ticks what Dagster's daemon would, at a time of the test's choosing."""

    def load(self, now, metrics=None, **settings):
        self.at(now)
        self.shop.configure(metrics, **settings)
        self.repository = build_own(self.shop.config).get_repository_def()

    def sense(self, now):
        self.at(now)
        return self.evaluate()

    @property
    def schedule(self):
        (found,) = (each for each in self.repository.schedule_defs if "collect" in each.name)
        return found

    def tick_schedule(self, now):
        self.at(now)
        context = dg.build_schedule_context(self.instance, repository_def=self.repository)
        return self.schedule.evaluate_tick(context)

    def run(self, tick):
        """Execute a tick's requests, and return whether each succeeded."""
        return [
            self.execute(
                self.repository.get_job(each.job_name or self.schedule.job_name),
                each.asset_selection,
                tags=each.tags,
            ).success
            for each in tick.run_requests
        ]

    def cycle(self, now):
        return self.run(self.sense(now))

    def materialize(self, now, keys, first, last):
        self.at(now)
        return self.execute(
            self.repository.get_implicit_global_asset_job_def(), keys, tags=range_tags(first, last)
        )

    def materializations(self, key=ROWS):
        records = self.instance.fetch_materializations(key, 1000, ascending=True).records
        return [
            (
                each.partition_key,
                {k: v.value for k, v in each.asset_materialization.metadata.items()},
            )
            for each in records
        ]

    def shown(self, key=ROWS):
        """Return each partition's latest value."""
        return {partition: facts.get("value") for partition, facts in self.materializations(key)}

    def run_now(self, now, select):
        self.at(now)
        config = {**QUIET, "ops": {"dq_trigger": {"config": {"select": select}}}}
        job = self.repository.get_job("dq_run_now")
        return job.execute_in_process(config, self.instance, raise_on_error=False)

    def checks(self, key=ROWS):
        history = self.instance.event_log_storage.get_asset_check_execution_history(
            dg.AssetCheckKey(key, "thresholds"), 1000
        )
        return {each.partition: each.evaluation for each in reversed(history) if each.evaluation}
