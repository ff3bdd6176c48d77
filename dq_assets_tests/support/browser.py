"""Chromium, driven by Playwright."""

import shutil
from contextlib import contextmanager

from dq_assets_tests.support.needs import need


@contextmanager
def chromium():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    program = next(filter(None, map(shutil.which, ("chromium", "google-chrome"))), None)
    need(program, "Chromium is not on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()


@contextmanager
def strict_page(browser, **options):
    """Yield a page on which a script error, or anything our policy blocks, fails the test."""
    faults = []

    def note(message):
        if "Content Security Policy" in message.text and "/dq/" in page.url:
            faults.append(message.text)

    with browser.new_context(**options) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: "/dq/" in page.url and faults.append(error.stack))
        page.on("console", note)
        yield page
    assert not faults
