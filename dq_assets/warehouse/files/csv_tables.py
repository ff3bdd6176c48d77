"""The type of each column of CSV files, settled on all of their rows."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import duckdb

from dq_assets.core.errors import DqError
from dq_assets.core.text import plural
from dq_assets.warehouse.files.csv_rows import CsvRows
from dq_assets.warehouse.files.notations import INTEGER, NULL_WORDS, SQL, Notation, notations

SAMPLE_ROWS = 1_000

_WITH_UNIT = re.compile(r"-?[$€£¥] ?-?\d[\d.,]*|-?\d[\d.,]*(\s?[$€£¥%]|\s[A-Za-z]{1,3})")


@dataclass
class CsvColumn:
    name: str
    cell: str
    candidates: list[Notation] = field(default_factory=list)
    counts: dict[Notation, int] = field(default_factory=dict)
    values: int = 0
    has_units: bool = False
    null_words: Sequence[str] = ()
    notation: Notation | None = None
    is_blank: bool = False
    is_spoilt: bool = False
    """Whether it is text only because of some stray values, which `fault` names."""
    fault: str = ""
    """The first value that is not like the others. Without a notation, it made the column text."""

    @property
    def type(self) -> str:
        return self.notation.type if self.notation else "VARCHAR"

    @property
    def fitting(self) -> list[Notation]:
        return [each for each in self.candidates if 0 < self.values == self.counts[each]]


class CsvTable:
    def __init__(
        self, db: duckdb.DuckDBPyConnection, rows: CsvRows, options: Mapping[str, Any]
    ) -> None:
        self._db, self._rows, self._options = db, rows, options
        self.columns = [CsvColumn(name, rows.cells[name.lower()]) for name in rows.names]
        self._null_words = [*NULL_WORDS, *options.get("null_values", ())]
        self._notations = notations(options)
        self.notes = [
            f"{each.path.name}: the column names are taken from line {each.header_line}, and the "
            "lines above are passed over."
            for each in rows.layouts[:1]
            if each.header_line > 1 and "skip_rows" not in options
        ]
        self.settled: dict[str, Any] = {}
        """The csv options that the files themselves have shown."""
        try:
            self._survey()
        except duckdb.InvalidInputException:
            rows.copy(rows.layouts)  # DuckDB refuses a file with two kinds of line end.
            try:
                self._survey()
            except duckdb.InvalidInputException:
                for layout in rows.layouts:
                    layout.check_rows()
                raise
        for column in self.columns:
            self._settle(column)
        typed = [column for column in self.columns if column.notation]
        if words := sorted({word for column in typed for word in column.null_words}):
            self.settled["null_values"] = words

    @property
    def sql(self) -> str:
        return self._query(f"{self._value(c)} AS {SQL.quote(c.name)}" for c in self.columns)

    def _query(self, values: Iterable[str], ending: str = "") -> str:
        skips = self._options.get("total_rows") == "skip"
        kept = f"WHERE {self._rows.total_label} IS NULL" if skips else ""
        return f"SELECT {', '.join(values)} FROM (FROM ({self._rows.sql}) {kept}) {ending}"

    def _select(self, values: Iterable[str], ending: str = "") -> list[Any]:
        return self._db.execute(self._query(values, ending)).fetchall()

    def _survey(self) -> None:
        """Count the cells in each notation that the first values of their column suggest."""
        counted = []
        for column, sample in zip(self.columns, self._samples(), strict=True):
            column.candidates = self._candidates(column, sample)
            column.has_units = bool(sample) and all(map(_WITH_UNIT.fullmatch, sample))
            if column.candidates or not sample:
                counted.append(column)
        codes = (f"histogram({self._code(column)})" for column in counted)
        ((total, *histograms),) = self._select([f"min({self._rows.total_label})", *codes])
        if total and "total_rows" not in self._options:
            raise DqError(
                f'{self._rows.place_of(total)}: "{total}" looks like a row of totals. Set the '
                "csv option total_rows to skip, or to keep if it is data."
            )
        for column, found in zip(counted, histograms, strict=True):
            values = {code: count for code, count in (found or {}).items() if code >= 0}
            column.values, column.is_blank = sum(values.values()), not found
            column.null_words = [self._null_words[-code - 1] for code in found or () if code < 0]
            column.counts = {
                each: sum(count for code, count in values.items() if code >> bit & 1)
                for bit, each in enumerate(column.candidates)
            }

    def _samples(self) -> list[list[str]]:
        first = self._select((c.cell for c in self.columns), f"LIMIT {SAMPLE_ROWS}")
        absent = {None, *self._null_words}
        samples = [list({row[at] for row in first} - absent) for at in range(len(self.columns))]
        empty = [at for at, sample in enumerate(samples) if not sample]
        if empty and len(first) == SAMPLE_ROWS:
            later = (f"min(c{at}, 20) FILTER ({self._has_value(f'c{at}')})" for at in empty)
            for at, values in zip(empty, self._select(later)[0], strict=True):
                samples[at] = values or []
        return samples

    def _candidates(self, column: CsvColumn, sample: list[str]) -> list[Notation]:
        declared = self._declared(column)
        found = [
            each
            for each in declared or self._notations
            if any(map(re.compile(each.pattern, re.ASCII).fullmatch, sample))
        ]
        if any(each.is_number for each in found):
            found = [each for each in self._notations if each in found or each.is_number]
        if any(each.type == "DATE" for each in found):
            found.sort(key=lambda each: each.is_number)
        return found or declared[:1]

    def _declared(self, column: CsvColumn) -> list[Notation]:
        numbers, times = (
            column.name.lower() in map(str.lower, self._options.get(option, ()))
            for option in ("numbers", "times")
        )
        return [n for n in self._notations if (numbers and n.is_number) or (times and n.is_time)]

    def _code(self, column: CsvColumn) -> str:
        """Return SQL for a bit for each notation that a cell is in; below 0 for a null word."""
        cell, bits = column.cell, list(enumerate(column.candidates))
        fits = " + ".join(f"({n.read(cell)} IS NOT NULL)::BIGINT * {1 << at}" for at, n in bits)
        words = " ".join(
            f"WHEN {cell} = {SQL.string(word)} THEN {-at}"
            for at, word in enumerate(self._null_words, 1)
        )
        are_numbers = all(each.is_number for each in column.candidates)
        if are_numbers and not self._options.get("null_values"):
            words = f"WHEN {INTEGER.read(cell)} IS NOT NULL THEN {2 ** len(bits) - 1} {words}"
        return f"CASE {words} WHEN {cell} IS NOT NULL THEN {fits or 0} END"

    def _has_value(self, cell: str) -> str:
        return f"{cell} NOT IN ({', '.join(map(SQL.string, self._null_words))})"

    def _settle(self, column: CsvColumn) -> None:
        if fitting := column.fitting:
            column.notation = self._choose(column, fitting)
        elif column.has_units and not column.candidates:
            column.fault = (
                f"{self._example(column, 'true')} has a unit, so the column is read as text. "
                "Move the unit to the header to have it measured."
            )
            self.notes.append(column.fault)
        elif column.candidates:
            best = max(column.candidates, key=column.counts.__getitem__)
            column.notation = best if self._declared(column) else None
            if not column.values:
                return
            misfit = self._example(column, f"{best.read(column.cell)} IS NULL")
            kind = "a number" if best.is_number else "a time" if best.is_time else "a boolean"
            cause = f"{misfit} is not {kind} like the column's other values"
            fix = "Correct it, or add it to the csv option null_values."
            column.fault = f"{cause}. {fix}"
            is_code = re.search(r': "(0\d+|\d{19,})"', misfit)
            if not (column.notation or is_code) and column.counts[best] * 2 >= column.values:
                column.is_spoilt = True
                count = plural(column.values - column.counts[best], "such value")
                self.notes.append(f"{cause}, so the column is read as text ({count}). {fix}")

    def _choose(self, column: CsvColumn, fitting: list[Notation]) -> Notation:
        """Of notations that all fit, take the one that the rest of the table proves."""
        first = fitting[0]
        rivals = [n for n in fitting if (n.type, n.option) == (first.type, first.option)]
        if len(rivals) > 1:
            differ = " OR ".join(
                f"{first.read(column.cell)} <> {n.read(column.cell)}" for n in rivals
            )
            proven = self._proven(first.option)
            if first.option == "decimal" and not proven and self._rows.layouts[0].delimiter == ",":
                proven = {"."} if not self._example(column, f"',' IN {column.cell}") else set()
            if len(agreed := [n for n in rivals if n.setting in proven]) == 1:
                first = agreed[0]
            elif example := self._example(column, differ):
                choices = " or ".join(f'"{each.setting}"' for each in rivals)
                raise DqError(
                    f"{example} can be read in more than one way. "
                    f"Set the csv option {first.option} to {choices}."
                )
            else:
                return first
        if first.option:
            is_alone = self.settled.get(first.option, first.setting) == first.setting
            self.settled[first.option] = first.setting if is_alone else None
        return first

    def _proven(self, option: str) -> set[str]:
        settings = ({n.setting for n in c.fitting if n.option == option} for c in self.columns)
        return {setting for found in settings if len(found) == 1 for setting in found}

    def _example(self, column: CsvColumn, condition: str) -> str:
        """Describe the column's first value that meets a condition, with its place."""
        wanted = f"WHERE {self._has_value(column.cell)} AND ({condition}) LIMIT 1"
        for (value,) in self._select([column.cell], wanted):
            return f'{self._rows.place_of(value, column.name)}: "{value[:60]}" in {column.name}'
        return ""

    def _value(self, column: CsvColumn) -> str:
        cell, notation = column.cell, column.notation
        if notation is None and column.is_blank:
            return "NULL"  # With no type, it can stand for any.
        if notation is None:
            words = self._options.get("null_values", self.settled.get("null_values"))
            listed = ", ".join(map(SQL.string, words or [""]))
            return f"CASE WHEN {cell} NOT IN ({listed}) THEN {cell} END"
        # Raised only by a query that uses the column, so the table's other metrics go on.
        fault = column.fault or f"The file changed while it was being read, in {column.name}."
        value = f"coalesce({notation.read(cell)}, error({SQL.string(fault)}))"
        return f"CAST(CASE WHEN {self._has_value(cell)} THEN {value} END AS {column.type})"
