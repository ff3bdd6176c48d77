"""Where a metric's monitor is changed, so that the change reaches it and no other metric."""

import glob
import os
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple

import yaml

from dq_assets.config.dbt.places import PROJECT_FILE
from dq_assets.config.edits.documents import Value
from dq_assets.config.edits.drafting import (
    REMOVE,
    Lines,
    Patch,
    copy,
    copy_of_node,
    patched,
    text,
    typed,
)
from dq_assets.config.edits.splicing import Change, Editor
from dq_assets.config.resolver import Config
from dq_assets.config.rules import Rule, spellings_of, table_name
from dq_assets.config.settings import Settings
from dq_assets.config.writing import read_text
from dq_assets.core.columns import Catalog
from dq_assets.core.errors import DqError
from dq_assets.core.metric import Metric
from dq_assets.core.project import Project

_LISTS = ("holidays", "exclude")
_CHOOSERS = ("source", "tables", "exclude_tables", "columns", "exclude_columns", "column_type")


class Proposal(NamedTuple):
    """Other settings for a metric's monitor."""

    metric: Metric
    """As it would be."""
    settings: Mapping[str, Any]
    """As text, or lists and mappings of it."""
    is_beside: bool = False
    """The metric stays as it is, and a second one gets the settings."""


class Edit(NamedTuple):
    file: str
    """From the folder of the main file."""
    changes: list[Change]
    note: str = ""


def edit_for(
    config: Config, project: Project, catalogs: Mapping[str, Catalog], proposal: Proposal
) -> Edit:
    """Raise `DqError` if no edit reaches this metric alone."""
    return _Author(config, project, catalogs, proposal).edit()


class _Author:
    def __init__(
        self, config: Config, project: Project, catalogs: Mapping[str, Catalog], proposal: Proposal
    ) -> None:
        self._config, self._project, self._catalogs = config, project, catalogs
        self._proposal, self._metric = proposal, proposal.metric
        self._file = self._metric.place.rpartition(":")[0]
        self._suffix = ""
        if proposal.is_beside:
            suffixes = (f"_bounds{n if n > 1 else ''}" for n in count(1))
            self._suffix = next(s for s in suffixes if self._metric.name + s not in project.metrics)

    def edit(self) -> Edit:
        path = self._metric.path
        if not path:
            return self._in_dbt() or self._over_dbt()
        editor = self._open(self._file)
        if path[0] == "rules":
            return self._of_rule(editor, int(path[1]), str(path[-1]))
        editor.patch(editor.root, Patch.at(path[:-1], self._of_metrics(editor.root.at(*path))))
        return Edit(self._file, editor.changes())

    def _open(self, file: str) -> Editor:
        try:
            return Editor(read_text(self._project.path.parent / file))
        except (OSError, KeyError, yaml.YAMLError):
            raise DqError(f"{file} cannot be read as YAML just now.") from None

    def _of_metrics(self, written: Value | None, key: str | None = None) -> Patch:
        """Return the change to the mapping in which the metric is written."""
        if written is None:
            raise DqError(f"{self._file} has changed since it was read. Try again.")
        key, data = key or self._metric.key, copy(written)
        if self._suffix or isinstance(data, str):
            return Patch({key + self._suffix: self._changed(data)})
        return Patch({key: Patch(monitor=self._of_monitor(data.get("monitor")))})

    def _changed(self, data: Any) -> Any:
        """Return a copy of a metric, with the settings."""
        data = {"type": data} if isinstance(data, str) else data
        change = Patch(monitor=self._of_monitor(data.get("monitor")))
        return patched(data, Patch(change, renamed_from=REMOVE) if self._suffix else change)

    def _of_monitor(self, written: Any) -> Patch:
        own = written if isinstance(written, dict) else {}
        change = Patch(typed(dict(self._proposal.settings)))
        for key in _LISTS:
            if key in change and key in own and "none" not in map(_word, change[key]):
                before = own[key] if isinstance(own[key], list) else [own[key]]
                # An empty list drops what is inherited, which must stay dropped.
                kept = before if before and before != ["null"] else ["none"]
                known = list(map(_word, kept))
                change[key] = [*kept, *(each for each in change[key] if _word(each) not in known)]
        monitor = self._metric.monitor
        if "sensitivity" in own and monitor and monitor.is_manual:
            change["sensitivity"] = REMOVE
        return change

    def _of_rule(self, editor: Editor, position: int, key: str) -> Edit:
        """A later rule wins. Right after its model, it inherits all that the model does."""
        metric, rules = self._metric, editor.root.at("rules")
        is_lone = bool(rules and rules.meant.is_mapping)
        path = ("rules", "metrics") if is_lone else ("rules", position, "metrics")
        written = editor.root.at(*path[:-1])
        change = self._of_metrics(written and written.at("metrics", key), key)
        assert written
        rule = next(
            rule
            for rule in self._config.rules
            if any((d.path, d.node.file) == (metric.path, self._file) for d in rule.metrics)
        )
        choice = self._choice(rule)
        if len(rule.sources) == 1 and all(rule.own.get(name) == choice[name] for name in choice):
            editor.patch(editor.root, Patch.at(path, change))
            return Edit(self._file, editor.changes())
        model = copy(written)
        new = Lines(source=text(metric.table.source)) if len(self._project.sources) > 1 else Lines()
        new |= {name: list(map(text, globs)) for name, globs in choice.items()}
        new |= {name: each for name, each in model.items() if name not in (*_CHOOSERS, "metrics")}
        new["metrics"] = Lines({key + self._suffix: self._changed(model["metrics"][key])})
        editor.add_item("rules", position, new)
        note = (
            f"The rule at {metric.place} makes it, so this is a rule for it alone, after that one."
        )
        return Edit(self._file, editor.changes(), note)

    def _choice(self, rule: Rule) -> dict[str, tuple[str, ...]]:
        """Return the globs that take this metric's table and column, and no other."""
        table = self._metric.table
        choice: dict[str, tuple[str, ...]] = {"tables": (glob.escape(table.name),)}
        # `orders` also takes `sales.orders`.
        known = {
            t.relation: t.name for t in self._project.tables.values() if t.source == table.source
        }
        paired = self._config.tables_in(table.source, self._catalogs[table.source])
        wanted, others = table.name.casefold(), []
        for relation in self._catalogs[table.source]:
            drafts = paired.get(relation)
            name = drafts[0].table.name if drafts else known.get(relation) or table_name(relation)
            if name != table.name and wanted in map(str.casefold, spellings_of(name, relation)):
                others.append(name)
        if others:
            choice["exclude_tables"] = tuple(map(glob.escape, others))
            narrow = Settings()
            narrow.update(choice)
            if not Rule((), (), narrow, ()).takes(spellings_of(table.name, table.relation)):
                raise DqError(
                    f"No rule can tell {table.name} from {others[0]}. Write the metric out under "
                    f'"tables", as the rule at {self._metric.place} has it.'
                )
        if rule.is_per_column:
            choice["columns"] = (glob.escape(self._metric.measure.columns[0]),)
        return choice

    def _in_dbt(self) -> Edit | None:
        """Change it in a model's properties, unless other tables have it from there too."""
        metric, file = self._metric, self._file
        alike = (m for m in self._project.metrics.values() if m.place == metric.place)
        is_shared = sum(each.key == metric.key for each in alike) > 1
        if is_shared or not file.endswith((".yml", ".yaml")) or file.endswith(PROJECT_FILE):
            return None
        with suppress(DqError):
            editor = self._open(file)
            found = [
                each
                for each in editor.root.walk()
                if each.name == metric.key
                and (each.parent and each.parent.name == "metrics")
                and f"{file}:{editor.line_of(each)}" == metric.place
            ]
            if len(found) == 1 and (path := _path_of(found[0])):
                editor.patch(editor.root, Patch.at(path[:-1], self._of_metrics(found[0])))
                return Edit(file, editor.changes(), "It takes effect after `dbt parse`.")
        return None

    def _over_dbt(self) -> Edit:
        """Write it out in dq.yaml, which wins over dbt's meta."""
        metric, table = self._metric, self._config.tables[self._metric.table.name]
        draft = table.metrics[metric.key]
        assert draft
        folder = self._project.path.parent
        is_written = table.node.file in (os.path.relpath(p, folder) for p in self._project.files)
        file = table.node.file if is_written else self._project.path.name
        entry = Patch(
            metrics=Patch(
                {metric.key + self._suffix: Lines(self._changed(copy_of_node(draft.node)))}
            )
        )
        if not is_written and len(self._project.sources) > 1:
            entry = Patch(source=text(metric.table.source), **entry)
        editor = self._open(file)
        editor.patch(editor.root, Patch.at(("tables", metric.table.name), entry))
        note = f"It is from dbt, at {metric.place}. This copy wins over that, for this table alone."
        return Edit(file, editor.changes(), "" if self._suffix else note)


def _word(data: Any) -> Any:
    return data.strip('"').lower() if isinstance(data, str) else data


def _path_of(value: Value) -> tuple[str | int, ...]:
    """Return its keys and positions from the top, or nothing if it stands within an anchor."""
    path: list[str | int] = []
    while value.parent:
        if value.parent.aliases or value.name == "<<":
            return ()
        path.insert(0, value.name if value.key else value.parent.children.index(value))
        value = value.parent
    return tuple(path)
