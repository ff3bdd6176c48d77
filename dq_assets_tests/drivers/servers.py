"""Servers that keep what a driver sends them."""

import gzip
import json
import ssl
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from threading import Thread
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlsplit

HOST = "127.0.0.1"


class Certificates:
    """An authority in `ca`, and its certificate for loopback, with the key, in `own`."""

    def __init__(self, authority, folder):
        self.ca, self.own = str(folder / "ca.pem"), str(folder / "own.pem")
        authority.cert_pem.write_to_path(self.ca)
        authority.issue_cert(HOST).private_key_and_cert_chain_pem.write_to_path(self.own)
        self.tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cafile=self.ca)
        self.tls.verify_mode = ssl.CERT_OPTIONAL
        self.tls.load_cert_chain(self.own)


class Call(NamedTuple):
    path: str
    query: dict
    headers: Any
    body: bytes
    has_certificate: bool

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def form(self):
        return dict(parse_qsl(self.body.decode()))


class Server(ThreadingTCPServer):
    daemon_threads = True

    def handle_error(self, *_):
        pass  # Some clients are meant to hang up.


@contextmanager
def listening(handler, **attributes):
    with Server((HOST, 0), handler) as server:
        server.address, server.calls = f"{HOST}:{server.server_address[1]}", []
        vars(server).update(attributes)
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def http_server(answer, certificates=None):
    """`answer` takes a `Call`, and returns a status with bytes or a value for JSON."""
    return listening(_Handler, answer=answer, certificates=certificates)


class _Handler(BaseHTTPRequestHandler):
    def setup(self):
        if certificates := self.server.certificates:
            self.request = certificates.tls.wrap_socket(self.request, server_side=True)
        super().setup()

    def finish(self):
        super().finish()
        with suppress(OSError):
            self.request.close()

    def do_POST(self):
        body, place = self.rfile.read(int(self.headers["Content-Length"] or 0)), urlsplit(self.path)
        body = gzip.decompress(body) if self.headers["Content-Encoding"] == "gzip" else body
        is_known = bool(self.server.certificates and self.request.getpeercert())
        call = Call(place.path, dict(parse_qsl(place.query)), self.headers, body, is_known)
        self.server.calls.append(call)
        status, reply = self.server.answer(call)
        self.send_response(status)
        if not isinstance(reply, bytes):
            reply = json.dumps(reply).encode()
            self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)

    do_GET = do_DELETE = do_POST

    def log_message(self, *_):
        pass
