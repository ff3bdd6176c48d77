import pandas as pd
import pytest

from dq_assets.service.incidents.groups import list_groups
from dq_assets.service.notifying import notices
from dq_assets_tests.support.endpoints import Webhook
from dq_assets_tests.support.nightly import CLEAN_DAYS, Nightly, date, morning_after
from dq_assets_tests.support.shop import Shop, instant

START = pd.Timestamp("2026-03-02")


class Story(Shop):
    """A shop whose time is counted in hours from `START`, with a webhook that hears of it all."""

    def __init__(self, folder, hook):
        super().__init__(folder)
        self.hook = hook

    def watch(self, metrics=None, channels=None, *, table=None, **monitor):
        """By default, expect at least two rows in each hour."""
        self.configure(
            metrics or {"rows": {"type": "row_count", "monitor": {"min": 2, **monitor}}},
            top={"channels": channels or {"hook": {"webhook": self.hook.url}}},
            **{"interval": "hour", "start": str(START.date()), **(table or {})},
        )

    def load(self, pattern, first=0, **values):
        """Add as many rows to each hour as its digit says."""
        times = [
            START + pd.Timedelta(hours=first + hour, minutes=row)
            for hour, digit in enumerate(pattern)
            for row in range(int(digit))
        ]
        self.add(times, **values)

    def at(self, hour):
        return instant(START) + hour * 3600

    def check(self, *hours):
        for hour in hours:
            self.collect_quickly(self.at(hour))
            self.dispatch(hour)

    def dispatch(self, hour):
        with self.workspace() as workspace:
            notices.dispatch(workspace, self.at(hour))

    def groups(self):
        with self.workspace() as workspace:
            return list_groups(workspace)[::-1]

    def outline(self):
        """Return each group's first hour, the hour at which it ends, and its state."""
        return [
            (*((edge - self.at(0)) / 3600 for edge in group.span), group.state)
            for group in self.groups()
        ]


@pytest.fixture
def hook():
    with Webhook() as server:
        yield server


@pytest.fixture
def other_hook():
    with Webhook() as server:
        yield server


@pytest.fixture
def story(tmp_path, hook):
    return Story(tmp_path, hook)


@pytest.fixture
def pipeline(tmp_path, hook):
    from dq_assets_tests.incidents.pipeline import Pipeline  # It imports this module.

    return Pipeline(tmp_path, hook)


LEARNED = {
    "rows": {"type": "row_count"},
    "nulls": {"type": "null_percent", "column": "email"},
    "total": {"type": "sum", "column": "amount"},
    "mean": {"type": "avg", "column": "amount"},
}


def lose(percent):
    return f"DELETE FROM orders WHERE rowid % 100 < {percent}"


def nulls(percent):
    return f"UPDATE orders SET email = NULL WHERE rowid % 100 < {percent}"


class Watched(Nightly):
    """A nightly shop with learned monitors and a webhook, which lives one day at a time."""

    def __init__(self, folder, hook):
        super().__init__(folder)
        self.hook, self.day = hook, CLEAN_DAYS - 1

    def begin(self, metrics=LEARNED, **settings):
        self.watch(metrics, top={"channels": {"hook": {"webhook": self.hook.url}}}, **settings)
        self.load(*range(CLEAN_DAYS))
        assert self.collect() == []
        return self

    @property
    def now(self):
        return morning_after(self.day)

    def live(self, *faults, days=1):
        """Load days with each of these statements run on their rows. Return the events sent."""
        events = []
        for _ in range(days):
            self.day += 1
            self.load(self.day)
            for fault in faults:
                self.sql(f"{fault} AND created_at >= '{date(self.day)}'")
            events += self.collect()
        return events

    def collect(self):
        before = len(self.hook.received)
        assert not [each.error for each in self.collect_quickly(self.now) if each.error]
        self.dq("notices", "--retry", now=self.now)
        return self.hook.events[before:]

    def act(self, *words, **options):
        return self.dq("incidents", *words, now=self.now, **options)

    def listed(self):
        """Return the groups that began after the clean days, the oldest first."""
        groups = [g for g in self.json("incidents") if g["window_end"][:10] > date(CLEAN_DAYS)]
        return sorted(groups, key=lambda group: group["window_start"])

    def timeline(self, incident):
        return self.json("incidents", "show", incident)["timeline"]


@pytest.fixture
def watched(tmp_path, hook):
    return Watched(tmp_path, hook)
