"""Bigconfig files, which are read together: saved metrics and tags reach across them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import partial

from dq_assets.config.nodes import Node
from dq_assets.core.catalog import metric_type
from dq_assets.core.columns import ColumnKind
from dq_assets.core.errors import DqError
from dq_assets.core.relations import join_relation, name_parts
from dq_assets.service.importing import bigeye_metrics as metrics
from dq_assets.service.importing import sql
from dq_assets.service.importing.checks import (
    Check,
    Findings,
    UnsupportedError,
    Written,
    child,
    optional_text,
)
from dq_assets.service.importing.target import FoundTable, Target

_PART = re.compile(r"""(?:[^."']|"[^"]*"|'[^']*')+""")
_KINDS = {
    "STRING": ColumnKind.TEXT,
    "NUMERIC": ColumnKind.NUMBER,
    "BOOLEAN": ColumnKind.BOOLEAN,
    "DATE_LIKE": ColumnKind.DATE,
    "TIMESTAMP_LIKE": ColumnKind.TIMESTAMP,
}
_SECTIONS = {
    *("type", "namespace", "auto_apply_on_indexing", "tag_definitions", "row_creation_times"),
    *("saved_metric_definitions", "tag_deployments", "table_deployments", "sql_rules"),
}
_TABLE_KEYS = {"fq_table_name", "columns", "table_metrics", "row_creation_time"}

Columns = list[tuple[FoundTable, str | None]]


class _OtherSourceError(UnsupportedError):
    pass


def read_bigeye(roots: Sequence[Node], target: Target, found: Findings) -> None:
    _Bigconfig(roots, target, found).read()


class _Bigconfig:
    def __init__(self, roots: Sequence[Node], target: Target, found: Findings) -> None:
        self._roots, self._target, self._found = roots, target, found
        self._tags = {child(n, "tag_id").text(): n for n in self._all("tag_definitions")}
        saved = self._all("saved_metric_definitions", "metrics")
        self._saved = {child(node, "saved_metric_id").text(): node for node in saved}
        self._sources = {name.casefold() for root in roots for name in _source_names(root)}
        self._row_times: dict[str, str] = {}
        self._doubts: dict[str, str] = {}
        """Why tables may have a row creation time that is not known, by a glob of their names."""

    def read(self) -> None:
        for root in self._roots:
            self._refuse_unknown(root, _SECTIONS)
        self._read_row_times()
        for suite in self._all("table_deployments"):
            for table in self._deployments(suite, _TABLE_KEYS):
                for node in child(table, "table_metrics").items():
                    self._metric(suite, table, node, None)
                for column in child(table, "columns").items():
                    self._refuse_unknown(column, {"column_name", "metrics"})
                    for node in child(column, "metrics").items():
                        self._metric(suite, table, node, child(column, "column_name").text())
        for suite in self._all("tag_deployments"):
            for tagged in self._deployments(suite, {"tag_id", "column_selectors", "metrics"}):
                for node in child(tagged, "metrics").items():
                    self._metric(suite, tagged, node, None)
        for group in self._all("sql_rules"):
            for rule in child(group, "rules").items():
                with self._found.check("Bigeye", rule, child(rule, "rule_name").text()) as check:
                    self._require_source(child(group, "source_name").text())
                    self._sql_rule(check, rule)
        if any(map(_has_channels, self._roots)):
            self._found.notes.append("Bigeye's notification channels are not imported.")

    def _all(self, *path: str) -> list[Node]:
        nodes = list(self._roots)
        for key in path:
            nodes = [item for node in nodes for item in child(node, key).items()]
        return nodes

    def _deployments(self, suite: Node, keys: set[str]) -> Iterator[Node]:
        self._refuse_unknown(suite, {"collection", "sla", "deployments"})
        for deployment in child(suite, "deployments").items():
            self._refuse_unknown(deployment, keys)
            yield deployment

    def _refuse_unknown(self, node: Node, keys: set[str]) -> None:
        """A misspelt key may have metrics under it."""
        for key, value in node.mapping().items():
            if key not in keys:
                self._found.leave_out("Bigeye", value, key, "A bigconfig has no such key here.")

    def _read_row_times(self) -> None:
        for each in self._all("table_deployments", "deployments"):
            with suppress(DqError):  # Its metrics give the reason.
                if column := optional_text(each, "row_creation_time"):
                    table = self._table(_parts(child(each, "fq_table_name").text(), (3, 4)))
                    self._row_times[table.relation] = column
        tagged = [s for tag in self._all("row_creation_times", "tag_ids") for s in self._tag(tag)]
        for selector in self._all("row_creation_times", "column_selectors") + tagged:
            try:
                for table, column in self._selected(selector):
                    self._row_times.setdefault(table.relation, column or "")
            except DqError as error:
                if _is_open(selector) and not isinstance(error, _OtherSourceError):
                    parts = _PART.findall(optional_text(selector, "name") or "")
                    doubt = f"Its row creation time may be set at {selector.place}. {error}"
                    self._doubts[parts[-2].strip("\"'") if parts[1:] else "*"] = doubt

    def _tag(self, node: Node) -> list[Node]:
        if node.text() not in self._tags:
            raise node.error(f'the tag "{node.text()}" is defined in none of the files.')
        return child(self._tags[node.text()], "column_selectors").items()

    def _metric(self, suite: Node, deployment: Node, node: Node, column: str | None) -> None:
        name = optional_text(node, "metric_name") or optional_text(node, "saved_metric_id")
        kind = child(node, "metric_type").value
        given = kind.get("predefined_metric") if isinstance(kind, dict) else None
        name = name or (given.text() if given else "metric")
        table_name = optional_text(deployment, "fq_table_name")
        subject = column or table_name or optional_text(deployment, "tag_id") or "columns"
        with self._found.check("Bigeye", node, f"{name} on {subject}") as check:
            metric = self._with_saved(node)
            if table_name:
                columns: Columns = [(self._table(_parts(table_name, (3, 4))), column)]
            else:
                columns = self._tagged(check, deployment, metric)
            for table, each in columns:
                with check.part(
                    "" if table_name else ".".join(filter(None, (table.relation, each)))
                ):
                    settings, monitor = metrics.convert(
                        check, metric, each, partial(self._row_time, table)
                    )
                    settings["tags"] = _collection(suite)
                    if table_name or _fits(settings, table, each):
                        check.add(table, f"{each or ''}_{name}", settings, {"": monitor})

    def _row_time(self, table: FoundTable) -> str | None:
        for pattern, doubt in () if table.relation in self._row_times else self._doubts.items():
            if _matches(name_parts(table.relation)[-1], pattern):
                raise UnsupportedError(doubt)
        return self._row_times.get(table.relation)

    def _with_saved(self, node: Node) -> Node:
        if not (name := optional_text(node, "saved_metric_id")):
            return node
        if name not in self._saved:
            raise UnsupportedError(f'The saved metric "{name}" is in none of the files.')
        overrides = {key: each for key, each in node.mapping().items() if each.value is not None}
        overrides.pop("metric_type", None)
        saved = dict(self._saved[name].mapping())
        if "metric_schedule" in overrides:
            saved.pop("schedule_frequency", None)
        return replace(node, value=saved | overrides)

    def _tagged(self, check: Check, deployment: Node, metric: Node) -> Columns:
        tag = child(deployment, "tag_id")
        selectors = child(deployment, "column_selectors").items() + (
            self._tag(tag) if tag.value else []
        )
        is_of_table = metrics.predefined_name(metric) in metrics.OF_TABLES
        found: dict[tuple[str, str | None], FoundTable] = {}
        for selector in selectors:
            with check.part(f"the selector at {selector.place}"):
                for table, column in self._selected(selector, is_of_table):
                    found[table.relation, None if is_of_table else column] = table
                if _is_open(selector):
                    check.differs("what matches later is added by the next import")
        return [(table, column) for (_, column), table in found.items()]

    def _selected(self, selector: Node, is_of_table: bool = False) -> Columns:
        if optional_text(selector, "regex"):
            raise UnsupportedError("A regex is matched by Bigeye's server. Write it with *.")
        kind = optional_text(selector, "type") or "ANY"
        if kind not in (*_KINDS, "ANY"):
            raise UnsupportedError(f"Columns of the type {kind} cannot be told from others.")
        *path, pattern = _parts(optional_text(selector, "name") or "*.*.*.*", (4, 5))
        excluded = [_parts(each.text(), (4, 5)) for each in child(selector, "exclude").items()]
        is_open = "*" in "".join(path[1:])
        is_column = "*" not in pattern or (is_of_table and pattern == "*")
        if is_column and not (is_open or excluded or kind != "ANY"):
            return [(self._table(path), pattern)]
        tables = self._matching(path)
        unwanted = {
            (table.relation, each[-1])
            for each in excluded
            if self._is_ours(each[0])
            for table in self._matching(each[:-1])
        }
        return [
            (table, column.name)
            for table in tables
            for column in table.columns or ()
            if _matches(column.name, pattern)
            and _KINDS.get(kind, column.kind) is column.kind
            and not any(
                (table.relation, each[-1]) in unwanted and _matches(column.name, each[-1])
                for each in excluded
            )
        ]

    def _matching(self, path: Sequence[str]) -> list[FoundTable]:
        self._require_source(path[0])
        self._target.relations("which columns a selector matches")
        if len(path) == 4 and path[1] != "*" and not self._target.is_own_database(path[1]):
            raise UnsupportedError(f"Only the source's own database is listed, not {path[1]}.")
        return self._target.matching(*(part.replace("[", "[[]") for part in path[-2:]))

    def _table(self, path: Sequence[str]) -> FoundTable:
        self._require_source(path[0])
        return self._target.table(join_relation(path[1:]))

    def _is_ours(self, source: str) -> bool:
        """Bigeye's name for a source need be ours only where the files have several."""
        return len(self._sources) <= 1 or _matches(self._target.source.name, source)

    def _require_source(self, source: str) -> None:
        if not self._is_ours(source):
            raise _OtherSourceError(
                f'It is on the source "{source}". Give a source that name, and use --source.'
            )

    def _sql_rule(self, check: Check, rule: Node) -> None:
        query, when = child(rule, "sql").text(), optional_text(rule, "alert_condition")
        if when == "if_value_outside_of_range":
            ends = {"min": child(rule, "lower_threshold"), "max": child(rule, "upper_threshold")}
            settings, monitor = sql.query(query), metrics.bounds(ends)
        elif when in (None, "if_rows_returned", "if_no_rows_returned"):
            settings = sql.count_of(query)
            monitor = {"min": 1} if when == "if_no_rows_returned" else {"max": 0}
        else:
            raise UnsupportedError(f'"{when}" is not an alert condition.')
        timing = child(rule, "schedule")
        settings |= metrics.schedule(check, timing, child(timing, "schedule_frequency"))
        settings["tags"] = [each.text() for each in child(rule, "collections").items()]
        check.add(self._target.first_in(query), check.text, settings, {"": monitor})


def _parts(name: str, lengths: tuple[int, int]) -> list[str]:
    parts = [re.sub("[\"']", "", part) for part in _PART.findall(name)]
    if len(parts) not in lengths:
        raise UnsupportedError(f'"{name}" has not {lengths[0]} or {lengths[1]} parts.')
    return parts


def _is_open(selector: Node) -> bool:
    """Whether it can match more than one column."""
    return "*" in (optional_text(selector, "name") or "*")


def _matches(name: str, pattern: str) -> bool:
    return fnmatchcase(name.casefold(), pattern.casefold().replace("[", "[[]"))


def _fits(settings: Written, table: FoundTable, name: str | None) -> bool:
    """A selector also matches columns of kinds that the metric is not for."""
    column = table.column(name or "")
    return (
        not (column and "column" in settings)
        or column.kind in metric_type(settings["type"]).accepts
    )


def _collection(suite: Node) -> list[str]:
    names = (optional_text(child(suite, key), "name") for key in ("collection", "sla"))
    return [name for name in names if name]


def _within(node: Node) -> Iterator[Node]:
    yield node
    inner = node.value.values() if isinstance(node.value, dict) else node.value
    for each in () if inner is None or isinstance(inner, str) else inner:
        yield from _within(each)


def _has_channels(root: Node) -> bool:
    return any(node.key == "notification_channels" and node.value for node in _within(root))


def _source_names(root: Node) -> Iterator[str]:
    for node in _within(root):
        pairs = node.value if isinstance(node.value, dict) else {}
        keys = ("name",) if node.key == "column_selectors" else ("fq_table_name", "source_name")
        for name in (pairs[key].text() for key in keys if key in pairs):
            first = re.sub("[\"']", "", next(iter(_PART.findall(name)), ""))
            yield from [] if "*" in first else [first]
