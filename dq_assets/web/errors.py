"""Refusals: JSON with a cause."""

from collections.abc import Mapping, Sequence
from typing import Any

from fastapi.exceptions import RequestValidationError
from pydantic import create_model
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from dq_assets.core.errors import ConflictError, DqError, NotFoundError
from dq_assets.store import StoreError

VIEWERS_ONLY_LOOK = "You are a viewer, and that takes an editor."
_MEANINGS = {
    401: "The token is missing, wrong, expired or revoked.",
    403: "It takes an editor, or came from another website or under an unknown host name.",
    404: "Something that the request names does not exist.",
    409: "The request conflicts with an earlier one.",
    413: "The body is too large.",
    422: "The request is malformed.",
    429: "Too many triggers. See Retry-After.",
    503: "The configuration is broken, or the store or a warehouse is away.",
}
_STATUSES = {NotFoundError: 404, ConflictError: 409, StoreError: 503}
_FAULTS_NAMED = 5
_REFUSAL = create_model("Problem", detail=(str, ...))


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": _REFUSAL, "description": _MEANINGS[status]} for status in statuses}


def json_error(status: int, cause: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    challenge = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    # lightctl gets a new access token only on seeing this code.
    code = {"code": "token_not_valid"} if status == 401 else {}
    return JSONResponse({"detail": cause, **code}, status, {**challenge, **(headers or {})})


def explain(error: Exception) -> HTTPException:
    """Give an error its status and its cause."""
    match error:
        case HTTPException():
            return error
        case RequestValidationError():
            return HTTPException(422, _describe(error.errors()))
        case DqError():
            return HTTPException(_STATUSES.get(type(error), 422), str(error))
    return HTTPException(500, "Something went wrong here. The server's log has the cause.")


def _describe(faults: Sequence[Any]) -> str:
    return " ".join(
        f"{'.'.join(map(str, fault['loc'])) or 'body'}: {fault['msg']}."
        for fault in faults[:_FAULTS_NAMED]
    )
