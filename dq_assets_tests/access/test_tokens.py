"""Named API tokens."""

import os
import time

import pytest
import time_machine
from starlette.websockets import WebSocketDisconnect

from dq_assets import Client
from dq_assets.client import ApiError
from dq_assets_tests.access.conftest import NOW, role_of
from dq_assets_tests.web.hosting import TRIGGER, Hosted


def create(shop, name, *options):
    return shop.dq("token", "create", name, *options).stdout.strip()


def bearing(hosted, token):
    http = hosted.stranger()
    http.headers["Authorization"] = f"Bearer {token}"
    return http


def refresh(hosted, token):
    return hosted.stranger().post("/api/v1/token/refresh", json={"refresh": token})


@pytest.mark.parametrize("store", ["sqlite", "postgresql"])
def test_revoking_ends_a_token_and_all_that_was_got_with_it(request, shop, store):
    if store == "postgresql":
        os.environ["DQ_STORE_URL"] = request.getfixturevalue("postgres_url")
    shop.configure()
    hosted = Hosted(shop, NOW)
    token, other = create(shop, "airflow", "--role", "editor"), create(shop, "grafana")
    access, browser = refresh(hosted, token).json()["access"], hosted.stranger()
    browser.post("/dq/login", data={"token": token})
    holders = [bearing(hosted, token), bearing(hosted, access), browser]
    assert list(map(role_of, holders)) == ["editor"] * 3
    assert holders[1].post(TRIGGER, json={"metricUuids": ["orders.rows"]}).status_code == 201
    assert refresh(hosted, access).status_code == 401

    with holders[1].websocket_connect("ws://127.0.0.1:3000/graphql") as socket:
        assert socket.receive_text() == "dagster"
        shop.dq("token", "revoke", "airflow", "--by", "operator")
        socket.send_text("after")
        with pytest.raises(WebSocketDisconnect):
            socket.receive_text()
    successor = create(shop, "airflow", "--role", "editor")
    assert list(map(role_of, holders)) == [None] * 3
    assert refresh(hosted, token).json()["code"] == "token_not_valid"
    assert role_of(bearing(hosted, successor)) == "editor"
    assert role_of(bearing(hosted, refresh(hosted, other).json()["access"])) == "viewer"
    listed = [
        (t["name"], t["role"], t["state"], t["revoked_by"]) for t in shop.json("token", "list")
    ]
    assert listed == [
        ("airflow", "editor", "revoked", "operator"),
        ("airflow", "editor", "active", None),
        ("grafana", "viewer", "active", None),
    ]


def test_a_token_is_shown_once_and_may_expire(shop):
    shop.configure()
    assert "No named tokens" in shop.dq("token", "list").output
    assert not (shop.folder / ".dq").exists()
    token, hosted = create(shop, "audit", "--expires", "2d"), Hosted(shop, NOW)
    assert shop.json("token", "list")[0]["used_at"] is None
    with hosted.listening() as url:
        assert Client(url, token).incidents() == []
        with pytest.raises(ApiError, match="takes an editor"):
            Client(url, token).trigger("shop", metrics="orders.rows")
    assert shop.json("token", "list")[0]["used_at"]
    with time_machine.travel(time.time() + 2 * 86_400):
        assert role_of(bearing(hosted, token)) is None
        listed = shop.dq("token", "list").output
    assert (" expired " in listed, token in listed) == (True, False)
    files = [path for path in shop.folder.rglob("*") if path.is_file()]
    assert [path for path in files if token[4:].encode() in path.read_bytes()] == []


def test_mistakes_with_tokens_are_named(shop):
    shop.configure()
    token = create(shop, "airflow")
    for arguments, cause in [
        (("create", "airflow"), "already"),
        (("create", "Air flow"), "lowercase letters"),
        (("create", "new", "--expires", "0"), "longer than 0"),
        (("create", "new", "--expires", "soon"), "--expires"),
        (("revoke", "airflw"), 'Did you mean "airflow"?'),
        (("revoke", token), "Give the token's name"),
    ]:
        output = shop.dq("token", *arguments, status=2).output
        assert (cause in output, token in output) == (True, False), output
    os.environ["DQ_API_TOKEN"] = token
    assert "cannot be the server's own" in shop.dq("token", status=2).output
    assert len(shop.json("token", "list")) == 1
