"""Saying which history an edit retires that no backfill can rebuild."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection

from dq_assets.core.project import Project
from dq_assets.core.renames import Moves
from dq_assets.core.text import plural
from dq_assets.core.times import iso
from dq_assets.service.renaming import is_own
from dq_assets.store import retirements


class Retirement(NamedTuple):
    series_id: int
    metric: str
    cause: str | None
    """None where nothing is lost: it has no points, or its windows can be read again."""

    @property
    def warning(self) -> str | None:
        return self.cause and f"{self.metric}: {self.cause}"


def find_retirements(
    db: Connection, project: Project, fingerprints: Mapping[str, str], moves: Moves
) -> list[Retirement]:
    """`fingerprints` has the metrics to look at. `moves` are those that are still to be made."""
    continued = set(moves.continued.values())
    left = {
        id: name
        for id, stored_as, fingerprint, file in retirements.unretired(db)
        if id not in continued
        and (
            (name := moves.heirs.get(id, stored_as)) not in project.metrics
            or fingerprints.get(name, fingerprint) != fingerprint
        )
        and is_own(file, project.path)
    }
    histories = retirements.full_table_histories(db, left) if left else {}
    return [
        Retirement(
            id, name, _cause(name in project.metrics, *histories[id]) if id in histories else None
        )
        for id, name in left.items()
    ]


def _cause(is_redefined: bool, polls: int, first: int) -> str:
    remedy = "undo the edit" if is_redefined else "put it back, or name it in renamed_from"
    return (
        f"It is {'redefined' if is_redefined else 'no longer in the file'}, which retires "
        f"{plural(polls, 'poll')} of the full table since {iso(first)[:10]}. No backfill can "
        f"rebuild that. It is not deleted: to go on with it, {remedy}."
    )
