"""The whole server: our routes beside Dagster's, behind one access control."""

import time
from collections.abc import Callable
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from dq_assets.core.errors import DqError
from dq_assets.service.live import LiveWorkspace
from dq_assets.web import (
    health_api,
    incident_api,
    login,
    metric_api,
    mute_api,
    pages,
    preview_api,
    prometheus,
    rendering,
    report_api,
    trigger_api,
)
from dq_assets.web.access import STATIC_PREFIX, AccessControl, with_headers
from dq_assets.web.credentials import Credentials
from dq_assets.web.errors import documented, explain, json_error
from dq_assets.web.limits import MAX_BODY, MAX_DAGSTER_BODY, BodyLimit
from dq_assets.web.site import Site

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'"
)


def create_app(
    live: LiveWorkspace,
    credentials: Credentials,
    bind: str,
    dagster_app: ASGIApp,
    clock: Callable[[], float] = time.time,
    *,
    is_demo: bool = False,
) -> ASGIApp:
    """`bind` is the address that is listened on. On loopback, the demo needs no sign-in."""
    site = Site(live, credentials, clock)
    ours = BodyLimit(_our_app(site), MAX_BODY)
    dagster = BodyLimit(dagster_app, MAX_DAGSTER_BODY)

    async def dispatch(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and f"{scope['path']}/".startswith(("/dq/", "/api/")):
            # No redirect: clients drop the body or the token when they follow one.
            path = scope["path"].removesuffix("/")
            caching = "no-cache" if path.startswith(STATIC_PREFIX) else "no-store"
            headers = {"Content-Security-Policy": _POLICY, "Cache-Control": caching}
            await ours({**scope, "path": path}, receive, with_headers(send, headers))
        else:
            await dagster(scope, receive, send)

    return AccessControl(dispatch, site, bind, is_demo)


def _our_app(site: Site) -> FastAPI:
    app = FastAPI(
        title="dq-assets",
        version=version("dq-assets"),
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        responses=documented(401, 403, 404, 413, 422, 503),
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.site = site
    for module in (
        trigger_api,
        health_api,
        metric_api,
        mute_api,
        preview_api,
        incident_api,
        report_api,
        prometheus,
        pages,
        login,
    ):
        app.include_router(module.router)
    app.mount(STATIC_PREFIX.rstrip("/"), StaticFiles(packages=[("dq_assets.web", "static")]))
    bearer = {"bearer": {"type": "http", "scheme": "bearer"}}
    generate = app.openapi

    def openapi() -> dict[str, Any]:
        schema = generate()
        schema["components"]["securitySchemes"] = bearer
        return {**schema, "security": [{"bearer": []}]}

    app.openapi = openapi  # type: ignore[method-assign]

    def refuse(request: Request, error: Exception) -> Response:
        refusal = explain(error)
        cause = site.live.last_good.project.redact(refusal.detail)
        if request.scope["path"].startswith("/dq"):
            return rendering.error_page(request, refusal.status_code, cause)
        return json_error(refusal.status_code, cause, refusal.headers)

    for kind in (HTTPException, RequestValidationError, DqError, Exception):
        app.add_exception_handler(kind, refuse)
    return app
