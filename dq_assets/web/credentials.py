"""The API's secret, and the tokens that are signed with it."""

import hmac
import os
import secrets
from enum import Enum
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile

from filelock import FileLock
from itsdangerous import BadData, TimestampSigner, base64_decode, base64_encode

from dq_assets.core.access import NAMED_TOKEN_PREFIX
from dq_assets.core.errors import DqError
from dq_assets.core.windows import HOUR, MINUTE, WEEK

TOKEN_VARIABLE, TOKEN_FILE = "DQ_API_TOKEN", "api-token"


class Grant(Enum):
    """What a signed token is for. The value is how many seconds it lasts."""

    ACCESS = HOUR
    SESSION = WEEK
    ATTEMPT = 20 * MINUTE
    """A sign-in that is under way at the provider."""


class Credentials:
    """Tokens are signed, not stored: they outlive a restart, and a new secret revokes them all."""

    def __init__(self, home: Path) -> None:
        self.secret = os.environ.get(TOKEN_VARIABLE, "").strip()
        self.place = f"${TOKEN_VARIABLE}" if self.secret else str(home / TOKEN_FILE)
        self.secret = self.secret or _stored_secret(home / TOKEN_FILE)
        if self.secret.startswith(NAMED_TOKEN_PREFIX):
            # It would become an editor's that cannot be revoked.
            raise DqError(f"{self.place} holds a named token, which cannot be the server's own.")

    def is_secret(self, text: str) -> bool:
        return hmac.compare_digest(text.strip().encode(), self.secret.encode())

    def issue(self, grant: Grant, content: str = "") -> str:
        """Whoever has the token can read its content."""
        payload = f"{secrets.token_urlsafe(9)}~{base64_encode(content).decode()}"
        return self._signer(grant).sign(payload).decode()

    def content(self, token: str, grant: Grant) -> str | None:
        """Return what a token was issued with, or None unless it is in force."""
        try:
            payload = self._signer(grant).unsign(token, max_age=grant.value)
        except BadData:
            return None
        return base64_decode(payload.partition(b"~")[2]).decode()

    def is_issued(self, token: str, grant: Grant) -> bool:
        return self.content(token, grant) is not None

    def _signer(self, grant: Grant) -> TimestampSigner:
        return TimestampSigner(self.secret, salt=grant.name, digest_method=sha256)


def _stored_secret(path: Path) -> str:
    try:
        if not path.exists():
            _generate(path)
        secret = path.read_text(encoding="utf-8-sig").strip()
    except (OSError, UnicodeError) as error:
        raise DqError(f"Cannot use the API token in {path}: {error}") from None
    if not secret:
        raise DqError(f"{path} is empty. Delete it to have a new API token generated.")
    return secret


def _generate(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # `dq serve` and `dq token` may start together, and must end up with one token.
    with FileLock(f"{path}.lock"):
        if path.exists():
            return
        # A temporary file has mode 600 from the start, and the token appears whole or not at all.
        with NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
            draft.write(f"{secrets.token_hex(32)}\n")
        os.replace(draft.name, path)
