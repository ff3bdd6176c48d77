import gc
import os

import pytest
from hypothesis import settings

from dq_assets_tests.support.browser import chromium, strict_page
from dq_assets_tests.support.needs import need
from dq_assets_tests.support.postgres import Postgres, find_binaries
from dq_assets_tests.support.serving import TOKEN
from dq_assets_tests.support.shop import Shop, instant

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Spare the tests from searching Dagster's modules, and each other, for garbage."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)


@pytest.fixture(autouse=True)
def _isolated_environment():
    """Keep the developer's settings out of each test, and each test's out of the next."""
    before = dict(os.environ)
    for name in ("DQ_CONFIG", "DQ_HOME", "DQ_STORE_URL", "DQ_API_TOKEN", "DAGSTER_HOME"):
        os.environ.pop(name, None)
    yield
    os.environ.clear()
    os.environ.update(before)


@pytest.fixture(autouse=True)
def _ticks_wait_for_their_looks(monkeypatch):
    """A test ticks once, where a daemon would find a slow look's outcome at its next tick."""
    monkeypatch.setattr("dq_assets.service.loads.lookout.PATIENCE", 10)


@pytest.fixture(scope="session")
def postgres():
    need(find_binaries(), "PostgreSQL's binaries (initdb, pg_ctl) are not installed")
    with Postgres() as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    """An empty database of this test's own."""
    return postgres.new_database()


@pytest.fixture
def shop(tmp_path):
    return Shop(tmp_path)


@pytest.fixture(scope="module")
def browser():
    # Not for the session: Playwright keeps an event loop running, which `asyncio.run` trips on.
    with chromium() as running:
        yield running


@pytest.fixture
def page(browser):
    """Bears the token of the tests' servers. A `strict_page` of its own has to sign in."""
    with strict_page(browser, extra_http_headers={"Authorization": f"Bearer {TOKEN}"}) as opened:
        yield opened


@pytest.fixture
def daemon(shop):
    # Imported here, since most tests need no Dagster.
    import time_machine

    from dq_assets.orchestration.instance import open_instance
    from dq_assets_tests.support.daemons import Daemon

    shop.fill("2026-03-01", "2026-03-15")
    shop.configure()
    with (
        shop.workspace() as workspace,
        open_instance(workspace.project) as instance,
        time_machine.travel(instant("2026-03-10")) as clock,
    ):
        yield Daemon(shop, clock, instance)
