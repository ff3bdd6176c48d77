"""The list of mutes."""

from fastapi import Response

from dq_assets.service.muting.mutes import load_mutes
from dq_assets.web.pages.visits import Page, PageNumber, ThisVisit, page_at


@page_at("/mutes")
def mute_list(visit: ThisVisit, page: PageNumber = 1) -> Response:
    listed = load_mutes(visit.workspace, visit.now).listed(past=True)
    return visit.show("mutes.html", page=Page(listed, page))
