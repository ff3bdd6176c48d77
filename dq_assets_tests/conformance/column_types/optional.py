"""The column types of the engines that need an extra."""

from dq_assets_tests.conformance.column_types.built_in import CLOSE, ENDS, INT64, LONG, NOT_FINITE
from dq_assets_tests.conformance.column_types.model import (
    ADDRESSES,
    CLOCKS,
    DOCUMENTS,
    LOOKALIKES,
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
    labels,
    nested,
    never_null,
    own,
    padded,
    texts,
    times,
    uuids,
    whole,
)


def _sql(*pairs):
    return [(Sql(written), shown) for written, shown in pairs]


def _shape(name, template, prefix):
    """MySQL keeps a shape as bytes, of which the last eight are a double."""
    ends = {1: "F03F", 2: "0040", 3: "0840"}
    shapes = ((f"ST_GeomFromText('{template.format(n)}')", prefix + end) for n, end in ends.items())
    return own(name, *_sql(*shapes))._replace(family="shape")


_INVALID = ("0000-00-00", "invalid")
_ZERO = "0" * 16
_MYSQL = [
    decimals("DECIMAL(65, 30)", *CLOSE, "9" * 35, "0." + "1" * 30),
    whole("TINYINT", -128),
    whole("SMALLINT UNSIGNED", 2**16 - 1),
    whole("MEDIUMINT", -(2**23)),
    whole("INT(5) UNSIGNED ZEROFILL", 2**32 - 1, 0),
    whole("BIGINT", *INT64),
    whole("BIGINT UNSIGNED", 2**64 - 1, 2**64 - 2),
    whole("YEAR")._replace(values=whole("", 2024, 1999, 2155, 1901).values[3:]),
    floats("FLOAT", "3e38", "1234567", bits=32),
    floats("DOUBLE", "0", str(2**53), "1e299"),
    flags("BOOLEAN"),
    flags("BIT(1)"),
    texts("VARCHAR(9)", *LOOKALIKES),
    texts("VARCHAR(9) CHARACTER SET latin1", *LOOKALIKES),
    texts("TEXT CHARACTER SET utf16", *LOOKALIKES),
    texts("LONGTEXT COLLATE utf8mb4_bin", *LOOKALIKES),
    padded("CHAR(9)", "", "Öslo"),
    texts("ENUM('true', 'oslo', 'Oslo') COLLATE utf8mb4_bin"),
    texts("SET('true', 'oslo', 'Oslo') COLLATE utf8mb4_bin", "true,oslo", ""),
    times("DATETIME(6)", ENDS[0], ENDS[2], "1000-01-01 00:00:00", _INVALID),
    times("TIMESTAMP(6) NULL", "2038-01-19 03:14:07.999999", _INVALID),
    dates("DATE", "9999-12-31", "1000-01-01", _INVALID),
    binary("VARBINARY(9)", "x'{}'", "", "00"),
    binary("BINARY(2)", "x'{}'", "0000"),
    binary("LONGBLOB", "x'{}'", "", "00"),
    clocks("TIME", *CLOCKS[:3]),
    clocks("TIME(3)", *(f"{clock}.000" for clock in CLOCKS[:3]), "10:20:30.500", "24:00:00.000"),
    bits("BIT(4)", *_sql(*((f"b'{digits}'", digits) for digits in ("0101", "1010", "0000")))),
    _shape("POINT", "POINT(0 {})", f"000000000101000000{_ZERO}{_ZERO[4:]}"),
    _shape(
        "LINESTRING", "LINESTRING(0 0, 0 {})", f"00000000010200000002000000{_ZERO * 3}{_ZERO[4:]}"
    ),
]
MYSQL = [*_MYSQL, documents("JSON", *DOCUMENTS)]
MARIADB = [
    *_MYSQL,
    uuids("UUID"),
    addresses("INET4", *ADDRESSES[:3]),
    addresses("INET6", *ADDRESSES)._replace(
        values=[Value(text, n, text) for n, text in enumerate(("2001:db8::1", "::1", "::2"), 3)]
    ),
]

_CLICKHOUSE = [
    floats("Float64", "-0.0", "0", str(2**53), "1e299", *NOT_FINITE),
    floats("Float32", "3e38", *NOT_FINITE, bits=32),
    whole("Int8", -128),
    whole("UInt8", 255),
    whole("Int32", 2**31 - 1, 0),
    whole("Int64", *INT64),
    whole("UInt64", 2**64 - 1, 2**64 - 2),
    whole("Int128", LONG, 2**127 - 1, -(2**127)),
    whole("UInt256", LONG, 2**256 - 1, 2**256 - 2),
    decimals("Decimal(9, 2)", "9999999.99", "-9999999.99"),
    decimals("Decimal(38, 4)", *CLOSE, "9" * 34 + ".9999"),
    decimals("Decimal(76, 30)", *CLOSE, "0." + "1" * 30),
    flags("Bool"),
    texts("String", *LOOKALIKES),
    texts("FixedString(9)", "", "Öslo"),
    labels("Enum8('true' = 1, 'oslo' = 2, 'Oslo' = 3)"),
    times("DateTime64(6, 'UTC')", ENDS[2], "2299-12-31 23:59:59.999999", "1900-01-01 00:00:00"),
    times("DateTime64(9, 'UTC')", ("2024-03-01 23:59:59.999999999", "2024-03-01T23:59:59.999999")),
    times("DateTime('UTC')", "2106-02-07 06:28:15", "1970-01-01 00:00:00"),
    dates("Date", "2149-06-06", "1970-01-01"),
    dates("Date32", "2299-12-31", "1900-01-01"),
    uuids("UUID"),
    addresses("IPv4", *ADDRESSES[:3]),
    clocks("Time", *CLOCKS[:3]),
]
CLICKHOUSE = [
    *(each._replace(name=f"Nullable({each.name})") for each in _CLICKHOUSE),
    texts("LowCardinality(Nullable(String))", *LOOKALIKES),
    own("Variant(String, UInt8)", "a", "b", (Sql("1"), "1")),
    own("Dynamic", "a", "b", (Sql("1"), "1")),
    *map(
        never_null,
        [
            whole("SimpleAggregateFunction(sum, UInt64)", 2**64 - 1),
            nested("Array(Nullable(Int32))", "numbers", "[1,2]", "[2,1]", "[]", "[1,NULL]"),
            nested("Array(String)", "texts", "['a','b']", "['a, b']", "['A','b']"),
            nested("Array(Float32)", "floats", "[0.1]", "[2]", "[nan]"),
            nested(
                "Tuple(a Int64, b Nullable(String))", "fields", "(1,'x')", "(2,'x')", "(1,NULL)"
            ),
            nested("Map(String, String)", "entries", "{'a':'x'}", "{'a':'y'}", "{'b':'x'}"),
            documents("JSON", '{"aa":[1,"é"],"b":1.5}', '{"b":2}', '{"b":2}')._replace(
                values=[Value(t, m, t) for t, m in (('{"b":2}', "two"), ('{"b":3}', 3), ("{}", 4))]
            ),
            own("Point", "(1,2)", "(2,1)", "(0,0)"),
            own("LineString", "[(0,0),(1,1)]", "[(0,0),(1,2)]", "[]"),
        ],
    ),
]

_FAR_DATE = ("+5874897-12-31",) * 2
TRINO = [
    floats("DOUBLE", "-0.0", "0", "1e299", *NOT_FINITE),
    floats("REAL", "NaN", bits=32),
    whole("TINYINT", -128),
    whole("BIGINT", *INT64),
    decimals("DECIMAL(38, 4)", *CLOSE),
    flags("BOOLEAN"),
    texts("VARCHAR", *LOOKALIKES),
    padded("CHAR(9)", "", "Öslo"),
    times("TIMESTAMP(6)", *ENDS, ("+12345-01-01 00:00:00.000001", "+12345-01-01T00:00:00.000001")),
    times("TIMESTAMP(0)", "9999-12-31 23:59:59"),
    times(
        "TIMESTAMP(9) WITH TIME ZONE",
        ("2024-03-01 12:20:31 Europe/Helsinki", "2024-03-01T10:20:31"),
        ("9999-12-31 23:59:59.999999999", "9999-12-31T23:59:59.999999"),
    ),
    dates("DATE", "9999-12-31", _FAR_DATE),
    binary("VARBINARY", "x'{}'", "", "00"),
    uuids("UUID"),
    documents(
        "JSON", *((Sql(f"JSON '{t}'"), t) for t in ('{"aa":[1,"é"],"b":1.5}', '{"b":2}', "[]"))
    ),
    clocks("TIME(3)", *(f"{clock}.000" for clock in CLOCKS[:3]), "10:20:30.500"),
    addresses("IPADDRESS", *ADDRESSES),
    nested(
        "ARRAY(INTEGER)", "numbers", *_sql(*((f"ARRAY{t}", t) for t in ("[1,2]", "[2,1]", "[]")))
    ),
    nested(
        "ROW(a INTEGER, b VARCHAR)",
        "fields",
        *_sql(*((f"ROW({n}, 'x')", f'{{"a":{n},"b":"x"}}') for n in (1, 2))),
        (Sql("ROW(1, NULL)"), '{"a":1,"b":null}'),
    ),
    nested(
        "MAP(VARCHAR, VARCHAR)",
        "entries",
        *_sql(
            *(
                (f"MAP(ARRAY['{k}'], ARRAY['{v}'])", f'{{"{k}":"{v}"}}')
                for k, v in ("ax", "ay", "bx")
            )
        ),
    ),
    own("INTERVAL YEAR TO MONTH", *_sql(*((f"INTERVAL '{n}' MONTH", f"0-{n}") for n in (1, 2, 3)))),
]

DATABRICKS = [
    floats("DOUBLE", "-0.0", "0", "1e299", *NOT_FINITE),
    floats("FLOAT", "NaN", bits=32),
    whole("TINYINT", -128),
    whole("BIGINT", *INT64),
    decimals("DECIMAL(38, 4)", *CLOSE),
    flags("BOOLEAN"),
    texts("STRING", *LOOKALIKES),
    texts("STRING COLLATE UNICODE_CI_AI", *LOOKALIKES),
    times("TIMESTAMP_NTZ", *ENDS),
    dates("DATE", "9999-12-31", _FAR_DATE),
    binary("BINARY", "x'{}'", "", "00"),
    nested(
        "ARRAY<INT>",
        "numbers",
        *_sql(("array(1, 2)", "[1, 2]"), ("array(2, 1)", "[2, 1]"), ("array()", "[]")),
    ),
    nested(
        "STRUCT<a: INT, b: STRING>",
        "fields",
        *_sql(*((f"named_struct('a', {n}, 'b', 'x')", f"{{{n}, x}}") for n in (1, 2))),
        (Sql("named_struct('a', 1, 'b', NULL)"), "{1, null}"),
    ),
    nested(
        "MAP<STRING, STRING>",
        "entries",
        *_sql(*((f"map('{k}', '{v}')", f"{{{k} -> {v}}}") for k, v in ("ax", "ay", "bx"))),
    ),
    own("INTERVAL DAY", *_sql(*((f"INTERVAL '{n}' DAY",) * 2 for n in (1, 2, 3)))),
]

# A stand-in says something only of the types that it shares with the real engine.
_SHARED = [whole("BIGINT", *INT64), flags("BOOLEAN"), dates("DATE", "9999-12-31")]
REDSHIFT = [
    *_SHARED,
    decimals("DECIMAL(38, 4)", *CLOSE),
    floats("REAL", "NaN", bits=32),
    texts("VARCHAR(9)", "Öslo", ""),
    padded("CHAR(9)", ""),
    times("TIMESTAMP", *ENDS),
    clocks("TIME", *CLOCKS),
]
SNOWFLAKE = [
    whole("BIGINT", LONG),  # fakesnow has no wider integer to subtract in.
    *_SHARED[1:],
    decimals("NUMBER(38, 4)", *CLOSE),
    floats("FLOAT", *NOT_FINITE),
    texts("VARCHAR", *LOOKALIKES),
    times("TIMESTAMP_NTZ", *ENDS),
]
BIGQUERY = [
    whole("INT64", *INT64),
    decimals("NUMERIC(30, 4)", *CLOSE),
    floats("FLOAT64", *NOT_FINITE),
    flags("BOOL"),
    texts("STRING", *LOOKALIKES),
    times("DATETIME", *ENDS),
    dates("DATE", "9999-12-31"),
]
