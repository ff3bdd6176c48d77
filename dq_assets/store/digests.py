"""How far each channel's weekly digests have reached."""

from sqlalchemy import Connection

from dq_assets.core.spans import Instant
from dq_assets.store.bulk import upsert
from dq_assets.store.tables import digests

LOCK = "digests"


def covered(db: Connection) -> dict[str, Instant]:
    return dict(db.execute(digests.select()).all())


def note(db: Connection, channel: str, through: Instant) -> None:
    upsert(db, digests, [(channel, through)])


def withdraw_after(db: Connection, moment: float) -> None:
    db.execute(digests.delete().where(digests.c.covered_through > moment))
