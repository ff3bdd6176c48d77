"""A configuration's metrics matched with the store's, through `renamed_from`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from sqlalchemy import Connection

from dq_assets.config import Config
from dq_assets.core.columns import Catalog
from dq_assets.core.errors import DqError
from dq_assets.core.renames import Claim, Moves, Renames, Stored, table_of
from dq_assets.core.spans import union
from dq_assets.core.timing import Timestamp
from dq_assets.store import Store, table_lock
from dq_assets.store import renames as rename_store
from dq_assets.store import series as series_store
from dq_assets.store.series import Series

IRRELEVANT = Timestamp()
"""Registered for a metric that reads the full table by choice, and so has no timestamp to keep."""


class OutrunError(DqError):
    """Another process has renamed metrics that this one still knows by their old names."""

    exit_status = 1


class Renaming:
    def __init__(self, db: Connection, config: Config, catalogs: Mapping[str, Catalog]) -> None:
        self._config, self._catalogs = config, catalogs
        self._revision, ledger = rename_store.revision(db), rename_store.ledger(db)
        self.former_names = {old for old, _ in ledger}
        kept = _kept_timestamps(db)
        self.project = config.resolve(catalogs, kept)
        renames = Renames(self.project.metrics, ledger)
        self._claims = renames.claims
        # A kept timestamp is part of a definition, and goes with the metric to its new name.
        guess = {new: old for new, old in renames.origins().items() if new not in kept}
        guessed = self._resolve_with(kept, guess, kept)
        self.moves = self._moves(db, Renames(self.project.metrics, ledger) if guess else renames)
        if self._resolve_with(kept, self.moves.sources, guessed) != guessed:
            self.moves = self._moves(db, Renames(self.project.metrics, ledger))

    def carry_out(self, store: Store) -> "Renaming":
        """Return the state afterwards, in which nothing is left to move."""
        metrics = self.project.metrics
        tables = {metrics[name].table.name for name in (*self.moves.sources, *self.moves.continued)}
        tables |= {table_of(old, metrics[new]) for new, old in self.moves.sources.items()}
        with store.write(rename_store.LOCK, *map(table_lock, tables)) as db:
            fresh = Renaming(
                db, self._config, self._catalogs
            )  # Another process may have been first.
            rename_store.carry_out(db, fresh.moves, fresh.project.metrics)
            moved = series_store.load(db, fresh.moves.continued)
            for series in moved:  # Dagster has yet to hear of its points, under the new key.
                series.unreported = union(series.unreported, series.complete)
                series.revision += 1
            series_store.save(db, moved)
            fresh.former_names.update(fresh.moves.sources.values())
            fresh.moves, fresh._revision = Moves(), rename_store.revision(db)
        return fresh

    def load_series(self, db: Connection, names: Sequence[str] | None) -> list[Series]:
        """Return series as they will be once they have been moved."""
        moves = self.moves
        if not (moves.sources or moves.continued):
            return series_store.load(db, names)
        found = series_store.load(db, names and {*names, *(moves.sources.get(n, n) for n in names)})
        continued = {id: self.project.metrics[name] for name, id in moves.continued.items()}
        return [
            *(each for each in found if each.id not in moves.heirs and each.id not in continued),
            *(
                replace(each, metric=metric.name, fingerprint=metric.fingerprint())
                for each in found
                if (metric := continued.get(each.id))
            ),
        ]

    def overtaken(self, db: Connection) -> list[Claim]:
        """Return what other processes have renamed of these metrics since they were read."""
        later = rename_store.since(db, self._revision)
        return [(old, new) for old, new in later if old in self.project.metrics]

    def refuse_if_outrun(self, db: Connection) -> None:
        """To go on would begin each such metric anew, and retire the renamed one."""
        for old, new in self.overtaken(db):
            raise OutrunError(
                f"{old} is now {new}, by another version of {self.project.path.name}. This "
                "process collects nothing until it has that file. To go back, restart it."
            )

    def is_undone(self, store: Store) -> bool:
        """Whether a process with an older file has taken back a rename that this one states."""
        if not self._claims:
            return False
        with store.read() as db:
            return any((new, old) in self._claims for old, new in self.overtaken(db))

    def _resolve_with(
        self,
        kept: Mapping[str, Timestamp | None],
        sources: Mapping[str, str],
        before: Mapping[str, Timestamp | None],
    ) -> Mapping[str, Timestamp | None]:
        """Resolve again if the timestamps, once moved, are not those of `before`. Return them."""
        moved = {new: kept[old] for new, old in sources.items() if old in kept}
        if not moved and before is kept:
            return kept
        gone = {*sources, *sources.values()}
        moved |= {name: each for name, each in kept.items() if name not in gone}
        if moved != before:
            self.project = self._config.resolve(self._catalogs, moved)
        return moved

    def _moves(self, db: Connection, renames: Renames) -> Moves:
        sources = self._stored(db, renames.sources())
        others = self._stored(db, renames.concerned(sources) - sources.keys())
        return renames.moves(sources | others)

    def _stored(self, db: Connection, names: Iterable[str]) -> dict[str, list[Stored]]:
        found: dict[str, list[Stored]] = {}
        for name, id, definition, file in rename_store.definitions(db, names):
            if file is None or is_own(file, self.project.path):
                found.setdefault(name, []).append(Stored(id, definition))
        return found


def is_own(file: str, path: Path) -> bool:
    """Whether the file that a series names is this one, or is gone."""
    owner = Path(file)
    if owner.name == path.name:
        return True
    return not (path.with_name(owner.name).exists() or (owner.is_absolute() and owner.exists()))


def _kept_timestamps(db: Connection) -> dict[str, Timestamp | None]:
    # A timestamp that has never worked is not kept, so that a typo in a default can be mended.
    never_worked = {each.id for each in series_store.failing(db) if not each.complete}
    return {
        name: registration.timestamp
        for name, registration in series_store.registrations(db).items()
        if registration.series_id not in never_worked and registration.timestamp != IRRELEVANT
    }
