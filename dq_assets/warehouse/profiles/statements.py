"""The SQL of a profile. It reads the table once, however many columns there are.

Each row is repeated for each column, and grouped by value. So the costly expressions are written
once, and run once for each distinct value. Values that are alike then make one cell of the answer.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dq_assets.core.columns import Column, ColumnKind
from dq_assets.core.profiles import BIN_OFFSET, COMMON_ONE_IN, COMMON_ROWS, SEPARATORS, STEPS, Scale
from dq_assets.warehouse.dialects.base import Dialect
from dq_assets.warehouse.expressions import piecewise, where
from dq_assets.warehouse.profiles import privacy
from dq_assets.warehouse.profiles.fields import SHIFT, Field
from dq_assets.warehouse.profiles.traits import number_traits, separator_traits, text_traits
from dq_assets.warehouse.scan.aggregations import ALL_TIME
from dq_assets.warehouse.scan.groupings import WINDOW, bucket, overlap, overlapping_join
from dq_assets.warehouse.scan.statements import NO_ROWS, select_rows, stretches_of
from dq_assets.warehouse.scan.table_scope import TIME, TableScope
from dq_assets.warehouse.time.clocks import Clock, Range

WHOLE_ROW = -1
"""The place of each row's hash among the columns. Its repeats are the rows that have a twin."""
NULLS = -1
"""The traits of the cell that holds the nulls."""
TRAITS = (
    *("repeated", "invalid", "zero", "negative", "whole", "round", "fine"),
    *("placeholder", "padded", "upper", "lower", "digit", "symbol", "foreign", "at", "json"),
    *SEPARATORS,
    "text",
)
"""By their bit in a cell."""
LOWEST_BIN = -2000
"""Taken off every bin, since not every engine can round a negative number down."""


_MILLION = 10**6


class WindowSample(NamedTuple):
    """The rows to profile of one window."""

    ticks: Range
    rows: int
    """How many the window has."""
    wanted: int
    shift: int

    @property
    def is_partial(self) -> bool:
        return self.wanted < self.rows


@dataclass(frozen=True)
class ProfileSql:
    scope: TableScope
    clock: Clock | None
    keep: str | None
    """The metric's `where`, as a flag of the scope."""
    hashed: Sequence[Column]
    """A sample is the rows with the least hashes of these, so it repeats, and keeps twins."""
    samples: Sequence[WindowSample]
    reads_rows: bool = True

    def of_columns(self, fields: Sequence[Field]) -> str:
        """Places are those in `fields`."""
        sql = self.scope.sql
        numbers = {at: each.number for at, each in enumerate(fields) if each.number}
        texts = {at: each.text for at, each in enumerate(fields) if each.text}
        numbers = {WHOLE_ROW: self.scope.define(self._hash())} | numbers
        places = sql.values(["dq_place"], [[at] for at in range(WHOLE_ROW, len(fields))])
        text = _by_place(texts) if texts else _null(sql.exact_text(sql.text("''")))
        values = (
            f"SELECT {WINDOW}, dq_least, dq_place, {_by_place(numbers)} AS dq_number,\n"
            f"  {text} AS dq_text\nFROM dq_sample CROSS JOIN ({places}) AS p"
        )
        hours = [at for at, each in enumerate(fields) if each.scale is Scale.HOUR]
        named = [at for at, each in enumerate(fields) if each.may_be_named]
        return self._sample([*numbers.values(), *texts.values()]) + _cells(
            sql, values, hours, named
        )

    def of_keys(self, text: str) -> str:
        """Count the top-level keys of a field's JSON objects, as the values of place 0."""
        sql = self.scope.sql
        objects = (
            f"(SELECT {WINDOW}, dq_least, CASE WHEN {_is_object(sql, text)} THEN {text} END "
            "AS dq_json FROM dq_sample)"
        )
        values = (
            f"SELECT {WINDOW}, dq_least, 0 AS dq_place, {_null(sql.double('0'))} AS dq_number, "
            f"{sql.exact_text('dq_key')} AS dq_text\nFROM ({sql.json_keys(objects)}) AS k"
        )
        return self._sample([text]) + _cells(sql, values, [], [0])

    def _hash(self) -> str:
        sql = self.scope.sql
        plain = (ColumnKind.NUMBER, ColumnKind.TIMESTAMP, ColumnKind.DATE)
        names = ((sql.value(column), column) for column in self.hashed)
        values = [name if c.kind in plain else sql.comparable(name, c) for name, c in names]
        return f"ABS({sql.double(sql.row_hash(values) if values else '0')})"

    def _sample(self, used: Sequence[str]) -> str:
        scope, sql, clock = self.scope, self.scope.sql, self.clock
        ranges = [sample.ticks for sample in self.samples]
        stretches = stretches_of(ranges, exactly=scope.is_guarded)
        early = [None if self.reads_rows else NO_ROWS]
        if clock:
            early += [clock.within(stretches), clock.partitions(stretches)]
        cuts = [-(-_MILLION * each.wanted // each.rows) for each in self.samples]
        step, is_drawn = sql.double(str(sql.hash_range // _MILLION + 1)), None
        if min(cuts) < _MILLION:
            is_drawn = f"{scope.define(self._hash())} < dq_cut * {step}"
            if not scope.is_guarded:  # Most rows are then spared all other work.
                early.append(f"{self._hash()} < {max(cuts)} * {step}")
        used_by = " ".join([*used, is_drawn or "", self.keep or "", TIME if clock else ""])
        rows = f"({select_rows(scope, clock, stretches, used_by, *early)}) AS r"
        if overlap(ranges):
            rows = f"SELECT r.*, w.{WINDOW} FROM {rows}\n{overlapping_join(sql, ranges)}"
        else:
            number = "0" if ranges[0] == ALL_TIME else bucket(sql, ranges, all_inside=False)
            rows = f"SELECT r.*, {number} AS {WINDOW} FROM {rows}"
        settings = [
            (at, cut, max(COMMON_ROWS, -(-each.wanted // COMMON_ONE_IN)), each.shift)
            for at, (each, cut) in enumerate(zip(self.samples, cuts, strict=True))
        ]
        windows = sql.values(("dq_at", "dq_cut", "dq_least", SHIFT), settings)
        return (
            f"WITH dq_sample AS {'MATERIALIZED ' * sql.materializes}(\n"
            f"SELECT r.*, dq_least, {SHIFT} FROM ({rows}) AS r\n"
            f"JOIN ({windows}) AS w ON dq_at = {WINDOW}{where(self.keep, is_drawn)}\n)\n"
        )


def _by_place(values: Mapping[int, str]) -> str:
    places = list(values)
    chosen = piecewise("dq_place", places[1:], list(values.values()))
    return f"CASE WHEN {_among(places)} THEN {chosen} END"


def _among(places: Sequence[int]) -> str:
    return f"dq_place IN ({', '.join(map(str, places))})" if places else NO_ROWS


def _null(like: str) -> str:
    """Engines agree on no other way to give a null a type."""
    return f"CASE WHEN {NO_ROWS} THEN {like} END"


def _is_object(sql: Dialect, text: str) -> str:
    return sql.like(text, '{%"%')


def _bit(trait: str) -> int:
    return 1 << TRAITS.index(trait)


def _bits(**tests: str) -> str:
    bits = (f"CASE WHEN {test} THEN {_bit(t)} ELSE 0 END" for t, test in tests.items())
    return "\n    + ".join(bits)


def _traits(sql: Dialect) -> str:
    of_numbers = _bits(**number_traits(sql, "dq_finite"))
    of_text = _bits(
        **text_traits(sql, "dq_text"),
        **separator_traits(sql, "dq_text"),
        json=_is_object(sql, "dq_text"),
    )
    bits = sql.integer(
        f"{_bits(repeated='dq_rows > 1')}\n"
        f"  + CASE WHEN dq_finite IS NOT NULL THEN {of_numbers}\n"
        f"  WHEN dq_number IS NULL THEN {_bit('text')} + {of_text}\n"
        f"  ELSE {_bit('invalid')} END"
    )
    return f"CASE WHEN dq_number IS NULL AND dq_text IS NULL THEN {NULLS}\n  ELSE {bits} END"


def _cells(sql: Dialect, values: str, hours: Sequence[int], named: Sequence[int]) -> str:
    """Select the fields of `cells.Cell`."""
    length, is_hour, is_text = sql.length("dq_text"), _among(hours), "dq_number IS NULL"
    counted = (
        f"SELECT {WINDOW}, dq_place, dq_number, dq_text, count(*) AS dq_rows, "
        f"max(dq_least) AS dq_enough,\n  CASE WHEN ABS(dq_number) < {sql.double('1e300')} "
        f"THEN dq_number END AS dq_finite\nFROM ({values}) AS v\n"
        f"GROUP BY {WINDOW}, dq_place, dq_number, dq_text"
    )
    is_common = "dq_rows >= dq_enough"
    described = (
        f"SELECT {WINDOW}, dq_place, dq_rows, {_traits(sql)} AS dq_traits,\n"
        f"  CASE WHEN {is_text} THEN {sql.ln(sql.double(f'{length} + 1'))} WHEN {is_hour} "
        f"THEN dq_finite WHEN dq_finite <> 0 THEN {sql.ln('ABS(dq_finite)')} END AS dq_measure,\n"
        f"  CASE WHEN {is_text} THEN {STEPS[Scale.LENGTH]} WHEN {is_hour} THEN {STEPS[Scale.HOUR]} "
        f"ELSE {STEPS[Scale.SIZE]} END AS dq_steps,\n"
        f"  CASE WHEN {is_text} THEN {sql.double(length)} ELSE dq_finite END AS dq_extent,\n"
        f"  CASE WHEN {is_common} THEN 1 ELSE 0 END AS dq_is_common,\n"
        f"  CASE WHEN {is_common} THEN dq_finite END AS dq_common_number,\n"
        f"  CASE WHEN {is_common} THEN dq_text END AS dq_common_text\n"
        f"FROM ({counted}) AS c {sql.fence}"
    )
    edge = sql.floor(f"dq_measure * dq_steps + {BIN_OFFSET - LOWEST_BIN}")
    keys = f"{WINDOW}, dq_place, dq_traits, dq_bin, dq_is_common"
    cells = (
        f"SELECT {keys}, dq_common_text, sum(dq_rows) AS dq_count, count(*) AS dq_values,\n"
        "  count(CASE WHEN dq_rows > 1 THEN 1 END) AS dq_repeated, "
        "sum(dq_rows * dq_measure) AS dq_total,\n"
        "  min(dq_extent) AS dq_low, max(dq_extent) AS dq_high\n"
        f"FROM (SELECT d.*, {edge} AS dq_bin FROM ({described}) AS d) AS b\n"
        f"GROUP BY {keys}, dq_common_number, dq_common_text"
    )
    sums = (
        f"sum(CASE WHEN dq_traits >= 0 THEN {name} ELSE 0 END) "
        f"OVER (PARTITION BY {WINDOW}, dq_place)"
        for name in ("dq_values", "dq_repeated", "dq_count")
    )
    is_few = f"CASE WHEN {_among(named)} AND {privacy.is_few(*sums)} THEN 1 ELSE 0 END"
    return (
        f"SELECT {keys}, dq_count, dq_values, dq_total, dq_low, dq_high,\n"
        "  dq_is_few, CASE WHEN dq_is_few = 1 THEN dq_common_text END AS dq_label\n"
        f"FROM (SELECT g.*, {is_few} AS dq_is_few\nFROM ({cells}) AS g) AS f"
    )
