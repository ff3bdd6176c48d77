"""Owners and tags in the forms that Dagster takes."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from zlib import crc32

from dagster import AssetSpec, DagsterInvalidDefinitionError

from dq_assets.core.text import printable
from dq_assets.orchestration.definitions.namespace import Namespace

_LONGEST_KEY = 63


def owners(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(map(_owner, names)))


def tags(namespace: Namespace, names: Iterable[str]) -> dict[str, str]:
    """On a host they have a value, or its jobs that select by dbt's tags would take metrics in."""
    return dict.fromkeys(map(_tag_key, names), "dq" if namespace.is_guest else "")


@cache
def _owner(name: str) -> str:
    """Whatever Dagster does not take for an email address or a team is the name of a team."""
    name = printable(name)
    try:
        AssetSpec("trial", owners=[name])
    except DagsterInvalidDefinitionError:
        return f"team:{name}"
    return name


@cache
def _tag_key(name: str) -> str:
    bare = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    key = re.sub(r"[^A-Za-z0-9_.-]+", "_", bare)
    if bare.isascii() and len(key) <= _LONGEST_KEY and key.strip("_"):
        return key
    # What is left of it might be the same for another.
    return f"{key[: _LONGEST_KEY - 9].strip('_')}_{crc32(printable(name).encode()):08x}"
