"""Windows and macOS, with stand-ins for what differs there."""

import asyncio
import shutil
import subprocess
import sys
import zoneinfo

import pytest
from django.core.exceptions import ImproperlyConfigured

from campaign.config import environment
from campaign.inputs.history import zone_named
from campaign.management.commands.serve import server_config
from tests.server.lowest import dependencies
from tests.server.process import ROOT


@pytest.mark.parametrize(
    ("system", "machine", "has_wheel"),
    [
        ("win32", "ARM64", False),
        ("linux", "armv7l", False),
        ("win32", "AMD64", True),
        ("darwin", "arm64", True),
        ("darwin", "x86_64", True),
        ("linux", "x86_64", True),
        ("linux", "aarch64", True),
    ],
)
def test_the_compiled_driver_is_asked_for_only_where_it_exists(system, machine, has_wheel):
    computer = {"sys_platform": system, "platform_machine": machine}
    needed = [each for each in dependencies() if not each.marker or each.marker.evaluate(computer)]
    drivers = [each.extras for each in needed if each.name == "psycopg"]
    assert drivers
    assert ({"binary"} in drivers) == has_wheel


def test_a_driver_that_cannot_load_is_explained(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.setenv("DATABASE_URL", "postgresql://localhost/woundbook")
    with pytest.raises(ImproperlyConfigured, match="libpq"):
        environment.database(tmp_path)


def test_windows_gets_the_selector_loop(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert server_config(workers=1).get_loop_factory() is asyncio.SelectorEventLoop


def test_on_windows_new_data_stays_out_of_appdata_and_old_data_is_still_found(monkeypatch, tmp_path):
    app_data = tmp_path / "AppData/Local/woundbook"
    monkeypatch.delenv("WOUNDBOOK_DATA")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(environment, "user_data_path", lambda *_, **__: app_data)
    monkeypatch.setattr(sys, "platform", "win32")
    assert environment.data_folder() == tmp_path / "Woundbook"
    app_data.mkdir(parents=True)
    assert environment.data_folder() == app_data


def test_old_names_of_time_zones_are_known_without_the_systems_help():
    zoneinfo.reset_tzpath(to=[])
    zoneinfo.ZoneInfo.clear_cache()
    try:
        assert zone_named("Asia/Calcutta")
    finally:
        zoneinfo.reset_tzpath()
    assert "tzdata" in {each.name for each in dependencies() if not each.marker}


def stand_in_python(path, *, new_enough):
    """Answers the version check, makes a .venv of itself, and prints anything else that it is asked."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        f"""#!/bin/sh
        case "$*" in
          -c*) exit {int(not new_enough)};;
          "-m venv"*) rm -rf .venv; mkdir -p .venv/bin; cp "$0" .venv/bin/python; touch .venv/pyvenv.cfg;;
          *) echo "{path.name} $*";;
        esac"""
    )
    path.chmod(0o700)
    return path


@pytest.fixture
def make_run(tmp_path):
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)

    def run(python):
        command = ["make", "--silent", "run", f"PYTHON={python}"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    return run


def test_make_names_a_python_that_is_too_old_and_builds_nothing_with_it(make_run, tmp_path):
    assert "3.11 or later" in make_run(stand_in_python(tmp_path / "old", new_enough=False)).stderr
    assert not (tmp_path / ".venv").exists()


def test_make_rebuilds_a_stale_environment_once(make_run, tmp_path):
    stand_in_python(tmp_path / ".venv/bin/python", new_enough=False)
    (tmp_path / ".venv/pyvenv.cfg").touch()
    (tmp_path / ".venv/installed").touch()
    new = stand_in_python(tmp_path / "new", new_enough=True)
    assert "new -m pip install" in make_run(new).stdout
    assert make_run(new).stdout.split() == ["new", "manage.py", "serve"]


def test_the_docs_give_windows_its_own_paths_and_name_the_oldest_ios():
    hosting = (ROOT / "docs/hosting.md").read_text("utf-8")
    assert r".venv\Scripts\pip install" in hosting
    assert "iOS 16.4" in hosting
