"""Sign-in through a provider, and who has which role."""

import re
from dataclasses import replace

from dq_assets.config.nodes import Node
from dq_assets.config.settings import Settings, record
from dq_assets.config.values import NAMES, POSITIVE_DURATION, TEXT, ValueType
from dq_assets.core.access import Access, Members, fold_case, is_private_channel
from dq_assets.core.windows import WEEK

_DOMAIN = r"[\w-]+(\.[\w-]+)*"
_REQUIRED = ("issuer", "client_id")


def _issuer(url: str) -> str:
    if not is_private_channel(url):
        raise ValueError("expected a URL that starts with https://. Only loopback may use http://.")
    if "/.well-known/" in url:
        raise ValueError('give only the part before "/.well-known/".')
    if re.search(r"[?#@\s]", url):
        raise ValueError("an issuer's URL has no query, fragment, user or space.")
    return url


def _addresses(pattern: str, expected: str) -> ValueType:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f'"{text}" is not {expected}')
        return fold_case(text)

    return TEXT.then(check).several()


_MEMBER_KEYS = record(
    emails=_addresses(
        rf"[^\s@*,]+@{_DOMAIN}", 'one email address. For all of a domain, use "domains".'
    ).doc("Verified email addresses."),
    domains=_addresses(_DOMAIN, "a domain, such as example.com, with no @ or *.").doc(
        "Everyone with a verified address at exactly one of these."
    ),
    groups=NAMES.doc("Values of the groups claim."),
)


def _members(node: Node) -> Members:
    if not isinstance(node.value, dict | None):
        raise node.invalid("say which kind they are: {emails: [...]}, domains or groups.")
    return Members(**{key: frozenset(names) for key, names in _MEMBER_KEYS.read(node).items()})


def _secret(node: Node) -> str | None:
    """It may be empty, as "${NAME:-}" is on a machine that only collects."""
    return node.text() if node.value else None


_MEMBERS = ValueType(_members, _MEMBER_KEYS.schema)
_ACCESS_KEYS = record(
    issuer=TEXT.then(_issuer).doc("The OpenID Connect provider's URL."),
    client_id=TEXT,
    client_secret=ValueType(_secret, TEXT.schema).doc("Leave it out for a public client."),
    editors=_MEMBERS.doc("Who may change things."),
    viewers=_MEMBERS.doc("Who may only look."),
    groups_claim=TEXT.doc("The claim that lists a person's groups. Default: groups."),
    scopes=NAMES.doc("Scopes to ask for beside openid, email, profile and groups."),
    session=POSITIVE_DURATION.matching(lambda seconds: seconds <= WEEK, "at most 7d.").doc(
        "How long a sign-in lasts. Default: 12h."
    ),
)


def _access(node: Node) -> Access:
    # Reading drops from its pairs whatever takes a variable that is unset, offline.
    written = node.mapping()
    settings = _ACCESS_KEYS.read(replace(node, value=dict(written)))
    for key in _REQUIRED:
        if key not in written:
            raise node.invalid(f'"{key}" is missing.')
        settings.setdefault(key, written[key].text())
    if not written.keys() & {"editors", "viewers"}:
        raise node.invalid('nobody could sign in: add "editors" or "viewers".')
    return Access(**settings, place=written["issuer"].place)


ACCESS = ValueType(_access, _ACCESS_KEYS.schema | {"required": list(_REQUIRED)})


def check_base_url(top: Settings, has_unset: bool) -> None:
    """The provider sends people back to `base_url`. Offline, its variable may be unset."""
    if "access" not in top:
        return
    if "base_url" not in top and not has_unset:
        raise top.invalid("access", 'set "base_url" too: the provider sends people back to it.')
    if re.match(r"[^/]*//[^/?#]*(?:[?#]|/.)", top.get("base_url", "")):
        raise top.invalid("base_url", "dq serve must be at the root of its host, with no path.")
