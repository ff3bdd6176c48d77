"""Trino's client, over TLS."""

import base64

import pytest
import requests

from dq_assets.core.errors import DqError
from dq_assets_tests.drivers.servers import http_server
from dq_assets_tests.warehouse.test_options import fetch

pytestmark = pytest.mark.slow

COLUMN = {"name": "x", "type": "bigint", "typeSignature": {"rawType": "bigint", "arguments": []}}
RESULT = {"id": "1", "infoUri": "", "stats": {}, "columns": [COLUMN], "data": [[1]]}


@pytest.fixture
def server(certificates, monkeypatch):
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", requests.certs.where())  # The URL must beat it.
    with http_server(lambda call: (200, RESULT), certificates) as server:
        yield server


def test_a_password_means_tls_on_any_port(server, certificates):
    options = f'verify={certificates.ca}&externalAuthentication=false&client_tags=["a"]&roles=r'
    assert fetch(f"trino://dq:secret@{server.address}/lake/shop?{options}") == [(1,)]
    sent = server.calls[-1].headers
    assert base64.b64decode(sent["Authorization"][6:]) == b"dq:secret"
    assert (sent["X-Trino-Client-Tags"], sent["X-Trino-Schema"]) == ("a", "shop")
    assert sent["X-Trino-Session"] == "query_max_run_time=900s"


def test_a_token_or_a_certificate_logs_in(server, certificates):
    url = f"trino://dq@{server.address}/lake?verify={certificates.ca}"
    fetch(f"{url}&access_token=abc")
    assert server.calls[-1].headers["Authorization"] == "Bearer abc"
    assert not server.calls[-1].has_certificate
    fetch(f"{url}&cert={certificates.own}&key={certificates.own}")
    assert server.calls[-1].has_certificate


@pytest.mark.filterwarnings("ignore:Unverified HTTPS")
def test_the_server_is_verified_unless_that_is_turned_off(server):
    url = f"trino://dq@{server.address}/lake?http_scheme=https&max_attempts=1"
    with pytest.raises(DqError, match="CERTIFICATE_VERIFY_FAILED"):
        fetch(url)
    assert fetch(f"{url}&verify=False") == [(1,)]
