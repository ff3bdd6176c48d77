"""redshift_connector's options. It tests flags with `is True`, so to it any text is false."""

from sqlalchemy import URL

from dq_assets.warehouse.options.reading import Options, Values, refuse_idle
from dq_assets.warehouse.options.values import (
    UTF8_ONLY,
    each,
    flag,
    key,
    names,
    one_of,
    only,
    refused,
    whole,
)

_TEXTS = """user password host database source_address unix_sock application_name region db_user
    cluster_identifier access_key_id profile auth_profile endpoint_url serverless_acct_id
    serverless_work_group credentials_provider idp_host idp_tenant idp_partition app_id app_name
    preferred_role principal_arn client_id client_secret partner_sp_id login_url login_to_rp
    web_identity_token role_session_name role_arn provider_name scope identity_namespace
    idc_client_display_name idc_region issuer_url token token_type"""
_FLAGS = """ssl iam tcp_keepalive auto_create force_lowercase allow_db_user_override ssl_insecure
    iam_disable_cache is_serverless group_federation database_metadata_current_db_only
    enable_table_types"""
_NUMBERS = """port timeout max_prepared_statements tcp_keepalive_idle tcp_keepalive_interval
    tcp_keepalive_count idp_response_timeout listen_port client_protocol_version"""
_OF_IAM = """db_user db_groups auto_create profile auth_profile access_key_id secret_access_key
    session_token group_federation"""


def _ssl_mode(text: str) -> str:
    """The driver has two modes. For libpq's laxer ones, the nearest is taken."""
    if text.lower() == "disable":
        raise ValueError("cannot turn TLS off. Write ssl=false")
    mode = one_of("verify-full", "verify-ca", "require", "prefer", "allow")(text)
    return "verify-full" if mode == "verify-full" else "verify-ca"


def _settle(url: URL, values: Values) -> Values:
    if not (values.get("iam") or "credentials_provider" in values):
        refuse_idle(values, _OF_IAM, "without iam=true")
    if values.get("ssl") is False:
        refuse_idle(values, "sslmode", "with ssl=false")
    return values


OPTIONS = Options(
    {
        **each(str, _TEXTS),
        **each(flag, _FLAGS),
        **each(whole, _NUMBERS),
        **each(key, "secret_access_key session_token"),
        "db_groups": names,
        "sslmode": _ssl_mode,
        "sslrootcert": refused("Amazon's authorities are trusted, and those in $SSL_CERT_FILE"),
        "client_encoding": UTF8_ONLY,
        "numeric_to_float": only("false", "0", why="sums would lose digits"),
    },
    settle=_settle,
)
