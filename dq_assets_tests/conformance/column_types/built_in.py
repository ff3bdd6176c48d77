"""The column types of PostgreSQL, DuckDB, SQLite and files.

The first of each family is the one that the other engines' are compared with.
"""

from dq_assets_tests.conformance.column_types.model import (
    ADDRESSES,
    CLOCKS,
    DOCUMENTS,
    LOOKALIKES,
    RESPELLED,
    Sql,
    Value,
    addresses,
    binary,
    bits,
    clocks,
    dates,
    decimals,
    documents,
    flags,
    floats,
    intervals,
    labels,
    nested,
    own,
    padded,
    spelled,
    texts,
    times,
    uuids,
    whole,
)

LONG = 2**53 + 1
INT64 = (LONG, 2**63 - 1, -(2**63))
NOT_FINITE = ("NaN", "Infinity", "-Infinity")
CLOSE = ("1234567890123456789012.0001", "1234567890123456789012.0002", "-0.0001")
"""The first two are the same double."""
ENDS = ("9999-12-31 23:59:59.999999", "0001-01-01 00:00:00", "1969-12-31 23:59:59.500000")
INFINITE = ("infinity", "-infinity")
ZONED_CLOCKS = ("10:20:30+02", "10:20:30-03:30", "08:20:30+00")

_BC = "-0043-03-15"
_PG_TIMES = (
    *ENDS,
    *INFINITE,
    ("294276-12-31 23:59:59.999999", "+294276-12-31T23:59:59.999999"),
    ("0044-03-15 12:00:00 BC", f"{_BC}T12:00:00"),
)
POSTGRESQL_SETUP = [
    *(f"CREATE EXTENSION IF NOT EXISTS {name}" for name in ("citext", "hstore", "ltree", "cube")),
    "CREATE COLLATION blind (provider = icu, locale = 'und-u-ks-level1', deterministic = false)",
    "CREATE TYPE text_label AS ENUM ('true', 'oslo', 'Oslo')",
    "CREATE TYPE pair AS (a integer, b text)",
    "CREATE DOMAIN date_label AS text_label",
    "CREATE DOMAIN text_amount AS numeric(9, 2)",
    "CREATE DOMAIN fee AS text_amount",
    "CREATE DOMAIN moment AS timestamptz",
    "CREATE DOMAIN counts AS integer[]",
]
POSTGRESQL = [
    decimals("numeric", *CLOSE, str(LONG), *NOT_FINITE, "1e400"),
    whole("smallint", -(2**15)),
    whole("integer", 2**31 - 1, 0),
    whole("bigint", *INT64),
    decimals("numeric(38, 4)", *CLOSE),
    decimals("money", "92233720368547758.07", "-1234.56"),
    decimals("fee", "-0.01"),
    floats("real", "3e38", *NOT_FINITE, bits=32),
    floats("double precision", "-0.0", "0", str(2**53), "1e299", *NOT_FINITE),
    flags("boolean"),
    texts("text", *LOOKALIKES),
    texts("varchar(9)", *LOOKALIKES),
    texts("citext", *LOOKALIKES),
    texts("text COLLATE blind", *LOOKALIKES),
    texts("name", *LOOKALIKES),
    padded("char(9)", "", "Öslo"),
    labels("text_label"),
    labels("date_label"),
    times("timestamp", *_PG_TIMES),
    times("timestamptz", *_PG_TIMES, ("2024-03-01 12:20:31+02", "2024-03-01T10:20:31")),
    times("timestamp(0)", *INFINITE),
    times("moment", *INFINITE),
    dates(
        "date", "9999-12-31", *INFINITE, ("5874897-12-31", "+5874897-12-31"), ("0044-03-15 BC", _BC)
    ),
    binary("bytea", "decode('{}', 'hex')", "", "00", "5C783631"),
    uuids("uuid"),
    documents("jsonb", *DOCUMENTS),
    documents("json", *RESPELLED),
    intervals("interval", "mon"),
    clocks("time", *CLOCKS),
    spelled("timetz", "zoned clock", range(3), *ZONED_CLOCKS),
    addresses("inet", *((a, f"{a}/{128 if ':' in a else 32}") for a in ADDRESSES)),
    addresses("cidr", *(f"{a}/32" for a in ADDRESSES[:3])),
    bits("bit(4)"),
    bits("bit varying"),
    nested("integer[]", "numbers", "{1,2}", "{2,1}", "{}", "{1,NULL}"),
    nested("counts", "numbers", "{1,2}", "{2,1}", "{}"),
    nested("text[]", "texts", "{a,b}", '{"a, b"}', "{A,b}"),
    nested("real[]", "floats", "{0.1}", "{2}", "{NaN}"),
    nested("timestamp[]", "times", '{"2024-03-01 10:20:30.5"}', "{infinity}", "{}"),
    nested("pair", "fields", "(1,x)", "(2,x)", "(1,)", "(,)"),
    nested("hstore", "entries", '"a"=>"x"', '"a"=>"y"', '"b"=>"x"'),
    own("xml", "<a/>", "<b/>", "<a>é</a>"),
    own("macaddr", "08:00:2b:01:02:03", "08:00:2b:01:02:04", "08:00:2b:01:02:05"),
    own("macaddr8", *(f"08:00:2b:01:02:03:04:0{n}" for n in range(3))),
    own("int4range", "[1,2)", "[1,)", "empty"),
    own("daterange", "[2024-03-01,infinity)", "(,2024-03-01)", "empty"),
    own("int4multirange", "{[1,2)}", "{[1,2),[4,5)}", "{}"),
    own("point", "(1,2)", "(2,1)", "(0,0)"),
    own("line", "{1,2,3}", "{1,2,4}", "{1,2,5}"),
    own("lseg", *(f"[(0,0),(1,{n})]" for n in range(3))),
    own("box", "(1,2),(0,0)", "(2,1),(0,0)", "(3,3),(0,0)"),  # The engine's = is of their areas.
    own("path", *(f"[(0,0),(1,{n})]" for n in range(3))),
    own("polygon", *(f"((0,0),(1,{n}),(2,0))" for n in range(3))),
    own("circle", "<(0,0),1>", "<(1,1),1>", "<(0,0),2>"),
    own("tsvector", "'a'", "'b'", "'a' 'b'"),
    own("tsquery", "'a'", "'b'", "'a' & 'b'"),
    own("jsonpath", '$."a"', '$."b"', "$"),
    own("oid", "1", "2", "4294967295"),
    own("xid", "3", "4", "5"),
    own("pg_lsn", "0/1", "0/2", "1/0"),
    own("regclass", "pg_class", "pg_type", "pg_index"),
    own("ltree", "a.b", "a", "b"),
    own("cube", "(1)", "(2)", "(1, 2)"),
]

_DUCK_TIMES = (
    *ENDS,
    *INFINITE,
    ("294246-12-31 23:59:59.999999", "+294246-12-31T23:59:59.999999"),
    ("0044-03-15 (BC) 12:00:00", f"{_BC}T12:00:00"),
)
_NANOSECONDS = ("2024-03-01 23:59:59.999999999", "2024-03-01T23:59:59.999999")
PARQUET = [
    floats("DOUBLE", "-0.0", "0", str(2**53), "1e299", *NOT_FINITE),
    floats("FLOAT", "3e38", *NOT_FINITE, bits=32),
    whole("TINYINT", -128),
    whole("SMALLINT", -(2**15)),
    whole("INTEGER", 2**31 - 1, 0),
    whole("BIGINT", *INT64),
    whole("UTINYINT", 255),
    whole("USMALLINT", 2**16 - 1),
    whole("UINTEGER", 2**32 - 1),
    whole("UBIGINT", 2**64 - 1, 2**64 - 2),
    decimals("DECIMAL(4, 1)", "999.9", "-999.9"),
    decimals("DECIMAL(38, 4)", *CLOSE, "9" * 34 + ".9999"),
    flags("BOOLEAN"),
    texts("VARCHAR", *LOOKALIKES),
    times("TIMESTAMPTZ", *_DUCK_TIMES, ("2024-03-01 12:20:31+02", "2024-03-01T10:20:31")),
    times("TIMESTAMP", *_DUCK_TIMES),
    times("TIMESTAMP_NS", _NANOSECONDS, *INFINITE),
    dates(
        "DATE",
        "9999-12-31",
        *INFINITE,
        ("5874897-12-31", "+5874897-12-31"),
        ("0044-03-15 (BC)", _BC),
    ),
    binary("BLOB", "unhex('{}')", "", "00", "5C783631"),
    uuids("UUID"),
    documents("JSON", *RESPELLED),
    clocks("TIME", *CLOCKS),
    nested("INTEGER[]", "numbers", "[1, 2]", "[2, 1]", "[]", "[1, NULL]"),
    nested("VARCHAR[]", "texts", "[a, b]", "['a, b']", "[A, b]"),
    nested("FLOAT[]", "floats", "[0.1]", "[2.0]", "[nan]"),
    nested("TIMESTAMP[]", "times", "['2024-03-01 10:20:30.5']", "[infinity]", "[]"),
    nested(
        "STRUCT(a INTEGER, b VARCHAR)",
        "fields",
        *("{'a': 1, 'b': x}", "{'a': 2, 'b': x}", "{'a': 1, 'b': NULL}", "{'a': NULL, 'b': NULL}"),
    ),
    nested("MAP(VARCHAR, VARCHAR)", "entries", "{a=x}", "{a=y}", "{b=x}"),
]
DUCKDB = [
    *PARQUET,
    whole("HUGEINT", LONG, 2**127 - 1, 2**127 - 2, -(2**127) + 1),
    whole("UHUGEINT", LONG, 2**128 - 1, 2**128 - 2),
    whole("BIGNUM", LONG, 2**200, 2**200 + 1, -5),
    texts("VARCHAR COLLATE NOCASE.NOACCENT", *LOOKALIKES),
    labels("ENUM('true', 'oslo', 'Oslo')"),
    times("TIMESTAMP_S", "9999-12-31 23:59:59", *INFINITE),
    times("TIMESTAMP_MS", "9999-12-31 23:59:59.999000", *INFINITE),
    times("TIMESTAMPTZ_NS", _NANOSECONDS, *INFINITE),
    intervals("INTERVAL", "month"),
    clocks("TIME_NS", *CLOCKS),
    spelled("TIMETZ", "zoned clock", range(3), *ZONED_CLOCKS),
    bits("BIT"),
    nested("INTEGER[2]", "numbers", "[1, 2]", "[2, 1]", "[1, 2]")._replace(
        values=[
            Value(text, n, text) for n, text in ((0, "[1, 2]"), (1, "[2, 1]"), (3, "[1, NULL]"))
        ]
    ),
    own(
        "UNION(n INTEGER, t VARCHAR)", (Sql("1"), "1"), (Sql("2"), "2"), (Sql("'x'::VARCHAR"), "x")
    ),
    own("VARIANT", "a", "b", (Sql("1"), "1")),
    own("GEOMETRY", "POINT (1 2)", "POINT (2 1)", "LINESTRING (0 0, 1 1)"),
]
CSV = [
    floats("DOUBLE", "-1234.56"),
    whole("BIGINT", *INT64[:2]),
    flags("BOOLEAN"),
    texts("VARCHAR", "Öslo", "trúe"),
    times("TIMESTAMP", ENDS[0]),
    dates("DATE", "9999-12-31"),
]

_WORDS = [Value(word, word, word) for word in ("n/a", "")]
_HUGE = [Value(Sql("9e999"), *floats("", "Infinity").values[-1][1:])]


def _with(column_type, values):
    return column_type._replace(values=column_type.values + values)


SQLITE = [
    _with(floats("REAL", str(2**53), "1e299"), _HUGE + _WORDS),
    _with(whole("INTEGER", *INT64), _WORDS),
    whole("UNSIGNED BIG INT", LONG),
    *(floats(name, "-1234.56") for name in ("NUMERIC", "DECIMAL(9, 2)", "MONEY")),
    flags("BOOLEAN"),
    texts("TEXT", *LOOKALIKES),
    texts("VARCHAR(9) COLLATE NOCASE", *LOOKALIKES),
    texts("CLOB COLLATE RTRIM", *LOOKALIKES),
    texts("CHAR(9)", *LOOKALIKES),
    times("DATETIME", *ENDS, *INFINITE, ("2024-03-01T12:20:31+02:00", "2024-03-01T10:20:31")),
    times("TIMESTAMP", (Sql("1709288431"), "2024-03-01T10:20:31"), "soon"),
    dates("DATE", "9999-12-31", *INFINITE),
    binary("BLOB", "x'{}'", "", "00"),
    uuids("UUID", str.upper),
    documents("JSON", *DOCUMENTS[:4]),
    clocks("TIME", "10:20:30.000", "00:00", "23:59:59"),
]
