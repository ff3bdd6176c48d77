"""Make the README's picture again, from a new demo. It needs Chromium and Pillow."""

import io
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

import numpy as np
from PIL import Image
from playwright.sync_api import Page

from dq_assets.core.times import iso
from dq_assets.service.incidents.groups import list_groups
from dq_assets.service.workspace import Workspace
from dq_assets_tests.support.browser import chromium, strict_page
from dq_assets_tests.web.hosting import BEARER, Hosted

HERE = Path(__file__).parent
WIDTH, HEIGHT, GAP = 1200, 820, 12
EDGE = "#d5d8e0"


def picture(page: Page, url: str) -> Image.Image:
    page.goto(url, wait_until="networkidle")
    for card in page.locator("section:has(h2:text-is('Lineage'))").all():
        if "/incidents/" in url:
            card.evaluate("card => scrollBy(0, card.getBoundingClientRect().top - 20)")
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def with_palette(image: Image.Image) -> Image.Image:
    """Give each entry the commonest colour that it stands for, so that backgrounds stay true."""
    small = image.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    pixels, palette = np.asarray(image).reshape(-1, 3), np.zeros((256, 3), np.uint8)
    _, places, counts = np.unique(pixels @ [65_536, 256, 1], return_index=True, return_counts=True)
    places = places[counts.argsort()]
    palette[np.asarray(small).ravel()[places]] = pixels[places]
    small.putpalette(palette.tobytes())
    return small


def take_picture(folder: Path) -> None:
    config = folder / "dq.yaml"
    demo = SimpleNamespace(config=config, workspace=lambda: Workspace(config))
    with demo.workspace() as workspace:
        doubled = next(each for each in list_groups(workspace) if len(each.affected) == 3)
    paths = ("", "metrics/orders.profile", f"incidents/{doubled.id}", "report?by=owners")
    sheet = Image.new("RGB", (2 * WIDTH + 3 * GAP, 2 * HEIGHT + 3 * GAP), EDGE)
    with (
        Hosted(demo, iso(time.time())).listening() as url,
        chromium() as browser,
        strict_page(
            browser, extra_http_headers=BEARER, viewport={"width": WIDTH, "height": HEIGHT}
        ) as page,
    ):
        for number, path in enumerate(paths):
            row, column = divmod(number, 2)
            corner = GAP + column * (WIDTH + GAP), GAP + row * (HEIGHT + GAP)
            sheet.paste(picture(page, f"{url}/dq/{path}"), corner)
    with_palette(sheet).save(HERE / "demo.png", optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", "dq_assets", "demo", "--no-serve", "--dir", scratch]
        subprocess.run(command, check=True)
        take_picture(Path(scratch))
