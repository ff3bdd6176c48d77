"""A value of the configuration that knows where it was written."""

import math
import re
from dataclasses import dataclass
from typing import Any

from dq_assets.config.problems import ConfigError, error_at

# No leading zeros: 01234 is a postal code, not a number.
_NUMBER = re.compile(
    r"[-+]?(?:(0|[1-9][0-9]{0,99})|(?:(?:0|[1-9][0-9]*)(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)"
)
_SHAPES: dict[type, str] = {str: "a single value", list: "a list", dict: '"name: value" pairs'}
_BOOLEANS = {"true": True, "false": False}
_ALWAYS_TEXT = frozenset(("like", "regex", "sql", "key", "table", "column"))
# These may be compared with text, where +49 is not 49 and 1.10 is not 1.1.
_AS_TYPED = frozenset(("equals", "in"))


@dataclass(slots=True, eq=False)
class Node:
    """Scalars stay text until a setting reads them, so `NO` and `12:30` are never misread."""

    value: "str | list[Node] | dict[str, Node] | None"
    file: str
    line: int
    key: str = ""
    """The key that it stands under; for an item, the list's."""
    quoted: bool = False
    is_unset: bool = False
    """It holds a variable that is not set, in a file that is read offline."""

    @classmethod
    def of(cls, value: Any, key: str, file: str = "") -> "Node":
        """Wrap text, or lists and mappings of it, that was given outside any file."""
        if isinstance(value, dict):
            value = {name: cls.of(each, name, file) for name, each in value.items()}
        elif isinstance(value, list):
            value = [cls.of(each, key, file) for each in value]
        return cls(value, file, 0, key)

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"

    def error(self, cause: str) -> ConfigError:
        return error_at(self.file, self.line, cause)

    def invalid(self, cause: str) -> ConfigError:
        return self.error(f"{self.key}: {cause}")

    def text(self) -> str:
        if not isinstance(self.value, str) or not self.value.strip():
            raise self._expected(str)
        return self.value.strip()

    def mapping(self) -> "dict[str, Node]":
        if not isinstance(self.value, dict | None):
            raise self._expected(dict)
        return self.value or {}

    def items(self) -> "list[Node]":
        """Return a list's items; one value stands for a list of one."""
        if isinstance(self.value, list):
            return self.value
        return [] if self.value is None else [self]

    @property
    def is_none(self) -> bool:
        value = self.value
        return value is None or (isinstance(value, str) and value.lower() in ("none", "false"))

    def as_json(self) -> Any:
        value = self.value
        if isinstance(value, dict):
            return {key: node.as_json() for key, node in value.items()}
        if isinstance(value, list):
            return [node.as_json() for node in value]
        if value is None or self.quoted or self.key in _ALWAYS_TEXT:
            return value
        number = read_number(value)
        typed = _BOOLEANS.get(value.lower(), value) if number is None else number
        return value if self.key in _AS_TYPED and str(typed).lower() != value else typed

    def _expected(self, shape: type) -> ConfigError:
        if self.value is None or isinstance(self.value, shape):
            return self.error(f'"{self.key}" has no value.')
        return self.invalid(f"expected {_SHAPES[shape]}, but found {_SHAPES[type(self.value)]}.")


def read_number(text: str) -> int | float | None:
    match = _NUMBER.fullmatch(text)
    if not match:
        return None
    number = int(text) if match[1] else float(text)
    return number if math.isfinite(number) else None
