"""A real `dq serve`: behind a real nginx, and on a terminal."""

import os
import pty
import re
import subprocess
import sys

import httpx2
import pytest
from playwright.sync_api import expect

from dq_assets_tests.support.browser import strict_page
from dq_assets_tests.support.endpoints import Webhook
from dq_assets_tests.support.processes import eventually, free_port, kill_group
from dq_assets_tests.support.proxy import nginx
from dq_assets_tests.support.serving import TOKEN, serving
from dq_assets_tests.web.hosting import BEARER

pytestmark = pytest.mark.slow

PATHS = ["/dq/", "/api/v1/health", "/api/prometheus", "/", "/server_info"]
QUERY = {"query": "{ assetNodes { id } }"}


def statuses(http, headers=None):
    replies = [http.get(path, headers=headers) for path in PATHS]
    replies.append(http.post("/graphql", json=QUERY, headers=headers))
    return {reply.status_code for reply in replies}


def sign_in_and_out(browser, http, has_tls):
    with strict_page(browser, ignore_https_errors=has_tls) as page:
        page.goto(f"{http.base_url}/dq/incidents")
        page.get_by_label("API token").fill(TOKEN)
        page.keyboard.press("Enter")
        sign_out = page.get_by_role("button", name="Sign out")
        expect(sign_out).to_be_visible(timeout=60_000)
        (cookie,) = page.context.cookies()
        assert (page.url, cookie["secure"]) == (f"{http.base_url}/dq/incidents", has_tls)
        copied = {"Cookie": "{name}={value}".format(**cookie)}
        assert statuses(http, copied) == {200}
        sign_out.click()
        expect(page.get_by_label("API token")).to_be_visible(timeout=60_000)
    assert statuses(http, copied) == {401}


def test_behind_a_plain_proxy_pass_the_token_is_needed_and_never_logged(shop, browser):
    shop.configure(scope="full_table", timestamp=None)
    with serving(shop.config) as served:
        for has_tls in (False, True):
            with nginx(shop.folder, served.url, has_tls) as http:
                assert statuses(http) == {401}
                assert statuses(http, BEARER) == {200}
                sign_in_and_out(browser, http, has_tls)
        assert TOKEN not in served.output()
    files = [path for path in shop.folder.rglob("*") if path.is_file()]
    assert {"access.log", "dagster.db"} <= {path.name for path in files}
    assert [path for path in files if TOKEN.encode() in path.read_bytes()] == []


def test_a_terminal_gets_a_link_that_signs_in_and_notices_lead_to_the_port(shop, browser):
    port, (screen, terminal) = free_port(), pty.openpty()
    url = f"http://127.0.0.1:{port}"
    command = [sys.executable, "-m", "dq_assets", "serve", "-c", shop.config, "--port", str(port)]
    with Webhook() as hook, open(screen) as lines:
        metrics = {"rows": {"type": "row_count", "monitor": {"min": 1}}}
        shop.configure(metrics, {"channels": {"hook": {"webhook": hook.url}}}, timestamp=None)
        server = subprocess.Popen(command, stdout=terminal, start_new_session=True)
        os.close(terminal)
        try:
            (link,) = re.findall(r"http\S+", next(line for line in lines if "Sign in" in line))
            assert shop.dq("token").stdout.strip() not in link
            with strict_page(browser) as page:
                page.goto(link)
                assert (page.url, page.evaluate("document.referrer")) == (f"{url}/dq/", "")
                expect(page.get_by_role("button", name="Sign out")).to_be_visible()
            assert httpx2.get(link, trust_env=False).status_code == 401
            assert f"{url}/dq/incidents/1" in str(eventually(lambda: hook.tried, 300))
        finally:
            kill_group(server)
