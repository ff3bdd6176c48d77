"""The options that releases 4 and 5 of Snowflake's connector share. Both ignore unknown ones."""

from sqlalchemy import URL

from dq_assets.warehouse.options.reading import Options, Values, refuse_idle, require_one_login
from dq_assets.warehouse.options.values import (
    UTC_ONLY,
    each,
    flag,
    key,
    one_of,
    only,
    refused,
    whole,
)

_PLACE = "account user password database schema warehouse role secondary_roles application"
_LOGIN = """connection_name authenticator passcode private_key_file private_key_file_pwd
    oauth_client_id oauth_client_secret oauth_token_request_url oauth_authorization_url
    oauth_redirect_uri oauth_scope workload_identity_provider workload_identity_entra_resource"""
_PROXY = "proxy_host proxy_user proxy_password no_proxy"
_FLAGS = """passcode_in_password client_session_keep_alive client_store_temporary_credential
    client_request_mfa_token validate_default_parameters oauth_credentials_in_body
    disable_ocsp_checks insecure_mode"""
_NUMBERS = """login_timeout network_timeout socket_timeout proxy_port client_prefetch_threads
    client_session_keep_alive_heartbeat_frequency"""


def _settle(url: URL, values: Values) -> Values:
    require_one_login({f'"{name}"': name in values for name in ("private_key", "private_key_file")})
    if "private_key_file" not in values:
        refuse_idle(values, "private_key_file_pwd", 'without "private_key_file"')
    if not {"authenticator", "connection_name"} & values.keys():
        chosen = [name for name in values if name.startswith(("token", "oauth_", "workload_"))]
        refuse_idle(values, " ".join(chosen), 'without "authenticator"')
    return values


OPTIONS = Options(
    {
        **each(str, f"{_PLACE} {_LOGIN} {_PROXY}"),
        **each(key, "private_key token"),
        **each(flag, _FLAGS),
        **each(whole, _NUMBERS),
        "timezone": UTC_ONLY,
        "autocommit": only("true", "1", why="each query must see the latest rows"),
        "query_tag": only("dq-assets", why="that marks its queries"),
        "region": refused("it belongs after the account's name, as in account.eu-central-1"),
        "cert_revocation_check_mode": one_of("DISABLED", "ENABLED", "ADVISORY"),
        "ocsp_fail_open": refused("the connector has dropped it for cert_revocation_check_mode"),
    },
    settle=_settle,
)
