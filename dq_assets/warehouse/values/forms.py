"""What a column holds, more finely than its kind tells."""

import re
from enum import Enum, auto

from dq_assets.core.columns import Column, ColumnKind
from dq_assets.warehouse.dialects.base import Dialect


class Form(Enum):
    NUMBER = auto()
    """A boolean is 0 or 1."""
    TIME = auto()
    TEXT = auto()
    BYTES = auto()
    BITS = auto()
    UUID = auto()
    ADDRESS = auto()
    DURATION = auto()
    """An interval, or a time of day."""
    JSON = auto()
    NESTED = auto()
    """Arrays, maps and structs."""
    OWN = auto()
    """Only its own engine spells it so."""


_OF_KINDS = {
    ColumnKind.NUMBER: Form.NUMBER,
    ColumnKind.BOOLEAN: Form.NUMBER,
    ColumnKind.TIMESTAMP: Form.TIME,
    ColumnKind.DATE: Form.TIME,
    ColumnKind.TEXT: Form.TEXT,
}
_OF_NAMES = (
    (r"\]$|^(array|map|struct|row|tuple|nested|union|variant|object|hstore)\b", Form.NESTED),
    (r'^(enum|"?null|void|nothing)', Form.TEXT),
    (r"^(jsonb?|super)\b", Form.JSON),
    (r"^uuid$", Form.UUID),
    (r"^(inet[46]?|cidr|ipv[46]|ipaddress)$", Form.ADDRESS),
    (r"^(time(64|_ns|tz)?|interval)\b", Form.DURATION),
    (r"^bit\b", Form.BITS),
)


def form_of(sql: Dialect, column: Column) -> Form:
    if column.kind in _OF_KINDS:
        return _OF_KINDS[column.kind]
    if sql.is_binary(column):
        return Form.BYTES
    name = sql.bare_type(column.type).lower()
    form = next((form for pattern, form in _OF_NAMES if re.search(pattern, name)), Form.OWN)
    if sql.loosely_typed:
        return Form.TEXT if form in (Form.NESTED, Form.OWN) else form
    return Form.OWN if name.startswith("interval") and not sql.has_worded_intervals else form
