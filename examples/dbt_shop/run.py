"""Runs the pipeline on a good load and on a doubled one, and prints what dq makes of each.

    make demo-dbt

Afterwards, `dagster dev` in this folder serves the same project.
"""

import json
import os
import shutil
import subprocess
import sys
from contextlib import redirect_stdout
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread


class Channel(BaseHTTPRequestHandler):
    """Stands in for Slack."""

    def do_POST(self) -> None:
        notice = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        print(f"\nNotice: {notice['title']}\n{notice['text']}")
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_: object) -> None:
        pass


def run_pipeline(title: str, twice: bool) -> None:
    from definitions import defs  # Only now is there a manifest.

    print(f"\n{title}")
    config = {
        "ops": {"raw__orders": {"config": {"twice": twice}}},
        "loggers": {"console": {"config": {"log_level": "CRITICAL"}}},
    }
    job = defs.resolve_job_def("pipeline")
    with open(os.devnull, "w") as nowhere, redirect_stdout(nowhere):  # dbt's own log
        result = job.execute_in_process(config, raise_on_error=False)
    built = {
        event.asset_key.to_user_string() for event in result.get_asset_materialization_events()
    }
    for name in ("raw/orders", "stg_orders", "fct_orders", "revenue", "export"):
        print(f"  {name:12}{'built' if name in built else 'STOPPED'}")
    for check in result.get_asset_check_evaluations():
        print(f"  The gate {'passed' if check.passed else 'failed'}: {check.description}")
    # In a deployment, the sensor of metrics.py does this after each build.
    tables = [name.replace("/", ".") for name in built - {"export"}]
    subprocess.run(["dq", "trigger", "--wait", *tables], stdout=subprocess.DEVNULL, check=False)


def main() -> None:
    os.chdir(Path(__file__).parent)
    shutil.rmtree(".dq", ignore_errors=True)
    channel = HTTPServer(("127.0.0.1", 0), Channel)
    Thread(target=channel.serve_forever, daemon=True).start()
    for name in ("DQ_CONFIG", "DQ_HOME", "DQ_STORE_URL"):  # Keep out of any real store.
        os.environ.pop(name, None)
    os.environ["SHOP_WEBHOOK"] = f"http://127.0.0.1:{channel.server_port}/"
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(["dbt", "parse", "--quiet"], cwd="transform", check=True)
    run_pipeline("A good load", twice=False)
    run_pipeline("Yesterday's orders are loaded twice", twice=True)


if __name__ == "__main__":
    main()
