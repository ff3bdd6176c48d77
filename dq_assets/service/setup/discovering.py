"""`dq discover`: adding a source's new tables, and the usual metrics, to the configuration."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from dq_assets.config.drafts import TableDraft
from dq_assets.config.reader import read_unsaved
from dq_assets.config.writing import Block, SharedError, extend, read_text, save
from dq_assets.core.columns import Catalog
from dq_assets.core.errors import DqError
from dq_assets.core.grouping import grouped
from dq_assets.core.metric import Metric
from dq_assets.core.relations import plain_name
from dq_assets.core.text import first_few, listed, plural
from dq_assets.core.windows import DAY
from dq_assets.service import catalogs
from dq_assets.service.setup.dbt_relations import DbtRelations
from dq_assets.service.setup.proposals.tables import (
    DAILY_PROFILE,
    PROFILE,
    WATCHES,
    Proposal,
    table_block,
    table_key,
    unused,
)
from dq_assets.service.setup.seen import Seen, load_seen, save_seen
from dq_assets.service.setup.surveys import Survey, TableFilter, survey
from dq_assets.service.workspace import Workspace
from dq_assets.store import Store


class Discovery:
    """Works out the changes. Nothing is written until `save`."""

    def __init__(self, workspace: Workspace, now: float, chosen: TableFilter) -> None:
        """An empty `chosen` stands for what `dq init` was given."""
        self._workspace, self._config, self._chosen = workspace, workspace.config, chosen
        self.edits: dict[Path, tuple[str, str]] = {}
        """Each file's text, before and after."""
        self.changes: list[str] = []
        self.notes: list[str] = []
        self.errors: dict[str, str] = {}
        """Of the sources that did not answer."""
        self._main = self._config.project.path
        self._seen = load_seen(self._main)
        self._catalogs: dict[str, Catalog] = {}
        self._new_tables: dict[str, Block] = {}
        for source in self._config.project.sources:
            try:
                with survey(self._config.project, source, now) as found:
                    self._look_at(source, found)
            except DqError as error:
                self.errors[source] = str(error)
        if self._new_tables:
            self._extend(self._main, ["tables"], self._new_tables)
        self._check()

    def save(self) -> None:
        for path, (before, _) in self.edits.items():
            if read_text(path) != before:
                raise DqError(f"{path} was changed meanwhile. Run `dq discover` again.")
        for path, (_, after) in self.edits.items():
            save(path, after.encode())
        if self._catalogs:
            save_seen(self._main, self._seen)
        if answered := self._config.rule_sources & self._catalogs.keys():
            store = Store(self._config.project.store_url, create=True)
            try:
                catalogs.replace(store, {source: self._catalogs[source] for source in answered})
            finally:
                store.close()

    def _look_at(self, source: str, found: Survey) -> None:
        seen = self._seen.setdefault(source, Seen())
        catalog, drafts = found.catalog, self._config.tables.values()
        written = self._config.tables_in(source, catalog)
        ruled = self._config.resolve({**self._workspace.catalogs.by_source, source: catalog})
        covered = {table.relation for table in ruled.tables.values() if table.source == source}
        is_given = bool(self._chosen.schemas or self._chosen.tables)
        relations = [
            relation
            for relation in found.relations
            if (self._chosen if is_given else seen.filter).takes(relation)
            or (relation.written in written and not is_given)
        ]
        dbt = self._config.dbt.get(source)
        built = DbtRelations(dbt, catalog) if dbt else None
        if built:
            relations = [r for r in relations if r.written in built.nodes or r.written in written]
            self.notes += built.notes()
        new_tables = []
        by_table = grouped(ruled.metrics.values(), lambda metric: metric.table.name)

        def lacks(relation: str, tables: Iterable[str]) -> dict[str, str]:
            """Return the usual metrics that a table neither has nor has been offered."""
            offers = {} if seen.tables.get(relation) else {PROFILE: PROFILE}
            offers |= {} if relation in seen.watched else WATCHES
            types = {m.measure.type for table in tables for m in by_table.get(table, ())}
            return {key: kind for key, kind in offers.items() if kind not in types}

        for relation in relations:
            name = relation.written
            if name in written:
                if offers := lacks(name, (draft.table.name for draft in written[name])):
                    draft = written[name][0]
                    self._add_metrics(draft, by_table.get(draft.table.name, []), offers)
            elif not (name in seen.tables or name in covered or self._is_excluded(source, name)):
                new_tables.append(relation)
        if found.has_combined_table(d.table.relation for d in drafts if d.table.source == source):
            new_tables = []
        for proposal in found.propose(new_tables):
            proposal = built.named(proposal) if built else proposal
            self._add_table(source, proposal, [*ruled.tables, *ruled.metrics])
        self.notes += map(self._config.project.redact, found.left_out())
        lacking = [
            (offer, table.name)
            for table in ruled.tables.values()
            if table.source == source and table.name not in self._config.tables
            for offer in lacks(table.relation, [table.name]).items()
        ]
        for (key, kind), pairs in grouped(lacking, lambda pair: pair[0]).items():
            names = first_few([name for _, name in pairs])
            self.notes.append(f"No rule gives {names} a {kind}. Add `{key}: {kind}` to one.")
        seen.note_offered([r.written for r in relations if r.written not in found.unreadable])
        self._catalogs[source] = catalog

    def _is_excluded(self, source: str, relation: str) -> bool:
        return any(rule.excludes([plain_name(relation)]) for rule in self._config.rules_on(source))

    def _add_table(self, source: str, proposal: Proposal, taken: Sequence[str]) -> None:
        key = table_key(proposal, [*taken, *self._new_tables])
        block = table_block(
            proposal, key, source if len(self._config.project.sources) > 1 else None
        )
        entries = dict(block.entries)
        if "timestamp" not in entries and self._config.defaults.get("timestamp"):
            entries = {"timestamp": "none", **entries}
        for setting in ("partition_column", "slice_by", "where"):
            if self._config.defaults.get(setting) and setting not in entries:
                self.notes.append(f"{key} inherits {setting} from defaults; check that it fits.")
        self._new_tables[key] = Block(entries, block.comment)
        self.changes.append(
            f"{key}: new table, {plural(len(entries['metrics'].entries), 'metric')}"
        )
        self.notes += [f"{key}: {note}" for note in proposal.notes]

    def _add_metrics(
        self, draft: TableDraft, own: Sequence[Metric], offers: dict[str, str]
    ) -> None:
        table, taken = draft.table, {*draft.metrics, *(metric.key for metric in own)}
        offers = {unused(key, taken): kind for key, kind in offers.items()}
        timings = [metric.timing for metric in own if not metric.timing.is_full_table]
        is_brief = bool(timings) and all(each.grid.interval.seconds < DAY for each in timings)
        files = self._config.project.files
        place = (self._main.parent / draft.node.file).resolve()
        # A table that only dbt's meta knows is in none of them.
        path = next((file for file in files if file.resolve() == place), self._main)
        entries = {k: DAILY_PROFILE if is_brief and v == PROFILE else v for k, v in offers.items()}
        try:
            self._extend(path, ["tables", table.name, "metrics"], entries)
            self.changes += [f"{table.name}.{key}: new metric" for key in offers]
        except SharedError as error:
            lines = listed([f"`{key}: {kind}`" for key, kind in offers.items()])
            self.notes.append(f"{error}, so add {lines} yourself.")

    def _extend(self, path: Path, keys: Sequence[str], entries: dict[str, Any]) -> None:
        before, after = self.edits.get(path) or (text := read_text(path), text)
        self.edits[path] = before, extend(after, keys, entries)

    def _check(self) -> None:
        """The files must load, and still measure all that they did. Then tell what rules do."""
        current = {**self._workspace.catalogs.by_source, **self._catalogs}
        unsaved = {path: after.encode() for path, (_, after) in self.edits.items()}
        unedited = self._config.resolve(current).metrics
        try:
            edited = read_unsaved(self._main, unsaved).resolve(current).metrics
        except DqError as error:
            raise DqError(
                f"Nothing was written, as the additions would not load: {error}"
            ) from None
        for name, metric in unedited.items():
            if name not in edited or edited[name].definition() != metric.definition():
                raise DqError(f"Nothing was written, as the additions would change {name}.")
        before = self._workspace.project.metrics.keys()
        for verb, names in (("add", unedited.keys() - before), ("drop", before - unedited.keys())):
            if names:
                listed = first_few(sorted(names))
                self.changes.append(f"Rules {verb} {plural(len(names), 'metric')}: {listed}")
