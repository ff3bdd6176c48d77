"""Rules, which make metrics for the tables and columns that match them."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import translate
from functools import cache
from hashlib import sha256

from dq_assets.config.drafts import MetricDraft, is_name
from dq_assets.config.keys import INHERITED_KEYS, TABLE_FACTS
from dq_assets.config.nodes import Node
from dq_assets.config.settings import Settings
from dq_assets.core.catalog import Method
from dq_assets.core.columns import PSEUDO_COLUMNS, Column, ColumnKind
from dq_assets.core.metric import Measure
from dq_assets.core.relations import name_parts, plain_name
from dq_assets.core.timing import Scope, Timestamp

_UNLISTED = {column.name for column in PSEUDO_COLUMNS}
"""No catalog tells which tables have them."""


@dataclass(frozen=True, eq=False)
class Rule:
    sources: tuple[str, ...]
    defaults: Sequence[Settings]
    own: Settings
    metrics: Sequence[MetricDraft]

    @property
    def is_per_column(self) -> bool:
        return bool(self.own.keys() & {"columns", "exclude_columns", "column_type"})

    def check(self, node: Node) -> None:
        """Find now what would otherwise show only once a table matches."""
        self.own.check_not_both("timestamp", "timestamp_columns")
        has_settings = self.own.keys() & {*INHERITED_KEYS, "timestamp_columns"}
        if not self.metrics and (self.is_per_column or not has_settings):
            raise node.error('the rule needs "metrics".')
        for draft in self.metrics:
            if self.is_per_column and draft.columns:
                raise draft.node.invalid('the rule chooses the columns, so remove "column".')
            if self.is_per_column and draft.type.method is Method.PROFILE:
                cause = "a profile is of a whole table, so give it the columns, and not the rule."
                raise draft.node.invalid(cause)
            columns = ("",) if self.is_per_column else draft.columns
            measure = Measure(draft.type.name, columns, draft.options)
            for _, cause in draft.type.check(measure, draft.type.scopes[0]):
                raise draft.node.invalid(cause)

    def takes(self, spellings: Sequence[str]) -> bool:
        wanted = _matcher(self.own.get("tables", ("*",)))
        return any(map(wanted, spellings)) and not self.excludes(spellings)

    def excludes(self, spellings: Sequence[str]) -> bool:
        return any(map(_matcher(self.own.get("exclude_tables", ())), spellings))

    def columns(self, spellings: Sequence[str], columns: Sequence[Column]) -> list[Column]:
        wanted = _column_matcher(self.own.get("columns", ("*",)), spellings)
        unwanted = _column_matcher(self.own.get("exclude_columns", ()), spellings)
        kinds = self.own.get("column_type", tuple(ColumnKind))
        return [c for c in columns if c.kind in kinds and wanted(c.name) and not unwanted(c.name)]

    def settings_for(self, columns: Sequence[Column]) -> Settings:
        """Return the settings that fit a table, with the timestamp that the globs find in it."""
        settings = _fitted(self.own, columns)
        if timestamp := first_timestamp(settings.get("timestamp_columns", ()), columns):
            settings.put("timestamp", timestamp, settings.nodes["timestamp_columns"])
        return settings


def apply_rules(
    rules: Sequence[Rule], spellings: Sequence[str], columns: Sequence[Column], table: Settings
) -> Iterator[tuple[MetricDraft, Settings]]:
    """Yield the metrics that rules make for a table, each with what it inherits."""
    matching = {rule: rule.settings_for(columns) for rule in rules if rule.takes(spellings)}
    # These also reach the metrics of other rules.
    shared = [
        settings.only(TABLE_FACTS) if rule.metrics else settings
        for rule, settings in matching.items()
        if not rule.is_per_column
    ]
    for rule, settings in matching.items():
        defaults = (_fitted(layer, columns) for layer in rule.defaults)
        inherited = Settings(*defaults, *shared, settings, table)
        drafts = [draft for draft in rule.metrics if _can_run(draft, inherited, columns)]
        if rule.is_per_column:
            drafts = [
                replace(
                    draft,
                    key=_key(draft.key, column.name),
                    columns=(column.name,),
                    renamed_from=tuple(_key(each, column.name) for each in draft.renamed_from),
                )
                for column in rule.columns(spellings, columns)
                for draft in drafts
                if column.kind in draft.type.accepts
            ]
        yield from ((draft, inherited) for draft in drafts)


def first_timestamp(globs: Iterable[str], columns: Sequence[Column]) -> Timestamp | None:
    times = [c.name for c in columns if c.kind in (ColumnKind.TIMESTAMP, ColumnKind.DATE)]
    return next((Timestamp(t) for glob in globs for t in times if _matcher((glob,))(t)), None)


def spellings_of(name: str, relation: str) -> tuple[str, ...]:
    """Return the names by which a glob can match a table."""
    parts = name_parts(relation)
    return (name, *(".".join(parts[first:]) for first in range(len(parts))))


def table_name(relation: str) -> str:
    """Return the name that a table goes by unless it is given one."""
    name = plain_name(relation)
    return name if is_name(name) else _safe_name(name)


def _safe_name(text: str) -> str:
    """Return letters, digits and _ that depend on `text` alone and differ for each text."""
    if re.fullmatch(r"\w{1,100}", text, re.ASCII):
        return text
    letters = unicodedata.normalize("NFKD", text.casefold())
    words = re.findall(r"[a-z0-9]+", "".join(c for c in letters if not unicodedata.combining(c)))
    return f"{'_'.join(words)[:100] or 'x'}_{sha256(text.encode()).hexdigest()[:6]}"


def _key(template: str, column: str) -> str:
    template = template if "{column}" in template else "{column}_" + template
    return template.replace("{column}", _safe_name(column))


def _fitted(layer: Settings, columns: Sequence[Column]) -> Settings:
    """Leave out the settings that name a column which the table lacks."""
    needs = {key: [layer[key].column] for key in TABLE_FACTS if layer.get(key)}
    needs = {k: names for k, names in needs.items() if str(names[0]).upper() not in _UNLISTED}
    needs["slice_by"] = layer.get("slice_by", ())
    return layer.only(key for key in layer if _has(columns, needs.get(key, ())))


def _has(columns: Sequence[Column], names: Iterable[str | None]) -> bool:
    wanted = {name.casefold() for name in names if name}
    return not wanted or wanted <= {column.name.casefold() for column in columns}


def _can_run(draft: MetricDraft, inherited: Settings, columns: Sequence[Column]) -> bool:
    """Whether the table has the columns, and the timestamp, that the metric asks for."""
    own, settings = draft.own, inherited | draft.own
    # A profile does without the columns that are missing, unless all are.
    enough = any if draft.type.method is Method.PROFILE and draft.columns else all
    if _fitted(own, columns) != own or not enough(_has(columns, [c]) for c in draft.columns):
        return False
    scope = settings.get("scope")
    is_incremental = scope is Scope.INCREMENTAL and scope in draft.type.scopes
    return bool(settings.get("timestamp")) or not (is_incremental or draft.needs_timestamp)


@cache
def _matcher(globs: tuple[str, ...]) -> Callable[[str], object]:
    """Names match in any case, as warehouses differ in the case that they report."""
    return re.compile("|".join(map(translate, globs)) or "(?!)", re.IGNORECASE).match


def _column_matcher(globs: Sequence[str], spellings: Sequence[str]) -> Callable[[str], object]:
    in_table = (
        column
        for table, _, column in (glob.rpartition(".") for glob in globs)
        if table and any(map(_matcher((table,)), spellings))
    )
    return _matcher((*globs, *in_table))
