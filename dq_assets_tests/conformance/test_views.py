"""Each engine's catalog tells which views are built from which tables."""

from dq_assets.core.lineage import Lineage
from dq_assets.core.metric import Table
from dq_assets.warehouse.views import view_lineage


def test_views_lead_from_tables_to_consumers(engine, db):
    engine.need("views")
    quote = engine.dialect.quote
    for name in ("v_orders", "v_shops", "v_other"):
        engine.create({"id": "int"}, [], name)
    views = {
        "v_staged": "SELECT {id} FROM {v_orders}",
        # The name of a common table expression is no table, nor is a column's alias.
        "v_mart": "WITH {v_other} AS (SELECT {id} FROM {v_staged}) "
        "SELECT a.{id} AS {id} FROM {v_other} AS a WHERE a.{id} IN (SELECT {id} FROM {v_shops})",
        "v_report": "SELECT {id} FROM {v_mart} UNION ALL SELECT {id} FROM {v_staged}",
        "v_aside": "SELECT {id} AS {v_orders} FROM {v_other}",
    }
    names = {name: quote(name) for name in ("id", "v_orders", "v_shops", "v_other", *views)}
    engine.execute([f"CREATE VIEW {quote(n)} AS {q.format(**names)}" for n, q in views.items()])
    relations = {"orders": "v_orders", "shops": "V_SHOPS", "mart": "v_mart"}
    with db.sessions("db") as sessions:
        nodes = view_lineage(sessions, relations)
    lineage = Lineage({n: Table(n, "db", r) for n, r in relations.items()}, [], nodes)
    assert {
        (lineage.nodes[parent].label, node.label, node.kind)
        for name, node in lineage.nodes.items()
        for parent in lineage.parents[name]
    } == {
        ("orders", "v_staged", "view"),
        ("v_staged", "mart", "table"),
        ("shops", "mart", "table"),
        ("mart", "v_report", "view"),
        ("v_staged", "v_report", "view"),
    }
