"""What was learned of the lineage, and of the builds that came before incidents."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select

from dq_assets.core.grouping import grouped
from dq_assets.core.lineage import Node
from dq_assets.store import tables
from dq_assets.store.bulk import among, upsert

LOCK = "lineage"
_origin, _build = tables.lineage.c, tables.builds.c


class Lookup(NamedTuple):
    """The last time that a source's views, or Dagster, was asked."""

    read_at: float
    digest: str
    """Of the part of the configuration that the answer was matched with."""


class Build(NamedTuple):
    """A materialization of one of the user's assets, in the lead-up to an incident."""

    incident_id: int
    asset: str
    at: float
    run_id: str
    code_version: str | None
    former_version: str | None
    """That of the build before, if it was another."""
    schema_change: str | None
    is_last: bool
    """The latest of the table's own asset, when the incident was found."""


def lookups(db: Connection) -> dict[str, Lookup]:
    query = select(_origin.origin, _origin.read_at, _origin.digest)
    return {origin: Lookup(*rest) for origin, *rest in db.execute(query)}


def nodes(db: Connection) -> dict[str, list[Node]]:
    query = select(_origin.origin, _origin.nodes).order_by(_origin.origin)
    return {
        origin: [
            Node._make(tuple(field) if isinstance(field, list) else field for field in fields)
            for fields in found
        ]
        for origin, found in db.execute(query)
    }


def save(db: Connection, origin: str, lookup: Lookup, found: Iterable[Node]) -> None:
    upsert(db, tables.lineage, [(origin, *lookup, json.dumps(list(found)))])


def save_builds(db: Connection, builds: Iterable[Build]) -> None:
    upsert(db, tables.builds, list({each[:3]: each for each in builds}.values()))


def builds(db: Connection, incident_ids: Sequence[int]) -> list[Build]:
    """Return those of the first of these incidents that has any."""
    query = tables.builds.select().where(among(_build.incident_id, incident_ids))
    found = grouped(map(Build._make, db.execute(query)), lambda build: build.incident_id)
    return next((found[key] for key in incident_ids if key in found), [])
