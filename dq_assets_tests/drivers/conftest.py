"""Each optional driver's own network code, against a small server on loopback.

Cloud drivers look for credentials and platforms at metadata addresses. That is turned off here,
every test gives credentials of its own, and no connection can leave the machine.
"""

import os
import socket

import pytest
import trustme

from dq_assets_tests.drivers.servers import HOST, Certificates

SETTINGS = {
    "AWS_EC2_METADATA_DISABLED": "true",
    "AWS_CONFIG_FILE": os.devnull,
    "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
    "NO_GCE_CHECK": "true",
    "SNOWFLAKE_DISABLE_MINICORE": "true",
    "NO_PROXY": "*",
    "no_proxy": "*",
}


@pytest.fixture(autouse=True)
def _only_loopback(monkeypatch):
    strays, look_up, connect = [], socket.getaddrinfo, socket.socket.connect

    def checked(host):
        if host not in (HOST, "localhost", "::1"):
            strays.append(host)
            raise OSError(f"{host} is not on loopback")
        return host

    for name, value in SETTINGS.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(
        socket, "getaddrinfo", lambda host, *a, **k: look_up(checked(host), *a, **k)
    )
    monkeypatch.setattr(socket.socket, "connect", lambda s, to: checked(to[0]) and connect(s, to))
    yield
    assert not strays


@pytest.fixture(scope="session")
def certificates(tmp_path_factory):
    return Certificates(trustme.CA(), tmp_path_factory.mktemp("certificates"))
