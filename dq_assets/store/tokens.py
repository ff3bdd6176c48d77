"""Named API tokens, by digest. A revoked one is kept, to say whose it was."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from dq_assets.store.tables import tokens

LOCK = "tokens"


class NamedToken(NamedTuple):
    digest: str
    name: str
    role: str
    created_at: float
    created_by: str | None = None
    expires_at: float | None = None
    used_at: float | None = None
    revoked_at: float | None = None
    revoked_by: str | None = None

    def state(self, now: float) -> str:
        if self.revoked_at is not None:
            return "revoked"
        return "expired" if self.expires_at is not None and now >= self.expires_at else "active"

    def is_active(self, now: float) -> bool:
        return self.state(now) == "active"


_ALL = select(*(tokens.c[name] for name in NamedToken._fields))


def add(db: Connection, token: NamedToken) -> None:
    db.execute(tokens.insert().values(token._asdict()))


def find(db: Connection, digest: str) -> NamedToken | None:
    row = db.execute(_ALL.where(tokens.c.digest == digest)).first()
    return NamedToken(*row) if row else None


def load(db: Connection) -> list[NamedToken]:
    rows = db.execute(_ALL.order_by(tokens.c.name, tokens.c.created_at))
    return [NamedToken(*row) for row in rows]


def update(db: Connection, digest: str, **values: Any) -> None:
    db.execute(tokens.update().where(tokens.c.digest == digest).values(values))
