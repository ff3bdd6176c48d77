"""PyMySQL's options. It forgets some of those for TLS when others are given, so they become one."""

import ssl

from sqlalchemy import URL

from dq_assets.warehouse.options.reading import Options, Values, refuse_idle
from dq_assets.warehouse.options.values import UTF8_ONLY, each, flag, only, refused, whole

_FILES = "ssl_ca ssl_capath ssl_cert ssl_key ssl_key_password ssl_cipher"
_CHECKS = "ssl_verify_cert ssl_verify_identity ssl_check_hostname"


def _settle(url: URL, values: Values) -> Values:
    """Gather the options for TLS under `ssl`."""
    is_on, is_disabled = values.pop("ssl", None), values.pop("ssl_disabled", False)
    if is_on and is_disabled:
        raise ValueError("has both ssl=true and ssl_disabled=true.")
    if is_disabled or is_on is False:
        refuse_idle(values, f"{_FILES} {_CHECKS}", "with TLS turned off")
        return values | {"ssl_disabled": True}
    if "ssl_cert" not in values:
        refuse_idle(values, "ssl_key ssl_key_password", 'without "ssl_cert"')
    tls = {name: values.pop(name) for name in list(values) if name.startswith("ssl_")}
    if not (is_on or tls):
        return values
    is_strict = bool(is_on or {"ssl_ca", "ssl_capath"} & tls.keys())
    by_name = tls.get("ssl_verify_identity", tls.get("ssl_check_hostname"))
    verifies = tls.get("ssl_verify_cert", is_strict or bool(by_name))
    if by_name and not verifies:
        raise ValueError("asks to check the server's name, which needs ssl_verify_cert=true.")
    checks_name = verifies and (is_strict if by_name is None else by_name)
    return values | {"ssl": tls | {"ssl_verify_cert": verifies, "ssl_verify_identity": checks_name}}


def tls_context(tls: Values) -> ssl.SSLContext:
    context = ssl.create_default_context(cafile=tls.get("ssl_ca"), capath=tls.get("ssl_capath"))
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT  # MySQL's own certificates would fail that.
    context.check_hostname = tls["ssl_verify_identity"]
    context.verify_mode = ssl.CERT_REQUIRED if tls["ssl_verify_cert"] else ssl.CERT_NONE
    if "ssl_cert" in tls:
        # Given no password at all, OpenSSL would ask the terminal for one.
        password = tls.get("ssl_key_password", "")
        context.load_cert_chain(tls["ssl_cert"], tls.get("ssl_key"), password)
    if "ssl_cipher" in tls:
        context.set_ciphers(tls["ssl_cipher"])
    return context


OPTIONS = Options(
    {
        **each(str, "user password host database unix_socket bind_address program_name"),
        **each(
            str, f"init_command sql_mode collation read_default_file read_default_group {_FILES}"
        ),
        **each(whole, "port connect_timeout read_timeout write_timeout max_allowed_packet"),
        **each(flag, f"ssl ssl_disabled {_CHECKS}"),
        **each(refused("write ssl=true, or ssl_ca=FILE"), "ssl-mode ssl_mode sslmode"),
        "charset": UTF8_ONLY,
        "autocommit": only("true", "1", why="each query must see the latest rows"),
        "local_infile": only("false", "0", why="nothing is loaded"),
    },
    settle=_settle,
)
