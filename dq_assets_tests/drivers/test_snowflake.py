"""Snowflake's connector, as far as its login."""

import os
from importlib.metadata import version

import pytest

from dq_assets.core.errors import DqError
from dq_assets.warehouse.options.snowflake import OPTIONS
from dq_assets_tests.drivers.servers import http_server
from dq_assets_tests.warehouse.test_options import fetch

pytestmark = pytest.mark.slow


@pytest.fixture
def log_in(certificates, monkeypatch, tmp_path):
    # Release 5 connects from compiled code, which these tests could not keep to loopback.
    assert version("snowflake-connector-python").startswith("4.")
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", certificates.ca)
    monkeypatch.setenv("SNOWFLAKE_HOME", str(tmp_path))
    refusal = {"success": False, "code": "390100", "message": "that is enough", "data": {}}

    def log_in(user, options):
        with http_server(lambda call: (200, refusal), certificates) as server:
            place = f"{server.address}/DB/SHOP?account=firm&disable_ocsp_checks=true"
            with pytest.raises(DqError, match="that is enough"):
                fetch(f"snowflake://{user}@{place}&{options}")
        (call,) = server.calls
        return call

    return log_in


def test_a_login_probes_no_platform_and_limits_the_session(log_in):
    call = log_in("dq:secret", "warehouse=W&role=R&client_session_keep_alive=no&login_timeout=5")
    sent = call.json["data"]
    assert sent["CLIENT_ENVIRONMENT"]["PLATFORM"] == ["disabled"]
    assert os.environ["SNOWFLAKE_DISABLE_PLATFORM_DETECTION"] == "true"
    assert (sent["CLIENT_ENVIRONMENT"]["LOGIN_TIMEOUT"], sent["PASSWORD"]) == (5, "secret")
    place = {"databaseName": "DB", "schemaName": "SHOP", "warehouse": "W", "roleName": "R"}
    assert place.items() <= call.query.items()
    session = {
        "STATEMENT_TIMEOUT_IN_SECONDS": 900,
        "CLIENT_SESSION_KEEP_ALIVE": False,
        "CLIENT_TELEMETRY_ENABLED": False,
        "QUERY_TAG": "dq-assets",
        "TIMEZONE": "UTC",
    }
    assert session.items() <= sent["SESSION_PARAMETERS"].items()


def test_a_login_with_a_key(log_in, tmp_path):
    import jwt
    from cryptography.hazmat.primitives import serialization as forms
    from cryptography.hazmat.primitives.asymmetric import rsa

    key, path = rsa.generate_private_key(65537, 2048), tmp_path / "key.p8"
    locked = forms.BestAvailableEncryption(b"phrase")
    path.write_bytes(key.private_bytes(forms.Encoding.PEM, forms.PrivateFormat.PKCS8, locked))
    sent = log_in("dq", f"private_key_file={path}&private_key_file_pwd=phrase").json["data"]
    assert jwt.decode(sent["TOKEN"], key.public_key(), ["RS256"])["sub"] == "FIRM.DQ"


def test_the_connector_knows_each_option():
    from snowflake.connector.connection import DEFAULT_CONFIGURATION

    others = {"connection_name", "insecure_mode", "query_tag"}  # Two of `connect`, and our own.
    assert OPTIONS.readers.keys() - DEFAULT_CONFIGURATION.keys() == others
