"""Signing in through a provider, and the roles of those who do."""

import html
import os
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qsl, quote, urlsplit

import pytest
import time_machine
from starlette.websockets import WebSocketDisconnect

from dq_assets.service.access.provider import MAX_CALLS
from dq_assets_tests.access.conftest import BASE_URL, NOW, PAGE, role_of
from dq_assets_tests.access.provider import CLIENT_ID, SECRET, account, new_key
from dq_assets_tests.support.processes import eventually, free_port
from dq_assets_tests.web.hosting import BEARER, MARKUP, Hosted

LEAD, ANALYST = account("lead@example.com"), account("analyst@example.com")


def asked(response):
    return dict(parse_qsl(urlsplit(response.headers["Location"]).query))


def test_a_link_leads_through_the_provider_to_its_page(team):
    http = team.browser()
    login = http.get(http.get("/dq/?q=a%26b", headers=PAGE).headers["Location"]).text
    start = f"{BASE_URL}/dq/login/start?next={quote('/dq/?q=a%26b', safe='')}"
    assert f'href="{start}"' in login
    sent, in_another_tab = http.get(start), http.get("/dq/login/start?next=//other.example")
    assert asked(sent)["scope"] == "openid email profile"
    assert asked(sent)["redirect_uri"] == f"{BASE_URL}/dq/login/callback"

    back = team.provider.approve(sent.headers["Location"], LEAD)
    from_provider = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document", "Origin": "null"}
    signed = http.get(back, headers=PAGE | from_provider)
    assert signed.headers["Location"] == "/dq/?q=a%26b"
    cookie = signed.headers.get_list("Set-Cookie")[0]
    assert {"HttpOnly", "Secure", "Max-Age=43200"} <= set(cookie.split("; "))
    assert "lead@example.com" in http.get("/dq/").text
    assert http.get(back).headers["Location"] == "/dq/"
    second = team.provider.approve(in_another_tab.headers["Location"], LEAD)
    assert (http.get(second).headers["Location"], len(http.cookies)) == ("/dq/", 1)
    assert team.browser().get("/dq/", headers=BEARER).status_code == 200


def test_a_role_comes_from_a_verified_address_or_a_group_and_from_nothing_else(team):
    team.configure(editors={"emails": ["Kit@example.org"], "groups": ["platform"]})
    for claims, role in [
        (account("kit@EXAMPLE.org"), "editor"),
        (account("kit@example.org", email_verified="true"), "editor"),
        (account("analyst@example.com"), "viewer"),
        (account("analyst@example.com", "sales", "platform"), "editor"),
        (account("guest@example.net", groups="platform", email_verified=False), "editor"),
        (account("guest@example.net", "Platform"), None),
        (account("kit@example.org", email_verified=False), None),
        (account("kit@example.org", email_verified="false"), None),
        ({"sub": "1", "email": "analyst@example.com"}, None),
        ({"sub": "1", "preferred_username": "kit@example.org", "email_verified": True}, None),
        (account("\N{KELVIN SIGN}it@example.org"), None),
        (account("analyst@mail.example.com"), None),
        (account("analyst@example.com@example.net"), None),
        (account("example.com"), None),
    ]:
        http, answer = team.sign_in(claims)
        assert (role_of(http), answer.status_code) == (role, 303 if role else 403), claims


def test_whoever_is_refused_is_told_why_and_can_use_another_account(team):
    http, _ = team.sign_in(LEAD)
    _, refused = team.sign_in({"sub": "1", "name": MARKUP}, http=http)
    assert (role_of(http), MARKUP in refused.text) == (None, False)
    for words in (f"{MARKUP} (id 1) has no role", "no verified email", "no groups", "again=1"):
        assert words in html.unescape(refused.text)
    assert asked(http.get("/dq/login/start?again=1"))["prompt"] == "login"


def test_claims_may_come_from_the_user_info_of_the_same_person(team):
    team.provider.metadata["scopes_supported"] = ["openid", "groups"]
    team.provider.metadata["token_endpoint_auth_methods_supported"] = ["client_secret_post"]
    team.configure(groups_claim="realm.roles", scopes="roles")
    scope = asked(team.browser().get("/dq/login/start"))["scope"]
    assert scope == "openid email profile groups roles"
    bare = {"sub": "1"}
    for in_token, user_info, role in [
        (bare, bare | {"realm": {"roles": ["platform"]}}, "editor"),
        (bare | {"realm.roles": ["platform"]}, bare, "editor"),
        (bare, account("analyst@example.com", "platform", sub="1"), "viewer"),
        (bare, LEAD, None),
        (bare | {"email": "lead@example.com"}, account("guest@example.net", sub="1"), None),
    ]:
        assert role_of(team.sign_in(in_token, user_info)[0]) == role, user_info


def test_a_public_client_needs_no_secret(team):
    team.provider.client = [CLIENT_ID, None]
    team.configure(client_secret=None)
    assert role_of(team.sign_in(LEAD)[0]) == "editor"


def test_an_answer_that_is_not_for_this_attempt_signs_nobody_in(team):
    for flaw in ({"aud": "other"}, {"iss": "https://other.example"}, {"nonce": "n"}, {"exp": 1}):
        http, answer = team.sign_in(LEAD | flaw)
        assert (role_of(http), "checking the ID token" in answer.text) == (None, True), flaw
    team.provider.signing_key = new_key()
    assert role_of(team.sign_in(LEAD)[0]) is None
    team.provider.key = team.provider.signing_key
    assert role_of(team.sign_in(LEAD)[0]) == "editor"

    first, second = team.browser(), team.browser()
    second.get("/dq/login/start")
    sent = first.get("/dq/login/start")
    back = team.provider.approve(sent.headers["Location"], LEAD)
    assert (second.get(back).status_code, role_of(second)) == (401, None)
    with time_machine.travel(time.time() + 21 * 60):
        late = second.get(back, headers={"Cookie": sent.headers["Set-Cookie"]})
    assert "took too long" in late.text
    declined = {"state": asked(sent)["state"], "error": "access_denied"}
    assert "access_denied" in first.get("/dq/login/callback", params=declined).text


def test_a_providers_failure_is_explained_without_the_secret(team, caplog):
    caplog.set_level("DEBUG")
    team.provider.token_error = f"{SECRET} or {quote(SECRET, safe='')} is too old"
    pages = [team.sign_in(LEAD)[1]]
    team.configure(client_secret="Zq7planted-wrong")
    pages.append(team.sign_in(LEAD)[1])
    for issuer in (f"{team.provider.url}/realm", f"http://127.0.0.1:{free_port()}"):
        team.configure(issuer=issuer)
        pages.append(team.browser().get("/dq/login/start"))
    causes = ["*** or *** is too old", "refused the client", "answered 404", "did not answer"]
    for page, cause in zip(pages, causes, strict=True):
        assert (page.status_code, cause in page.text, cause in caplog.text) == (502, True, True)
        assert "Zq7planted" not in page.text + caplog.text


def test_a_silent_provider_holds_up_only_a_few_sign_ins(team):
    team.provider.gate.clear()
    with ThreadPoolExecutor(MAX_CALLS) as pool:
        waiting = [pool.submit(team.browser().get, "/dq/login/start") for _ in range(MAX_CALLS)]
        eventually(lambda: len(team.provider.asked) == MAX_CALLS)
        assert "Too many sign-ins" in team.browser().get("/dq/login/start").text
        team.provider.gate.set()
    assert {each.result().status_code for each in waiting} == {303}
    assert role_of(team.sign_in(LEAD)[0]) == "editor"


def test_validate_asks_the_provider_to_describe_itself(team):
    lines = team.shop.config.read_text().splitlines()
    place = f"dq.yaml:{lines.index(f'  issuer: {team.provider.url}') + 1}: error"
    for key, url, cause in [
        ("issuer", "https://other.example", "it calls itself https://other.example"),
        ("token_endpoint", "ftp://127.0.0.1/token", "its token_endpoint is not an https:// URL"),
    ]:
        sound, team.provider.metadata[key] = team.provider.metadata[key], url
        output = team.shop.dq("validate", status=2).output
        assert (place in output, cause in output) == (True, True), output
        team.provider.metadata[key] = sound
    team.shop.dq("validate")


def test_an_edit_to_the_file_reaches_sessions_and_websockets_that_are_open(team):
    http, _ = team.sign_in(LEAD)
    with http.websocket_connect("wss://dq.example.com/graphql") as socket:
        assert socket.receive_text() == "dagster"
        team.configure(editors={"groups": "platform"})
        socket.send_text("as an editor")
        with pytest.raises(WebSocketDisconnect):
            socket.receive_text()
    assert role_of(http) == "viewer"
    team.shop.config.write_text("access: [")
    assert role_of(http) == "viewer"
    for changes, role in [
        ({"editors": {}, "viewers": {}}, None),
        ({}, "editor"),
        ({"client_id": "another"}, None),
        ({"client_secret": "rotated-secret"}, "editor"),
    ]:
        team.configure(**changes)
        assert role_of(http) == role, changes
    with time_machine.travel(time.time() + 7_200):
        assert role_of(http) == "editor"
        team.configure(session="1h")
        assert role_of(http) is None
    team.shop.configure(top={"base_url": BASE_URL})
    assert role_of(http) is None
    assert http.get("/dq/login/start").status_code == 404


@pytest.mark.parametrize("store", ["sqlite", "postgresql"])
def test_a_persons_cookie_that_was_copied_before_sign_out_is_refused(request, team, store):
    if store == "postgresql":
        os.environ["DQ_STORE_URL"] = request.getfixturevalue("postgres_url")
        team.hosted = Hosted(team.shop, NOW)
    (http, _), copy = team.sign_in(ANALYST), team.browser()
    copy.cookies = dict(http.cookies)
    assert role_of(copy) == "viewer"
    http.post("/dq/logout")
    assert role_of(copy) is None
