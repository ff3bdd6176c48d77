"""A real nginx on loopback."""

import os
import shutil
import ssl
from contextlib import contextmanager, suppress

import httpx2
import trustme

from dq_assets_tests.support.needs import need
from dq_assets_tests.support.processes import eventually, free_port, running


@contextmanager
def nginx(folder, upstream, has_tls, port=None, has_websockets=False):
    """Yield a client of a proxy that has `proxy_pass`, and perhaps TLS and websockets."""
    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    need(program, "nginx is not installed")
    port, kinds = port or free_port(), ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    authority, trust = trustme.CA(), ssl.create_default_context()
    authority.configure_trust(trust)
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(folder / "pem")
    tls = "ssl; ssl_certificate pem; ssl_certificate_key pem" * has_tls
    upgrade = "proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;"
    location = f"proxy_pass {upstream};" + f" proxy_http_version 1.1; {upgrade}" * has_websockets
    url = f"{'https' if has_tls else 'http'}://127.0.0.1:{port}"
    (folder / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid nginx.pid; events {{}}
        http {{
            access_log access.log; {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
            server {{ listen 127.0.0.1:{port} {tls}; location / {{ {location} }} }}
        }}""")
    command = [program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    with (
        running(command, folder / "nginx.log"),
        httpx2.Client(base_url=url, verify=trust, trust_env=False, timeout=60) as http,
    ):

        def answers():
            with suppress(httpx2.ConnectError):
                return http.get("/dq/login").is_success

        eventually(answers)
        yield http
