"""`dq serve`, and the link that signs a browser in to it."""

import shlex
import sys
from collections.abc import Callable
from typing import Any

import click

from dq_assets.cli.options import command, config_path, open_workspace
from dq_assets.core.access import is_loopback
from dq_assets.service.live import LiveWorkspace
from dq_assets.web.credentials import Credentials

_REACHED_AT = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}


def address_options(function: Callable[..., Any]) -> Callable[..., Any]:
    host = click.option(
        "--host",
        default="127.0.0.1",
        show_default=True,
        help="The address to listen on; 0.0.0.0 for all.",
    )
    port = click.option("--port", type=click.IntRange(1, 65535), default=3000, show_default=True)
    return host(port(function))


@command
@address_options
def serve(host: str, port: int) -> None:
    run_server(config_path(), host, port)


@command
def login() -> None:
    from dq_assets.web.sessions import sign_in_link

    workspace = open_workspace()
    click.echo(sign_in_link(workspace.store, workspace.project.site_url))


def run_server(config: str | None, host: str, port: int, *, is_demo: bool = False) -> None:
    from dq_assets.orchestration.serving import server
    from dq_assets.service.notifying.load_errors import LoadErrorWatch
    from dq_assets.web.app import create_app
    from dq_assets.web.sessions import sign_in_link

    live = LiveWorkspace(config)
    project = live.get().project
    credentials = Credentials(project.home)
    name = _REACHED_AT.get(host, host)
    url = f"http://{f'[{name}]' if ':' in name else name}:{port}"

    def announce() -> None:
        click.echo(f"Explorer  {url}/dq/\nDagster   {url}/\nAPI       {url}/api/")
        if project.access:
            click.echo(f"Sign in   {project.site_url}/dq/ through {project.access.host}")
        elif not (is_demo and is_loopback(host)):
            # Whatever is not a terminal may be a log, which more people read than may sign in.
            link = sign_in_link(live.last_good.store, url) if sys.stdout.isatty() else None
            words = "dq login" + (f" --config {shlex.quote(config)}" if config else "")
            advice = f"`{words}` prints a link that signs in once."
            click.echo(f"Sign in   {link}\n          {advice}" if link else f"Sign in   {advice}")
        click.echo(f"The API token is in {credentials.place}\nCtrl-C stops it.")

    server.serve(
        project,
        host,
        port,
        lambda dagster_app: create_app(live, credentials, host, dagster_app, is_demo=is_demo),
        announce,
        version=live.layout_version,
        live=live,
        on_listening=lambda: live.last_good.note_served_at(url),
        on_problem=LoadErrorWatch(live).see,
    )
