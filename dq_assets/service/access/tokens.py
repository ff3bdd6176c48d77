"""Making, checking and revoking named API tokens."""

import re
import secrets
from contextlib import suppress
from hashlib import sha256
from typing import Any

from dq_assets.core.access import NAMED_TOKEN_PREFIX, Role
from dq_assets.core.errors import ConflictError, DqError, NotFoundError, nearest
from dq_assets.core.times import iso
from dq_assets.core.windows import HOUR
from dq_assets.store import Store, StoreError, tokens
from dq_assets.store.tokens import NamedToken

_NAME = re.compile(r"[a-z0-9][a-z0-9._-]{0,39}")
_NOTE_USE_EVERY = HOUR
"""So that requests need not queue behind the store's writers."""


def digest_of(secret: str) -> str:
    """A token is 256 random bits, which a slow hash would not make harder to guess."""
    return sha256(secret.encode()).hexdigest()


def create(
    store: Store, name: str, role: Role, *, seconds: int | None, by: str | None, now: float
) -> str:
    """Return the new token, which is not kept."""
    if not _NAME.fullmatch(name):
        raise DqError(
            'A token\'s name is up to 40 lowercase letters, digits, ".", "_" and "-", '
            "and starts with a letter or digit."
        )
    secret = NAMED_TOKEN_PREFIX + secrets.token_hex(32)
    expires_at = None if seconds is None else now + seconds
    with store.write(tokens.LOCK) as db:
        if any(each.name == name and each.is_active(now) for each in tokens.load(db)):
            raise ConflictError(f'There is a token "{name}" already. Revoke it, or name another.')
        tokens.add(db, NamedToken(digest_of(secret), name, role.value, now, by or None, expires_at))
    return secret


def revoke(store: Store, name: str, *, by: str | None, now: float) -> None:
    with store.write(tokens.LOCK) as db:
        active = {each.name: each for each in tokens.load(db) if each.is_active(now)}
        if name.startswith(NAMED_TOKEN_PREFIX) and name not in active:
            raise NotFoundError("Give the token's name, which `dq token list` shows.")
        if name not in active:
            raise NotFoundError(f'There is no active token "{name}".{nearest(name, active)}')
        tokens.update(db, active[name].digest, revoked_at=now, revoked_by=by or None)


def use(store: Store, digest: str, now: float) -> NamedToken | None:
    """Return a token if it is in force, and note that it was used."""
    with store.read() as db:
        found = tokens.find(db, digest)
    if not (found and found.is_active(now)):
        return None
    if now - (found.used_at or 0) >= _NOTE_USE_EVERY:
        # A full disk must not keep a scraper from seeing it.
        with suppress(StoreError), store.write(tokens.LOCK) as db:
            tokens.update(db, digest, used_at=now)
    return found


def list_tokens(store: Store) -> list[NamedToken]:
    with store.read() as db:
        return tokens.load(db)


def token_json(token: NamedToken, now: float) -> dict[str, Any]:
    fields = {
        key: iso(value) if key.endswith("_at") and value else value
        for key, value in token._asdict().items()
        if key != "digest"
    }
    return fields | {"state": token.state(now)}
