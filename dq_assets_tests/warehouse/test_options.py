"""A URL's options take effect or are refused. For the optional drivers, see ../drivers."""

import sqlite3
from contextlib import closing

import duckdb
import pytest

from dq_assets.config.reader import read_config
from dq_assets.core.errors import DqError
from dq_assets.core.project import Source
from dq_assets.service.setup.validation import diagnose_offline
from dq_assets.warehouse.dialects import dialect_for
from dq_assets_tests.conformance.reading import Reader
from dq_assets_tests.support.shop import Shop

BRICKS = "databricks://h?http_path=/w"


def fetch(url, sql="SELECT 1"):
    with Reader(Source("db", url)) as db, db.sessions("db") as sessions:
        return [tuple(row) for row in sessions.fetch(sql)]


@pytest.mark.parametrize(
    ("url", "said"),
    [
        ("postgresql://h/d?ssl_mode=HIDDEN", 'not known for this engine. Did you mean "sslmode"?'),
        ("postgresql://h/d?sslmode=require&sslmode=HIDDEN", '"sslmode" twice'),
        ("postgresql://u:a?HIDDEN=1@h/d?sslmode", '"sslmode" without a value'),
        ("postgresql://h/d?password=a&HIDDEN=b", 'after "password", which is not known'),
        ("sqlite:///a.db?mode=rw", "can only be ro"),
        ("sqlite:///a.db?detect_types=1", "not known"),
        ("duckdb:///a.duckdb?access_mode=read_write", "can only be read_only"),
        ("duckdb:///a.duckdb?TIMEZONE=HIDDEN", 'is written "timezone"'),
        ("mysql://h/d?ssl=HIDDEN", "must be true or false"),
        ("mysql://h/d?ssl_disabled=true&ssl_ca=HIDDEN", '"ssl_ca", which would do nothing'),
        ("mysql://h/d?ssl_key=HIDDEN", 'without "ssl_cert"'),
        ("mysql://h/d?ssl_verify_cert=false&ssl_verify_identity=true", "needs ssl_verify_cert"),
        ("mariadb://h/d?charset=latin1", "can only be utf8"),
        ("clickhouse://h/d?ssl=true", "write secure=true"),
        ("clickhouse://h:8123/d?ca_cert=HIDDEN", "without secure=true"),
        ("clickhouse://h/d?query_limit=5000", "cut results short"),
        ("clickhouse://h/d?ch_join_use_nulls=0", "can only be 1"),
        ("trino://u@h/c?cert=HIDDEN", 'without "key"'),
        ("trino://u:HIDDEN@h/c?access_token=HIDDEN", "only one way to log in"),
        ("trino://u@h/c?session_properties=HIDDEN", "must be JSON"),
        ("trino://u@h/c?http_scheme=http&verify=HIDDEN", "over plain HTTP"),
        ("snowflake://u@a/D?warehose=HIDDEN", 'Did you mean "warehouse"?'),
        ("snowflake://u@a/D?token=HIDDEN", 'without "authenticator"'),
        ("snowflake://u@a/D?timezone=HIDDEN", "can only be UTC"),
        ("redshift://h/d?timeout=HIDDEN", "must be a whole number"),
        ("redshift://h/d?sslmode=disable", "Write ssl=false"),
        ("redshift://h/d?db_user=HIDDEN", "without iam=true"),
        ("bigquery://p/d?maximum_bytes_biled=1", 'Did you mean "maximum_bytes_billed"?'),
        ("bigquery://p/d?destination=HIDDEN", "would write"),
        ("bigquery://me:HIDDEN@p/d", "has a user or password"),
        ("databricks://token:HIDDEN@h", 'needs "http_path"'),
        (BRICKS, "needs a token"),
        (f"{BRICKS}&client_secret=HIDDEN", 'without "client_id"'),
        (f"{BRICKS}&client_id=i&client_secret=a&HIDDEN", "write & as %26"),
        (f"{BRICKS}&access_token=HIDDEN&auth_type=oauth-m2m", 'needs "client_id"'),
    ],
)
def test_an_option_that_would_be_dropped_is_refused_and_no_value_is_shown(url, said):
    with pytest.raises(DqError) as raised:
        dialect_for(Source("db", url))
    assert said in str(raised.value)
    assert "HIDDEN" not in str(raised.value)


def test_a_refusal_names_its_line_and_needs_no_driver(tmp_path):
    path = tmp_path / "dq.yaml"
    path.write_text("sources:\n  shop:\n    url: redshift://me:hunter22@h/d?sll=true\n")
    config = read_config(path)
    found, *_ = diagnose_offline(config, config.resolve())
    assert (found.level, found.place.endswith("dq.yaml:2")) == ("error", True)
    assert found.message.startswith(f'The URL of "shop", at {found.place}, has the option "sll"')


def test_init_refuses_an_option_before_it_writes_a_file(tmp_path):
    url = "redshift://me:hunter22@127.0.0.1:1/shop?sll=true"
    printed = Shop(tmp_path).dq("init", url, status=2).output
    assert 'The URL of "shop" has the option "sll"' in printed
    assert ('Did you mean "ssl"?' in printed, "hunter22" in printed) == (True, False)
    assert not (tmp_path / "dq.yaml").exists()


def test_postgresql_gets_libpqs_options_and_several_hosts(postgres):
    place, _, database = postgres.new_database().rpartition("/")
    user = place.partition("@")[0]
    hosts = f"host=127.0.0.1:{postgres.port}&host=127.0.0.1:{postgres.port}"
    options = "options=-c%20work_mem%3D7MB&application_name=ours&keepalives_idle=30"
    settings = "SELECT current_setting('work_mem'), current_setting('application_name')"
    assert fetch(f"{user}@/{database}?{hosts}&{options}", settings) == [("7MB", "ours")]


def test_sqlite_gets_its_options(tmp_path):
    with closing(sqlite3.connect(tmp_path / "a.db", isolation_level=None)) as writer:
        writer.executescript("CREATE TABLE t AS SELECT 1 AS x; BEGIN EXCLUSIVE")
        url = f"sqlite:///{tmp_path}/a.db?mode=ro&uri=true&timeout=0.01"
        assert fetch(f"{url}&nolock=yes", "SELECT x FROM t") == [(1,)]
        with pytest.raises(DqError, match="locked"):
            fetch(f"{url}&nolock=no", "SELECT x FROM t")


def test_duckdb_gets_its_settings(tmp_path):
    duckdb.connect(tmp_path / "a.duckdb").close()
    url = f"duckdb:///{tmp_path}/a.duckdb?threads=1&enable_external_access=no"
    settings = "SELECT current_setting('threads'), current_setting('enable_external_access')"
    assert fetch(url, settings) == [(1, False)]
