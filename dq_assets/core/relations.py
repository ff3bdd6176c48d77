"""The names of tables, as people write them: `orders`, or `sales."Order Lines"`."""

import re
from collections.abc import Iterable

_PART = re.compile(r'\s*(?:"((?:[^"]|"")+)"|([^."]+?))\s*(\.|$)')


def split_relation(written: str) -> tuple[str, ...] | None:
    """Return the parts without their quotes, or None if it is not such a name."""
    parts, at = [], 0
    while match := _PART.match(written, at):
        parts.append(match[1].replace('""', '"') if match[1] else match[2])
        at = match.end()
        if not match[3]:
            return tuple(parts)
    return None


def join_relation(parts: Iterable[str]) -> str:
    quoted = (p if re.fullmatch(r"\w+", p) else '"' + p.replace('"', '""') + '"' for p in parts)
    return ".".join(quoted)


def name_parts(relation: str) -> tuple[str, ...]:
    """Likewise, but a malformed name is one part: refusing it is left to the warehouse."""
    return split_relation(relation) or (relation,)


def listed_as(written: Iterable[str], listed: Iterable[str]) -> dict[str, str]:
    """Return the name in a catalog of each written relation that it has.

    A catalog lists each relation by its shortest name, to which a table may add the schema.
    """
    exact = {name_parts(relation): relation for relation in listed}
    folded = {tuple(map(str.casefold, parts)): relation for parts, relation in exact.items()}
    found = {}
    for name in written if exact else ():
        parts = name_parts(name)
        for ending in (parts[first:] for first in range(len(parts))):
            if relation := exact.get(ending) or folded.get(tuple(map(str.casefold, ending))):
                found[name] = relation
                break
    return found


def plain_name(relation: str) -> str:
    """Return `sales.Order Lines`, which is what globs match."""
    return ".".join(name_parts(relation))
