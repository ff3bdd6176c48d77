"""The query parameters that narrow a listing to some metrics."""

from typing import Annotated

from fastapi import Depends, HTTPException, Query

from dq_assets.core.errors import nearest
from dq_assets.core.metric import Metric
from dq_assets.web.site import Shown, find_metric, find_table

Label = Annotated[str | None, Query(max_length=1_000)]


def _labelled(workspace: Shown, owner: Label = None, tag: Label = None) -> list[Metric] | None:
    project = workspace.project
    for kind, name in (("owner", owner), ("tag", tag)):
        if name and f"{kind}:{name}" not in project.labels:
            hint = nearest(name, project.label_values(kind))
            raise HTTPException(404, f'No metric has the {kind} "{name}".{hint}')
    return project.labelled(owner, tag) if owner or tag else None


Labelled = Annotated[list[Metric] | None, Depends(_labelled)]
"""The metrics with the `owner` and the `tag`, or None if neither is given."""


def _of_table(workspace: Shown, found: Labelled, table: str | None = None) -> list[Metric] | None:
    if not table:
        return found
    return _within(found, workspace.metrics_by_table.get(find_table(workspace, table).name, []))


OfTable = Annotated[list[Metric] | None, Depends(_of_table)]
"""Likewise, with `table` too."""


def _scope(workspace: Shown, found: OfTable, metric: str | None = None) -> list[Metric] | None:
    return _within(found, [find_metric(workspace, metric)]) if metric else found


ThisScope = Annotated[list[Metric] | None, Depends(_scope)]
"""Likewise, with `metric` too."""


def _within(wider: list[Metric] | None, metrics: list[Metric]) -> list[Metric]:
    allowed = set(metrics if wider is None else wider)
    return [each for each in metrics if each in allowed]
