"""Who asks, and what they may do."""

from dataclasses import dataclass
from enum import StrEnum

from dq_assets.core.text import clip

MAX_NAME = 100
CALLER_KEY = "dq_caller"
"""Where a request's ASGI scope holds its `Caller`."""


class Role(StrEnum):
    VIEWER = "viewer"
    EDITOR = "editor"


@dataclass(frozen=True, slots=True)
class Caller:
    """Whoever makes a request."""

    role: Role
    name: str | None = None
    """None for the server's own token, which does not tell its holders apart."""
    is_person: bool = False
    has_session: bool = False

    @property
    def can_edit(self) -> bool:
        return self.role is Role.EDITOR

    def actor(self, claimed: str | None = None) -> str | None:
        """Return the name to record. A named token may say whom it acts for, a person may not."""
        if not self.name:
            return claimed or None
        if self.is_person or not claimed:
            return clip(self.name, MAX_NAME)
        return f"{clip(claimed, MAX_NAME - len(self.name) - 3)} ({self.name})"


STRANGER = Caller(Role.VIEWER)
"""Stands in on the few pages that need no sign-in."""
