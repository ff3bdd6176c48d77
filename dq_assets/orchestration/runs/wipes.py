"""Keeping Dagster in step with the store when an asset is wiped, or a metric redefined."""

import logging
from collections.abc import Sequence

from dagster import DagsterInstance

from dq_assets.core.metric import Metric
from dq_assets.core.text import first_few
from dq_assets.orchestration.definitions.namespace import Namespace
from dq_assets.service.collecting import unreported
from dq_assets.service.workspace import Workspace

WIPES_SECONDS = 15
"""How often to look for wiped assets while nothing is due."""

_log = logging.getLogger(__name__)


def follow_wipes(
    instance: DagsterInstance, namespace: Namespace, workspace: Workspace, metrics: Sequence[Metric]
) -> bool:
    """Return whether any of these metrics, which no run has in hand, is to be reported anew."""
    with workspace.store.read() as db:
        if unreported.recipient(db) != namespace.recipient(instance):
            return False
        all_series = workspace.series(db, metrics)
    redefined = [metric for metric in metrics if all_series[metric.name].needs_wipe]
    shown = [metric for metric in metrics if unreported.is_shown(all_series[metric.name])]
    if not (redefined or shown):
        return False
    known = set(instance.get_asset_keys(list(namespace.key_prefix)))
    outdated = [metric for metric in redefined if namespace.key(metric) in known]
    if outdated and namespace.is_guest:
        # A wipe would delete rows of the host's.
        unreported.add_former_windows(workspace, outdated)
    elif outdated:
        instance.wipe_assets(list(map(namespace.key, outdated)))
    wiped = [
        m for m in shown if namespace.key(m) not in known and not all_series[m.name].needs_wipe
    ]
    if wiped:
        _log.warning(
            "Dagster has nothing of %s any more, as after a wipe. The store still has the points, "
            "and they are reported again. To read them anew, launch a backfill.",
            first_few([metric.name for metric in wiped]),
        )
    if redefined or wiped:
        unreported.start_over(workspace, [*redefined, *wiped])
    return bool(redefined or wiped)
