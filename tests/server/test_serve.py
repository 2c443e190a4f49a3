import re
import socket

import pytest
import requests

from campaign.config.address import lan_urls
from tests.server.client import PASSWORD, submit
from tests.server.process import Site, running_server


def test_the_first_start_prints_a_link_that_creates_the_owner_and_later_starts_do_not(own_server):
    [link] = re.findall(r"http\S+/link/\S+", own_server.output)
    browser = requests.Session()
    submit(browser, link, username="Gwen", password=PASSWORD)
    own_server.stop()
    own_server.start()
    assert "/link/" not in own_server.output
    assert browser.get(f"{own_server.url}/accounts/everyone/", allow_redirects=False).status_code == 200


def test_commands_work_on_a_running_servers_data(shared_server):
    link = shared_server.manage("adduser", "Newcomer").stdout.split()[-1]
    token = shared_server.manage("token", "newcomer").stdout.splitlines()[-1]
    assert "Newcomer" in requests.get(link).text
    assert requests.get(
        f"{shared_server.url}/api/v1/campaigns/", headers={"Authorization": f"Token {token}"}
    ).ok


@pytest.mark.database_independent
def test_static_files_are_compressed_and_cached_for_good(shared_server):
    page = requests.get(f"{shared_server.url}/accounts/sign-in/").text
    paths = re.findall(r'"(/static/[^"]+\.(?:css|js))"', page)
    assert paths
    replies = [requests.get(shared_server.url + path) for path in paths]
    assert all("immutable" in reply.headers["Cache-Control"] for reply in replies)
    assert max(replies, key=lambda reply: len(reply.content)).headers["Content-Encoding"] == "gzip"


@pytest.mark.database_independent
def test_an_oversized_upload_is_refused_before_it_is_sent(shared_server):
    with socket.create_connection(("127.0.0.1", shared_server.port), timeout=30) as connection:
        connection.sendall(b"POST /api/v1/campaigns/ HTTP/1.1\r\nHost: localhost\r\n")
        connection.sendall(b"Content-Length: 9000000000\r\n\r\n")
        assert connection.recv(12) == b"HTTP/1.1 400"


@pytest.mark.database_independent
def test_a_ten_megabyte_name_gets_its_message(shared_server):
    reply = shared_server.account().request("POST", "campaigns/", json={"name": "x" * 10_000_000})
    assert reply.status_code == 400
    assert "at most 1 MB" in reply.json()["detail"]


def test_with_no_proxy_a_forged_address_does_not_escape_a_lockout_in_any_worker(shared_server):
    name, url = shared_server.account().name, f"{shared_server.url}/accounts/sign-in/"
    for number in range(6):
        browser = requests.Session()
        browser.headers["X-Forwarded-For"] = f"192.0.2.{number}"
        reply = submit(browser, url, username=name, password="guess" if number < 5 else PASSWORD)
    assert reply.status_code == 429


@pytest.mark.database_independent
def test_without_lan_it_says_how_to_reach_phones_and_draws_no_code(shared_server):
    assert "--lan" in shared_server.output
    assert "█" not in shared_server.output


@pytest.mark.database_independent
def test_lan_prints_the_address_and_answers_to_any_name():
    with running_server("--lan") as server:
        urls = lan_urls(server.port)
        assert all(url in server.output for url in urls)
        assert ("█" in server.output) == bool(urls)
        assert requests.get(f"{server.url}/healthz", headers={"Host": "laptop.home"}).ok


@pytest.mark.parametrize("port", ["taken", "70000"])
@pytest.mark.database_independent
def test_an_unusable_port_is_named(shared_server, port):
    result = shared_server.manage("serve", "--port", shared_server.port if port == "taken" else port)
    assert result.returncode == 1
    assert "Choose another with --port" in result.stderr


@pytest.mark.database_independent
def test_a_bad_setting_gets_one_line_and_no_traceback(tmp_path):
    result = Site(tmp_path, {"WOUNDBOOK_URL": "example.org"}).manage("serve")
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)


@pytest.mark.database_independent
def test_with_an_https_address_the_deployment_check_is_clean(tmp_path):
    site = Site(tmp_path, {"WOUNDBOOK_URL": "https://wounds.example.org", "DATABASE_URL": ""})
    result = site.manage("check", "--deploy", "--fail-level", "WARNING")
    assert result.returncode == 0, result.stderr


@pytest.mark.database_independent
def test_the_gm_can_choose_the_address_that_phones_are_given():
    with running_server("--address", "laptop.example") as server:
        chosen, gm = f"http://laptop.example:{server.port}", server.account()
        campaign = gm.post("campaigns/", name="Caravan", ruleset="injury_points")
        assert f"can open {chosen}\n" in server.output
        assert gm.post(f"campaigns/{campaign['id']}/invites/")["url"].startswith(chosen)
        assert chosen in server.manage("adduser", "Ann").stdout
        assert "a name alone" in server.manage("serve", "--address", chosen).stderr


@pytest.mark.database_independent
def test_data_that_would_be_uninstalled_with_python_is_pointed_out(shared_server, tmp_path):
    sandbox = tmp_path / "Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Local"
    with running_server(env={"WOUNDBOOK_DATA": str(sandbox / "woundbook")}) as server:
        assert "Uninstalling" in server.output
    assert "Uninstalling" not in shared_server.output
