"""The note and the name that a person leaves with an action."""

from dq_assets.core.access import MAX_NAME
from dq_assets.core.errors import DqError

MAX_NOTE = 2_000


def check_signature(note: str | None, *names: str | None) -> None:
    for what, text, most in (("note", note, MAX_NOTE), *(("name", n, MAX_NAME) for n in names)):
        # No store takes a NUL, or the surrogates that stand for a terminal's stray bytes.
        if text and (len(text) > most or any(c == "\0" or "\ud800" <= c <= "\udfff" for c in text)):
            raise DqError(f"A {what} is text of at most {most:,} characters.")
