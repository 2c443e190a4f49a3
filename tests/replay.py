"""Set-up that hundreds of tests share runs once in each process. Later tests get a copy of its rows."""

from copy import deepcopy
from dataclasses import dataclass
from datetime import datetime

from django.db import connection, transaction
from django.utils import timezone


@dataclass
class Recording:
    result: object
    rows: dict
    made: datetime


recordings = {}


def run_once(key, set_up):
    """Call `set_up`, or repeat its result and the rows that it put in empty tables, as if made just now."""
    if key not in recordings:
        empty = [table for table in connection.introspection.table_names() if not _read(table)]
        result = set_up()
        recordings[key] = Recording(result, {table: _read(table) for table in empty}, timezone.now())
    else:
        _insert(recordings[key])
    return deepcopy(recordings[key].result)


def _read(table):
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT * FROM {table}")
        return cursor.fetchall()


def _insert(recording):
    age = timezone.now() - recording.made
    with transaction.atomic(), connection.cursor() as cursor:
        for table, rows in recording.rows.items():
            for row in rows:
                values = [each + age if isinstance(each, datetime) else each for each in row]
                cursor.execute(f"INSERT INTO {table} VALUES ({', '.join(['%s'] * len(row))})", values)
