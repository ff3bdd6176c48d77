"""Finding and including files; sources, channels, secrets and plugins."""

import pickle

import pytest
from sqlalchemy import create_engine, make_url

from dq_assets.config import ConfigError, read_config
from dq_assets.core.catalog import registry
from dq_assets.core.project import Channel, Source


def test_the_file_is_found_by_argument_then_variable_then_folder(write, tmp_path, monkeypatch):
    here, named, given = (write("sources: {s: a.db}", f"{n}/dq.yaml") for n in ("a", "b", "c"))
    monkeypatch.chdir(here.parent)
    assert read_config().project.path == here
    monkeypatch.setenv("DQ_CONFIG", "../b/dq.yaml")
    assert read_config().project.path == named
    assert read_config("../c").project.path == given
    write("", "dq.yml")
    with pytest.raises(ConfigError, match=r"no such file\. Rename dq\.yml"):
        read_config(tmp_path)


def test_the_state_folder_and_the_store(write, tmp_path, monkeypatch):
    path = write("sources: {s: a.db}", "50% off?/dq.yaml")
    project = read_config(path).project
    assert make_url(project.store_url).database == str(path.parent / ".dq" / "store.db")
    monkeypatch.setenv("DQ_HOME", str(tmp_path / "state"))
    monkeypatch.setenv("DQ_STORE_URL", "postgres://dq:hunter22@db/dq")
    project = read_config(path).project
    assert project.home == tmp_path / "state"
    assert project.store_url == "postgresql+psycopg2://dq:hunter22@db/dq"
    assert project.secrets == ("hunter22",)
    monkeypatch.setenv("DQ_STORE_URL", "mysql://dq:hunter22@db/dq")
    with pytest.raises(ConfigError, match=r"^DQ_STORE_URL: the store must be PostgreSQL or SQLite"):
        read_config(path)


def test_top_level_settings(load):
    project = load("trigger_poll: 1s\nworkspace: w\nbase_url: https://dq.example\nretention: none")
    assert (project.trigger_poll, project.workspace) == (1, "w")
    assert (project.base_url, project.retention) == ("https://dq.example", None)


def test_sources(load, tmp_path):
    sources = load("""
        sources:
          pg: {url: "postgresql://u@h/d", max_connections: 2, statement_timeout: 1m}
          lite: sqlite:///shop.db
          duck: ../lake.duckdb
          one: {url: a.CSV}
          many: {files: data/*.csv, csv: {delimiter: "\\t", skip_rows: 2, null_values: [NA, ""]}}
    """).sources
    assert sources["pg"] == Source("pg", "postgresql+psycopg2://u@h/d", None, {}, 2, 60)
    assert make_url(sources["duck"].url).database == str(tmp_path.parent / "lake.duckdb")
    assert sources["one"] == Source("one", files=str(tmp_path / "a.CSV"))
    assert sources["many"].files == str(tmp_path / "data" / "*.csv")
    assert sources["many"].csv == {"delimiter": "\t", "skip_rows": 2, "null_values": ["NA", ""]}
    engine = create_engine(sources["lite"].url)
    engine.connect().close()
    engine.dispose()
    assert (tmp_path / "shop.db").exists()


def test_a_table_needs_its_source_named_among_several(refusal):
    assert "needs a source: a or b" in refusal("sources: {a: a.db, b: b.db}\ntables: {t: {}}")


def test_channels(load, one):
    project = load(
        one("notify: [ops, 'https://example.com/in', 'https://hooks.slack.com/services/a/b/c']")
        + "channels:\n"
        + "  ops: {url: 'slack://a/b/c', tables: 't*', min_severity: warning}\n"
        + "  hook: {webhook: 'https://example.com/x', min_severity: error}\n"
    )
    ops, hook, direct, chat = project.channels.values()
    assert ops == Channel("ops", "slack://a/b/c", False, ("t*",), "warn")
    assert hook == Channel("hook", "https://example.com/x", True, ("*",), "error")
    assert (direct.is_webhook, direct.tables, chat.is_webhook) == (None, (), None)
    assert project.metrics["t.m"].notify == ("ops", direct.name, chat.name)
    assert load(one("notify: none")).metrics["t.m"].notify == ()


def test_secrets_are_struck_and_ordinary_words_are_not(load, monkeypatch):
    monkeypatch.setenv("DQ_API_TOKEN", "api-t0ken")
    project = load("""
        sources:
          a: postgresql://postgres:postgres@localhost/orders
          b: postgresql://reader:p%40ss+w0rd@h/d?sslmode=require&sslpassword=k3y-phrase
          c: mssql+pyodbc:///?odbc_connect=UID%3Dme%3BPWD%3Dodbc-pw1%3B
          d: mysql://shop:1@h/shop
        channels:
          x: {webhook: "https://alerts.example.com/webhooks/pathsecret?id=QueryT0ken"}
          y: slack://xoxb-123456/alerts
    """)
    secrets = (
        "api-t0ken p%40ss+w0rd p@ss+w0rd k3y-phrase odbc-pw1 pathsecret QueryT0ken xoxb-123456"
    )
    assert project.redact(secrets) == " ".join(["***"] * 8)
    assert project.redact("postgres:postgres@localhost shop:1@h") == "postgres***localhost shop***h"
    ordinary = "1 postgres reader at localhost: orders require webhooks alerts.example.com"
    assert project.redact(ordinary) == ordinary
    assert "w0rd" not in repr(project)


@pytest.mark.parametrize(
    "text",
    [
        "sources: {s: 'postgresql://u:s3cr3t@h:port/d'}",
        "sources: {s: 'postgresql://u:a@s3cr3t@h/d'}",
        "sources: {s: 'host=h password=s3cr3t'}",
        "sources: {s: 'postgresql://u:s3cr3t@h/d}",
        "sources: {s: {url postgresql://u:s3cr3t@h/d}}",
        "sources: {'postgresql://u:s3cr3t@h/d'}",
        f"sources: {{'postgresql:/u:{'s3cr3t' * 20}@h/d'}}",
        "sources: {s: '${PLANTED}'}",
        "defaults: {interval: '${PLANTED}', monitor: '${PLANTED}', notify: '${PLANTED}'}",
        "defaults: {notify: 'slack:/s3cr3t'}",
        "tables: {t: {source: 'postgresql://u:s3cr3t@h/d'}}",
        "tables: {t: {metrics: {m: '${PLANTED}'}}}",
        "channels: {c: {webhook: example.com/s3cr3t}}",
    ],
)
def test_no_error_quotes_a_secret(refusal, monkeypatch, text):
    monkeypatch.setenv("PLANTED", "s3cr3t")
    assert "s3cr3t" not in refusal(text)


def test_an_error_survives_a_process_boundary(write):
    with pytest.raises(ConfigError) as caught:
        read_config(write("a: 1"))
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_included_files_have_their_own_defaults_and_paths(load, write, tmp_path):
    write(
        """
        include: ../dq.yaml
        sources: {lake: {files: a.csv}}
        defaults: {interval: hour}
        tables: {b: {source: lake, metrics: {m: row_count}}}
        """,
        "teams/b.yaml",
    )
    write("tables: {c: {source: shop, metrics: {m: row_count}}}", "teams/c.yaml")
    project = load("""
        include: [teams/*.yaml, teams/b.yaml]
        defaults: {timezone: Asia/Tokyo}
        tables: {a: {source: shop, metrics: {m: row_count}}}
    """)
    found = [
        (m.place, m.timing.grid.interval, m.timing.grid.timezone) for m in project.metrics.values()
    ]
    assert found == [
        ("dq.yaml:3", "day", "Asia/Tokyo"),
        ("teams/b.yaml:4", "hour", "Asia/Tokyo"),
        ("teams/c.yaml:1", "day", "Asia/Tokyo"),
    ]
    assert project.sources["lake"].files == str(tmp_path / "teams" / "a.csv")
    assert [path.name for path in project.files] == ["dq.yaml", "b.yaml", "c.yaml"]


def test_problems_with_included_files(refusal, write):
    write("tables: {t: {}}\nworkspace: w", "more.yaml")
    assert refusal("include: more.yaml\ntables: {t: {}}").splitlines() == [
        'more.yaml:1: "t" is already at dq.yaml:2.',
        'more.yaml:2: "workspace" belongs in dq.yaml.',
    ]
    assert 'no file matches "less/*.yaml"' in refusal("include: less/*.yaml")
    for n in range(12):
        write(f"include: {n + 1}.yaml", f"{n}.yaml")
    assert "10 levels" in refusal("include: 0.yaml")


def test_a_plugin_adds_a_metric_type(load, refusal, write, one, monkeypatch):
    monkeypatch.setattr(registry, "_TYPES", dict(registry.metric_types()))
    write(
        """
        from dq_assets.core.catalog import MetricType, register_metric_type
        from dq_assets.core.monitor import Nature

        register_metric_type(MetricType("spread", Nature.SPREAD, "", options_schema={"k": {}}))
        """,
        "types.py",
    )
    project = load(one("type: spread, column: a, k: 2") + "plugins: types.py")
    assert project.metrics["t.m"].measure.options == {"k": 2}
    write("1 / 0", "broken.py")
    assert 'dq.yaml:1: plugins: importing "broken.py" failed: Zero' in refusal("plugins: broken.py")
