"""Functions that every engine has, but not with one meaning."""

from datetime import UTC, datetime, timedelta

from dq_assets_tests.conformance.reading import metric
from dq_assets_tests.conformance.test_profiles import profiles

DAY = "2024-03-01", "2024-03-02"
TS = datetime(2024, 3, 1, 12, tzinfo=UTC)


def test_only_spaces_are_trimmed(db, engine):
    texts = ["", "  ", "\t", "\n", "\xa0", " a", "b\t", "\xa0c"]
    table = engine.create({"ts": "zoned", "x": "text"}, [(TS, text) for text in texts])
    assert db.values(metric(table, "match_count", "x", condition="empty"), *DAY) == [2]
    traits = profiles(db, table)[0]["x"].traits
    assert (traits["placeholder"], traits["padded"]) == (2, 2)


def test_keys_of_several_columns_keep_every_digit(db, engine):
    later = TS + timedelta(microseconds=1)
    rows = [(TS, 1 / 3), (TS, 1 / 3), (later, 1 / 3), (TS, 1 / 3 + 1e-13)]
    table = engine.create({"ts": "zoned", "x": "float"}, rows)
    assert db.values(metric(table, "duplicate_count", "ts", "x"), *DAY) == [1]
    assert profiles(db, table)[0][None].twins == 2
