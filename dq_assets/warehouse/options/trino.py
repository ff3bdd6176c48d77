"""The options of Trino's client, under the names that its SQLAlchemy dialect gives them."""

from functools import partial
from importlib import import_module

from sqlalchemy import URL

from dq_assets.warehouse.options.reading import (
    Options,
    Values,
    refuse_idle,
    require_one_login,
    require_together,
)
from dq_assets.warehouse.options.values import (
    UTC_ONLY,
    each,
    flag,
    json_like,
    one_of,
    only,
    whole,
)


def _verify(text: str) -> bool | str:
    """It is a flag, or the file of a certificate authority, which may be in JSON's quotes."""
    try:
        return flag(text)
    except ValueError:
        return text.strip('"')


def _pairs(text: str) -> list[tuple[str, ...]]:
    pairs = json_like('[["name", "value"]]')(text)
    if not all(isinstance(pair, list) and len(pair) == 2 for pair in pairs):
        raise ValueError("must be a list of pairs")
    return list(map(tuple, pairs))


def _roles(text: str) -> object:
    return json_like('{"catalog": "role"}')(text) if text[0] == "{" else text.strip('"')


def _settle(url: URL, values: Values) -> Values:
    require_together(values, "cert", "key")
    logins = {
        "a password": url.password,
        '"access_token"': "access_token" in values,
        '"cert"': "cert" in values,
        '"externalAuthentication"': values.get("externalAuthentication"),
    }
    require_one_login(logins)
    if "query_max_run_time" in values.get("session_properties", ()):
        raise ValueError("sets query_max_run_time. Set the source's statement_timeout instead.")
    # The client would take any port but 443 for plain HTTP.
    needs_tls = any(logins.values()) and not values.get("allow_insecure_auth")
    is_secure = needs_tls or url.port == 443 or bool(values.get("verify"))
    if values.setdefault("http_scheme", "https" if is_secure else "http") == "http":
        refuse_idle(values, "cert" + " verify" * bool(values.get("verify")), "over plain HTTP")
    return values


def for_client(arguments: Values) -> Values:
    """Replace the options for logging in and for TLS with the objects that the client takes."""
    rest, auth = dict(arguments), import_module("trino.auth")
    if rest.pop("externalAuthentication", False):
        rest["auth"] = auth.OAuth2Authentication()
    if "access_token" in rest:
        rest["auth"] = auth.JWTAuthentication(rest.pop("access_token"))
    if "cert" in rest:
        rest["auth"] = auth.CertificateAuthentication(rest.pop("cert"), rest.pop("key"))
    if rest.get("verify", True) is not True:
        # As a setting of the session, it would lose to $REQUESTS_CA_BUNDLE.
        session = rest["http_session"] = import_module("requests").Session()
        session.request = partial(session.request, verify=rest.pop("verify"))
    return rest


OPTIONS = Options(
    {
        **each(str, "source catalog schema access_token cert key"),
        **each(flag, "externalAuthentication legacy_prepared_statements allow_insecure_auth"),
        **each(whole, "max_attempts request_timeout"),
        **each(json_like('{"name": "value"}'), "session_properties http_headers"),
        "client_tags": json_like('["tag"]'),
        "extra_credential": _pairs,
        "roles": _roles,
        "http_scheme": one_of("http", "https"),
        "verify": _verify,
        "timezone": UTC_ONLY,
        "legacy_primitive_types": only("false", why="numbers would arrive as text"),
    },
    settle=_settle,
)
