"""The explorer's pages. Importing a module adds its pages to the router."""

from dq_assets.web.pages import incidents, metrics, mutes, overview, reports, tables
from dq_assets.web.pages.visits import router

__all__ = ["incidents", "metrics", "mutes", "overview", "reports", "router", "tables"]
