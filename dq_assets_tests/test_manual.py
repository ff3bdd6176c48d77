"""The manual's examples run, and its commands and links exist. config/ loads its YAML."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import click
import pytest

from dq_assets.cli import load_command

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(), re.S | re.M)


@pytest.mark.slow
def test_getting_started_runs_from_top_to_bottom(tmp_path):
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    interpreters = {"sh": ["sh", "-ec"], "python": [sys.executable, "-c"]}
    printed = []
    for language, text in blocks(ROOT / "docs" / "getting-started.md"):
        if language == "yaml":
            (tmp_path / "dq.yaml").write_text(text)
        elif language in interpreters:
            command = [*interpreters[language], text]
            done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
            assert done.returncode == 0, f"{text}\n{done.stdout}{done.stderr}"
            printed.append(done.stdout)
    assert "orders.email_nulls" in printed[-2]
    assert "True" in printed[-1]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_commands_and_options_exist(page):
    lines = re.findall(r"(?:^ {0,4}|`)dq ([a-z][^`\n#|]*)", page.read_text(), re.M)
    for line in lines:
        name, *words = shlex.split(line)
        command = load_command(name)
        family = [command, *getattr(command, "commands", {}).values()]
        known = {
            option
            for each in family
            for parameter in each.get_params(click.Context(each))
            for option in parameter.opts + parameter.secondary_opts
        }
        assert {word for word in words if word.startswith("--")} <= known, line


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
            slugs = {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}
            assert anchor in slugs, f"{path}#{anchor}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_python_examples_import_what_exists(page):
    for language, text in blocks(page):
        if language == "python":
            compile(text, page.name, "exec")
            exec("\n".join(re.findall(r"^from dq_assets\S* import .*", text, re.M)), {})
