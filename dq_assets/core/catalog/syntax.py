"""How an engine spells expressions. Arguments and results are SQL text, unless typed otherwise.

The defaults are standard SQL, or what most engines accept. A dialect overrides what differs,
and raises `DqError` for what its engine cannot compute.
"""

import math
import re
from collections.abc import Callable, Sequence
from decimal import Decimal

from dq_assets.core.catalog.aggregates import Aggregate
from dq_assets.core.columns import Column, ColumnKind
from dq_assets.core.errors import DqError

Scalar = str | int | float | bool

Over = Callable[..., str]
"""As `Host.over`."""


class Syntax:
    quote_mark = '"'
    backslash_escapes = False
    """Whether a backslash in a string literal starts an escape."""
    double_type = "DOUBLE PRECISION"
    integer_type = "BIGINT"
    wide_integer_type = "DECIMAL(38, 0)"
    text_type = "VARCHAR"
    integer_types = re.compile(r"\bu?(tiny|small|medium|big|huge)?int(eger|\d*)\b", re.I)
    float_types = re.compile(r"float|double|real", re.I)
    binary_types = re.compile(r"^(bytea|bytes|varbyte|(var)?binary|\w*blob)\b", re.I)
    padded_types = re.compile(r"^(bp|n)?char(acter)?(\(|$)", re.I)
    """Text that is filled up with spaces, which are no part of its values."""
    loosely_typed = False
    """Whether a column may hold values of other types than its own, or have no type."""
    single_type = ""
    """The 32-bit float, if the engine has one."""
    nan_function = ""
    """Tells NaN, on an engine where that does not equal itself."""
    extremes_skip_nan = False
    like_takes_escape = True
    percentile_sql = ""
    """The exact percentile of the double `{value}` at `{fraction}`, if the engine has one."""

    def quote(self, name: str) -> str:
        mark = self.quote_mark
        return mark + name.replace(mark, mark * 2) + mark

    def string(self, text: str) -> str:
        if self.backslash_escapes:
            return "'" + text.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n") + "'"
        return "'" + text.replace("'", "''") + "'"

    def literal(self, value: Scalar) -> str:
        if isinstance(value, str):
            if "\0" in value:
                raise DqError(f"The value {value!r} holds a null character.")
            return self.string(value)
        if isinstance(value, bool):
            return "TRUE" if value else "FALSE"
        if isinstance(value, int) or math.isfinite(value):
            return repr(value)
        name = "NaN" if math.isnan(value) else "Infinity" if value > 0 else "-Infinity"
        return self.double(self.string(name))

    def number_like(self, number: float | Decimal, column: Column) -> str:
        """Return a literal that equals the column's values that were written as `number`."""
        if isinstance(number, int):
            literal = self.literal(number)
        elif self.is_float(column) or self.loosely_typed or not math.isfinite(number):
            literal = self.literal(float(number))
        else:
            literal = self.decimal(Decimal(str(number)))
        return f"CAST({literal} AS {self.single_type})" if self.is_single(column) else literal

    def decimal(self, number: Decimal) -> str:
        """Return a literal that keeps every digit."""
        return f"{number:f}"

    def value(self, column: Column) -> str:
        """Return the quoted column, with any cast that it needs to be read as its kind."""
        return self.quote(column.name)

    def fits(self, column: Column, kinds: frozenset[ColumnKind]) -> bool:
        return column.kind in kinds or (self.loosely_typed and not column.type)

    def check_text(self, column: Column) -> None:
        """Raise `DqError` if the column is text only because a stray word spoils its numbers."""

    def is_integer(self, column: Column) -> bool:
        return column.kind is ColumnKind.NUMBER and bool(self.integer_types.search(column.type))

    def is_float(self, column: Column) -> bool:
        return column.kind is ColumnKind.NUMBER and bool(self.float_types.search(column.type))

    def is_single(self, column: Column) -> bool:
        return bool(self.single_type and re.search(rf"\b{self.single_type}\b", column.type, re.I))

    def is_binary(self, column: Column) -> bool:
        return bool(self.binary_types.search(column.type)) and not column.type.endswith("]")

    def is_padded(self, column: Column) -> bool:
        return bool(self.padded_types.search(column.type)) and not self.loosely_typed

    def hex(self, binary: str) -> str:
        """Spell bytes as hexadecimal digits, in capitals."""
        return self.text(binary)

    def double(self, value: str) -> str:
        return f"CAST({value} AS {self.double_type})"

    def nearest_double(self, value: str, column: Column) -> str:
        """Likewise, but never fail on a number that is too large or too small for one."""
        return self.double(value)

    def integer(self, value: str) -> str:
        """Convert a whole number, or text of digits, to a 64-bit integer."""
        return f"CAST({value} AS {self.integer_type})"

    def text(self, value: str) -> str:
        return f"CAST({value} AS {self.text_type})"

    def exact_text(self, value: str) -> str:
        """Make text compare and sort by code point, whatever the column's collation."""
        return value

    def comparable(self, value: str, column: Column) -> str:
        """Return a form of the value that can be grouped and counted exactly."""
        if self.is_float(column):
            return f"({value} + 0)"  # Or -0 may be told from 0.
        if self.is_binary(column):
            return self.exact_text(self.hex(value))
        if column.kind is ColumnKind.OTHER:
            return self.exact_text(self.text(value))
        return self.exact_text(value) if column.kind is ColumnKind.TEXT else value

    def widened(self, value: str, column: Column) -> str:
        """Return a number in a type in which sums and differences neither overflow nor round."""
        if self.is_integer(column):
            return f"CAST({value} AS {self.wide_integer_type})"
        return self.double(value) if self.is_float(column) else value

    def floor(self, value: str) -> str:
        return f"FLOOR({value})"

    def quotient(self, dividend: str, divisor: int) -> str:
        """Divide a 64-bit integer that is not negative, and drop the remainder."""
        # No default: where `/` keeps the fraction, it would give wrong values and no error.
        raise NotImplementedError("the dialect must define quotient")

    def ln(self, value: str) -> str:
        return f"LN({value})"

    def length(self, text: str) -> str:
        """Count characters, not bytes."""
        return f"LENGTH({text})"

    def trim(self, text: str) -> str:
        """Strip spaces from both ends, and no other white space."""
        return f"TRIM({text})"

    def concat(self, texts: Sequence[str]) -> str:
        return "(" + " || ".join(texts) + ")"

    def like(self, text: str, pattern: str) -> str:
        """Match case by case. `pattern` is plain text, in which a backslash escapes."""
        test, escape = f"{self.exact_text(text)} LIKE {self.literal(pattern)}", self.string("\\")
        return f"{test} ESCAPE {escape}" if self.like_takes_escape else test

    def regex(self, text: str, pattern: str) -> str:
        """Tell whether `pattern`, which is plain text, matches anywhere in the text."""
        return f"REGEXP_LIKE({text}, {self.literal(pattern)})"

    def regex_group(self, text: str, pattern: str, group: int) -> str:
        """Return what a group captured; null or empty text if it took no part."""
        return f"REGEXP_EXTRACT({text}, {self.literal(pattern)}, {group})"

    def is_nan(self, value: str, column: Column) -> str:
        if self.nan_function and self.is_float(column):
            return f"{self.nan_function}({value})"
        return f"{value} = {self.literal(math.nan)}" if self.may_not_be_finite(column) else "1 = 0"

    def is_number(self, value: str, column: Column) -> str:
        """Rule out what an engine ranks above every number, and is not Infinity."""
        return f"NOT ({self.is_nan(value, column)})"

    def finite(self, value: str, column: Column) -> str:
        """Return the value, or null for NaN and Infinity where those would raise an error."""
        return value

    def may_not_be_finite(self, column: Column) -> bool:
        return self.is_float(column)

    def finiteness_probes(self, value: str) -> Sequence[Aggregate]:
        """Return aggregates of which one at least is not finite if any value is not."""
        nan = Aggregate(f"max(CASE WHEN {self.nan_function}({value}) THEN {value} END)", max)
        extremes = Aggregate(f"min({value})", min), Aggregate(f"max({value})", max)
        return (nan, *extremes) if self.extremes_skip_nan else extremes

    def count_if(self, condition: str) -> str:
        return f"count(CASE WHEN {condition} THEN 1 END)"

    def tuple_key(self, values: Sequence[str]) -> str:
        """Return one value that tells combinations of non-null values apart."""
        texts = [self.exact_text(self.text(value)) for value in values]
        return self.concat(
            [part for text in texts for part in (self.text(self.length(text)), "':'", text)]
        )

    def sum_parts(self, value: str, column: Column) -> Sequence[tuple[int, str]]:
        """Return weights and aggregates whose weighted total is the sum."""
        return [(1, f"sum({self.widened(value, column)})")]

    def variance(self, value: str, column: Column) -> str:
        return f"var_samp({self.double(value)})"

    def variance_reach(self, column: Column) -> float:
        """Return how many deviations from zero values may lie before `variance` loses digits."""
        return 1e5

    def percentile(self, value: str, fraction: float, over: Over) -> str:
        """Interpolate between the two nearest values. Ranking the rows is exact anywhere."""
        if self.percentile_sql:
            return self.percentile_sql.format(value=self.double(value), fraction=fraction)
        rank = over("row_number()", f"CASE WHEN {value} IS NULL THEN 1 ELSE 0 END, {value}")
        share = self.double(repr(fraction))
        place = f"{share} * ({over(f'count({value})')} - 1)"
        below = self.double(f"max(CASE WHEN {rank} - 1 <= {place} THEN {value} END)")
        above = self.double(f"min(CASE WHEN {rank} - 1 >= {place} THEN {value} END)")
        position = f"{share} * (count({value}) - 1)"
        return f"{below} + ({above} - {below}) * ({position} - {self.floor(position)})"


def enclosed(sql: str) -> str:
    """Parenthesize a user's SQL, so that neither an OR nor a closing comment reaches outside."""
    sql = sql.strip().removesuffix(";")
    return f"({sql}\n)" if "--" in sql or "#" in sql or "//" in sql else f"({sql})"
