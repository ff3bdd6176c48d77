"""Triggers, and the demands that they make.

A demand asks for a verdict on one series, from a reading that begins after it. A gate makes demands
without a trigger. Under `repeat_triggers: ignore`, a repeat shares the demand of the first.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, exists, func, select

from dq_assets.core.spans import Instant
from dq_assets.store.bulk import among, insert, insert_one
from dq_assets.store.points import ALL_TIME
from dq_assets.store.tables import demands, trigger_demands, triggers

_IS_A_TRIGGER_S = exists().where(trigger_demands.c.demand_id == demands.c.id)


class TriggerStatus(StrEnum):
    PENDING = "pending"
    COMPLETED = "completed"
    PAUSED = "paused"
    FAILED = "failed"


class Demand(NamedTuple):
    id: int
    metric: str
    series_id: int
    target: Instant
    received_at: float
    judged_from: Instant
    """Incidents from here to the end of the target count against the trigger."""
    status: str
    incidents: int
    error: str | None
    built_end: Instant | None
    taken_at: float | None
    """When a process outside the run queue last said that it would answer this."""


class Trigger(NamedTuple):
    uuid: str
    user_id: str | None
    tables: list[str]
    metrics: list[str]
    """This and `tables` are the names that were asked for."""
    received_at: float
    refusals: dict[str, str] | None
    """Why later requests with its `user_id` were refused, by a digest of their targets."""
    demands: list[Demand]
    ignored_metrics: frozenset[str]

    @property
    def ignored(self) -> bool:
        return len(self.ignored_metrics) == len(self.demands)

    @property
    def status(self) -> TriggerStatus:
        found = {demand.status for demand in self.demands}
        order = (TriggerStatus.PENDING, TriggerStatus.FAILED, TriggerStatus.COMPLETED)
        return next((status for status in order if status in found), TriggerStatus.PAUSED)

    @property
    def incidents(self) -> int:
        return sum(demand.incidents for demand in self.demands)


def add(db: Connection, values: dict[str, Any]) -> None:
    insert_one(db, triggers, values)


def update(db: Connection, uuid: str, **values: Any) -> None:
    db.execute(triggers.update().where(triggers.c.uuid == uuid).values(values))


def link(db: Connection, uuid: str, ignored_by_demand: dict[int, bool]) -> None:
    trigger_id = db.scalar(select(triggers.c.id).where(triggers.c.uuid == uuid))
    links = [
        {"trigger_id": trigger_id, "demand_id": demand_id, "ignored": ignored}
        for demand_id, ignored in ignored_by_demand.items()
    ]
    insert(db, trigger_demands, links)


def get(db: Connection, uuid: str) -> Trigger | None:
    row = db.execute(triggers.select().where(triggers.c.uuid == uuid)).first()
    return _with_demands(db, row) if row else None


def with_user_id(db: Connection, user_id: str) -> list[Trigger]:
    query = triggers.select().where(triggers.c.user_id == user_id).order_by(triggers.c.id)
    return [_with_demands(db, row) for row in db.execute(query).all()]


def _with_demands(db: Connection, row: Any) -> Trigger:
    query = (
        select(trigger_demands.c.ignored, demands)
        .join(demands, demands.c.id == trigger_demands.c.demand_id)
        .where(trigger_demands.c.trigger_id == row.id)
        .order_by(demands.c.metric)
    )
    linked = [(ignored, Demand._make(rest)) for ignored, *rest in db.execute(query)]
    ignored_metrics = frozenset(demand.metric for ignored, demand in linked if ignored)
    return Trigger._make((*row[1:], [demand for _, demand in linked], ignored_metrics))


def add_demand(db: Connection, values: dict[str, Any]) -> int:
    return insert_one(db, demands, {**values, "incidents": 0})


def demands_by_id(db: Connection, ids: Iterable[int]) -> list[Demand]:
    return _demands(db, among(demands.c.id, ids))


def latest_of_gates(db: Connection, series_ids: Iterable[int]) -> dict[int, Demand]:
    """Return the last demand that a gate made of each series."""
    is_wanted = among(demands.c.series_id, series_ids) & ~_IS_A_TRIGGER_S
    ids = db.scalars(select(func.max(demands.c.id)).where(is_wanted).group_by(demands.c.series_id))
    return {demand.series_id: demand for demand in demands_by_id(db, ids.all())}


def latest_demand(db: Connection, series_id: int, up_to: Instant) -> Demand | None:
    """Return a trigger's last demand for the furthest target that is no further than `up_to`."""
    query = demands.select().where(
        demands.c.series_id == series_id,
        demands.c.target <= up_to,
        demands.c.status != TriggerStatus.PAUSED,
        _IS_A_TRIGGER_S,
    )
    row = db.execute(query.order_by(demands.c.target.desc(), demands.c.id.desc()).limit(1)).first()
    return Demand._make(row) if row else None


def ignore_if_repeat(db: Connection, demand: Demand) -> None:
    """Mark a demand's trigger as ignored, if an earlier one for its target was completed."""
    earlier = select(demands.c.id).where(
        demands.c.series_id == demand.series_id,
        demands.c.target == demand.target,
        demands.c.id < demand.id,
        demands.c.status == TriggerStatus.COMPLETED,
        _IS_A_TRIGGER_S,
    )
    if db.scalar(earlier.limit(1)):
        link = trigger_demands.update().where(trigger_demands.c.demand_id == demand.id)
        db.execute(link.values(ignored=True))


def pending(db: Connection) -> list[Demand]:
    return _demands(db, demands.c.status == TriggerStatus.PENDING)


def take(db: Connection, ids: Iterable[int], now: float) -> None:
    db.execute(demands.update().where(among(demands.c.id, ids)).values(taken_at=now))


def settle(db: Connection, ids: Iterable[int], status: TriggerStatus, **outcome: Any) -> int:
    """Give waiting demands their outcome, and return how many waited. The first outcome stands."""
    waiting = demands.update().where(demands.c.status == TriggerStatus.PENDING)
    chosen = waiting.where(among(demands.c.id, ids))
    return db.execute(chosen.values(status=status, **outcome)).rowcount


def withdraw_after(db: Connection, series_id: int, moment: float) -> None:
    """Fail the demands from after a time that still wait, and let no trigger repeat any of them."""
    is_later = (demands.c.series_id == series_id, demands.c.received_at > moment)
    ids = [demand.id for demand in _demands(db, *is_later)]
    settle(db, ids, TriggerStatus.FAILED, error="It was withdrawn.")
    db.execute(demands.update().where(*is_later).values(received_at=moment, target=ALL_TIME.end))


def move(db: Connection, old_series_id: int, series_id: int) -> list[Demand]:
    """Hand waiting demands to the series that replaces theirs, and return them."""
    waiting = (demands.c.status == TriggerStatus.PENDING, demands.c.series_id == old_series_id)
    moved = demands.update().where(*waiting).values(series_id=series_id).returning(demands)
    return list(map(Demand._make, db.execute(moved)))


def _demands(db: Connection, *conditions: ColumnElement[bool]) -> list[Demand]:
    query = demands.select().where(*conditions).order_by(demands.c.id)
    return list(map(Demand._make, db.execute(query)))
