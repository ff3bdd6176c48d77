"""clickhouse-connect, over TLS, as far as its first request."""

import pytest

from dq_assets.core.errors import DqError
from dq_assets_tests.drivers.servers import http_server
from dq_assets_tests.warehouse.test_options import fetch

pytestmark = pytest.mark.slow


@pytest.fixture
def server(certificates):
    with http_server(lambda call: (403, b"that is enough"), certificates) as server:
        yield server


@pytest.mark.parametrize("options", ["secure=1", "secure=on&verify=on", "interface=https"])
def test_each_spelling_of_tls_checks_the_server(server, certificates, options):
    url = f"clickhouse://dq:secret@{server.address}/shop?query_retries=0&{options}"
    with pytest.raises(DqError, match="CERTIFICATE_VERIFY_FAILED"):
        fetch(url)
    assert not server.calls
    with pytest.raises(DqError, match="that is enough"):
        fetch(f"{url}&ca_cert={certificates.ca}")
    assert server.calls[0].headers["Authorization"] == "Basic ZHE6c2VjcmV0"
