"""The options of Databricks' connector, of which its SQLAlchemy dialect passes on only three."""

from collections.abc import Callable
from threading import Lock
from time import time

from sqlalchemy import URL

from dq_assets.core.errors import DqError
from dq_assets.warehouse.options.reading import (
    Options,
    Values,
    refuse_idle,
    require_one_login,
    require_together,
)
from dq_assets.warehouse.options.values import each, flag, one_of, only, whole

_OWN, _AZURE = "oauth-m2m", "azure-sp-m2m"
_BY_BROWSER = ("databricks-oauth", "azure-oauth")
_OF_AZURE = "azure_client_id azure_client_secret azure_tenant_id azure_workspace_resource_id"
_TLS = """_tls_trusted_ca_file _tls_client_cert_file _tls_client_cert_key_file
    _tls_client_cert_key_password"""
_NUMBERS = """_socket_timeout _retry_stop_after_attempts_count _retry_stop_after_attempts_duration
    max_download_threads"""
_RENEWAL_SECONDS = 300


def _settle(url: URL, values: Values) -> Values:
    if url.database:
        raise ValueError('has a path. Databricks takes "http_path", "catalog" and "schema".')
    if "http_path" not in values:
        raise ValueError('needs "http_path", such as /sql/1.0/warehouses/ID.')
    for name in ("client_id", "client_secret"):
        if f"oauth_{name}" in values:
            refuse_idle(values, name, f'beside "oauth_{name}"')
            values[name] = values.pop(f"oauth_{name}")
    require_together(values, "client_id", "client_secret")
    require_together(values, "azure_client_id", "azure_client_secret")
    kind = values.pop("auth_type", None)
    is_own, is_azure = "client_id" in values, "azure_client_id" in values
    if (kind == _OWN and not is_own) or (kind == _AZURE and not is_azure):
        prefix = "azure_" * (kind == _AZURE)
        raise ValueError(
            f'needs "{prefix}client_id" and "{prefix}client_secret" for its auth_type.'
        )
    if not is_azure:
        refuse_idle(values, _OF_AZURE, 'without "azure_client_id"')
    logins = {
        "a token": url.password,
        '"access_token"': "access_token" in values,
        '"client_id"': is_own,
        '"azure_client_id"': is_azure,
        "a login by browser": kind in _BY_BROWSER,
    }
    require_one_login(logins)
    if not any(logins.values()):  # The connector would open a browser, and wait.
        raise ValueError(
            'needs a token, or a service principal\'s "client_id" and "client_secret". '
            "To log in by browser, add auth_type=databricks-oauth."
        )
    if is_azure or kind in _BY_BROWSER:
        values["auth_type"] = kind or _AZURE
    return values | ({"_port": url.port} if url.port else {})


class ServicePrincipal:
    """A `credentials_provider`. The connector has none for Databricks' own OAuth secrets."""

    def __init__(self, url: URL, options: Values, timeout: int) -> None:
        self._address = f"https://{url.host}{f':{url.port}' if url.port else ''}/oidc/v1/token"
        self._options, self._timeout = options, timeout
        self._token, self._renew_at, self._lock = "", 0.0, Lock()

    def auth_type(self) -> str:
        return _OWN

    def __call__(self) -> Callable[[], dict[str, str]]:
        self._headers()  # Within a request, the connector would retry a refusal.
        return self._headers

    def _headers(self) -> dict[str, str]:
        with self._lock:
            if time() >= self._renew_at:
                self._renew()
            return {"Authorization": f"Bearer {self._token}"}

    def _renew(self) -> None:
        import requests

        options = self._options
        reply = requests.post(
            self._address,
            {"grant_type": "client_credentials", "scope": "all-apis"},
            auth=(options["client_id"], options["client_secret"]),
            verify=not options.get("_tls_no_verify") and options.get("_tls_trusted_ca_file", True),
            timeout=self._timeout,
            allow_redirects=False,
        )
        try:
            granted = dict(reply.json())
        except (TypeError, ValueError):
            granted = {}
        if "access_token" not in granted:
            cause = granted.get("error_description") or granted.get("error") or reply.reason
            raise DqError(f"the service principal got no token: {reply.status_code} {cause}")
        self._token = granted["access_token"]
        self._renew_at = time() + float(granted.get("expires_in", 3600)) - _RENEWAL_SECONDS


OPTIONS = Options(
    {
        **each(str, f"http_path catalog schema access_token {_OF_AZURE} {_TLS}"),
        **each(str, "client_id client_secret oauth_client_id oauth_client_secret"),
        **each(flag, "_tls_no_verify use_cloud_fetch enable_query_result_lz4_compression"),
        **each(whole, _NUMBERS),
        "auth_type": one_of(_OWN, _AZURE, *_BY_BROWSER),
        "enable_telemetry": only("false", "0", why="no telemetry is sent"),
    },
    in_url=("http_path", "catalog", "schema"),
    settle=_settle,
)
