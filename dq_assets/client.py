"""A client of the API, for pipelines: triggers, incidents and mutes."""

import os
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal
from urllib.parse import quote

import requests

from dq_assets.core.errors import DqError
from dq_assets.core.text import plural

_REQUEST_SECONDS = 30


@dataclass(frozen=True)
class Trigger:
    source: str
    uuid: str
    status: str
    """`pending`, `completed`, `paused` or `failed`."""
    incidents: int
    ignored: bool
    """It repeats an earlier trigger, and changed no point."""
    reply: dict[str, Any] = field(repr=False)
    """All that the API answered."""

    @property
    def passed(self) -> bool:
        """Paused metrics hold nothing up, as with `dq trigger --wait`."""
        return self.status in ("completed", "paused") and not self.incidents


class ApiError(DqError):
    """A request was refused or, with no `status`, not answered."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


class GateError(DqError):
    """A trigger did not pass."""

    def __init__(self, message: str, trigger: Trigger | None = None) -> None:
        super().__init__(message)
        self.trigger = trigger


class Client:
    """Triggers collection on a `dq serve`, and waits for the verdict.

    Example:
        client = Client("http://127.0.0.1:3000")  # The token is $DQ_API_TOKEN unless given.
        client.wait(client.trigger("shop", tables=["orders"]))  # Raises unless it passes.
    """

    def __init__(
        self,
        url: str = "http://127.0.0.1:3000",
        token: str | None = None,
        workspace: str = "default",
    ) -> None:
        self._token = (token or os.environ.get("DQ_API_TOKEN", "")).strip()
        if not self._token or not self._token.isprintable():
            raise DqError(
                "The client needs an API token: pass token=, or set DQ_API_TOKEN. "
                "On the server, `dq token create NAME --role editor` makes one."
            )
        if not url.lower().startswith(("http://", "https://")):
            raise DqError("The client's url must begin with http:// or https://.")
        self._url = url.rstrip("/")
        self._workspace = workspace

    def trigger(
        self,
        source: str,
        *,
        tables: str | Iterable[str] = (),
        metrics: str | Iterable[str] = (),
        id: str = "",
    ) -> Trigger:
        """Trigger by name or UUID. Repeating an `id` adds any new targets to its trigger."""
        body = {"tableUuids": _listed(tables), "metricUuids": _listed(metrics), "userDefinedId": id}
        return self._call("POST", source, json=body)

    def status(self, source: str, *, uuid: str = "", id: str = "") -> Trigger:
        """Return a trigger as it stands now, by its UUID or by the id you gave it."""
        return self._call("GET", source, params={"triggerUuid": uuid, "userDefinedId": id})

    def wait(
        self, trigger: Trigger, *, timeout: float = 1800, poll: float = 1, check: bool = True
    ) -> Trigger:
        """Return a trigger once it has a verdict, waiting out a restart of the server.

        Raises `GateError` after `timeout` seconds and, with `check`, unless the trigger passed.
        """
        deadline, trouble = time.monotonic() + timeout, ""
        while trigger.status == "pending":
            left = deadline - time.monotonic()
            if left <= 0:
                message = f"Trigger {trigger.uuid} has no verdict after {timeout:g} s.{trouble}"
                raise GateError(message, trigger)
            time.sleep(min(poll, left))
            try:
                trigger, trouble = self.status(trigger.source, uuid=trigger.uuid), ""
            except ApiError as error:
                if error.status not in (None, 429, 502, 503, 504):
                    raise
                trouble = f" {error}"
        if check and not trigger.passed:
            raise GateError(f"Trigger {trigger.uuid} did not pass. {_faults(trigger)}", trigger)
        return trigger

    def incidents(self, **filters: str | int | list[str]) -> list[dict[str, Any]]:
        """List groups of incidents, the newest first, by the filters of the API."""
        return list(self._request("GET", "incidents", params=filters))

    def incident(self, incident: int) -> dict[str, Any]:
        """Return the group that an incident belongs to, with its timeline."""
        return dict(self._request("GET", f"incidents/{incident:d}"))

    def act(
        self,
        incident: int,
        action: Literal["acknowledge", "close", "accept", "reject", "assign", "unassign"],
        **options: str | int | bool,
    ) -> dict[str, Any]:
        """Act on an incident's group, with what the API takes: `note`, `by`, `to` and more."""
        path = f"incidents/{incident:d}/{quote(action, safe='')}"
        return dict(self._request("POST", path, json=options))

    def mute(
        self, select: str | Iterable[str], duration: str | None = None, **options: str
    ) -> dict[str, Any]:
        """Hold back alarms for a `duration` such as "2h", or `until` a time; with `note`, `by`."""
        body = {"select": _listed(select), "for": duration, **options}
        return dict(self._request("POST", "mutes", json=body))

    def mutes(self, **filters: str | bool) -> list[dict[str, Any]]:
        """List the mutes in force and the upcoming ones, by the filters of the API."""
        return list(self._request("GET", "mutes", params=filters))

    def unmute(self, mute: int | str, by: str | None = None) -> dict[str, Any]:
        """Lift a mute by its id."""
        path = f"mutes/{quote(str(mute), safe='')}/lift"
        return dict(self._request("POST", path, json={"by": by}))

    def _call(self, method: str, source: str, **content: Any) -> Trigger:
        workspace, quoted = quote(self._workspace, safe=""), quote(source, safe="")
        path = f"ws/{workspace}/sources/{quoted}/trigger"
        reply = self._request(method, path, "triggerStatus", **content)
        status, incidents = (reply["triggerStatus"][key] for key in ("status", "incidentsCount"))
        return Trigger(source, reply["triggerUuid"], status, incidents, reply["ignored"], reply)

    def _request(self, method: str, path: str, required: str = "", **content: Any) -> Any:
        url = f"{self._url}/api/v1/{path}"
        try:
            response = requests.request(
                method, url, auth=self._sign, timeout=_REQUEST_SECONDS, **content
            )
        except requests.RequestException as error:
            raise ApiError(f"{self._url} did not answer ({type(error).__name__}).") from error
        with suppress(ValueError, LookupError, TypeError):
            reply = response.json()
            if not response.ok:
                raise ApiError(reply["detail"], response.status_code)
            if not required or reply[required]:
                return reply
        message = f"{self._url} answered {response.status_code}, but not as dq-assets does."
        raise ApiError(message, response.status_code)

    def _sign(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        # As a plain header, it would be replaced by an entry in ~/.netrc.
        request.headers["Authorization"] = f"Bearer {self._token}"
        return request


def _listed(names: str | Iterable[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _faults(trigger: Trigger) -> str:
    return " ".join(
        f"{each['metric']}: {each['error'] or plural(each['incidentsCount'], 'incident') + '.'}"
        for each in trigger.reply["triggerStatus"]["metricStatuses"]
        if each["error"] or each["incidentsCount"]
    )
