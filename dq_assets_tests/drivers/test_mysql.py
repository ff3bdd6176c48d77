"""PyMySQL and a MariaDB server that offers TLS."""

import shutil

import pytest

from dq_assets.core.errors import DqError
from dq_assets_tests.support.needs import need
from dq_assets_tests.warehouse.test_options import fetch

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(certificates, tmp_path_factory):
    from dq_assets_tests.engines import mariadb

    need(shutil.which("mariadb-install-db"), "MariaDB")
    files = {"cert": certificates.own, "key": certificates.own, "ca": certificates.ca}
    tls = [f"--ssl-{name}={path}" for name, path in files.items()]
    with mariadb.start(tmp_path_factory.mktemp("mariadb"), tls) as engine:
        engine.execute(["CREATE USER certified@localhost REQUIRE X509"])
        yield engine.url


def is_encrypted(url):
    status = "information_schema.session_status WHERE variable_name = 'SSL_CIPHER'"
    return fetch(url, f"SELECT variable_value <> '' FROM {status}") == [(1,)]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("ssl_disabled=false", True),
        ("ssl_disabled=true", False),
        ("ssl=false&charset=utf8mb4&connect_timeout=5", False),
        ("ssl=true&ssl_verify_cert=false", True),
        ("ssl_ca={ca}", True),
        ("ssl_ca={ca}&ssl_verify_cert=true&ssl_verify_identity=true", True),
    ],
)
def test_tls_is_as_the_url_says(server, certificates, options, expected):
    assert is_encrypted(f"{server}?{options.format(ca=certificates.ca)}") is expected


def test_the_authority_and_the_name_are_checked(server, certificates):
    with pytest.raises(DqError, match="CERTIFICATE_VERIFY_FAILED"):
        fetch(f"{server}?ssl=true")
    other_name = f"{server.replace('127.0.0.1', 'localhost')}?ssl_ca={certificates.ca}"
    with pytest.raises(DqError, match="Hostname mismatch"):
        fetch(f"{other_name}&ssl_verify_cert=true")
    assert is_encrypted(f"{other_name}&ssl_verify_identity=false")


def test_a_clients_certificate_is_shown(server, certificates):
    url = f"{server.replace('root', 'certified').removesuffix('db')}?ssl_ca={certificates.ca}"
    with pytest.raises(DqError, match="Access denied"):
        fetch(url)
    assert is_encrypted(f"{url}&ssl_verify_cert=true&ssl_cert={certificates.own}")
