"""redshift_connector, as far as its login."""

import inspect
import struct
from socketserver import BaseRequestHandler

import pytest

from dq_assets.core.errors import DqError
from dq_assets.warehouse.options.redshift import OPTIONS
from dq_assets_tests.drivers.servers import http_server, listening
from dq_assets_tests.warehouse.test_options import fetch

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:ssl.:DeprecationWarning")]

TLS_REQUEST = struct.pack("!i", 80_877_103)
CREDENTIALS = b"""<GetClusterCredentialsResponse><GetClusterCredentialsResult>
    <DbUser>IAM:dq</DbUser><DbPassword>granted</DbPassword>
    <Expiration>2000-01-01T00:00:00Z</Expiration>
    </GetClusterCredentialsResult></GetClusterCredentialsResponse>"""


class Login(BaseRequestHandler):
    """Notes whether TLS is on, the user and the password, and then turns the client away."""

    def handle(self):
        if is_secure := (start := self.read()) == TLS_REQUEST:
            self.request.sendall(b"S")
            self.request = self.server.tls.wrap_socket(self.request, server_side=True)
            start = self.read()
        fields = start[4:].decode().split("\0")
        named = dict(zip(fields[::2], fields[1::2], strict=False))
        if named["user"] == "ignored":
            self.request.recv(1)
            return
        self.send(b"R", struct.pack("!i", 3))
        self.request.recv(1)
        self.server.calls.append((is_secure, named["user"], self.read()[:-1].decode()))
        self.send(b"E", b"SFATAL\0C28000\0Mthat is enough\0\0")

    def read(self):
        return self.request.recv(struct.unpack("!i", self.request.recv(4))[0] - 4)

    def send(self, kind, body):
        self.request.sendall(kind + struct.pack("!i", len(body) + 4) + body)


@pytest.fixture
def server(certificates, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", certificates.ca)
    with listening(Login, tls=certificates.tls) as server:
        yield server


@pytest.mark.parametrize(
    ("options", "is_secure"),
    [("", True), ("ssl=true&timeout=30", True), ("sslmode=require", True), ("ssl=false", False)],
)
def test_tls_is_on_unless_it_is_turned_off(server, options, is_secure):
    with pytest.raises(DqError, match="that is enough"):
        fetch(f"redshift://dq:secret@{server.address}/dev?{options}")
    assert server.calls == [(is_secure, "dq", "secret")]


def test_an_unknown_authority_gets_no_password(server, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    with pytest.raises(DqError, match="CERTIFICATE_VERIFY_FAILED"):
        fetch(f"redshift://dq:secret@{server.address}/dev?ssl=true")
    assert server.calls == []


def test_a_silent_server_is_given_up(server):
    with pytest.raises(DqError, match="timed out"):
        fetch(f"redshift://ignored:secret@{server.address}/dev?timeout=1")


def test_iam_asks_amazon_for_the_password(server):
    def answer(call):
        return (200, CREDENTIALS) if call.form["Action"] == "GetClusterCredentials" else (400, b"")

    with http_server(answer) as amazon, pytest.raises(DqError, match="that is enough"):
        fetch(
            f"redshift://{server.address}/dev?iam=true&db_user=dq&db_groups=a,b&auto_create=false"
            f"&cluster_identifier=shop&region=eu-west-1&endpoint_url=http://{amazon.address}"
            "&access_key_id=dummy&secret_access_key=dummy&session_token=du+mmy"
        )
    asked = amazon.calls[-1]
    assert (asked.form["DbGroups.DbGroup.2"], asked.form["AutoCreate"]) == ("b", "false")
    assert asked.headers["X-Amz-Security-Token"] == "du+mmy"
    assert server.calls == [(True, "IAM:dq", "granted")]


def test_each_of_the_drivers_arguments_is_read_as_its_own_type():
    from redshift_connector import connect

    for name, parameter in inspect.signature(connect).parameters.items():
        wanted = parameter.annotation.__args__[0]
        value = OPTIONS.readers[name]("verify-ca" if name == "sslmode" else "0")
        assert value is None or type(value) is getattr(wanted, "__origin__", wanted), name
