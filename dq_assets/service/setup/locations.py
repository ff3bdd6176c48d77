"""The source that `dq init` was given, as it is written in dq.yaml: with no secret in it."""

import os
import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote_plus

from sqlalchemy.engine import make_url

from dq_assets.config.dbt.projects import DbtProject
from dq_assets.config.files import state_folder
from dq_assets.config.nodes import Node
from dq_assets.config.secrets import url_secrets
from dq_assets.config.sources import read_source
from dq_assets.config.writing import Variable
from dq_assets.core.errors import DqError
from dq_assets.core.names import words
from dq_assets.warehouse.files.listing import FileListing


class Location(NamedTuple):
    name: str
    key: str
    """`url`, `files` or `dbt`."""
    written: str
    variable: str | None = None
    """Stands for a URL that holds a secret."""


def locate(given: str, folder: Path) -> Location:
    """`given` is relative to the working folder, and the result to `folder`."""
    given = given.strip()
    if reference := re.fullmatch(r"\$\{(\w+)\}|\$(\w+)", given):
        variable = reference[1] or reference[2]
        if not os.environ.get(variable):
            raise DqError(f"The environment variable {variable} is not set.")
        found = locate(os.environ[variable], folder)
        return found._replace(written=Variable(f"${{{variable}}}"), variable=None)
    source = read_source(Node(given, "dq init", 0, "URL"), Path.cwd())
    if source.files:
        return Location(_name(FileListing(source.files).name), "files", _near(source.files, folder))
    url = make_url(source.url)
    database = url.database or ""
    is_file = url.get_backend_name() in ("sqlite", "duckdb") and os.path.isfile(database)
    name = _name(Path(database).stem if is_file else database.partition("/")[0])
    if url.password or url_secrets(given) or "pwd=" in unquote_plus(given).lower():
        holders = (key for key, value in sorted(os.environ.items()) if value == given)
        variable = next(filter(str.isidentifier, holders), f"{name.upper()}_URL")
        while os.environ.get(variable, given) != given:
            variable = f"DQ_{variable}"
        return Location(name, "url", Variable(f"${{{variable}}}"), variable)
    if is_file:
        path = _near(database, folder)
        is_bare = "://" not in given
        return Location(name, "url", path if is_bare else str(url.set(database=path)))
    return Location(name, "url", given)


def locate_dbt(given: str, config: Path) -> Location:
    """A source that takes its connection from the project's profile."""
    project = DbtProject(
        Node(given, "dq init", 0, "--dbt"), Path.cwd(), config, state_folder(config)
    )
    return Location(
        _name(project.name), "dbt", _near(os.path.abspath(os.path.expanduser(given)), config.parent)
    )


def _name(text: str) -> str:
    name = text.lower() if re.fullmatch(r"[A-Za-z]\w{0,60}", text, re.ASCII) else ""
    return name or "_".join(filter(str.isascii, words(text)))[:60] or "warehouse"


def _near(path: str, folder: Path) -> str:
    """Write a path in or beside the project's folder as relative, so that both can move."""
    relative = os.path.relpath(path, folder)
    return Path(path if relative.startswith(os.path.join("..", "..")) else relative).as_posix()
