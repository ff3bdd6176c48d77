"""Mutes that recur: their periods, and their mistakes."""

import textwrap

import pytest

from dq_assets.config import read_config
from dq_assets.config.problems import ConfigError
from dq_assets.core.times import iso, parse_moment
from dq_assets.service.setup.differences import compare
from dq_assets.service.setup.validation import diagnose_offline

HEAD = """\
sources: {shop: "sqlite:///shop.db"}
defaults: {timezone: Europe/Berlin}
tables: {orders: {metrics: {rows: row_count}}}
mutes:
"""


@pytest.fixture
def read(tmp_path):
    def read(*lines):
        (tmp_path / "dq.yaml").write_text(HEAD + textwrap.indent("\n".join(lines), "  "))
        return read_config(tmp_path)

    return read


# In Berlin, 02:00 to 03:00 is skipped on 2026-03-29 at 01:00 UTC, and repeated on 2026-10-25.
@pytest.mark.parametrize(
    ("when", "at", "start", "end"),
    [
        ("from: 22:00, until: 06:00", "03-02T12:00", "03-02T21:00", "03-03T05:00"),
        ("from: 22:00, until: 06:00", "03-03T04:59:59", "03-02T21:00", "03-03T05:00"),
        ("from: 22:00, until: 06:00", "03-03T05:00", "03-03T21:00", "03-04T05:00"),
        ("from: 22:00, until: 06:00", "03-29T00:00", "03-28T21:00", "03-29T04:00"),
        ("from: 22:00, until: 06:00", "10-25T01:30", "10-24T20:00", "10-25T05:00"),
        ("from: 22:00, for: 8h", "03-29T00:00", "03-28T21:00", "03-29T05:00"),
        ("from: 02:30, for: 1h", "03-29T00:00", "03-29T01:00", "03-29T02:00"),
        ("from: 01:00, until: 02:30", "03-29T00:00", "03-29T00:00", "03-29T01:00"),
        ("from: 02:15, until: 02:45", "03-29T00:00", "03-30T00:15", "03-30T00:45"),
        ("from: 02:15, until: 03:00", "03-29T01:00", "03-30T00:15", "03-30T01:00"),
        ("from: 02:15, until: 02:45", "10-25T00:20", "10-25T00:15", "10-25T00:45"),
        ("from: 02:15, until: 02:45", "10-25T01:20", "10-26T01:15", "10-26T01:45"),
        ("from: 0 18 * * fri, until: 0 6 * * mon", "03-08T12:00", "03-06T17:00", "03-09T05:00"),
        ("from: 0 0 * * 6-7, until: 0:00", "03-07T12:00", "03-06T23:00", "03-08T23:00"),
        ("from: '@monthly', for: 1d, timezone: UTC", "03-07T12:00", "04-01T00:00", "04-02T00:00"),
    ],
)
def test_periods_follow_the_zones_clock(read, when, at, start, end):
    schedule = read(f"quiet: {{select: orders, {when}}}").project.mutes["quiet"]
    period = schedule.period_from(parse_moment(f"2026-{at}"))
    assert (iso(period.start)[5:16], iso(period.end)[5:16]) == (start, end)


@pytest.mark.parametrize(
    ("lines", "problem"),
    [
        (["from: 22:00", "for: 2h"], ':5: the mute "quiet" needs "select".'),
        (["select: orders", "for: 2h"], ':5: the mute "quiet" needs "from".'),
        (["select: orders", "from: 22:00"], ':5: the mute "quiet" needs either "until" or "for".'),
        (["select: []", "from: 22:00", "for: 2h"], ":6: select: expected 1 to 100 names"),
        (["select: orders", "from: 25:00", "for: 2h"], ':7: from: "25:00" is not a time of day'),
        (["select: orders", "from: 0 0 31 2 *", "for: 2h"], ":7: from: "),
        (["select: orders", "from: 22:00", "for: 0"], ":8: for: expected a duration longer"),
        (["select: orders", "from: 22:00", "for: 1d"], ":7: from: each period runs into the next"),
        (["select: orders", "from: 22:00", "until: 22:00"], ":7: from: each period runs into"),
        (["select: orders", "from: 22:00", "untill: 23:00"], ':8: unknown setting "untill"'),
        (["select: a", "from: 1:00", "for: 1h", "timezone: Berlin"], ':9: timezone: "Berlin"'),
    ],
)
def test_a_mistake_is_located(read, lines, problem):
    with pytest.raises(ConfigError) as raised:
        read("quiet:", *(f"  {line}" for line in lines))
    assert str(raised.value).startswith(f"dq.yaml{problem}")


def test_validate_and_diff_speak_of_mutes(read):
    old = read("a: {select: orders, from: 1:00, for: 1h}", "b: {select: '*', from: 1:00, for: 1h}")
    new = read("a: {select: odrers, from: 2:00, for: 1h}", "c: {select: '*', from: 1:00, for: 1h}")
    [warning] = diagnose_offline(new, new.resolve())
    assert warning[:3] == ("warning", "dq.yaml:5", ["the mute a"])
    assert warning.message.endswith('matches "odrers". Did you mean "orders"?')
    assert {each["name"]: each["settings"] for each in compare(old, new, 0).changed} == {
        "the mute a": ["select", "from"],
        "the mute b": ["removed"],
        "the mute c": ["added"],
    }
