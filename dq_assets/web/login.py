"""Signing in, through the provider, with a token or by a link, and signing out."""

import json
import logging
from typing import Annotated, Any

from fastapi import APIRouter, Form, HTTPException, Request, Response
from starlette.responses import RedirectResponse

from dq_assets.core.access import Access, Attempt, Person, ProviderError
from dq_assets.store.sessions import Session
from dq_assets.web.access import CALLBACK_PATH, LOGOUT_PATH, START_PATH
from dq_assets.web.authentication import by_cookie, by_person, by_token
from dq_assets.web.credentials import Grant
from dq_assets.web.rendering import render
from dq_assets.web.sessions import LOGIN_PATH
from dq_assets.web.site import Site, ThisSite

router = APIRouter(include_in_schema=False)

_HOME = "/dq/"
_LONGEST_TARGET = 2_000
"""It has to fit in a cookie."""

_log = logging.getLogger(__name__)


@router.get(LOGIN_PATH)
def login_page(request: Request, site: ThisSite, next: str = "", code: str = "") -> Response:
    if code and site.sessions.redeem(code):
        return _admit(request, site, next, Session())
    if by_cookie(site, request):
        return RedirectResponse(_own_page(next), 303)
    if code:
        return _ask(request, site, next, 401, refusal="That link has been used, or has expired.")
    return _ask(request, site, next)


@router.post(LOGIN_PATH)
def sign_in(
    request: Request,
    site: ThisSite,
    token: Annotated[str, Form()] = "",
    next: Annotated[str, Form()] = "",
) -> Response:
    if caller := by_token(site, token):
        return _admit(request, site, next, Session(token=caller.token))
    refusal = "That is not one of this server's tokens."
    return _ask(request, site, next, 401, refusal=refusal, has_tried_token=True)


@router.get(START_PATH)
def go_to_provider(
    request: Request, site: ThisSite, next: str = "", again: bool = False
) -> Response:
    from dq_assets.service.access import provider  # Most servers never need Authlib.

    try:
        url, attempt = provider.begin(_access(site), _url(site, CALLBACK_PATH), asks_again=again)
    except ProviderError as error:
        return _failed(request, site, next, error)
    target = _own_page(next) if len(json.dumps(next)) <= _LONGEST_TARGET else _HOME
    response = RedirectResponse(url, 303)
    # A cookie for each attempt, since several tabs may be signing in.
    response.set_cookie(
        _attempt_cookie(attempt.state),
        site.credentials.issue(Grant.ATTEMPT, json.dumps([target, *attempt])),
        max_age=Grant.ATTEMPT.value,
        path=CALLBACK_PATH,
        httponly=True,
        samesite="lax",
        secure=_has_tls(site),
    )
    return response


@router.get(CALLBACK_PATH)
def return_from_provider(request: Request, site: ThisSite, state: str = "") -> Response:
    kept = site.credentials.content(request.cookies.get(_attempt_cookie(state), ""), Grant.ATTEMPT)
    target, *parts = json.loads(kept) if kept else [_HOME]
    if parts and (attempt := Attempt(*parts)).state == state:
        response = _finish(request, site, target, attempt)
        response.delete_cookie(_attempt_cookie(state), path=CALLBACK_PATH)
        return response
    if by_cookie(site, request):  # They came by the Back button.
        return RedirectResponse(_HOME, 303)
    refusal = "That sign-in took too long, or began in another browser. Try again."
    return _ask(request, site, _HOME, 401, refusal=refusal)


@router.post(LOGOUT_PATH)
def sign_out(request: Request, site: ThisSite) -> Response:
    site.sessions.end(request)
    response = RedirectResponse(LOGIN_PATH, 303)
    response.delete_cookie(site.sessions.cookie_name)
    return response


def _finish(request: Request, site: Site, target: str, attempt: Attempt) -> Response:
    from dq_assets.service.access import provider

    access, answer = _access(site), request.query_params
    if not answer.get("code"):
        cause = answer.get("error_description") or answer.get("error") or "It gave no reason."
        refusal = f"{access.host} did not sign you in: {site.live.last_good.project.explain(cause)}"
        return _ask(request, site, target, 401, refusal=refusal, offers_switch=True)
    try:
        person = provider.finish(access, _url(site, CALLBACK_PATH), attempt, answer["code"])
    except ProviderError as error:
        return _failed(request, site, target, error)
    if by_person(site, person):
        return _admit(request, site, target, Session(person))
    # The cookie may be that of whoever used this browser before.
    site.sessions.end(request)
    return _ask(request, site, target, 403, refusal=_why_not(access, person), offers_switch=True)


def _why_not(access: Access, person: Person) -> str:
    roles = access.editors, access.viewers
    sentences = [f"{person.name} has no role here."]
    if not person.email and any(each.emails or each.domains for each in roles):
        sentences.append(f"{access.host} gave no verified email address.")
    if not person.groups and any(each.groups for each in roles):
        sentences.append(f'{access.host} named no groups in "{access.groups_claim}".')
    return " ".join([*sentences, "Ask whoever runs dq-assets to add you."])


def _failed(request: Request, site: Site, target: str, error: ProviderError) -> Response:
    cause = site.live.last_good.project.explain(error)
    _log.warning("A sign-in failed. %s", cause)
    return _ask(request, site, target, 502, refusal=cause)


def _ask(request: Request, site: Site, target: str, status: int = 200, **outcome: Any) -> Response:
    access = site.live.access()
    # The attempt's cookie must be set under the name that the provider sends people back to.
    way_in = {"provider": access and access.host, "start": access and _url(site, START_PATH)}
    return render(request, "login.html", status, target=_own_page(target), **way_in, **outcome)


def _admit(request: Request, site: Site, target: str, session: Session) -> Response:
    # A session whose cookie is replaced could never be signed out of.
    site.sessions.end(request)
    # Behind a proxy that ends TLS, only base_url, the browser's Origin or the link tells of it.
    scheme = "https" if "tls" in request.query_params else request.url.scheme
    is_secure = request.headers.get("origin", scheme).startswith("https")
    seconds = Grant.SESSION.value
    if session.person:
        seconds, is_secure = _access(site).session, _has_tls(site)
    response = RedirectResponse(_own_page(target), 303)
    response.set_cookie(
        site.sessions.cookie_name,
        site.sessions.start(session, seconds),
        max_age=seconds,
        httponly=True,
        # Strict would ask for a sign-in again on each link from a notice.
        samesite="lax",
        secure=is_secure,
    )
    return response


def _access(site: Site) -> Access:
    if access := site.live.access():
        return access
    raise HTTPException(404, "This server has no provider to sign in through.")


def _url(site: Site, path: str) -> str:
    return site.live.last_good.project.site_url + path


def _has_tls(site: Site) -> bool:
    return _url(site, "").lower().startswith("https:")


def _attempt_cookie(state: str) -> str:
    return f"dq_attempt_{state[:8]}"


def _own_page(target: str) -> str:
    is_own = target.startswith("/") and not target.startswith(("//", "/\\"))
    return target if is_own and target.isprintable() else _HOME
