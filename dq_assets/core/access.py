"""Who asks, and what they may do."""

from dataclasses import dataclass, field
from enum import StrEnum
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from dq_assets.core.errors import DqError
from dq_assets.core.text import clip
from dq_assets.core.windows import HOUR

MAX_NAME = 100
CALLER_KEY = "dq_caller"
"""Where a request's ASGI scope holds its `Caller`."""
NAMED_TOKEN_PREFIX = "dqt_"


class Role(StrEnum):
    VIEWER = "viewer"
    EDITOR = "editor"


@dataclass(frozen=True, slots=True)
class Caller:
    """Whoever makes a request."""

    role: Role
    name: str | None = None
    """None for the server's own token, which does not tell its holders apart."""
    token: str | None = None
    """The digest of the named token that it goes by."""
    has_session: bool = False

    @property
    def can_edit(self) -> bool:
        return self.role is Role.EDITOR

    def actor(self, claimed: str | None = None) -> str | None:
        """Return the name to record. A named token may say whom it acts for, a person may not."""
        if not self.name:
            return claimed or None
        if self.token and claimed:
            return f"{clip(claimed, MAX_NAME - len(self.name) - 3)} ({self.name})"
        return clip(self.name, MAX_NAME)


STRANGER = Caller(Role.VIEWER)
"""Stands in on the few pages that need no sign-in."""


class ProviderError(DqError):
    """The provider is away, refused, or said what cannot be trusted. Its words need redacting."""


class Attempt(NamedTuple):
    """What ties the provider's answer to the browser that asked."""

    state: str
    nonce: str
    code_verifier: str


class Person(NamedTuple):
    """What a provider said of someone as they signed in."""

    name: str
    email: str | None
    """Only one that it has verified."""
    groups: list[str]
    vouched_by: str
    """`Access.voucher` at the time."""
    signed_in_at: float


@dataclass(frozen=True, slots=True)
class Members:
    """Who has a role."""

    emails: frozenset[str] = frozenset()
    domains: frozenset[str] = frozenset()
    groups: frozenset[str] = frozenset()

    def include(self, person: Person) -> bool:
        email = fold_case(person.email or "")
        _, at, domain = email.rpartition("@")
        is_listed = email in self.emails or (bool(at) and domain in self.domains)
        return is_listed or not self.groups.isdisjoint(person.groups)


@dataclass(frozen=True, slots=True)
class Access:
    """Sign-in through an OpenID Connect provider."""

    issuer: str
    client_id: str
    client_secret: str | None = field(default=None, repr=False)
    editors: Members = Members()
    viewers: Members = Members()
    groups_claim: str = "groups"
    scopes: tuple[str, ...] = ()
    session: int = 12 * HOUR
    place: str = field(default="", compare=False)

    @property
    def voucher(self) -> str:
        """A group's name means nothing under another provider, client or claim."""
        return f"{self.issuer.rstrip('/')} {self.client_id} {self.groups_claim}"

    @property
    def host(self) -> str:
        return hostname(self.issuer)

    def role_of(self, person: Person, now: float) -> Role | None:
        if person.vouched_by != self.voucher or now >= person.signed_in_at + self.session:
            return None
        if self.editors.include(person):
            return Role.EDITOR
        return Role.VIEWER if self.viewers.include(person) else None


def fold_case(address: str) -> str:
    """Only ASCII: lowering would turn some other letters, such as the Kelvin sign, into it."""
    return "".join(each.lower() if each.isascii() else each for each in address)


def hostname(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def is_private_channel(url: str) -> bool:
    """Whether nobody on the network can read or change what is sent there."""
    scheme, host = url.partition("://")[0].lower(), hostname(url)
    return bool(host) and (scheme == "https" or (scheme == "http" and is_loopback(host)))
