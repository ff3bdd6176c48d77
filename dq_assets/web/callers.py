"""Who made a request, as the access control found."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from dq_assets.core.access import CALLER_KEY, STRANGER, Caller


def caller_of(request: HTTPConnection) -> Caller:
    caller: Caller = request.scope.get(CALLER_KEY, STRANGER)
    return caller


ThisCaller = Annotated[Caller, Depends(caller_of)]
