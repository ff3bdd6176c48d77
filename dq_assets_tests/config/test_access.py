"""The settings of sign-in."""

import pytest
from click.testing import CliRunner

from dq_assets.cli import dq

FILE = """\
base_url: https://dq.example.com
access:
  issuer: https://login.example.com
  client_id: dq-assets
  client_secret: Zq7planted-secret
  editors: {emails: [lead@example.com]}
sources: {shop: shop.db}
"""


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("https://login", "http://login", "3: issuer: expected a URL that starts with https"),
        ("login.example.com", "a.example/.well-known/openid", "3: issuer: give only the part"),
        ("  client_id: dq-assets\n", "", '2: access: "client_id" is missing'),
        ("client_secret", "client_secrt", '5: unknown setting "client_secrt"'),
        ("Zq7planted-secret", "[Zq7planted-secret]", "5: client_secret: expected a single value"),
        ("editors: {emails: [lead@example.com]}", "session: 1h", "2: access: nobody could sign in"),
        ("{emails: [lead@example.com]}", "[lead@example.com]", "6: editors: say which kind"),
        ("lead@example.com", '"*@example.com"', '6: emails: "*@example.com" is not one email'),
        ("emails: [lead@example.com]", 'domains: "*"', '6: domains: "*" is not a domain'),
        ("  editors", "  session: 8d\n  editors", "6: session: expected at most 7d"),
        ("base_url: https://dq.example.com", "", '1: access: set "base_url" too'),
        ("dq.example.com", "example.com/quality", "1: base_url: dq serve must be at the root"),
    ],
)
def test_a_mistake_is_located(refusal, old, new, expected):
    message = refusal(FILE.replace(old, new))
    assert message.startswith(f"dq.yaml:{expected}"), message
    assert "Zq7planted" not in message


def test_the_secret_is_struck_and_a_collector_can_do_without_it(load):
    project = load(FILE)
    assert "Zq7planted" not in repr(project) + project.redact("It is Zq7planted-secret.")
    assert load(FILE.replace("Zq7planted-secret", "${DQ_UNSET:-}")).access.client_secret is None


def test_a_pull_request_needs_no_variable_and_sees_who_gains_a_role(write):
    text = FILE
    for n, value in enumerate(
        ("https://dq.example.com", "https://login.example.com", "Zq7planted-secret")
    ):
        text = text.replace(value, f"${{DQ_UNSET_{n}}}")
    old = write(text, "old/dq.yaml")
    new = write(text.replace("{emails: [lead@example.com]}", "{domains: example.com}"))
    checked = CliRunner().invoke(dq, ["validate", "--offline", "-c", str(new)])
    assert (checked.exit_code, "DQ_UNSET_2 is not checked" in checked.output) == (0, True)
    assert (
        "  access  editors\n" in CliRunner().invoke(dq, ["diff", str(old), "-c", str(new)]).output
    )
