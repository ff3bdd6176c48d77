"""Owners and tags: inheriting them, selecting by them, and routing by them."""

import pytest

from dq_assets.core.errors import DqError
from dq_assets.notify.delivery import channels_for

FILE = """
defaults: {owner: data, tags: prod}
channels:
  all: https://example.test/all
  money: {webhook: https://example.test/money, owners: finance}
  urgent: {webhook: https://example.test/urgent, owners: [finance, data], tags: tier-1}
tables:
  orders:
    owner: finance
    tags: [tier-1, prod]
    metrics: {n: row_count, draft: {type: schema, owner: none, tags: none}}
  users:
    metrics: {n: row_count}
"""


def test_the_nearest_owner_wins_and_tags_add_up(load):
    assert {name: (m.owners, m.tags) for name, m in load(FILE).metrics.items()} == {
        "orders.n": (("finance",), ("prod", "tier-1")),
        "orders.draft": ((), ()),
        "users.n": (("data",), ("prod",)),
    }


def test_they_select(load):
    project = load(FILE)
    assert [m.name for m in project.select(["owner:data"])] == ["users.n"]
    assert [m.name for m in project.select(["tag:tier-*"])] == ["orders.n"]
    with pytest.raises(DqError, match='Did you mean "owner:finance"'):
        project.select(["owner:finanse"])


def test_a_channel_hears_of_what_passes_all_its_filters(load):
    project = load(FILE)
    assert {name: channels_for(project, m, "warn") for name, m in project.metrics.items()} == {
        "orders.n": ["all", "money", "urgent"],
        "orders.draft": ["all"],
        "users.n": ["all"],
    }
