"""The type that watches every column of a table."""

from collections.abc import Iterator

from dq_assets.core.catalog.declaration import NOT_NEGATIVE, Complaint, Focus, Method, MetricType
from dq_assets.core.metric import Measure
from dq_assets.core.monitor import Nature
from dq_assets.core.text import first_few

_NAMES = {"type": "array", "items": {"type": "string", "minLength": 1}}
_LISTS = {"exclude_columns": '[notes, "_etl_*"]', "category_columns": '[carrier, "*_group"]'}


def _check(measure: Measure) -> Iterator[Complaint]:
    for key, example in _LISTS.items():
        names = measure.options.get(key, [])
        if not (isinstance(names, list | tuple) and all(n and isinstance(n, str) for n in names)):
            yield key, f"{key} is a list of names, such as {example}."


def _describe(measure: Measure) -> str:
    columns = first_few(measure.columns, 5) if measure.columns else "every column"
    excluded = measure.options.get("exclude_columns")
    return f"the profile of {columns}" + (f" but {first_few(excluded, 5)}" if excluded else "")


TYPES = (
    MetricType(
        "profile",
        Nature.PROFILE,
        _describe,
        method=Method.PROFILE,
        focus=Focus.ROWS,
        min_columns=0,
        max_columns=None,
        valid_range=NOT_NEGATIVE,
        options_schema=dict.fromkeys(_LISTS, _NAMES),
        check_options=_check,
        refuses=("slice_by",),
    ),
)
