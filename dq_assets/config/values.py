"""Types of value: how each is read from a node, and its JSON Schema."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from dq_assets.config.nodes import Node, read_number
from dq_assets.core.errors import nearest
from dq_assets.core.times import parse_duration, parse_moment

Schema = dict[str, Any]
STRING: Schema = {"type": "string"}
VARIABLE: Schema = {"type": "string", "pattern": r"\$\{"}
NONE: Schema = {"enum": ["none", False, None]}


class ValueType(NamedTuple):
    read: Callable[[Node], Any]
    """Raises ConfigError."""
    schema: Schema
    stray_keys: Collection[str] = ()
    """Keys of its own that people write beside it, as if they were settings."""

    def doc(self, description: str, **keywords: object) -> "ValueType":
        return self._replace(schema={**self.schema, **keywords, "description": description})

    def then(self, convert: Callable[[Any], Any], *schemas: Schema) -> "ValueType":
        """Pass the value through a function that raises ValueError with the cause."""

        def read(node: Node) -> Any:
            try:
                return convert(self.read(node))
            except ValueError as error:
                raise node.invalid(str(error)) from None

        return ValueType(read, any_of(*schemas, VARIABLE) if schemas else self.schema)

    def matching(self, test: Callable[[Any], object], expected: str) -> "ValueType":
        def check(value: Any) -> Any:
            if not test(value):
                raise ValueError(f"expected {expected}")
            return value

        return self.then(check)

    def or_none(self, none: object = None) -> "ValueType":
        schema = any_of(self.schema, NONE)
        return ValueType(lambda node: none if node.is_none else self.read(node), schema)

    def several(self) -> "ValueType":
        """One value or a list, read as a tuple."""
        schema = any_of(self.schema, {"type": "array", "items": self.schema})
        return ValueType(lambda node: tuple(map(self.read, node.items())), schema)


def any_of(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def choice(values: Iterable[str], also: Mapping[str, str] | None = None) -> ValueType:
    """One of `values`, in any case; `also` maps other spellings to them."""
    names = {str(value): value for value in values}
    spellings = names | {other: names[name] for other, name in (also or {}).items()}

    def parse(text: str) -> str:
        spelling = text.lower().replace("-", "_").replace(" ", "_")
        if spelling not in spellings:
            raise ValueError(f'"{text}" is not one of {", ".join(names)}.{nearest(text, names)}')
        return spellings[spelling]

    return TEXT.then(parse, {"enum": list(spellings)})


def whole_number(least: int, most: int) -> ValueType:
    def parse(text: str) -> int:
        number = _number(text)
        if number != int(number) or not least <= number <= most:
            raise ValueError(f'"{text}" is not a whole number from {least} to {most:,}.')
        return int(number)

    return TEXT.then(parse, {"type": "integer", "minimum": least, "maximum": most})


def _number(text: str) -> float:
    number = read_number(text.replace("_", ""))
    if number is None:
        raise ValueError(
            f'"{text}" is not a number. Write it as 1234.5, with no unit or thousands separator.'
        )
    return number


def amount(text: str) -> float:
    number = _number(text.strip())
    if number < 0:
        raise ValueError(f'"{text}" is below 0.')
    return number


def _percent(text: str) -> float:
    number = amount(text.removesuffix("%"))
    if 0 < number < 1 and not text.endswith("%"):
        raise ValueError(
            f"the scale is 0 to 100. Write {100 * number:g}, or {text}% if you mean that little."
        )
    return number


def _boolean(text: str) -> bool:
    if text.lower() not in ("true", "yes", "on", "false", "no", "off"):
        raise ValueError(f'"{text}" is not true or false.')
    return text.lower() in ("true", "yes", "on")


def moment(text: str) -> str:
    """Check a date or time. It stays text until the metric's zone is known."""
    parse_moment(text)
    return text


@cache
def _timezone(text: str) -> str:
    try:
        return ZoneInfo(text).key
    except (KeyError, ValueError, OSError):
        zones = {zone.lower(): zone for zone in sorted(available_timezones())}
    spelling = text[:100].lower().replace(" ", "_")
    if spelling in zones:
        return zones[spelling]
    in_city = [zone for name, zone in zones.items() if name.endswith(f"/{spelling}")]
    hint = f' Did you mean "{in_city[0]}"?' if in_city else ""
    if "/" in text:
        hint = nearest(spelling, zones.values())
    raise ValueError(f'"{text}" is not an IANA time zone, such as UTC or Europe/Berlin.{hint}')


def _names(node: Node) -> tuple[str, ...]:
    if isinstance(node.value, str) and "," in node.value and not node.quoted:
        raise node.invalid("write several as a list, [a, b]; put quotes around one with a comma.")
    names = tuple(item.text() for item in node.items())
    if len(set(names)) < len(names):
        raise node.invalid("the list has the same name twice.")
    return names


def _asset_key(text: str) -> tuple[str, ...]:
    parts = tuple(part.strip() for part in text.split("/"))
    if not all(parts):
        raise ValueError(f'"{text}" is not an asset key, such as shop/orders.')
    return parts


TEXT = ValueType(Node.text, STRING)
ASSET_KEY = TEXT.then(_asset_key)
NAMES = ValueType(_names, TEXT.several().schema)
NUMBER = TEXT.then(_number, {"type": "number"})
PERCENT = TEXT.then(_percent, {"type": "number"}, {"type": "string", "pattern": "%$"})
BOOLEAN = TEXT.then(_boolean, {"type": "boolean"})
DURATION = TEXT.then(parse_duration, {"type": "string", "pattern": "^[0-9]"}, {"const": 0})
POSITIVE_DURATION = DURATION.matching(bool, "a duration longer than 0.")
MOMENT = TEXT.then(moment)
TIMEZONE = ValueType(Node.text, STRING | {"examples": ["UTC", "America/New_York"]}).then(_timezone)
