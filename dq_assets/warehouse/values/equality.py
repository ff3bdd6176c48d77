"""When a value of one column equals a value of another, for `compare` and `reconcile` alike."""

import re
from functools import partial, reduce
from typing import Any, NamedTuple

from dq_assets.core.columns import Column, ColumnKind
from dq_assets.core.errors import DqError
from dq_assets.warehouse.dialects.base import Dialect
from dq_assets.warehouse.scan.slices import slice_expression
from dq_assets.warehouse.values import readers
from dq_assets.warehouse.values.forms import Form, form_of
from dq_assets.warehouse.values.readers import Reader

_MIXES = {
    frozenset({Form.UUID, Form.BYTES}): Form.UUID,
    frozenset({Form.JSON, Form.NESTED}): Form.NESTED,
    frozenset({Form.TEXT, Form.NESTED}): Form.OWN,
}
_READERS = {
    Form.TIME: readers.moment,
    Form.BYTES: readers.hexadecimal,
    Form.UUID: readers.uuid,
    Form.ADDRESS: readers.address,
    Form.DURATION: readers.duration,
    Form.JSON: readers.document,
}
_MEMBERS = {
    r"\b(timestamp|date)": readers.moment,
    r"\b(time\b|interval)": readers.duration,
    r"\b(float|double|real|numeric)": readers.not_finite,
}
"""How to read the text within a nested value, by the types that it is made of."""
_UNREAD_MEMBERS = r"\b(bytea|blob|(var)?binary|bytes|money|inet|\w*range|geo\w+)\b"
_WIDEST = r"huge|bignum|int(128|256)|uint64"
_EXACT_DOUBLES = 2**53


class Side(NamedTuple):
    sql: Dialect
    column: Column

    @property
    def form(self) -> Form:
        return form_of(*self)

    @property
    def is_float(self) -> bool:
        sql, column = self
        if sql.loosely_typed:  # Its decimals are stored as floats.
            return column.kind is ColumnKind.NUMBER and not sql.is_integer(column)
        return sql.is_float(column)


class Equality:
    """Raises `DqError` for columns whose values cannot be told equal."""

    def __init__(self, ours: Side, theirs: Side) -> None:
        self.sides = ours, theirs
        self._types = f"{ours.column.type} {theirs.column.type}".lower()
        self._is_one_engine = ours.sql.family == theirs.sql.family
        self._forms = forms = frozenset({ours.form, theirs.form})
        # Text is read as a spelling of the other column's values.
        self.form, *others = {_MIXES[forms]} if forms in _MIXES else forms - {Form.TEXT} or forms
        is_foreign = not self._is_one_engine and Form.TEXT not in forms
        is_unread = self.form is Form.NESTED and re.search(_UNREAD_MEMBERS, self._types)
        if others or (is_foreign and (self.form is Form.OWN or is_unread)):
            raise self._refusal()
        self.read = self._reader()

    def check_slices(self) -> None:
        """A slice is named by the engine's own text, from which not every value can be read."""
        if self.form is Form.TIME or (self._is_one_engine and len(self._forms) == 1):
            return
        if any(self.selected(side) != slice_expression(*side) for side in self.sides):
            raise self._refusal()

    @property
    def is_plain(self) -> bool:
        """Whether values that one engine tells apart, as `united` gives them, do differ."""
        ours, theirs = self.sides
        if self.read is readers.as_is:
            return True
        if ours.sql.loosely_typed or len(self._forms) > 1:
            return False
        if self.form is Form.NUMBER:
            return not (ours.is_float or theirs.is_float) or ours.column.type == theirs.column.type
        return self.form in (Form.TIME, Form.BYTES, Form.UUID)

    def selected(self, side: Side) -> str:
        """Return SQL for what `read` takes."""
        sql, column = side
        if side.form is Form.NESTED and self.form is Form.NESTED:
            return sql.exact_text(sql.json_text(column))
        if self._is_raw(side):
            return sql.hex(sql.value(column))
        if self.form is Form.TIME and sql.loosely_typed:
            column = column._replace(kind=ColumnKind.TIMESTAMP)
        return slice_expression(sql, column)

    def united(self, side: Side) -> list[str]:
        """Likewise in types that both sides share. A second, unless null, overrides the first."""
        sql, value = side.sql, self.selected(side)
        text, is_mixed = sql.exact_text(sql.text(value)), len(self._forms) > 1
        if sql.loosely_typed or self.form not in (Form.TIME, Form.NUMBER):
            return [value]
        if self.form is Form.TIME and is_mixed:
            is_text = side.form is Form.TEXT
            micros = sql.parse_iso(value) if is_text else value
            is_unread = f"{micros} IS NULL" if is_text else "1 = 0"
            return [micros, f"CASE WHEN {is_unread} THEN {text} END"]
        if self.form is Form.TIME:
            return [value]
        floats = sum(each.is_float for each in self.sides)
        if floats and is_mixed:  # Not every engine's text has all of a float's digits.
            null = f"CASE WHEN 1 = 0 THEN {sql.double('0')} END"
            return [text, value if side.is_float else null]
        if floats == 1:
            double = sql.nearest_double(value, side.column)
            is_long = "1 = 0" if side.is_float else f"ABS({double}) >= {_EXACT_DOUBLES}"
            return [double, f"CASE WHEN {is_long} THEN {text} END"]
        # An engine may have no type that holds both of two wide ones, or take a float for it.
        is_alike = len({each.column.type for each in self.sides}) == 1
        return [text if is_mixed or (not is_alike and re.search(_WIDEST, self._types)) else value]

    def _is_raw(self, side: Side) -> bool:
        is_text = side.column.kind is ColumnKind.TEXT
        return self.form is Form.BYTES and is_text and side.sql.text_holds_bytes

    def _reader(self) -> Reader:
        sides = self.sides
        if self.form is Form.NUMBER:
            if any(side.column.kind is ColumnKind.BOOLEAN for side in sides):
                return readers.flag
            floats = [side for side in sides if side.is_float]
            code = "f" if any(side.sql.is_single(side.column) for side in floats) else "d"
            are_floats = all(side.sql.is_float(side.column) for side in sides)
            return partial(
                readers.number, float_code=code * bool(floats), keeps_whole=not are_floats
            )
        if self.form is Form.NESTED:
            return self._nested_reader()
        is_padded = self.form is Form.TEXT and any(s.sql.is_padded(s.column) for s in sides)
        return readers.unpadded if is_padded else _READERS.get(self.form, readers.as_is)

    def _nested_reader(self) -> Reader:
        of_text = [read for name, read in _MEMBERS.items() if re.search(name, self._types)]
        is_single = any(side.sql.is_single(side.column) for side in self.sides)
        code = "f" if is_single else "d" if re.search(r"\b(double|float)", self._types) else ""

        def read_text(text: str) -> Any:
            return reduce(lambda value, read: read(value), of_text, text)

        read_number = partial(readers.number, float_code=code)
        return partial(readers.document, read_number=read_number, read_text=read_text)

    def _refusal(self) -> DqError:
        ours, theirs = (
            f'"{column.name}" is {column.type} in "{sql.source.name}"' for sql, column in self.sides
        )
        return DqError(
            f"{ours} and {theirs}, which cannot be compared. "
            "Leave the column out, or convert it in a view."
        )
