"""The history of a Delta table. The information schema dates only its definition."""

from collections.abc import Sequence
from functools import partial

from dq_assets.core.statistics import Statistics
from dq_assets.warehouse.relations import Relation
from dq_assets.warehouse.sessions import QueryError, Sessions
from dq_assets.warehouse.statistics import Found

_UPKEEP = ("OPTIMIZE", "VACUUM", "SET TBLPROPERTIES", "COMPUTE STATS")
_OPERATION = 4
"""Its place in a row of history, which begins with the version and its time."""


def read(sessions: Sessions, relations: Sequence[Relation]) -> Found:
    found = sessions.statements.map(partial(_look_up, sessions), relations)
    return dict(zip(relations, found, strict=True))


def _look_up(sessions: Sessions, relation: Relation) -> Statistics:
    try:
        history = sessions.fetch(f"DESCRIBE HISTORY {relation.sql} LIMIT 20")
    except QueryError:  # A view, or another format.
        return Statistics()
    writes = [row for row in history if not row[_OPERATION].startswith(_UPKEEP)]
    return Statistics(
        # The numbers begin again in a table that is dropped and created.
        version=f"{history[0][0]} {history[0][1]}" if history else None,
        writes=f"{writes[0][0]} {writes[0][1]}" if writes else "",
    )
