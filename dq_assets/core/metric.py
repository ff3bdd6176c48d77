"""A metric: what is measured on which table, when, and how it is judged."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from functools import cache, cached_property
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from dq_assets.core.monitor import Monitor, Nature
from dq_assets.core.timing import Timestamp, Timing

if TYPE_CHECKING:
    from dq_assets.core.catalog import MetricType

DEFAULT_MAX_SLICES = 1_000


@dataclass(frozen=True, slots=True)
class Table:
    name: str
    """The key in the configuration."""
    source: str
    relation: str
    """As the warehouse knows it: `orders`, `public.orders`, or with double-quoted parts."""
    asset: tuple[str, ...] | None = None
    """The key of the Dagster asset that builds the table."""
    triggered_by: tuple[tuple[str, ...], ...] = ()
    """Keys of the Dagster assets whose materialization triggers the table."""
    description: str | None = None
    upstream: tuple[str, ...] = ()
    """Names of the tables and nodes that it is built from."""
    renamed_from: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Measure:
    type: str
    columns: tuple[str, ...] = ()
    options: Mapping[str, Any] = field(default_factory=dict)
    """The type's own settings as plain JSON values, such as `percentile` or `condition`."""
    where: str | None = None
    slice_by: tuple[str, ...] = ()
    max_slices: int = DEFAULT_MAX_SLICES

    @property
    def declared(self) -> "MetricType":
        from dq_assets.core.catalog import metric_type  # The catalog imports this module.

        return metric_type(self.type)

    @property
    def slice_columns(self) -> tuple[str, ...]:
        return self.declared.slice_columns(self)


@dataclass(frozen=True, eq=False)
class Metric:
    table: Table
    key: str
    """The name within its table."""
    measure: Measure
    timing: Timing
    monitor: Monitor | None = field(default_factory=Monitor)
    notify: tuple[str, ...] | None = None
    """Channel names. None means every channel that takes this table and severity."""
    paused: bool = False
    owners: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    description: str | None = None
    operands: tuple["Metric", ...] = ()
    """The two metrics of a `compare`."""
    counterpart: Table | None = None
    """The other table of a `reconcile`, or of a `present in` condition."""
    passed_over: Timestamp | None = None
    """The table's default timestamp, where the metric keeps the one it was registered with."""
    place: str = ""
    """Where it is configured, as `dq.yaml:12`."""
    path: tuple[str | int, ...] = ()
    """The keys and positions that lead to it in that file. Empty if it is from dbt's meta."""
    unused_monitor: Monitor | None = None
    """With `monitor: none`: what it would inherit, were it monitored."""
    renamed_from: tuple[str, ...] = ()
    """Its former keys."""
    peers: int = 1
    """How many metrics share its table's alarm budget, itself included."""

    @cached_property
    def name(self) -> str:
        return f"{self.table.name}.{self.key}"

    @property
    def labels(self) -> list[str]:
        """Its owners and tags, as a selection names them."""
        return [*(f"owner:{each}" for each in self.owners), *(f"tag:{each}" for each in self.tags)]

    @property
    def is_sliced(self) -> bool:
        return bool(self.measure.slice_columns) or self.measure.declared.nature is Nature.PROFILE

    @property
    def is_profile(self) -> bool:
        return self.measure.declared.nature is Nature.PROFILE

    @property
    def shares_budget(self) -> bool:
        """Whether it can alarm by chance. A profile has a budget of its own."""
        is_learned = self.monitor is not None and not (self.monitor.is_manual or self.paused)
        declared = self.measure.declared
        is_apart = declared.is_watch or declared.nature in (Nature.PROFILE, Nature.STRUCTURE)
        return is_learned and not is_apart

    def definition(self) -> dict[str, Any]:
        """Return what the metric measures. Any change to this starts a new series."""
        timing, measure, other = self.timing, self.measure, self.counterpart
        rolling = timing.window_type.is_rolling
        facts = {
            "source": self.table.source,
            "relation": self.table.relation,
            "type": measure.type,
            "columns": measure.columns,
            "options": dict(measure.options),
            "where": measure.where,
            "slice_by": measure.slice_by,
            "scope": timing.scope,
            "interval": timing.grid.interval,
            "timezone": timing.grid.timezone,
            "timestamp": timing.timestamp and _timestamp_facts(timing.timestamp),
            "rolling": rolling and (timing.window_type, timing.lookback),
            "operands": [operand.definition() for operand in self.operands],
            "counterpart": other and (other.source, other.relation),
        }
        return _set_fields(facts)

    def fingerprint(self) -> str:
        return sha256(json.dumps(self.definition(), sort_keys=True).encode()).hexdigest()[:32]


def labels_of(metrics: Iterable[Metric]) -> dict[str, list[str]]:
    """Return the `owners` and the `tags` that any of these has, in the order of the metrics."""
    pairs = dict.fromkeys((each.owners, each.tags) for each in metrics)
    return {
        "owners": list(dict.fromkeys(owner for owners, _ in pairs for owner in owners)),
        "tags": list(dict.fromkeys(tag for _, tags in pairs for tag in tags)),
    }


@cache
def _timestamp_facts(timestamp: Timestamp) -> dict[str, Any]:
    return _set_fields(asdict(timestamp))


def _set_fields(fields: dict[str, Any]) -> dict[str, Any]:
    # Leaving out what is unset lets a later release add a setting without restarting series.
    return {name: value for name, value in fields.items() if value}
