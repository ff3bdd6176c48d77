"""The sign-ins in force, by digest, so that reading the store signs nobody in."""

import time
from typing import NamedTuple

from sqlalchemy import select

from dq_assets.core.access import Person
from dq_assets.store.database import Store
from dq_assets.store.tables import sessions

_c = sessions.c


class Session(NamedTuple):
    """With neither a person nor a named token's digest, it is of the server's own token."""

    person: Person | None = None
    token: str | None = None


def add(store: Store, digest: str, seconds: int, session: Session) -> None:
    owner = {"person": session.person and session.person._asdict(), "token": session.token}
    with store.write("sessions") as db:
        db.execute(sessions.delete().where(_c.expires_at <= time.time()))
        db.execute(
            sessions.insert().values(digest=digest, expires_at=time.time() + seconds, **owner)
        )


def find(store: Store, digest: str) -> Session | None:
    query = select(_c.person, _c.token).where(_c.digest == digest, _c.expires_at > time.time())
    with store.read() as db:
        row = db.execute(query).first()
    return Session(row.person and Person(**row.person), row.token) if row else None


def remove(store: Store, digest: str) -> bool:
    """Return whether it was there. Of two callers at once, only one is told so."""
    with store.write("sessions") as db:
        return bool(db.execute(sessions.delete().where(_c.digest == digest)).rowcount)
