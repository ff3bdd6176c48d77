"""Whatever happens to a table, and in whatever order, a gross fault is neither passed nor hidden.

Two projects watch one warehouse, the second with more metrics. Both are held to a model that knows
only which faults are in each day's rows.
"""

import shutil
from collections import defaultdict

import pandas as pd
import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

from dq_assets.service.collecting import agenda
from dq_assets.service.collecting.collector import Collector
from dq_assets.service.notifying import notices
from dq_assets.service.triggering import triggers
from dq_assets_tests.support.endpoints import Webhook
from dq_assets_tests.support.nightly import Nightly, date, morning_after
from dq_assets_tests.support.shop import instant

CLEAN_DAYS, ROWS, LOOKBACK = 42, 150, 3
FEW = {
    "total": {"type": "sum", "column": "amount"},
    "no_email": {"type": "null_percent", "column": "email"},
}
MORE = FEW | {
    "rows": {"type": "row_count", "monitor": {"max": 5000}},
    "by_country": {"type": "row_count", "slice_by": ["country"]},
    "mean": {"type": "avg", "column": "amount"},
    "profile": {"type": "profile"},
}
SHOWN_BY = {"missing": "orders.total", "cents": "orders.total", "nulls": "orders.no_email"}
PROFILED_IN = {"missing": None, "cents": "amount", "nulls": "email"}
faults = st.sampled_from(sorted(SHOWN_BY))
picks = st.integers(0, 20)


def pick(choices, which):
    return sorted(choices)[which % len(choices)]


class Project(Nightly):
    """A project of its own, on the warehouse of another."""

    def __init__(self, folder, warehouse, hook):
        self.folder, self.config, self.database = folder, folder / "dq.yaml", warehouse.database
        self.hook, self.told = hook, 0

    def watch(self, metrics, schedule):
        channels = {"channels": {"hook": {"webhook": self.hook.url}}}
        super().watch(metrics, top=channels, schedule=schedule, lookback=f"{LOOKBACK}d")

    def is_stopped(self, now):
        with self.workspace() as workspace:
            trigger = triggers.request(workspace, metrics=workspace.project.metrics, now=now)
            verdict = Collector(workspace, lambda: now).await_verdict(trigger)
        assert verdict.status == "completed"
        return bool(verdict.incidents)

    def read_again(self, day, now):
        with self.workspace() as workspace:
            metrics = workspace.project.select()
            span = instant(date(day)), instant(date(day + 1))
            tasks = agenda.on_purpose(workspace, metrics, *span, now)
            list(Collector(workspace, lambda: now).backfill(tasks))

    def news(self, now):
        with self.workspace() as workspace:
            notices.dispatch(workspace, now)
        news, self.told = self.hook.received[self.told :], len(self.hook.received)
        return news


class Pipeline(RuleBasedStateMachine):
    def __init__(self, folder, hooks):
        super().__init__()
        self.shop = Nightly(folder, ROWS)
        self.shop.load(*range(CLEAN_DAYS))
        self.projects = []
        for name, hook in zip(("few", "more"), hooks, strict=True):
            (folder / name).mkdir()
            hook.received.clear()
            self.projects.append(Project(folder / name, self.shop, hook))
        self.today, self.minutes = CLEAN_DAYS - 1, 0
        self.broken = set()
        """The faults that the next load will have."""
        self.truth = defaultdict(set)
        """The faults in each day's rows."""
        self.excused = defaultdict(set)
        """The metrics whose alarm of each day a person has rejected."""
        self.accepted = set()
        """The faults that a person has called the new normal."""
        self.seen, self.gated_day = set(), self.today

    def teardown(self):
        shutil.rmtree(self.shop.folder)

    @initialize(schedule=st.sampled_from(["triggered", None]))
    def set_up(self, schedule):
        self.is_triggered = schedule == "triggered"
        for project, metrics in zip(self.projects, (FEW, MORE), strict=True):
            project.watch(metrics, schedule)
        self.gate()

    def now(self):
        self.minutes += 1
        return instant(morning_after(self.today)) + 60 * self.minutes

    def write(self, day, damage):
        self.shop.alter(day, "DELETE FROM orders")
        before = self.truth[day]
        self.truth[day] = {"missing"} if "missing" in damage else set(damage)
        # A rejection holds for a metric whose value is the same as before.
        changed = before ^ self.truth[day]
        self.excused[day] -= set(map(SHOWN_BY.get, SHOWN_BY if "missing" in changed else changed))
        if "missing" not in damage:
            self.shop.load(day)
        if "nulls" in damage:
            self.shop.alter(day, "UPDATE orders SET email = NULL")
        if "cents" in damage:
            self.shop.alter(day, "UPDATE orders SET amount = amount * 100")

    def night(self):
        self.today, self.minutes = self.today + 1, 0
        self.write(self.today, self.broken)

    def standing(self, day):
        found = self.truth[day] - self.accepted
        return {fault for fault in found if SHOWN_BY[fault] not in self.excused[day]}

    def listen(self):
        """Check the notices of a reading that has just covered today."""
        faulty = self.standing(self.today)
        # Under a missing load, nobody can tell whether an earlier fault went on.
        begun = faulty - self.seen
        for project in self.projects:
            news = project.news(self.now())
            alarms = [each for each in news if each["event"] in ("opened", "worsened")]
            named = {member["metric"] for each in alarms for member in each["members"]}
            for fault in begun:
                is_heard = named if fault == "missing" else SHOWN_BY[fault] in named
                assert is_heard, (fault, [each["title"] for each in news])
            if project is self.projects[1] and not (self.accepted or any(self.excused.values())):
                self.check_profile(project)
            for each in news:
                if each["event"] in ("recovered", "new_normal"):
                    self.check_ending(each, faulty)
        self.seen = faulty | (self.seen if "missing" in self.truth[self.today] else set())

    def check_profile(self, project):
        """The profile by itself has an incident going on in each damaged column, and no other."""
        groups, today = project.json("incidents"), self.truth[self.today]
        members = [m for g in groups for m in g["members"] if m["metric"] == "orders.profile"]
        ongoing = {m["slice"].get("column") for m in members if m["recovered_at"] is None}
        damaged = {PROFILED_IN[fault] for fault in today}
        assert ongoing >= damaged if "missing" in today else ongoing == damaged

    def check_ending(self, notice, faulty):
        """An incident may be over only if a sound day lies between its first and today."""
        for member in notice["members"]:
            first = member["window_start"][:10]
            days = [day for day in range(self.today + 1) if date(day) >= first]
            for fault in faulty:
                if member["metric"] == SHOWN_BY[fault]:
                    assert any(not self.truth[day] & {fault, "missing"} for day in days), notice[
                        "text"
                    ]

    @rule()
    def gate(self):
        first = self.gated_day + 1 if self.is_triggered else self.today
        days = range(min(first, self.today), self.today + 1)
        now = self.now()
        few, more = (project.is_stopped(now) for project in self.projects)
        if any(map(self.standing, days)):
            assert (few, more) == (True, True)
        if not (self.accepted or any(self.excused.values())):
            assert more or not few
        self.gated_day = self.today
        self.listen()

    def look(self):
        if self.is_triggered:
            return self.gate()
        now = self.now()
        for project in self.projects:
            assert not any(each.error for each in project.collect_quickly(now))
        return self.listen()

    @rule(nights=st.sampled_from([1, 1, 2, 14]))
    def days_pass(self, nights):
        for _ in range(nights):
            self.night()
            self.look()

    @rule(nights=st.integers(2, 6))
    def downtime(self, nights):
        for _ in range(nights):
            self.night()
        self.look()

    @rule(fault=faults)
    def pipeline_breaks(self, fault):
        self.broken.add(fault)
        self.days_pass(1)

    @precondition(lambda self: self.broken)
    @rule(which=picks)
    def pipeline_is_mended(self, which):
        self.broken.remove(pick(self.broken, which))
        self.days_pass(1)

    @rule(damage=st.sets(faults, max_size=2))
    def today_is_loaded_again(self, damage):
        self.write(self.today, damage)
        self.gate()

    @precondition(lambda self: any(self.truth.values()))
    @rule(which=picks)
    def old_day_is_repaired(self, which):
        day = pick([day for day, found in self.truth.items() if found], which)
        self.write(day, ())
        now = self.now()
        for project in self.projects:
            project.read_again(day, now)
        self.gate()

    @rule()
    def table_is_rebuilt_under_a_reading(self):
        self.night()
        self.shop.sql("CREATE TABLE kept AS SELECT * FROM orders")
        self.shop.sql("DELETE FROM orders")
        now = self.now()
        for project in self.projects:
            assert project.is_stopped(now)
            assert not [each for each in project.news(now) if each["event"] == "recovered"]
        self.shop.sql("INSERT INTO orders SELECT * FROM kept")
        self.shop.sql("DROP TABLE kept")
        # What the reload brings back may be told of as part of the outage, or on its own.
        self.seen |= self.truth[self.today]
        self.gate()
        for project in self.projects:
            values = project.values("orders.total")
            for day in range(CLEAN_DAYS, self.today + 1):
                is_empty = not values[f"{date(day)}T00:00"]
                assert is_empty == ("missing" in self.truth[day])

    @precondition(lambda self: self.seen)
    @rule(deed=st.sampled_from(["acknowledge", "close", "one-off"]))
    def someone_acts(self, deed):
        now = self.now()
        for project in self.projects:
            active = [g for g in project.json("incidents") if g["state"] == "open"]
            for group in active[:1]:
                words = ["reject", "--one-off"] if deed == "one-off" else [deed]
                project.dq("incidents", *words, group["id"], now=stamp(now))
                if deed == "one-off":
                    self.excuse(group)
        self.gate()

    @precondition(lambda self: self.seen and "missing" not in self.truth[self.today])
    @rule()
    def someone_accepts(self):
        now = self.now()
        for project in self.projects:
            for group in project.json("incidents", "--state", "active"):
                project.dq("incidents", "accept", group["id"], now=stamp(now))
                assert [each["event"] for each in project.news(now)] == ["new_normal"]
        self.accepted |= self.truth[self.today]
        self.gate()

    def excuse(self, group):
        for member in group["members"]:
            for day in range(self.today + 1):
                if date(day) >= member["window_start"][:10]:
                    self.excused[day].add(member["metric"])


def stamp(seconds):
    return f"{pd.Timestamp(seconds, unit='s'):%Y-%m-%dT%H:%M}"


@pytest.mark.parametrize("schedule", [pytest.param("triggered", marks=pytest.mark.slow), None])
def test_one_life_with_every_rule(tmp_path_factory, schedule):
    with Webhook() as one, Webhook() as other:
        life = Pipeline(tmp_path_factory.mktemp("shop"), (one, other))
        life.set_up(schedule)
        life.pipeline_breaks("cents")
        for damage in ({"missing"}, set(), {"nulls"}):
            life.today_is_loaded_again(damage)
        life.someone_acts("acknowledge")
        life.someone_acts("close")
        for damage in ({"cents", "nulls"}, {"missing"}):
            life.today_is_loaded_again(damage)
        life.old_day_is_repaired(0)
        life.downtime(4)
        life.table_is_rebuilt_under_a_reading()
        life.someone_acts("one-off")
        life.pipeline_is_mended(0)
        life.pipeline_breaks("nulls")
        life.someone_accepts()
        life.days_pass(2)
        life.pipeline_breaks("missing")


@pytest.mark.parametrize("examples", [2, pytest.param(150, marks=pytest.mark.slow)])
def test_no_false_all_clear(tmp_path_factory, examples):
    chosen = settings(
        max_examples=examples,
        stateful_step_count=12,
        phases=[Phase.generate],  # Each example takes seconds, so shrinking would take hours.
        suppress_health_check=list(HealthCheck),
    )
    with Webhook() as one, Webhook() as other:
        run_state_machine_as_test(
            lambda: Pipeline(tmp_path_factory.mktemp("shop"), (one, other)), settings=chosen
        )
