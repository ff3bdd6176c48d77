"""Adding other tools' checks to dq.yaml. Additions are insertions, so nothing in it is lost."""

import json
import os
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from dq_assets.config import Config, ConfigError
from dq_assets.config.drafts import TableDraft
from dq_assets.config.files import config_place
from dq_assets.config.reader import read_unsaved
from dq_assets.config.rules import spellings_of, table_name
from dq_assets.config.settings import Settings
from dq_assets.config.writing import Block, SharedError, Variable, extend, read_text, render, save
from dq_assets.core.errors import DqError, nearest
from dq_assets.core.grouping import grouped
from dq_assets.core.metric import Metric
from dq_assets.core.project import Source
from dq_assets.service.importing.bigeye import read_bigeye
from dq_assets.service.importing.checks import Candidate, Findings
from dq_assets.service.importing.dbt import read_dbt
from dq_assets.service.importing.documents import find_documents
from dq_assets.service.importing.inheritance import shielded
from dq_assets.service.importing.soda import read_soda
from dq_assets.service.importing.target import FoundTable, Target
from dq_assets.service.setup.locations import Location, locate
from dq_assets.service.setup.proposals.tables import unused
from dq_assets.warehouse import Warehouses
from dq_assets.warehouse.relations import Relations

_ANY_WAREHOUSE = Location("warehouse", "url", Variable("${WAREHOUSE_URL}"), "WAREHOUSE_URL")


class Import:
    """Works out the changes. Nothing is written until `save`."""

    def __init__(
        self,
        paths: Sequence[Path],
        config: str | None,
        now: float,
        *,
        source: str | None = None,
        url: str | None = None,
        schema: str = "",
    ) -> None:
        self._main, self._now = config_place(config), now
        self.found = Findings()
        self.edits: dict[Path, tuple[str, str]] = {}
        """Each file's text, before and after."""
        if not self._main.exists():
            self._begin_file(source, url)
        elif url:
            raise DqError(f"--url is for a new file, and {self._main} exists. Use --source.")
        self._config = self._read()
        self.project = self._config.project
        documents = find_documents(
            paths, [each for each in self.project.files if each.suffix != ".json"]
        )
        self.found.notes += (f"{name} is of none of the tools." for name in documents.others)
        with Warehouses(self.project) as warehouses, ExitStack() as held:
            self._target = target = self._connect(warehouses, held, self._source(source), schema)
            self._before = self._config.resolve(target.catalogs())
            read_soda(documents.soda, target, self.found)
            read_bigeye(documents.bigeye, target, self.found)
            for manifest in documents.manifests:
                read_dbt(manifest, target, self.found)
            self._homes = self._name_tables()
            candidates = [each for check in self.found.checks for each in check.candidates]
            metrics = self._without_known(self._built(candidates))
            self._write(self._runnable(metrics, warehouses) if target.is_reached else list(metrics))
            self._check()
        if any(check.added for check in self.found.checks):
            self.found.notes.append(
                "A table that loses all its rows is flagged, even by a limit that 0 would meet."
            )

    def save(self) -> None:
        for path, (before, _) in self.edits.items():
            if (read_text(path) if path.exists() else "") != before:
                raise DqError(f"{path} was changed meanwhile. Run `dq import` again.")
        for path, (_, after) in self.edits.items():
            save(path, after.encode())

    def _begin_file(self, name: str | None, url: str | None) -> None:
        location = locate(url, self._main.parent) if url else _ANY_WAREHOUSE
        sources = Block({name or location.name: {location.key: location.written}})
        self.edits[self._main] = "", render(Block({"sources": sources}))
        if location.variable and not os.environ.get(location.variable):
            self.found.notes.append(f"Set {location.variable} to the warehouse's URL.")

    def _read(self) -> Config:
        unsaved = {path: after.encode() for path, (_, after) in self.edits.items()}
        return read_unsaved(self._main, unsaved, is_offline=True)

    def _source(self, name: str | None) -> Source:
        sources = self.project.sources
        if name is None and len(sources) > 1:
            raise DqError(f"Say with --source which the checks are for: {' or '.join(sources)}.")
        if name is not None and name not in sources:
            raise DqError(f'There is no source "{name}".{nearest(name, sources)}')
        return sources[name or next(iter(sources))]

    def _connect(
        self, warehouses: Warehouses, held: ExitStack, source: Source, schema: str
    ) -> Target:
        tables = [draft.table for draft in self._config.tables.values()]
        cause = "its URL is not set"
        if source.url or source.files:
            try:
                sessions = held.enter_context(warehouses.sessions(source.name))
                relations = Relations(
                    sessions, (t.relation for t in tables if t.source == source.name)
                )
                relations.all()
                return Target(source, tables, relations, schema)
            except DqError as error:
                cause = self.project.explain(error).rstrip(".")
        self.found.notes.append(
            f"{source.name} was not asked, so names and SQL are unchecked ({cause}). "
            "Run `dq validate` when it answers."
        )
        return Target(source, tables, None, schema)

    def _name_tables(self) -> dict[str, str]:
        """Return the key in dq.yaml of each table that has checks, by its relation."""
        homes: dict[str, str] = {}
        for table in self._before.tables.values():
            homes.setdefault(self._target.identity(table) or "", table.name)
        taken = {*self._before.tables, *self._before.metrics}
        for each in (c.table for check in self.found.checks for c in check.candidates):
            if each.relation not in homes:
                homes[each.relation] = unused(table_name(each.name or each.relation), taken)
                taken.add(homes[each.relation])
        return homes

    def _built(self, candidates: Sequence[Candidate]) -> dict[Candidate, Metric]:
        """Return each as a metric that inherits nothing, or give its check the reason."""
        tables: dict[str, Any] = {}
        for number, each in enumerate(candidates):
            entry = {"table": each.table.relation, "metrics": {}}
            tables.setdefault(self._homes[each.table.relation], entry)["metrics"][f"m{number}"] = (
                each.settings
            )
        text = render(Block({"sources": {self._target.source.name: "a.db"}, "tables": tables}))
        try:
            metrics = read_unsaved(self._main, {self._main: text.encode()}).resolve().metrics
        except ConfigError as error:
            if half := len(candidates) // 2:
                return self._built(candidates[:half]) | self._built(candidates[half:])
            candidates[0].check.reasons.append(error.problems[0].cause.removeprefix("m0: "))
            return {}
        return {
            each: metrics[f"{self._homes[each.table.relation]}.m{n}"]
            for n, each in enumerate(candidates)
        }

    def _without_known(self, metrics: dict[Candidate, Metric]) -> dict[Candidate, Metric]:
        """Leave out what is there already, and what was imported once and has been edited."""
        known = {_meaning(metric): metric.name for metric in self._before.metrics.values()}
        matched = {known.get(_meaning(metric)) for metric in metrics.values()}
        edited = grouped(
            (metric for metric in self._before.metrics.values() if metric.name not in matched),
            lambda metric: (metric.table.name, metric.description),
        )
        new = {}
        for each, metric in metrics.items():
            earlier = edited.get((metric.table.name, metric.description), ())
            if name := known.get(_meaning(metric)):
                each.check.present.append(name)
            elif twin := next((m for m in earlier if m.key.startswith(each.key)), None):
                each.check.reasons.append(
                    f"{twin.name} at {twin.place} was imported from it, and now differs. It stays "
                    "as it is; to import the check again, remove it."
                )
            else:
                new[each] = metric
        return new

    def _runnable(
        self, metrics: dict[Candidate, Metric], warehouses: Warehouses
    ) -> list[Candidate]:
        flaws = warehouses.validate(list(metrics.values()), self._now)
        errors = {metric: message for metric, message, is_error in flaws if is_error}
        for each, metric in metrics.items():
            if metric in errors and errors[metric] not in each.check.reasons:
                each.check.reasons.append(errors[metric])
        return [each for each, metric in metrics.items() if metric not in errors]

    def _write(self, candidates: Sequence[Candidate]) -> None:
        new_tables: dict[str, Block] = {}
        written = grouped(self._before.metrics.values(), lambda metric: metric.table.name)
        for name, some in grouped(candidates, lambda c: self._homes[c.table.relation]).items():
            draft, table = self._config.tables.get(name), some[0].table
            taken = {
                *(metric.key for metric in written.get(name, ())),
                *(draft.metrics if draft else ()),
            }
            inherited, blocks = self._inherited(name, table, draft), {}
            for each in some:
                taken.add(key := unused(each.key, taken))
                blocks[key] = Block(shielded(each.settings, inherited))
            try:
                if path := draft and self._file_of(draft):
                    self._extend(path, ["tables", name, "metrics"], blocks)
                else:
                    new_tables[name] = Block(
                        {**self._locator(name, table), "metrics": Block(blocks)}
                    )
            except SharedError as error:
                for check in {each.check for each in some}:
                    check.reasons.append(f"{error}, so nothing can be added to it alone.")
                continue
            for each, key in zip(some, blocks, strict=True):
                each.check.added.append(f"{name}.{key}")
                if inherited.get("paused"):
                    each.check.differs(f"it is paused, as {name} is")
        if new_tables:
            self._extend(self._main, ["tables"], new_tables)

    def _locator(self, name: str, table: FoundTable) -> dict[str, str]:
        source, known = self._target.source.name, self._before.tables.get(name)
        relation = known.relation if known else table.relation
        dbt = self._config.dbt.get(source)
        model = dbt.by_name.get(name) if dbt else None
        is_implied = (model.relation if model else name) == relation or (
            model and name == table.name and not known
        )
        entries = {"source": source} if len(self.project.sources) > 1 else {}
        return entries if is_implied else entries | {"table": relation}

    def _inherited(self, name: str, table: FoundTable, draft: TableDraft | None) -> Settings:
        names = (*spellings_of(name, table.relation), f"dbt:{name}")
        rules = self._config.rules_on(self._target.source.name)
        ruled = (rule.own for rule in rules if not rule.metrics and rule.takes(names))
        defaults = draft.defaults if draft else [self._config.defaults]
        return Settings(*defaults, *ruled, draft.own if draft else Settings())

    def _file_of(self, draft: TableDraft) -> Path | None:
        """A table that has its settings in dbt alone is in none of ours."""
        place = (self._main.parent / draft.node.file).resolve()
        return next((path for path in self.project.files if path.resolve() == place), None)

    def _extend(self, path: Path, keys: Sequence[str], entries: dict[str, Block]) -> None:
        before, after = self.edits.get(path) or (text := read_text(path), text)
        self.edits[path] = before, extend(after, keys, entries)

    def _check(self) -> None:
        """The files must load, and measure and judge all that they did."""
        try:
            after = self._read().resolve(self._target.catalogs()).metrics
        except DqError as error:
            raise DqError(
                f"Nothing was written, as the additions would not load: {error}"
            ) from None
        for name, metric in self._before.metrics.items():
            if name not in after or after[name].definition() != metric.definition():
                raise DqError(f"Nothing was written, as the additions would change {name}.")


def _meaning(metric: Metric) -> str:
    """Equal for metrics of one table that give the same verdicts, whenever they run."""
    unseen = {"relation", "counterpart", "timezone", *(["interval"] * metric.timing.is_full_table)}
    facts = {key: value for key, value in metric.definition().items() if key not in unseen}
    monitor = metric.monitor
    keys = ("min", "max", "max_change", "max_change_percent", "direction", "severity", "exclude")
    verdicts = monitor and [getattr(monitor, key) for key in (*keys, "drift_duration")]
    return json.dumps([metric.table.name, facts, verdicts], sort_keys=True)
