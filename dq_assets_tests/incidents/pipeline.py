"""A small pipeline of tables, each of which is built from the one before as a test says."""

from collections import defaultdict

import yaml

from dq_assets.service.collecting.collector import Collector
from dq_assets.service.notifying import notices
from dq_assets_tests.incidents.conftest import START, Story

ROWS = {"type": "row_count", "monitor": {"min": 2, "max": 4}}
NULLS = {"type": "null_percent", "column": "email", "monitor": {"max": 10}}
DIAMOND = {"orders": [], "left": ["orders"], "right": ["orders"], "mart": ["left", "right"]}
MINUTE = 1 / 60


class Pipeline(Story):
    """Three rows in an hour are normal."""

    def lay(self, upstreams, channels=None, **settings):
        """Each keyword names a table, and gives its own settings."""
        settings, tables = defaultdict(dict, settings), {}
        for name, parents in upstreams.items():
            self.sql(f'CREATE TABLE IF NOT EXISTS "{name}" AS SELECT * FROM orders WHERE 0')
            tables[name] = {"metrics": {"rows": ROWS, "nulls": NULLS}, **settings[name]}
            tables[name] |= {"upstream": parents} if parents else {}
        content = {
            "sources": {"shop": f"sqlite:///{self.database}"},
            "defaults": {"timestamp": "created_at", "interval": "hour", "start": str(START.date())},
            "channels": channels or {"hook": {"webhook": self.hook.url}},
            "tables": tables,
        }
        self.config.write_text(yaml.safe_dump(content, sort_keys=False))

    def put(self, tables, pattern, first=0):
        """Replace hours of some tables: a digit is so many rows, and `n` three with no email."""
        for table in tables.split():
            for hour, mark in enumerate(pattern, first):
                start = f"datetime({self.at(hour)}, 'unixepoch')"
                self.sql(f'DELETE FROM "{table}" WHERE created_at = {start}')
                rows = [(None,)] * 3 if mark == "n" else [("a@example.com",)] * int(mark)
                self.sql(f'INSERT INTO "{table}" (created_at, email) VALUES ({start}, ?)', rows)

    def read(self, hour, tables="", **options):
        """Collect some tables or all, and dispatch. Return the events that were sent."""
        before, now = len(self.hook.received), self.at(hour)
        with self.workspace() as workspace:
            metrics = workspace.project.select(tables.split())
            assert not any(
                each.error for each in Collector(workspace, lambda: now).collect(metrics)
            )
            notices.dispatch(workspace, now, **options)
        return self.hook.events[before:]

    def reach(self):
        """Return each group's root, and then the other tables in it."""
        return [(group.table, *sorted(group.affected)) for group in self.groups()]
