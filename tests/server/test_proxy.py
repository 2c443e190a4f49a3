"""The nginx configuration in the docs, run as written but for its addresses and certificate."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest
import requests

from tests.server.client import PASSWORD, submit
from tests.server.process import ROOT, free_port, running_server, wait_until

NGINX = shutil.which("nginx", path=os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))
CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=localhost"
    " -addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem"
)
MAIN_CONFIGURATION = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; scgi_temp_path scgi; uwsgi_temp_path uwsgi;
    include site.conf;
}
"""

pytestmark = [
    pytest.mark.skipif(not NGINX, reason="This test needs nginx. On Debian or Ubuntu: apt install nginx"),
    pytest.mark.database_independent,
]


@contextmanager
def running_nginx(folder, port, server):
    site = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text("utf-8"), re.DOTALL)[1]
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace("http://127.0.0.1:8000", server.url)
    (folder / "site.conf").write_text(re.sub(r"/etc/letsencrypt/\S+/", "", site))
    (folder / "nginx.conf").write_text(MAIN_CONFIGURATION)
    subprocess.run(CERTIFY.split(), cwd=folder, check=True, capture_output=True)

    def listening():
        assert nginx.poll() is None
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            wait_until(listening)
            yield
        finally:
            nginx.terminate()


def test_signing_in_and_live_updates_work_through_nginx(tmp_path, monkeypatch):
    port = free_port()
    url = f"https://localhost:{port}"
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "fullchain.pem"))
    with running_server(env={"WOUNDBOOK_URL": url}) as server, running_nginx(tmp_path, port, server):
        gm, browser = server.account(), requests.Session()
        gm.url = url
        home = submit(browser, f"{url}/accounts/sign-in/", username=gm.name, password=PASSWORD)
        assert home.url == f"{url}/"
        assert "max-age=31536000" in home.headers["Strict-Transport-Security"]
        assert all(cookie.secure for cookie in browser.cookies)

        campaign = gm.post("campaigns/", name="Caravan", ruleset="injury_points")
        assert gm.post(f"campaigns/{campaign['id']}/invites/")["url"].startswith(url)
        with browser.get(f"{url}/c/{campaign['id']}/live/", stream=True, timeout=10) as stream:
            events = (line for line in stream.iter_lines(None) if line.startswith(b"data:"))
            assert next(events) == b"data: changed"
            gm.post(f"campaigns/{campaign['id']}/characters/", name="Barney")
            assert next(events) == b"data: changed"


def test_only_the_named_proxy_is_believed():
    env = {"WOUNDBOOK_URL": "https://localhost", "WOUNDBOOK_PROXY": "192.0.2.1"}
    with running_server(env=env) as server:
        claim = {"X-Forwarded-Proto": "https"}
        reply = requests.get(f"{server.url}/accounts/sign-in/", headers=claim, allow_redirects=False)
    assert (reply.status_code, reply.headers["Location"]) == (301, "https://localhost/accounts/sign-in/")
