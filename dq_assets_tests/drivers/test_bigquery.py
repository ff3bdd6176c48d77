"""BigQuery's client, with a service account whose tokens come from loopback too."""

import base64
import json

import pytest

from dq_assets.core.project import Source
from dq_assets.warehouse.sessions import QueryError, RowError, TooDearError
from dq_assets_tests.conformance.reading import Reader
from dq_assets_tests.drivers.servers import http_server

pytestmark = pytest.mark.slow

SCHEMA = {"fields": [{"name": "x", "type": "INTEGER"}]}
OVER_CAP = "Query exceeded limit for bytes billed: 1000000000. 2000000000 or higher required."
UNFILTERED = "Cannot query without a filter that can be used for partition elimination"


class Service:
    """Each job gives one row, or fails with `error`."""

    def __init__(self):
        self.jobs, self.error = [], None

    def answer(self, call):
        if call.path == "/token":
            return 200, {"access_token": "granted", "expires_in": 3600}
        assert call.headers["Authorization"] == "Bearer granted"
        if call.path.endswith("/jobs"):
            self.jobs.append(call.json)
        if self.error:
            errors = [{"message": self.error, "reason": "invalidQuery"}]
            return 400, {"error": {"code": 400, "message": self.error, "errors": errors}}
        job = self.jobs[-1]
        if "/queries/" in call.path:
            rows = {"totalRows": "1", "rows": [{"f": [{"v": "7"}]}], "schema": SCHEMA}
            return 200, {"jobComplete": True, "jobReference": job["jobReference"], **rows}
        query = {"totalBytesProcessed": "123", "totalBytesBilled": "456", "schema": SCHEMA}
        return 200, job | {"status": {"state": "DONE"}, "statistics": {"query": query}}


@pytest.fixture
def service():
    return Service()


@pytest.fixture
def sessions(service, monkeypatch):
    from cryptography.hazmat.primitives import serialization as forms
    from cryptography.hazmat.primitives.asymmetric import rsa

    key = rsa.generate_private_key(65537, 2048).private_bytes(
        forms.Encoding.PEM, forms.PrivateFormat.PKCS8, forms.NoEncryption()
    )
    with http_server(service.answer) as server:
        monkeypatch.setenv("BIGQUERY_EMULATOR_HOST", f"http://{server.address}")
        account = {
            "client_email": "dq@example.com",
            "private_key": key.decode(),
            "token_uri": f"http://{server.address}/token",
            "note": ">>>>>>",  # In base64, this has plus signs.
        }
        url = (
            "bigquery://firm/shop?location=EU&labels=team:data&priority=batch&use_query_cache=no"
            "&maximum_bytes_billed=5000000000"
            f"&credentials_base64={base64.b64encode(json.dumps(account).encode()).decode()}"
        )
        with Reader(Source("db", url)) as db, db.sessions("db") as sessions:
            yield sessions


def test_a_job_has_the_urls_options_and_ours(service, sessions):
    assert sessions.fetch("SELECT x FROM t") == [(7,)]
    (job,) = service.jobs
    settings = job["configuration"]
    assert (job["jobReference"]["location"], settings["jobTimeoutMs"]) == ("EU", "900000")
    assert settings["labels"] == {"team": "data", "application": "dq-assets"}
    wanted = {"priority": "BATCH", "useQueryCache": False, "maximumBytesBilled": "5000000000"}
    assert wanted.items() <= settings["query"].items()
    assert sessions.dialect.take_billed("t") == 456


def test_checks_and_types_take_only_dry_runs(service, sessions):
    assert sessions.dry_run("SELECT x FROM t") == 123
    assert sessions.fetch(sessions.dialect.type_sql("x", "t")) == [("INTEGER",)]
    assert [job["configuration"]["dryRun"] for job in service.jobs] == [True, True]


def test_a_look_is_capped(service, sessions):
    service.error = OVER_CAP
    with pytest.raises(TooDearError):
        sessions.fetch_capped("SELECT x FROM t")
    assert service.jobs[0]["configuration"]["query"]["maximumBytesBilled"] == "1000000000"


def test_a_missing_filter_is_told_plainly_and_blamed_on_no_row(service, sessions):
    service.error = UNFILTERED
    with pytest.raises(QueryError, match=f"^{UNFILTERED}. Make that column") as raised:
        sessions.fetch("SELECT x FROM t")
    assert not isinstance(raised.value, RowError)
