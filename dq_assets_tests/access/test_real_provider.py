"""A browser, nginx with TLS, `dq serve` and node-oidc-provider: `make test-oidc`."""

import json
import re
from contextlib import contextmanager
from pathlib import Path

import pytest
import trustme
from playwright.sync_api import expect

from dq_assets_tests.access.provider import CLIENT_ID, SECRET, account
from dq_assets_tests.support.browser import strict_page
from dq_assets_tests.support.needs import need
from dq_assets_tests.support.processes import eventually, free_port, running
from dq_assets_tests.support.proxy import nginx
from dq_assets_tests.support.serving import serving

pytestmark = pytest.mark.slow

INSTALLED = Path(__file__).parents[2] / ".cache/oidc"
ACCOUNTS = {
    "engineer": account("engineer@example.org", "platform", sub="engineer"),
    "analyst": account("analyst@example.com", sub="analyst"),
    "unverified": account("lead@example.com", sub="unverified", email_verified=False),
}
RIGHTS = "{ permissions { value } instance { hasInfo } }"
RELOAD = "mutation { reloadWorkspace { __typename } }"
OVER_HTTP = """query => fetch("/graphql", {
    method: "POST", headers: {"Content-Type": "application/json"}, body: JSON.stringify({query}),
}).then(reply => reply.json())"""
OVER_WEBSOCKET = """query => new Promise(resolve => {
    const socket = new WebSocket(`wss://${location.host}/graphql`, "graphql-ws");
    socket.onopen = () => socket.send(JSON.stringify({type: "start", id: "1", payload: {query}}));
    socket.onmessage = message => resolve(JSON.parse(message.data));
    socket.onclose = () => resolve("closed");
})"""


@contextmanager
def provider(folder, issuer, base_url, authority):
    pem, log = folder / "provider.pem", folder / "provider.log"
    authority.issue_cert("localhost").private_key_and_cert_chain_pem.write_to_path(pem)
    back = [f"{base_url}/dq/login/callback"]
    client = {"client_id": CLIENT_ID, "client_secret": SECRET, "redirect_uris": back}
    settings = {"issuer": issuer, "pem": str(pem), "client": client, "accounts": ACCOUNTS}
    script = Path(__file__).with_name("oidc_provider.mjs")
    with running(["node", script, INSTALLED, json.dumps(settings)], log) as process:
        eventually(lambda: process.poll() is not None or "Listening." in log.read_text())
        assert process.poll() is None
        yield


@contextmanager
def signing_in(browser, url, name):
    with strict_page(browser, ignore_https_errors=True) as page:
        page.route(re.compile(r"^https?://(?!127\.0\.0\.1:|localhost:)"), lambda call: call.abort())
        page.set_default_timeout(120_000)
        page.goto(url)
        page.get_by_role("link", name="Continue with localhost").click()
        enter(page, name)
        yield page


def enter(page, name):
    page.get_by_label("Account").fill(name)
    page.keyboard.press("Enter")
    page.wait_for_url("https://127.0.0.1:*/**")


def rights(page):
    found = page.evaluate(OVER_HTTP, RIGHTS)["data"]
    return any(each["value"] for each in found["permissions"]), found["instance"]["hasInfo"]


def test_a_team_signs_in_and_dagster_keeps_to_their_roles(shop, browser):
    need((INSTALLED / "node_modules").exists(), "make test-oidc installs the provider")
    # Two host names, so that the browser takes them for two sites.
    port, issuer, authority = free_port(), f"https://localhost:{free_port()}", trustme.CA()
    url, trusted = f"https://127.0.0.1:{port}", shop.folder / "authority.pem"
    authority.cert_pem.write_to_path(trusted)

    def configure(**roles):
        access = {"issuer": issuer, "client_id": CLIENT_ID, "client_secret": "${SECRET}", **roles}
        metrics = {"rows": {"type": "row_count", "monitor": {"min": 1}}}
        shop.configure(metrics, {"base_url": url, "access": access}, timestamp=None)

    configure(editors={"groups": "platform"}, viewers={"domains": "example.com"})
    with (
        provider(shop.folder, issuer, url, authority),
        serving(shop.config, env={"SECRET": SECRET, "REQUESTS_CA_BUNDLE": str(trusted)}) as served,
        nginx(shop.folder, served.url, has_tls=True, port=port, has_websockets=True),
    ):
        eventually(served.client.incidents, 300, 1)
        with signing_in(browser, f"{url}/dq/incidents/1", "unverified") as page:
            expect(page.get_by_role("alert")).to_contain_text("no verified email address")
            page.get_by_role("link", name="Use another account").click()
            enter(page, "analyst")
            assert page.url == f"{url}/dq/incidents/1"
            expect(page.get_by_text("analyst@example.com")).to_be_visible()
            expect(page.get_by_role("button", name="Acknowledge")).to_have_count(0)
            assert rights(page) == (False, False)
            for way in (OVER_HTTP, OVER_WEBSOCKET):
                assert "takes an editor" in str(page.evaluate(way, RELOAD))
            page.goto(f"{url}/assets/orders/rows")
            expect(page.get_by_role("button", name="Materialize").first).to_be_disabled(
                timeout=120_000
            )
            assert "takes an editor" not in page.inner_text("body")

        with signing_in(browser, f"{url}/dq/incidents/1", "engineer") as page:
            page.get_by_role("button", name="Acknowledge", exact=True).click()
            page.get_by_role("button", name="Acknowledge incident").click()
            expect(page.get_by_text("Acknowledged by engineer@example.org")).to_be_visible(
                timeout=60_000
            )
            assert rights(page) == (True, True)
            assert page.evaluate(OVER_HTTP, RELOAD)["data"]["reloadWorkspace"] == {
                "__typename": "Workspace"
            }
            configure(viewers={"groups": "platform"})
            assert rights(page) == (False, False)
            (cookie,) = (each for each in page.context.cookies() if each["name"].startswith("dq_"))
            assert cookie["secure"]
            page.get_by_role("button", name="Sign out").click()
            page.wait_for_url("**/dq/login")
            page.context.add_cookies([cookie])
            assert page.evaluate(OVER_HTTP, RIGHTS)["code"] == "token_not_valid"
        assert "Zq7planted" not in served.output()
    files = [path for path in shop.folder.rglob("*") if path.is_file()]
    assert {"access.log", "dagster.db"} <= {path.name for path in files}
    assert [path for path in files if b"Zq7planted" in path.read_bytes()] == []
