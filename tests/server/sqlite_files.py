"""Reading and harming SQLite files."""

import sqlite3
from contextlib import closing


def rows(file, query):
    with closing(sqlite3.connect(file)) as database:
        return database.execute(query).fetchall()


def names(file):
    return [name for [name] in rows(file, "SELECT username FROM campaign_user ORDER BY id")]


def zero_a_table(file):
    [[page]] = rows(file, "SELECT rootpage FROM sqlite_master WHERE name = 'campaign_entry'")
    [[size]] = rows(file, "PRAGMA page_size")
    _zero(file, (page - 1) * size, size)


def zero_the_header(file):
    _zero(file, 0, 100)


def _zero(file, start, length):
    rows(file, "PRAGMA wal_checkpoint(TRUNCATE)")  # Or the log would hide the harm.
    with file.open("r+b") as content:
        content.seek(start)
        content.write(bytes(length))
