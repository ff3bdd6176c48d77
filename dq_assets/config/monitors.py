"""The `monitor` setting: its keys, and how its layers merge."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cache, lru_cache
from typing import Any, get_args

from dq_assets.config import values
from dq_assets.config.nodes import Node
from dq_assets.config.settings import record
from dq_assets.config.values import DURATION, MOMENT, STRING, TEXT, ValueType, any_of, choice
from dq_assets.core.errors import nearest
from dq_assets.core.metric import Metric
from dq_assets.core.monitor import Direction, Monitor, Sensitivity, Severity
from dq_assets.core.spans import union
from dq_assets.core.times import parse_moment


@dataclass(slots=True, eq=False)
class MonitorLayer:
    """The `monitor` written in one place."""

    node: Node
    settings: Mapping[str, Any]
    is_on: bool = True


def _min_change(text: str) -> tuple[float | None, float | None]:
    """Return an amount, or else a percentage."""
    amount = values.amount(text.removesuffix("%"))
    return (None, amount) if text.endswith("%") else (amount, None)


def _holiday(text: str) -> date | str:
    if text[0].isalpha():
        return _country(text)
    day = _date(values.moment(text))
    if not day:
        raise ValueError(f'"{text}" is not a date, such as 2026-12-24.')
    return day


@cache
def _country(text: str) -> str:
    import holidays
    from holidays.registry import COUNTRIES

    country, _, part = text.partition("-")
    codes = {name: entry[1] for entry in COUNTRIES.values() for name in entry}
    code = codes.get(country.upper())
    if not code:
        name = nearest(text[:100], codes).partition('"')[2].partition('"')[0]
        hint = f' Did you mean "{codes[name]}"?' if name else ""
        raise ValueError(f'"{text}" is not a country code, such as US or DE-BY.{hint}')
    if not part:
        return code
    parts = {known.upper(): known for known in holidays.country_holidays(code).subdivisions}
    if part.upper() not in parts:
        raise ValueError(f'{code} has no subdivision "{part}".{nearest(part, parts.values())}')
    return f"{code}-{parts[part.upper()]}"


def _date(moment: str) -> date | None:
    return date.fromisoformat(moment) if re.fullmatch(r"\d{4}-?\d\d-?\d\d", moment) else None


def _period(node: Node) -> tuple[str, str]:
    if isinstance(node.value, dict):
        ends = _FROM_TO.read(node)
        if missing := [key for key in ("from", "to") if key not in ends]:
            raise node.invalid(f'"{missing[0]}" is missing.')
        start, end = ends["from"], ends["to"]
    elif len(node.items()) == 2:
        start, end = map(MOMENT.read, node.items())
    elif re.search(r"/\d{4}-|\.\.| to ", node.text()):
        raise node.invalid("write a period as {from: 2026-03-01, to: 2026-03-03}.")
    else:
        start = end = MOMENT.read(node)
        if not _date(start):
            raise node.invalid(f'"{start}" is one instant. Give a date, or "from" and "to".')
    last_day = _date(end)
    until = f"{last_day + timedelta(days=1)}T00:00" if last_day else end
    if parse_moment(start) >= parse_moment(until):
        raise node.invalid(f'the period from "{start}" to "{end}" ends before it starts.')
    return start, until


def _read_layer(node: Node) -> tuple[MonitorLayer]:
    word = node.value.lower() if isinstance(node.value, str) else None
    is_off = node.is_none or word in ("off", "no")
    if is_off or word in ("auto", "true", "on", "yes"):
        return (MonitorLayer(node, {}, not is_off),)
    if word is not None:
        raise node.invalid(f'"{node.value}" is not none, auto, or settings such as {{max: 500}}.')
    return (MonitorLayer(node, _LAYER.read(node)),)


SEVERITY = choice(get_args(Severity), {"warning": "warn"})
_AMOUNT = ({"type": "number", "minimum": 0}, STRING)
_CHANGE = TEXT.then(values.amount, *_AMOUNT).or_none()
_PERCENT = TEXT.then(lambda text: values.amount(text.removesuffix("%")), *_AMOUNT).or_none()
_MIN_CHANGE = TEXT.then(_min_change, *_AMOUNT).or_none((None, None))
_HOLIDAYS = TEXT.then(_holiday).or_none().several()
_FROM_TO = record(**{"from": MOMENT, "to": MOMENT})
_PAIR = {"type": "array", "items": STRING, "minItems": 2, "maxItems": 2}
_PERIOD = ValueType(_period, any_of(STRING, _FROM_TO.schema | {"required": ["from", "to"]}, _PAIR))
_PERIODS = _PERIOD.or_none().several()
_LAYER = record(
    sensitivity=choice(get_args(Sensitivity)).doc("How tight the learned band is."),
    direction=choice(get_args(Direction)).doc("Which way a change is flagged."),
    min_change=_MIN_CHANGE.doc(
        "The least distance from the expected value that is flagged: 50, or 10%."
    ),
    holidays=_HOLIDAYS.doc(
        "Country codes (US, DE-BY), dates, or both. They add to those inherited."
    ),
    exclude=_PERIODS.doc(
        "Dates or from/to periods, neither trained on nor flagged. They add to those inherited."
    ),
    drift_duration=DURATION.doc("How long anomalies last before an incident opens."),
    recovery_duration=DURATION.doc("How long points are normal before it closes."),
    severity=SEVERITY.doc("warn by default; error when blocking."),
    blocking=values.BOOLEAN.doc("Whether a failed check stops downstream assets."),
    min=values.NUMBER.or_none().doc("The least value that passes."),
    max=values.NUMBER.or_none().doc("The greatest value that passes."),
    max_change=_CHANGE.doc("The greatest change from the point before."),
    max_change_percent=_PERCENT.doc("The greatest change from the point before, in percent."),
)
_OF_ONE_NUMBER = (
    *("direction", "min", "max"),
    *("min_change", "min_change_percent", "max_change", "max_change_percent"),
)
_SWITCHES = (values.NONE, {"enum": ["auto", True]}, values.VARIABLE)
MONITOR = ValueType(_read_layer, any_of(_LAYER.schema, *_SWITCHES), _LAYER.schema["properties"])
"""Read as a tuple of layers, since a nearer monitor adds to a farther one."""


@lru_cache(maxsize=256)
def build_monitor(layers: tuple[MonitorLayer, ...], timezone: str) -> Monitor | None:
    """Merge layers, given from the farthest to the nearest."""
    if layers and not layers[-1].is_on:
        return None
    monitor = _merge(layers[-1:], timezone, inherited_monitor(layers[:-1], timezone))
    if monitor.blocking and not any("severity" in layer.settings for layer in layers):
        monitor = replace(monitor, severity="error")
    return _checked(monitor, layers)


def override_monitor(metric: Metric, settings: Mapping[str, Any]) -> Monitor:
    """Lay settings, given as text or lists and mappings of text, over the metric's monitor."""
    layers = _read_layer(Node.of(dict(settings), metric.name))
    base = metric.monitor or metric.unused_monitor or Monitor()
    monitor = _merge(layers, metric.timing.grid.timezone, base)
    return _checked(for_profile(monitor, layers[0]) if metric.is_profile else monitor, layers)


def for_profile(monitor: Monitor, own: MonitorLayer | None) -> Monitor:
    """Refuse the keys that speak of one number, and drop those that are only inherited."""
    if own and (keys := [key for key in own.settings if key in _OF_ONE_NUMBER]):
        raise own.node.invalid(
            f'"{keys[0]}" does not apply to a profile, which watches many properties of each '
            "column and has no one value. Set it on a metric such as row_count or null_percent."
        )
    return replace(monitor, **{key: getattr(Monitor(), key) for key in _OF_ONE_NUMBER})


@lru_cache(maxsize=256)
def inherited_monitor(layers: tuple[MonitorLayer, ...], timezone: str) -> Monitor:
    return _merge(layers, timezone, Monitor())


def _merge(layers: tuple[MonitorLayer, ...], timezone: str, monitor: Monitor) -> Monitor:
    for layer in layers:
        fields = dict(layer.settings)
        if "min_change" in fields:
            fields["min_change"], fields["min_change_percent"] = fields["min_change"]
        if "holidays" in fields:
            days = _add(monitor.holiday_countries + monitor.holiday_dates, fields.pop("holidays"))
            fields["holiday_countries"] = tuple(day for day in days if isinstance(day, str))
            fields["holiday_dates"] = tuple(day for day in days if isinstance(day, date))
        if "exclude" in fields:
            spans = [
                period and tuple(int(parse_moment(end, timezone)) for end in period)
                for period in fields["exclude"]
            ]
            fields["exclude"] = union(_add(monitor.exclude, spans))
        monitor = replace(monitor, **fields)
    return monitor


def _add(inherited: Sequence[Any], written: Sequence[Any]) -> list[Any]:
    """A list adds to the one inherited, unless it is empty or holds `none`."""
    kept = inherited if written and all(written) else ()
    return list(dict.fromkeys(filter(None, (*kept, *written))))


def _checked(monitor: Monitor, layers: Sequence[MonitorLayer]) -> Monitor:
    low, high = monitor.min, monitor.max
    if low is not None and high is not None and low > high:
        node = [layer.node for layer in layers if layer.settings.keys() & {"min", "max"}][-1]
        raise node.invalid(f"min ({low}) is above max ({high}), so no value could pass.")
    return monitor
