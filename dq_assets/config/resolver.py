"""From drafts, rules and catalogs to the project's tables and metrics."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from dq_assets.config import compares
from dq_assets.config.dbt.projects import DbtProject
from dq_assets.config.dbt.tables import DbtTable, link
from dq_assets.config.drafts import MetricDraft, TableDraft
from dq_assets.config.keys import TABLE_FACTS
from dq_assets.config.metrics import Memo, Misfits, Registered, build_metric
from dq_assets.config.problems import Problems
from dq_assets.config.rules import Rule, apply_rules, spellings_of, table_name
from dq_assets.config.settings import Settings
from dq_assets.config.upstreams import check_upstreams
from dq_assets.core.columns import Catalog, Column
from dq_assets.core.errors import nearest
from dq_assets.core.grouping import grouped
from dq_assets.core.metric import Metric, Table
from dq_assets.core.project import Project
from dq_assets.core.relations import listed_as
from dq_assets.core.timing import Timestamp

MAX_METRICS = 100_000
MAX_COMPARE_DEPTH = 5
_TOO_DEEP = f"compares are nested past the limit of {MAX_COMPARE_DEPTH}."


@dataclass(frozen=True, eq=False, repr=False)
class Config:
    """A configuration whose metrics still depend on the catalogs and on the store."""

    project: Project
    """Everything but the tables and metrics."""
    tables: Mapping[str, TableDraft]
    rules: Sequence[Rule]
    defaults: Settings
    """Those of the main file."""
    dbt: Mapping[str, DbtProject]
    """By source."""
    _hidden: dict[str, str]
    unset: frozenset[str] = frozenset()
    """The variables that it was read without."""

    @property
    def rule_sources(self) -> frozenset[str]:
        """The sources whose catalog the rules need."""
        return frozenset(source for rule in self.rules for source in rule.sources)

    def rules_on(self, source: str) -> list[Rule]:
        return [rule for rule in self.rules if source in rule.sources]

    def tables_in(self, source: str, catalog: Catalog) -> dict[str, list[TableDraft]]:
        """Return the tables that are written out, by their relation in a source's catalog."""
        own = [draft for draft in self.tables.values() if draft.table.source == source]
        names = listed_as([draft.table.relation for draft in own], catalog)
        found = (draft for draft in own if draft.table.relation in names)
        return grouped(found, lambda draft: names[draft.table.relation])

    def resolve(
        self, catalogs: Mapping[str, Catalog] = {}, registered: Mapping[str, Timestamp | None] = {}
    ) -> Project:
        """Return the project with its tables and metrics, or raise `ConfigError`.

        Rules make no metrics for a source that is missing from `catalogs`. `registered` has the
        timestamp that each known metric was registered with, which outlives a changed default.
        """
        with Problems(self._hidden) as problems:
            return _Resolver(self, registered, problems).resolve(catalogs)


class _Resolver:
    """Used once. Problems are gathered, so the project that it returns may be incomplete."""

    def __init__(self, config: Config, registered: Registered, problems: Problems) -> None:
        self._config, self._registered, self._problems = config, registered, problems
        self._tables: dict[str, Table] = {}
        self._drafts: dict[str, tuple[Table, MetricDraft, Settings] | None] = {}
        """By full name, with what each inherits. None for one that is wrong, or that must wait."""
        self._metrics: dict[str, Metric | None] = {}
        self._misfits: dict[str, Misfits] = {}
        self._timings: Memo = {}
        self._dbt = {name: draft.dbt for name, draft in config.tables.items() if draft.dbt}

    def resolve(self, catalogs: Mapping[str, Catalog]) -> Project:
        config, written = self._config, self._config.tables
        self._awaited = config.rule_sources - catalogs.keys()
        """Sources whose rules have no catalog yet."""
        ruled = [s for s in config.project.sources if s in catalogs and config.rules_on(s)]
        paired = {source: config.tables_in(source, catalogs[source]) for source in ruled}
        columns = {
            draft.table.name: catalogs[source][relation]
            for source in ruled
            for relation, drafts in paired[source].items()
            for draft in drafts
        }
        for name, draft in written.items():
            self._add_written(draft, columns.get(name))
        for source in ruled:
            dbt = config.dbt.get(source)
            built = dbt.in_catalog(catalogs[source]) if dbt else {}
            for relation, found in sorted(catalogs[source].items()):
                if drafts := paired[source].get(relation):
                    self._add_ruled(drafts[0].table, relation, found, drafts[0].own)
                    continue
                table, own = self._new_table(source, relation), Settings()
                if dbt and relation in built:
                    self._dbt[table.name] = known = DbtTable(dbt, built[relation])
                    table, own = known.complete(table, own), known.settings()
                self._add_ruled(table, relation, found, own)
        self._tables, nodes = link(self._tables, self._dbt, config.dbt)
        by_table: dict[str, list[Metric | None]] = {name: [] for name in self._tables}
        for name, entry in self._drafts.items():
            if entry:
                by_table[entry[0].name].append(self._metric(name, ()))
        for name, draft in written.items():
            if None not in draft.metrics.values() and draft.table.source not in self._awaited:
                self._check_table(draft, by_table[name])
        metrics = {m.name: m for group in by_table.values() for m in _with_peers(group)}
        project = replace(config.project, tables=self._tables, metrics=metrics, nodes=nodes)
        check_upstreams(project, written, self._problems, is_whole=not self._awaited)
        return project

    def _add_written(self, draft: TableDraft, columns: Sequence[Column] | None) -> None:
        table = self._tables[draft.table.name] = draft.table
        ruled = [
            rule.own if columns is None else rule.settings_for(columns)
            for rule in self._config.rules_on(table.source)
            if not rule.metrics and rule.takes(self._spellings(table.name, table.relation))
        ]
        inherited = Settings(*draft.defaults, *ruled, draft.own)
        # As with rule-made metrics, there are none until the catalog names their timestamp.
        needs_catalog = "timestamp_columns" in inherited and "timestamp" not in draft.own
        for key, metric in draft.metrics.items():
            if metric and not (needs_catalog and table.source in self._awaited):
                self._add(table, metric, inherited)
            else:
                self._drafts[f"{table.name}.{key}"] = None

    def _add_ruled(
        self, table: Table, relation: str, columns: Sequence[Column], own: Settings
    ) -> None:
        written, rules = self._config.tables.get(table.name), self._config.rules_on(table.source)
        spellings = self._spellings(table.name, relation)
        made: dict[str, tuple[MetricDraft, Settings]] = {}
        for draft, inherited in apply_rules(rules, spellings, columns, own):
            if draft.key in made and made[draft.key][0].columns != draft.columns:
                self._collide(f"{table.name}.{draft.key}", draft, made[draft.key][0])
            if not (written and draft.key in written.metrics):
                made[draft.key] = draft, inherited
        for draft, inherited in made.values():
            self._tables[table.name] = table
            self._add(table, draft, inherited)

    def _spellings(self, name: str, relation: str) -> tuple[str, ...]:
        return spellings_of(name, relation) + (
            self._dbt[name].spellings if name in self._dbt else ()
        )

    def _new_table(self, source: str, relation: str) -> Table:
        """Name a table that only a rule knows, whichever other catalogs are at hand."""
        name = table_name(relation)
        if source != next(iter(self._config.project.sources)):
            name = f"{source}.{name}"
        while name in self._tables or name in self._drafts:
            name = f"{source}.{name}"
        return Table(name, source, relation)

    def _add(self, table: Table, draft: MetricDraft, inherited: Settings) -> None:
        name = f"{table.name}.{draft.key}"
        if other := self._drafts.get(name):
            self._collide(name, draft, other[1])
        elif len(self._drafts) >= MAX_METRICS:
            cause = f"the configuration is past the limit of {MAX_METRICS:,} metrics."
            raise draft.node.error(cause)
        else:
            self._drafts[name] = table, draft, inherited

    def _collide(self, name: str, draft: MetricDraft, other: MetricDraft) -> None:
        cause = f'this metric and the one at {other.node.place} are both "{name}". Rename one.'
        self._problems.add(draft.node.error(cause))

    def _metric(self, name: str, within: tuple[str, ...]) -> Metric | None:
        """Build a metric once. `within` has the compares that are waiting for it."""
        if name not in self._metrics:
            self._metrics[name] = self._problems.attempt(self._build, name, within)
        return self._metrics[name]

    def _build(self, name: str, within: tuple[str, ...]) -> Metric | None:
        if not (entry := self._drafts[name]):
            return None
        table, draft, inherited = self._tables[entry[0].name], *entry[1:]
        if name in self._tables:
            raise draft.node.error(f'"{name}" names both a table and this metric.')
        if name in within:
            circle = " -> ".join([*within[within.index(name) :], name])
            raise draft.node.invalid(f"a compare cannot depend on itself: {circle}.")
        operands = []
        # With one of its options missing, the type's own check says so.
        if draft.type.operand_options and all(map(draft.options.get, draft.type.operand_options)):
            if not (operands := self._operands(table, draft, (*within, name))):
                return None
            draft = compares.with_windows(draft, operands, inherited.get("evaluation_delay", 0))
        metric, misfits = build_metric(table, draft, inherited, self._registered, self._timings)
        self._misfits[name] = misfits
        if draft.renamed_from:
            former = (each.removeprefix(f"{table.name}.") for each in draft.renamed_from)
            metric = replace(metric, renamed_from=tuple(former))
        if other := draft.type.other_table(metric.measure):
            counterpart = self._tables.get(other) or Table(other, table.source, other)
            metric = replace(metric, counterpart=counterpart)
        return compares.with_operands(metric, operands) if operands else metric

    def _operands(self, table: Table, draft: MetricDraft, within: tuple[str, ...]) -> list[Metric]:
        """Return the metrics of a compare, or none if one is wrong or must wait."""
        if len(within) > MAX_COMPARE_DEPTH:
            raise draft.node.invalid(_TOO_DEEP)
        found, prefix = [], f"{table.name}."
        for option in draft.type.operand_options:
            name = draft.options[option]
            if (full := prefix + name if prefix + name in self._drafts else name) in self._drafts:
                found.append(self._metric(full, within))
            elif self._awaited:
                return []
            else:
                siblings = (n.removeprefix(prefix) for n in self._drafts if n.startswith(prefix))
                hint = nearest(name, self._drafts if "." in name else siblings)
                raise draft.own.invalid(option, f'there is no metric "{name}".{hint}')
        operands = [metric for metric in found if metric] if all(found) else []
        if any(compares.depth(operand) >= MAX_COMPARE_DEPTH for operand in operands):
            raise draft.node.invalid(_TOO_DEEP)
        return operands

    def _check_table(self, draft: TableDraft, metrics: Sequence[Metric | None]) -> None:
        """Report the settings on a table that fit none of its metrics."""
        sound = [metric for metric in metrics if metric and not metric.passed_over]
        if not sound or len(sound) < len(metrics):
            return
        misfits = [self._misfits[metric.name] for metric in sound]
        for key in draft.own:
            if key not in TABLE_FACTS and all(key in each for each in misfits):
                cause = f"fits none of the table's metrics. It does not apply to {misfits[0][key]}."
                self._problems.add(draft.own.invalid(key, cause))
        if draft.own.get("triggered_by") and not any(
            metric.timing.is_triggered for metric in sound
        ):
            cause = 'none of the table\'s metrics has "schedule: triggered".'
            self._problems.add(draft.own.invalid("triggered_by", cause))


def _with_peers(built: Sequence[Metric | None]) -> list[Metric]:
    """Tell a table's metrics how many of them share its alarm budget."""
    shares = {metric: metric.shares_budget for metric in built if metric}
    peers = sum(shares.values())
    return [replace(m, peers=peers) if does and peers > 1 else m for m, does in shares.items()]
