"""A small OpenID Connect provider on loopback, which can be made to misbehave."""

import json
import secrets
import threading
import time
from base64 import b64decode, urlsafe_b64encode
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from joserfc import jwt
from joserfc.jwk import ECKey

CLIENT_ID, SECRET = "dq-assets", "Zq7planted/secret+of the client"


def new_key():
    return ECKey.generate_key("P-256", {"kid": "first"})


def account(email, *groups, **claims):
    return {"sub": email[:4], "email": email, "email_verified": True, "groups": groups} | claims


class Provider(ThreadingHTTPServer):
    request_queue_size = 32

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.key = self.signing_key = new_key()
        self.codes, self.user_info, self.token_error = {}, {}, None
        self.gate, self.asked = threading.Event(), []
        self.gate.set()
        self.client = [CLIENT_ID, SECRET]
        self.metadata = {
            "issuer": self.url,
            "authorization_endpoint": f"{self.url}/authorize",
            "token_endpoint": f"{self.url}/token",
            "userinfo_endpoint": f"{self.url}/userinfo",
            "jwks_uri": f"{self.url}/keys",
            "id_token_signing_alg_values_supported": ["ES256"],
        }
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def approve(self, url, claims, user_info=None):
        """Sign someone in at the URL that a browser was sent to. Return where it is sent back."""
        asked, code = dict(parse_qsl(urlsplit(url).query)), secrets.token_hex(8)
        self.codes[code], self.user_info = (asked, claims), user_info or claims
        return f"{asked['redirect_uri']}?{urlencode({'code': code, 'state': asked['state']})}"

    def exchange(self, form, authorization):
        basic = b64decode(authorization.removeprefix("Basic ")).decode()
        client = [*map(unquote, basic.split(":"))] if basic else None
        if (client or [form.get("client_id"), form.get("client_secret")]) != self.client:
            return 401, {"error": "invalid_client"}
        asked, claims = self.codes.pop(form["code"], ({}, {}))
        proof = urlsafe_b64encode(sha256(form["code_verifier"].encode()).digest()).decode()
        if self.token_error or proof.rstrip("=") != asked.get("code_challenge"):
            return 400, {"error": "invalid_grant", "error_description": self.token_error}
        now = int(time.time())
        usual = {"iss": self.url, "aud": CLIENT_ID, "iat": now, "exp": now + 60}
        claims = usual | {"nonce": asked["nonce"]} | claims
        signed = jwt.encode({"alg": "ES256", "kid": "first"}, claims, self.signing_key)
        return 200, {
            "access_token": "a",
            "token_type": "Bearer",
            "expires_in": 60,
            "id_token": signed,
        }


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        self.server.gate.wait(30)
        pages = {
            "/.well-known/openid-configuration": self.server.metadata,
            "/keys": {"keys": [self.server.key.as_dict(private=False)]},
            "/userinfo": self.server.user_info,
        }
        self._answer(200 if self.path in pages else 404, pages.get(self.path))

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        self._answer(*self.server.exchange(form, self.headers.get("Authorization", "")))

    def _answer(self, status, content):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(content).encode())

    def log_message(self, *_):
        pass
