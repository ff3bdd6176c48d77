"""Which views of a source are built from which tables, by one query of its catalog."""

import logging
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from dq_assets.core.grouping import grouped
from dq_assets.core.lineage import Node, reach
from dq_assets.core.relations import name_parts
from dq_assets.warehouse.connector import Row
from dq_assets.warehouse.sessions import Sessions

_Key = tuple[str, ...]
"""Database, schema and name, in lower case."""
_LONGEST_DEFINITION = 200_000


def view_lineage(sessions: Sessions, relations: Mapping[str, str]) -> list[Node]:
    """Return the views that lead to or from some nodes, given as relations by name."""
    dialect = sessions.dialect
    if not (rows := (sql := dialect.views_sql()) and sessions.fetch(sql)):
        return []
    views = _Views(rows, relations, dialect.parser_name or dialect.name)
    known = views.names
    kept = dict.fromkeys([*known, *reach(known, views.parents), *reach(known, views.children)])
    names = {k: known.get(k) or [f"relation:{sessions.source.name}:{'.'.join(k)}"] for k in kept}
    return [
        Node(
            name,
            "" if key in known else views.labels[key],
            "view" if key in views.definitions else "table",
            tuple(each for parent in views.parents(key) for each in names.get(parent, ())),
        )
        for key in kept
        for name in names[key]
        if key not in known or views.parents(key)
    ]


class _Views:
    """Parsing is slow, so a view is parsed only once it is reached, or mentions what is."""

    def __init__(self, rows: Sequence[Row], relations: Mapping[str, str], parser_name: str) -> None:
        self._database, self._schema = (str(part or "") for part in rows[0][:2])
        self._parser_name = parser_name
        self.names = grouped(relations, lambda name: self._key(name_parts(relations[name])))
        self.definitions: dict[_Key, list[str]] = {}
        self.labels: dict[_Key, str] = {}
        self._mentions: dict[str, dict[_Key, None]] = {}
        for _, _, schema, name, definition in rows:
            key = self._key((schema, name))
            self.definitions.setdefault(key, []).append(definition or "")
            self.labels[key] = name if schema == self._schema else f"{schema}.{name}"
            for word in _words(definition or ""):
                self._mentions.setdefault(word, {})[key] = None
        self.parents = cache(self._parents)

    def children(self, key: _Key) -> list[_Key]:
        word = max(_words(key[-1]), key=len, default="")
        return [view for view in self._mentions.get(word, ()) if key in self.parents(view)]

    def _parents(self, view: _Key) -> list[_Key]:
        found = []
        for definition in self.definitions.get(view, ()):
            for parts in _tables_in(definition, self._parser_name):
                # On most engines, a bare name is first looked for in the view's own schema.
                beside = self._key(parts, view[1])
                is_there = beside != view and (beside in self.definitions or beside in self.names)
                found.append(key := beside if is_there else self._key(parts))
                self.labels.setdefault(key, ".".join(filter(None, parts)))
        return list(dict.fromkeys(found))

    def _key(self, parts: Iterable[str], schema: str | None = None) -> _Key:
        given = [part for part in parts if part][-3:]
        implied = (self._database, schema or self._schema)[: 3 - len(given)]
        return tuple(part.casefold() for part in (*implied, *given))


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def _tables_in(definition: str, parser_name: str) -> list[tuple[str, str, str]]:
    """Return what a view selects from, or nothing if its definition cannot be understood."""
    from sqlglot import exp, parse_one
    from sqlglot.optimizer.scope import traverse_scope

    if not (log := logging.getLogger("sqlglot")).handlers:
        log.addHandler(logging.NullHandler())
    try:
        parsed = parse_one(definition if len(definition) < _LONGEST_DEFINITION else "", parser_name)
        scopes = traverse_scope(parsed.expression if isinstance(parsed, exp.Create) else parsed)
        found = [each for scope in scopes for each in scope.sources.values()]
    except Exception:  # Beside its own errors, it runs out of stack on deep nesting.
        return []
    return [(t.catalog, t.db, t.name) for t in found if isinstance(t, exp.Table) and t.name]
