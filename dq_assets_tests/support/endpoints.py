"""HTTP and SMTP servers on the loopback interface, which keep what they are sent."""

import json
import ssl
import threading
from contextlib import contextmanager
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer

from dq_assets_tests.support.processes import free_port


class _Server(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.address = f"127.0.0.1:{self.server_address[1]}"
        self.received = []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Webhook(_Server):
    """Answers with `status`, once `gate` is set. `tried` has the refused requests too."""

    def __init__(self):
        super().__init__(_Post)
        self.url = f"http://{self.address}/hook/s3cr3t-t0ken"
        self.status, self.tried, self.calls = 200, [], []
        self.answer = lambda body: b"ok"
        self.gate, self.is_called = threading.Event(), threading.Event()
        self.gate.set()

    @property
    def events(self):
        return [notice["event"] for notice in self.received]

    def heard(self):
        """Return each notice's event and subject. One sent again after a crash has the same id."""
        unique = {notice["id"]: notice for notice in self.received}
        return sorted((each["event"], each["title"].split(": ")[1]) for each in unique.values())


class _Post(BaseHTTPRequestHandler):
    def do_POST(self):
        length = int(self.headers["Content-Length"])
        if len(content := self.rfile.read(length)) < length:
            return  # The sender was killed.
        server, body = self.server, json.loads(content)
        server.tried.append(body)
        server.calls.append((self.path, self.headers["Authorization"]))
        server.is_called.set()
        server.gate.wait(30)
        if server.status == 200:
            server.received.append(body)
        self.send_response(server.status)
        answer = server.answer(body)
        self.send_header("Content-Length", str(len(answer)))
        self.end_headers()
        self.wfile.write(answer)

    def log_message(self, *_):
        pass


@contextmanager
def mail_server(authority, password):
    """Yield the port and the messages of a server that insists on STARTTLS and a password."""
    from aiosmtpd.controller import Controller
    from aiosmtpd.smtp import AuthResult

    received, port = [], free_port()

    class Handler:
        async def handle_DATA(self, server, session, envelope):
            received.append(message_from_bytes(envelope.content, policy=policy.default))
            return "250 OK"

    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    server = Controller(
        Handler(),
        "127.0.0.1",
        port,
        server_hostname="localhost",
        tls_context=tls,
        require_starttls=True,
        auth_required=True,
        authenticator=lambda *given: AuthResult(
            success=given[-1].password.decode() == password, handled=False
        ),
    )
    server.start()
    try:
        yield port, received
    finally:
        server.stop()
