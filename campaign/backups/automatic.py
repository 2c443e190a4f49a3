"""The backups that a server makes automatically, and how many of them it keeps."""

import filecmp
import logging
import shutil
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from campaign.backups import copying
from campaign.backups.copying import BackupError

REASON = "automatic"
INTERVAL_SECONDS = 15 * 60
NEWEST_KEPT = 3
DAYS_KEPT = 10

logger = logging.getLogger(__name__)


def backups() -> list[Path]:
    """Oldest first."""
    return sorted(copying.folder().glob(f"*-{REASON}.sqlite3"))


def up_to_date() -> Path:
    """A sound backup of the database as it is now, which is the newest one if nothing has changed."""
    earlier, target = backups(), copying.dated_file(REASON)
    if shutil.disk_usage(target.parent).free < 2 * copying.live_file().stat().st_size:
        raise BackupError(f"A backup would nearly fill the disk that holds {target.parent}. Free some space.")
    with copying.draft_for(target) as draft:
        if earlier and filecmp.cmp(draft, earlier[-1], shallow=False):
            return earlier[-1]
        copying.require_sound(draft)
        draft.replace(target)
    for file in outdated(earlier, target):
        file.unlink(missing_ok=True)
    return target


def outdated(earlier: list[Path], newest: Path) -> set[Path]:
    """The backups to delete. Only days with a backup count, so a long break between games costs none."""
    files = [*earlier, newest]
    last_of_each_day = {file.name[: len("YYYY-MM-DD")]: file for file in files}
    return set(files[:-NEWEST_KEPT]) - set(list(last_of_each_day.values())[-DAYS_KEPT:])


@contextmanager
def backing_up() -> Iterator[None]:
    """Back up when the block starts, at intervals while it runs, and when it ends."""
    stopping = threading.Event()
    thread = threading.Thread(target=_watch, args=[stopping], name="backups", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()


def _watch(stopping: threading.Event) -> None:
    with closing(sqlite3.connect(copying.live_file())) as live:
        saved = _back_up_if_changed(live, None)
        while not stopping.wait(INTERVAL_SECONDS):
            saved = _back_up_if_changed(live, saved)
        _back_up_if_changed(live, saved)


def _back_up_if_changed(live: sqlite3.Connection, saved: int | None) -> int | None:
    """Take and return the connection's `data_version` as of the last backup."""
    try:
        [version] = live.execute("PRAGMA data_version").fetchone()
        if version != saved and live.execute("SELECT count(*) FROM campaign_user").fetchone() != (0,):
            up_to_date()
    except (BackupError, OSError, sqlite3.Error) as error:
        logger.error("The automatic backup failed. %s", error)
        return saved
    return int(version)
