"""The explorer's pages. Importing a module adds its pages to the router."""

from dq_assets.web.pages import incidents, metrics, overview, reports, tables
from dq_assets.web.pages.visits import router

__all__ = ["incidents", "metrics", "overview", "reports", "router", "tables"]
