"""Keeping a record of the loads that a look has found to be over, for reports."""

from collections.abc import Iterator, Mapping, Sequence

from dq_assets.core.loads.punctuality import Landing, landing_of
from dq_assets.core.metric import Metric
from dq_assets.core.spans import union
from dq_assets.core.windows import DAY, Grid
from dq_assets.store.loads import FeedRecord
from dq_assets.store.series import Series


def new_landings(
    feeds: Mapping[Metric, Sequence[str]],
    all_series: Mapping[str, Series],
    records: Mapping[str, FeedRecord],
    known: Mapping[str, FeedRecord],
) -> Iterator[tuple[str, Landing]]:
    """Yield each with its feed's key. `known` has the records from before the look."""
    for key in records.keys() & known.keys():
        history, newest = records[key].history, known[key].history.finished[-1].newest
        *earlier, last = history.finished
        if not (earlier and last.after and last.first > newest) or history.is_stream:
            continue
        waiting = [metric for metric, keys in feeds.items() if key in keys]
        grid = min((each.timing.grid for each in waiting), key=lambda g: g.interval.seconds)
        # A nightly load is due each night, though its metrics be monthly.
        grid = grid if grid.interval.seconds <= DAY else Grid(timezone=grid.timezone)
        anomalous = union(*(all_series[each.name].suspect for each in waiting))
        yield key, landing_of(last, earlier, grid, anomalous)
