"""JSON by POST: a notice to a webhook, or a message to a service's own API."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import requests

from dq_assets.notify.notice import DeliveryError, Notice

TIMEOUT = 5


def send(url: str, notice: Notice) -> None:
    with posting(url, notice, {"Idempotency-Key": notice["id"]}):
        pass


@contextmanager
def posting(url: str, content: Any, headers: dict[str, str]) -> Iterator[requests.Response]:
    """Yield a 2xx answer, whose body is not read unless it is asked for."""
    headers = {"User-Agent": "dq-assets", **headers}
    try:
        # A redirect would turn the POST into a GET, which would pass for a delivery.
        with requests.post(
            url, json=content, headers=headers, timeout=TIMEOUT, allow_redirects=False, stream=True
        ) as response:
            if not 200 <= (status := response.status_code) < 300:
                raise DeliveryError(f"The endpoint answered with HTTP {status}.", status)
            yield response
    except requests.Timeout:
        raise DeliveryError(f"The endpoint did not answer within {TIMEOUT} seconds.") from None
    except requests.exceptions.SSLError:
        raise DeliveryError("The TLS handshake failed. Check the certificate.") from None
    except requests.ConnectionError:
        raise DeliveryError("The endpoint could not be reached.") from None
