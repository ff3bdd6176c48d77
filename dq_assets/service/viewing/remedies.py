"""What to do about a metric that is not being collected, and at which line."""

import re

from dq_assets.config import Config
from dq_assets.config.settings import Settings
from dq_assets.core.metric import Metric
from dq_assets.service.viewing.health import Health, State

_NO_COLUMN = re.compile(r'has no column "(.+?)"\.')
_NO_TABLE = re.compile(r'has no table "(.+?)"\.')


def remedy(config: Config, health: Health, *, is_broken: bool = False) -> str:
    """Return the next step. The configuration `is_broken` if the last sound one stands in."""
    metric, series, error = health.metric, health.series, health.series.error or ""
    if is_broken:
        return f"Nothing is collected until the mistake in {config.project.path.name} is mended."
    if health.state is not State.FAILING:
        return "Nothing has read what is due. Check that the sensor is on, and no run is stuck."
    if series.is_ahead:
        return "Check the clocks of the machines that collect."
    if series.lost_runs:
        return "Look at the logs of its last runs in Dagster."
    if series.is_source_wide:
        source = config.project.sources[metric.table.source]
        return (
            f'Check that the source "{source.name}" can be reached, and its settings at '
            f"{source.place}. `dq validate` tries it at once."
        )
    if missing := _NO_COLUMN.search(error):
        place = _place_of_column(config, metric, missing[1])
        return f'Restore the column "{missing[1]}", or change or remove it at {place}.'
    if missing := _NO_TABLE.search(error):
        written = config.tables.get(metric.table.name)
        is_own = written and missing[1] == metric.table.relation
        place = written.node.place if written and is_own else metric.place
        return f'Restore the table "{missing[1]}", or change or remove it at {place}.'
    if series.bad:
        return f"Mend the rows of that window, or the metric at {metric.place}."
    return f"Check the metric at {metric.place}. `dq validate` tries it at once."


def _place_of_column(config: Config, metric: Metric, column: str) -> str:
    """A column that the metric does not measure may be named by a setting that it inherits."""
    table, timing = config.tables.get(metric.table.name), metric.timing
    if not table or column in metric.measure.columns:
        return metric.place
    draft = table.metrics.get(metric.key)
    nodes = Settings(*table.defaults, table.own, draft.own if draft else Settings()).nodes
    named: dict[str, list[object]] = {
        "timestamp": [timing.timestamp and timing.timestamp.column],
        "partition_column": [timing.partition_column and timing.partition_column.column],
        "slice_by": list(metric.measure.slice_by),
    }
    places = (nodes[key].place for key in named if column in named[key] and key in nodes)
    return next(places, metric.place)
