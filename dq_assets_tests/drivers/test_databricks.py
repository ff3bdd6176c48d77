"""Databricks' connector, as far as opening a session."""

import base64
import json
import time

import pytest

from dq_assets.core.errors import DqError
from dq_assets.core.project import Source
from dq_assets.warehouse.dialects import dialect_for
from dq_assets_tests.drivers.servers import http_server
from dq_assets_tests.warehouse.test_options import fetch

pytestmark = pytest.mark.slow

PATH, TOKENS = "/sql/1.0/warehouses/1", "/oidc/v1/token"
PRINCIPAL = "client_id=robot&client_secret=dose1234"


def session():
    from databricks.sql.thrift_api.TCLIService import TCLIService, ttypes
    from thrift.protocol.TBinaryProtocol import TBinaryProtocol
    from thrift.transport.TTransport import TMemoryBuffer

    class Service:
        def OpenSession(self, request):
            return ttypes.TOpenSessionResp(
                status=ttypes.TStatus(ttypes.TStatusCode.SUCCESS_STATUS),
                serverProtocolVersion=request.client_protocol_i64,
                sessionHandle=ttypes.TSessionHandle(ttypes.THandleIdentifier(b"1" * 16, b"2")),
                canUseMultipleCatalogs=True,
            )

        def CloseSession(self, request):
            return ttypes.TCloseSessionResp(ttypes.TStatus(ttypes.TStatusCode.SUCCESS_STATUS))

    def process(body):
        reply = TMemoryBuffer()
        TCLIService.Processor(Service()).process(
            *map(TBinaryProtocol, (TMemoryBuffer(body), reply))
        )
        return reply.getvalue()

    return process


@pytest.fixture
def workspace(certificates):
    """Its tokens last `lifetime` seconds, and are numbered."""
    process = session()

    def answer(call):
        if call.path == PATH:
            return 200, process(call.body)
        login = base64.b64decode(call.headers.get("Authorization", "")[6:])
        if b"dose1234" not in login + call.body:
            return 401, {"error": "invalid_client", "error_description": "Client unknown"}
        claims = {"iss": f"https://{server.address}/oidc", "exp": time.time() + server.lifetime}
        parts = ({"alg": "none"}, claims | {"n": len(server.granted)}, "")
        encoded = (base64.urlsafe_b64encode(json.dumps(p).encode()).rstrip(b"=") for p in parts)
        server.granted.append(token := b".".join(encoded).decode())
        return 200, {"access_token": token, "token_type": "Bearer", "expires_in": server.lifetime}

    with http_server(answer, certificates) as server:
        server.lifetime, server.granted = 3600, []
        options = f"http_path={PATH}&catalog=main&_tls_trusted_ca_file={certificates.ca}"
        server.place = f"{server.address}?{options}"
        yield server


def bearers(workspace, url, sessions=1):
    """Open and close sessions, and return the token of each request."""
    dialect = dialect_for(Source("db", url))
    for _ in range(sessions):
        dialect.open().close()
    calls = (call for call in workspace.calls if call.path == PATH)
    return [call.headers["Authorization"].removeprefix("Bearer ") for call in calls]


def test_a_token_is_sent_and_nothing_else_is_called(workspace):
    assert bearers(workspace, f"databricks://token:dapi1@{workspace.place}") == ["dapi1"] * 2
    assert {call.path for call in workspace.calls} == {PATH}
    assert b"main" in workspace.calls[0].body
    assert "(dq-assets)" in workspace.calls[0].headers["User-Agent"]


def test_a_service_principals_sessions_share_one_token(workspace):
    sent = bearers(workspace, f"databricks://{workspace.place}&{PRINCIPAL}", sessions=2)
    assert sent == workspace.granted * 4
    asked = workspace.calls[0]
    assert (asked.path, asked.form) == (
        TOKENS,
        {"grant_type": "client_credentials", "scope": "all-apis"},
    )
    assert base64.b64decode(asked.headers["Authorization"][6:]) == b"robot:dose1234"


def test_a_token_is_renewed_within_a_session(workspace):
    workspace.lifetime = 30
    opening, closing = bearers(workspace, f"databricks://{workspace.place}&{PRINCIPAL}")
    assert workspace.granted.index(opening) < workspace.granted.index(closing)


# The connector's destructor fails on a connection that never opened.
@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_a_wrong_secret_is_refused_at_once(workspace):
    with pytest.raises(DqError, match="got no token: 401 Client unknown"):
        fetch(f"databricks://{workspace.place}&client_id=robot&client_secret=wrong")
    assert len(workspace.calls) == 1


def test_a_service_principal_of_azure(workspace, monkeypatch):
    provider = "databricks.sql.auth.authenticators.AzureServicePrincipalCredentialProvider"
    monkeypatch.setattr(f"{provider}.AZURE_AAD_ENDPOINT", f"https://{workspace.address}")
    login = "azure_client_id=robot&azure_client_secret=dose1234&azure_tenant_id=firm"
    assert set(bearers(workspace, f"databricks://{workspace.place}&{login}")) < {*workspace.granted}
    asked = workspace.calls[0]
    assert (asked.path, asked.form["client_id"]) == ("/firm/oauth2/token", "robot")
