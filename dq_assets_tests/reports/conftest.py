import pytest

from dq_assets.service.collecting.collector import Collector
from dq_assets_tests.incidents.conftest import Story
from dq_assets_tests.support.endpoints import Webhook


@pytest.fixture
def hook():
    with Webhook() as server:
        yield server


class Reported(Story):
    """Hour 0 is midnight on Monday, 2 March 2026."""

    def time(self, hour):
        return f"2026-03-{2 + int(hour // 24):02}T{int(hour % 24):02}:{round(hour % 1 * 60):02}"

    def collect(self, *hours):
        with self.workspace() as workspace:
            for hour in hours:
                collector = Collector(workspace, lambda hour=hour: self.at(hour))
                list(collector.collect(workspace.project.select()))

    def act(self, action, incident, hour):
        self.dq("incidents", action, incident, now=self.time(hour))

    def report(self, hour, *words):
        return self.json("report", *words, now=self.time(hour))


@pytest.fixture
def story(tmp_path, hook):
    return Reported(tmp_path, hook)
