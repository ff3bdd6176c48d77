"""The record, beside dq.yaml, of the tables that have been looked at.

With it, `dq discover` tells what is new from what the user has deleted.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from dq_assets.config.writing import save
from dq_assets.core.errors import DqError
from dq_assets.service.setup.surveys import TableFilter


@dataclass
class Seen:
    """Of one source."""

    filter: TableFilter = field(default_factory=TableFilter)
    tables: dict[str, bool] = field(default_factory=dict)
    """For each, whether it has been offered a profile."""
    watched: set[str] = field(default_factory=set)
    """Those that have been offered a watch on their size and last write."""

    def note_offered(self, tables: Sequence[str]) -> None:
        self.tables |= dict.fromkeys(tables, True)
        self.watched.update(tables)


def _path(config: Path) -> Path:
    return config.with_name(f"{config.stem}.seen.jsonl")


def load_seen(config: Path) -> dict[str, Seen]:
    path, found = _path(config), dict[str, Seen]()
    try:
        lines = path.read_text("utf-8-sig").splitlines() if path.exists() else []
        for entry in map(json.loads, filter(str.strip, lines)):
            seen = found.setdefault(entry["source"], Seen())
            if "table" in entry:
                seen.tables[entry["table"]] = bool(entry.get("profile"))
                seen.watched.update([entry["table"]] if entry.get("watches") else ())
            else:
                seen.filter = TableFilter(list(entry["schemas"]), list(entry["tables"]))
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise DqError(f"{path} is damaged ({error!r}). Restore it, or delete it.") from None
    return found


def save_seen(config: Path, by_source: dict[str, Seen]) -> None:
    """One line for each table, so that version control merges it well."""
    entries: list[dict[str, object]] = []
    for source, seen in by_source.items():
        if seen.filter.schemas or seen.filter.tables:
            entries.append({"source": source, **vars(seen.filter)})
        entries += [
            {
                "source": source,
                "table": table,
                "profile": is_offered,
                "watches": table in seen.watched,
            }
            for table, is_offered in sorted(seen.tables.items())
        ]
    save(_path(config), "".join(json.dumps(entry) + "\n" for entry in entries).encode())
