"""A source's URL, from the target in dbt's profiles.yml."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from sqlalchemy.engine import URL

from dq_assets.config.dbt.places import PROJECT_FILE
from dq_assets.config.problems import ConfigError, error_at
from dq_assets.core.errors import nearest

_GIVE_URL = 'Give the source a "url".'


class _Adapter(NamedTuple):
    """Which keys of a target make which part of a URL."""

    host: str
    path: tuple[str, ...]
    options: Mapping[str, str] = {}
    methods: tuple[str, ...] = ()
    """The ways to log in that a URL can express, where the adapter has a `method`."""


_TLS = ("sslmode", "sslcert", "sslkey", "sslrootcert")
_OF_DATABRICKS = (
    *("http_path", "schema", "client_id", "client_secret"),
    *("azure_client_id", "azure_client_secret"),
)
_ADAPTERS = {
    "postgres": _Adapter("host", ("database",), {key: key for key in _TLS}),
    "redshift": _Adapter("host", ("database",), methods=("database",)),
    "snowflake": _Adapter(
        "account",
        ("database", "schema"),
        {
            "warehouse": "warehouse",
            "role": "role",
            "authenticator": "authenticator",
            "private_key_path": "private_key_file",
            "private_key_passphrase": "private_key_file_pwd",
        },
    ),
    "bigquery": _Adapter(
        "database",
        ("schema",),
        {"keyfile": "credentials_path", "location": "location"},
        ("oauth", "service-account"),
    ),
    "databricks": _Adapter(
        "host", (), {"database": "catalog"} | {key: key for key in _OF_DATABRICKS}
    ),
    "trino": _Adapter(
        "host",
        ("database", "schema"),
        {"http_scheme": "http_scheme", "cert": "verify"},
        ("none", "ldap"),
    ),
}
_SYNONYMS = {
    **dict.fromkeys(("dbname", "project", "catalog"), "database"),
    "dataset": "schema",
    "pass": "password",
}
_LOGINS_WITHOUT_URL = ("private_key", "oauth_client_id", "client_id", "impersonate_service_account")


def project_setting(folder: Path, key: str) -> str | None:
    return _rendered(_read(folder / PROJECT_FILE), key, folder / PROJECT_FILE)


def profile_url(folder: Path, profiles_dir: Path | None, target: str | None) -> str:
    """Find the profile and the target as dbt does when it runs in the project's folder."""
    given = profiles_dir or os.environ.get("DBT_PROFILES_DIR")
    folders = [Path(given)] if given else [folder, Path("~/.dbt")]
    paths = [each / "profiles.yml" for each in folders]
    path = next((p for p in map(Path.expanduser, paths) if p.is_file()), None)
    if not path:
        cause = f'there is no such file. Name its folder with "profiles_dir". Or: {_GIVE_URL}'
        raise error_at(" or ".join(map(str, paths)), 0, cause)
    name = os.environ.get("DBT_PROFILE") or project_setting(folder, "profile") or ""
    profile = _entry(_read(path), name, "profile", path)
    target = target or os.environ.get("DBT_TARGET") or _rendered(profile, "target", path)
    written = _entry(profile.get("outputs"), target or "default", "target", path)
    output = {_SYNONYMS.get(key, key): value for key, value in written.items()}
    return _url(output, path, folder).render_as_string(hide_password=False)


def _url(output: dict[str, Any], path: Path, folder: Path) -> URL:
    def get(key: str) -> str | None:
        return _rendered(output, key, path)

    def refusal(what: str) -> ConfigError:
        return error_at(str(path), 0, f"dq cannot connect with {what}. {_GIVE_URL}")

    if (engine := get("type") or "") == "duckdb":
        file = get("path") or ":memory:"
        if file.startswith((":memory:", "md:", "motherduck:")) or "://" in file:
            raise refusal("a DuckDB that is not a file")
        return URL.create(engine, database=str(folder / Path(file).expanduser()))
    if not (adapter := _ADAPTERS.get(engine)):
        raise refusal(f'a profile of the type "{engine}"')
    if adapter.methods and (method := get("method")) and method not in adapter.methods:
        raise refusal(f'the method "{method}"')
    unspelled = (key for key in _LOGINS_WITHOUT_URL if key not in adapter.options)
    if login := next(filter(output.get, unspelled), None):
        raise refusal(f'"{login}"')
    if not (port := get("port") or "0").isdigit():
        raise error_at(str(path), 0, "port: expected a number.")
    query = {option: value for key, option in adapter.options.items() if (value := get(key))}
    if (host := get(adapter.host)) and host.startswith("/"):
        query["host"], host = host, None
    user, password = (
        ("token", get("token")) if engine == "databricks" else (get("user"), get("password"))
    )
    database = "/".join(filter(None, map(get, adapter.path))) or None
    return URL.create(engine, user, password, host, int(port) or None, database, query)


def _read(path: Path) -> dict[str, Any]:
    try:
        found = yaml.load(path.read_bytes(), yaml.CSafeLoader)
    except OSError as error:
        raise error_at(str(path), 0, f"cannot be read: {error.strerror}.") from None
    except (yaml.YAMLError, ValueError) as error:
        # The parser's own message quotes the line, which may hold a password.
        mark = getattr(error, "problem_mark", None)
        raise error_at(str(path), mark.line + 1 if mark else 0, "not valid YAML.") from None
    return found if isinstance(found, dict) else {}


def _entry(entries: Any, name: str, noun: str, path: Path) -> dict[str, Any]:
    entries = entries if isinstance(entries, dict) else {}
    if not isinstance(entries.get(name), dict):
        hint = nearest(name, map(str, entries))
        raise error_at(str(path), 0, f'there is no {noun} "{name}".{hint}')
    return dict(entries[name])


def _rendered(settings: Mapping[str, Any], key: str, path: Path) -> str | None:
    """Only what is used is rendered, so other targets' variables need not be set."""
    text = "" if settings.get(key) is None else str(settings[key])
    if "{{" not in text and "{%" not in text:
        return text or None
    from jinja2 import StrictUndefined
    from jinja2.sandbox import SandboxedEnvironment

    def env_var(name: str, default: object = None) -> object:
        if name not in os.environ and default is None:
            raise error_at(str(path), 0, f"{key}: the environment variable {name} is not set.")
        return os.environ.get(name, default)

    jinja = SandboxedEnvironment(undefined=StrictUndefined)
    jinja.filters |= dict.fromkeys(("as_text", "as_number", "as_bool", "as_native"), str)
    try:
        return jinja.from_string(text).render(env_var=env_var) or None
    except ConfigError:
        raise
    except Exception:
        cause = f"{key}: of dbt's functions, dq knows only env_var. {_GIVE_URL}"
        raise error_at(str(path), 0, cause) from None
