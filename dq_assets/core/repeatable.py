"""Whether a metric is sure to give the same values whenever its tables hold the same rows."""

import re

from dq_assets.core.catalog import Focus
from dq_assets.core.catalog.conditions import read_condition
from dq_assets.core.catalog.registry import is_built_in
from dq_assets.core.metric import Metric

_TOKEN = re.compile(
    r"""'(?P<text>[^'\\]*)'|(?P<quoted>"[^"\\]*"|`[^`\\]*`)(?!\s*\()|\d+(?:\.\d*)?|\.\d+"""
    r"|(?P<word>\w+)(?P<call>\s*\((?!\s*\)))?|(?!--|/\*)[-+*/%<>=!~|&^,:)\s]|\((?!\s*\))|(?P<odd>.)",
    re.S,
)
_CLOCK_TEXT = re.compile(r"\b(now|today|tomorrow|yesterday)\b", re.I)
_CHANGING_WORD = re.compile(
    r"(current|utc|sys|local)_?(date|time|timestamp)|(current_|session_)?user|current_role"
    r"|select|table|next|in",
    re.I,
)
"""With no bracket after it, IN names a table."""
# Anything else may be the user's own function, which can read what it likes.
_STEADY_CALL = re.compile(
    r"and|or|not|in|is|like|ilike|between|case|when|then|else|distinct|filter|where|any|all|group"
    r"|(try_|safe_)?cast|coalesce|nullif|ifnull|nvl|i?if|iff|greatest|least|decimal|numeric|varchar"
    r"|abs|round|floor|ceil|ceiling|mod|power|sqrt|ln|exp|sign|safe_divide"
    r"|lower|upper|[lr]?trim|length|char_length|substr|substring|left|right|replace|concat"
    r"|split_part|starts_with|ends_with|regexp_(like|contains|matches)"
    r"|date|datetime|extract|date_part|date_trunc|to_timestamp|to_date|year|month|day|hour"
    r"|count|count_?if|sum|avg|min|max|stddev(_samp|_pop)?|variance|var_(samp|pop)|median"
    r"|percentile_(cont|disc)",
    re.I,
)


def is_repeatable(metric: Metric) -> bool:
    """It is not if it may read the clock, or a table besides its own and its `counterpart`.

    The age of a full table's newest row counts as repeatable, since that row is.
    """
    measure, timestamp = metric.measure, metric.timing.timestamp
    if not is_built_in(measure.type) or "query" in measure.options:
        return False
    is_condition = measure.declared.focus is Focus.MATCHES
    if is_condition and "future" in read_condition(measure.options).name:
        return False
    written = (measure.where, measure.options.get("sql"), timestamp.sql if timestamp else None)
    return all(map(_is_steady, filter(None, written))) and all(map(is_repeatable, metric.operands))


def _is_steady(sql: str) -> bool:
    for token in _TOKEN.finditer(sql):
        word = token["word"] or ""
        if token["odd"] or _CLOCK_TEXT.search(token["text"] or token["quoted"] or ""):
            return False
        if not _STEADY_CALL.fullmatch(word) if token["call"] else _CHANGING_WORD.fullmatch(word):
            return False
    return True
