import pytest
import yaml
from starlette.testclient import TestClient

from dq_assets_tests.access.provider import CLIENT_ID, SECRET, Provider
from dq_assets_tests.web.hosting import Hosted

NOW, BASE_URL = "2026-03-10T16:15", "https://dq.example.com"
PAGE = {"Accept": "text/html"}
ROLES = {
    "editors": {"emails": ["Lead@example.com"], "groups": ["platform"]},
    "viewers": {"domains": ["example.com"]},
}


class Team:
    """A server with a provider."""

    def __init__(self, shop, provider, now=NOW):
        self.shop, self.provider = shop, provider
        self._content = yaml.safe_load(shop.config.read_text())
        self.configure()
        self.hosted = Hosted(shop, now)

    def configure(self, **changes):
        client = {"issuer": self.provider.url, "client_id": CLIENT_ID, "client_secret": SECRET}
        top = {"base_url": BASE_URL, "access": client | ROLES | changes}
        self.shop.config.write_text(yaml.safe_dump(self._content | top))

    def browser(self):
        return TestClient(self.hosted.app, base_url=BASE_URL, follow_redirects=False)

    def sign_in(self, claims, user_info=None, http=None):
        """Return a browser, and the last answer that it got."""
        http = http or self.browser()
        sent_to = http.get("/dq/login/start").headers["Location"]
        return http, http.get(self.provider.approve(sent_to, claims, user_info))


def role_of(http):
    """Tell it by what gets through to Dagster."""
    statuses = http.get("/runs").status_code, http.post("/report_asset_check/a").status_code
    return {(200, 200): "editor", (200, 403): "viewer", (401, 401): None}[statuses]


@pytest.fixture
def team(shop):
    shop.configure()
    with Provider() as provider:
        yield Team(shop, provider)
