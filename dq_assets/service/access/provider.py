"""The OpenID Connect provider: the code flow with PKCE, by Authlib."""

import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import requests
from authlib.common.errors import AuthlibBaseError
from authlib.integrations.base_client import BaseApp, FrameworkIntegration, OAuth2Mixin, OpenIDMixin
from authlib.integrations.requests_client import OAuth2Session
from joserfc.errors import JoseError

from dq_assets.core.access import Access, Attempt, Person, ProviderError, is_private_channel
from dq_assets.core.text import clip, printable
from dq_assets.core.windows import MINUTE

_TIMEOUT = 10
_REDISCOVER_AFTER = 5 * MINUTE
_ENDPOINTS = ("authorization_endpoint", "token_endpoint", "jwks_uri")
MAX_CALLS = 10
"""At once. Anyone can start a sign-in, and a silent provider must not take all of our threads."""

_slots = threading.BoundedSemaphore(MAX_CALLS)


class _Client(OAuth2Mixin[requests.Response], OpenIDMixin, BaseApp[requests.Response]):
    client_cls = OAuth2Session


def begin(access: Access, redirect_uri: str, *, asks_again: bool = False) -> tuple[str, Attempt]:
    """Return where to send a browser. With `asks_again`, one that is signed in there is asked."""
    prompt = {"prompt": "login"} if asks_again else {}
    client = _client(access)
    with _calling(access, "starting the sign-in"):
        made = client.create_authorization_url(redirect_uri, **prompt)
    return made["url"], Attempt(made["state"], made["nonce"], made["code_verifier"])


def finish(access: Access, redirect_uri: str, attempt: Attempt, code: str) -> Person:
    """Exchange the code that a browser came back with. None of the provider's tokens is kept."""
    client = _client(access)
    with _calling(access, "exchanging the code"):
        token = client.fetch_access_token(
            redirect_uri, code=code, code_verifier=attempt.code_verifier
        )
    with _calling(access, "checking the ID token"):
        if not (claims := client.parse_id_token(token, attempt.nonce)):
            raise ValueError("it sent none")
    sources: list[Mapping[str, Any]] = [claims]
    is_whole = "email_verified" in claims and _claim(claims, access.groups_claim) is not None
    if not is_whole and client.server_metadata.get("userinfo_endpoint"):
        with _calling(access, "reading the user info"):
            sources.append(client.userinfo(token={**token, "userinfo": claims}))
    return _person(access, sources)


def discover(access: Access) -> dict[str, Any]:
    """Return the provider's description of itself."""
    with _calling(access, "reading its configuration"):
        return _metadata(access.issuer.rstrip("/"), time.monotonic() // _REDISCOVER_AFTER)


@lru_cache(maxsize=1)
def _metadata(issuer: str, _period: float) -> dict[str, Any]:
    reply = requests.get(f"{issuer}/.well-known/openid-configuration", timeout=_TIMEOUT)
    reply.raise_for_status()
    metadata = dict(reply.json())
    if str(metadata.get("issuer")).rstrip("/") != issuer:
        raise ValueError(f'it calls itself {metadata.get("issuer")}, which "issuer" must match')
    for key in (*_ENDPOINTS, *metadata.keys() & {"userinfo_endpoint"}):
        if not is_private_channel(str(metadata.get(key))):
            raise ValueError(f"its {key} is not an https:// URL")
    return metadata


def _client(access: Access) -> _Client:
    """It is made anew each time, and so fetches the keys that the provider has now."""
    metadata = discover(access)
    # Some providers refuse a scope that they do not know.
    offered = metadata.get("scopes_supported") or ()
    scopes = ["openid", "email", "profile", *(["groups"] if "groups" in offered else [])]
    methods = metadata.get("token_endpoint_auth_methods_supported") or ["client_secret_basic"]
    method = "client_secret_basic" if "client_secret_basic" in methods else "client_secret_post"
    client = _Client(
        FrameworkIntegration("dq"),
        client_id=access.client_id,
        client_secret=access.client_secret,
        client_kwargs={
            "scope": " ".join(dict.fromkeys([*scopes, *access.scopes])),
            "code_challenge_method": "S256",
            "token_endpoint_auth_method": method if access.client_secret else "none",
            "default_timeout": _TIMEOUT,
            "leeway": 0,  # By default, an access token that lasts a minute counts as expired.
        },
    )
    client.server_metadata.update(metadata)
    return client


def _person(access: Access, sources: list[Mapping[str, Any]]) -> Person:
    # An address counts only by the word of the same source. Some providers send "true".
    verified = (each for each in sources if str(each.get("email_verified")).lower() == "true")
    email = next((each["email"] for each in verified if isinstance(each.get("email"), str)), None)
    found: Any = next(filter(None, (_claim(each, access.groups_claim) for each in sources)), [])
    groups = [str(each) for each in (found if isinstance(found, list) else [found])]
    labels = (each.get(key) for key in ("preferred_username", "name", "email") for each in sources)
    # People choose these themselves, so the provider's id stands beside one.
    label = f"{clip(str(next(filter(None, labels), 'user')), 60)} (id {sources[0]['sub'][-8:]})"
    return Person(printable(email or label), email, groups, access.voucher, time.time())


def _claim(claims: Any, name: str) -> Any:
    """Return the claim of that name, or else the nested one, as in `realm_access.roles`."""
    if not isinstance(claims, Mapping):
        return None
    outer, _, inner = name.partition(".")
    return claims.get(name) if name in claims or not inner else _claim(claims.get(outer), inner)


@contextmanager
def _calling(access: Access, step: str) -> Iterator[None]:
    if not _slots.acquire(blocking=False):
        raise ProviderError(f"Too many sign-ins are waiting for {access.host}. Try again shortly.")
    try:
        yield
    except (AuthlibBaseError, JoseError, OSError, ValueError, TypeError, KeyError) as error:
        raise ProviderError(f"{access.host} failed at {step}: {_cause(error)}.") from None
    finally:
        _slots.release()


def _cause(error: Exception) -> str:
    match error:
        case requests.HTTPError(response=requests.Response(status_code=status)):
            return f"it answered {status}"
        case requests.JSONDecodeError():
            return "its answer is not JSON"
        case requests.exceptions.SSLError():
            return "its certificate is not trusted. For a private authority, set REQUESTS_CA_BUNDLE"
        case requests.RequestException():
            return f"it did not answer ({type(error).__name__})"
        case AuthlibBaseError(error="invalid_client"):
            return 'it refused the client. Check "client_id" and "client_secret"'
    return str(error).rstrip(". :")
