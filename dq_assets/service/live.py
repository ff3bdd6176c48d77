"""A workspace for a process that outlives edits to the configuration."""

import threading
import time

from dq_assets.core.access import Access
from dq_assets.core.errors import DqError
from dq_assets.service.workspace import ConfigPath, Workspace, file_stamps
from dq_assets.store import StoreError
from dq_assets.store import series as series_store


class LiveWorkspace:
    def __init__(self, config: ConfigPath = None) -> None:
        self._lock = threading.Lock()
        self.last_good = _open(config)
        """What was in force before any mistake that the file now has."""
        self._tried: object = None

    def get(self) -> Workspace:
        """Return the workspace as now configured. While the file is broken, raise its error."""
        with self._lock:
            if self.last_good.is_stale():
                edited = _open(self.last_good.project.path)
                self.last_good.store.close()
                self.last_good = edited
            return self.last_good

    def access(self) -> Access | None:
        """Return who may sign in. Every request asks, so a broken file is read only once."""
        stamps = file_stamps(self.last_good.project)
        if stamps != self._tried:
            try:
                self.get()
            except StoreError:
                raise
            except DqError:
                pass
            self._tried = stamps
        return self.last_good.project.access

    def layout_version(self) -> str:
        """Return text that changes when series are added or gain earlier partitions."""
        with self.get().store.read() as db:
            return series_store.layout_version(db)


def _open(config: ConfigPath) -> Workspace:
    workspace = Workspace(config)
    workspace.register(workspace.project.select(), time.time())
    return workspace
