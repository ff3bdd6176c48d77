"""What every page shares: one configuration, one moment, and one state of the store."""

from collections.abc import Callable, Sequence
from functools import partial, wraps
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response

from dq_assets.service.muting.mutes import Mutes
from dq_assets.service.viewing import charts
from dq_assets.service.viewing.remedies import remedy
from dq_assets.web.rendering import render
from dq_assets.web.site import ThisSite

router = APIRouter(prefix="/dq", include_in_schema=False)

PER_PAGE = 40
HIGHLIGHTS = 6

PageNumber = Annotated[int, Query(ge=1, le=10_000)]
_View = Callable[..., Response]


class Page:
    """One page of a long list."""

    def __init__(self, every: Sequence[Any], number: int, size: int = PER_PAGE) -> None:
        # Lists shrink while people read them, so a page past the end shows the last one.
        self.previous = min(number - 1, max(len(every) - 1, 0) // size)
        self.every, self.first = every, self.previous * size
        self.items = every[self.first : self.first + size]
        self.next = self.previous + 2 if self.first + size < len(every) else 0


class Visit:
    def __init__(self, request: Request, site: ThisSite) -> None:
        self.request = request
        self.workspace, self.mistake = site.view()
        self.now = site.clock()
        self.edition = self.workspace.stamps, bool(self.mistake)
        """It changes with any edit to the configuration."""

    def show(self, template: str, **values: Any) -> Response:
        project = self.workspace.project
        values |= {"project": project, "mistake": self.mistake, "now": self.now}
        values["remedy"] = partial(remedy, self.workspace.config, is_broken=bool(self.mistake))
        with self.workspace.store.read() as db:
            values["mutes"] = Mutes(project, db, self.now)
            values["points"] = charts.LatestPoints(db, project)
            return render(self.request, template, **values)


ThisVisit = Annotated[Visit, Depends()]


def page_at(path: str) -> Callable[[_View], _View]:
    """Serve a function that takes a `visit`. All that it reads is of one state of the store."""

    def add(view: _View) -> _View:
        @wraps(view)
        def of_one_state(visit: Visit, **arguments: Any) -> Response:
            with visit.workspace.store.snapshot():
                return view(visit, **arguments)

        return router.get(path)(of_one_state)

    return add
