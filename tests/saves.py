"""Ways to make scores, cut the power and damage files, which the tests of the saves share."""

import json
import shutil
import sqlite3
import tempfile
from contextlib import closing, redirect_stderr, redirect_stdout, suppress
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from pocketrows_core.saves.changes import Save
from pocketrows_device.cli import main
from pocketrows_device.storage.store import DiskStore

DATABASE, LOG, BACKUP = "pocketrows.db", "pocketrows.db-wal", "backup.db"


class Answer(NamedTuple):
    status: int
    out: str
    error: str


def saves_command(*words):
    with redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()) as error:
        status = main(["saves", *map(str, words)])
    return Answer(status, out.getvalue(), error.getvalue())


def listed(folder, kind):
    answer = saves_command("list", "--data", folder)
    assert answer.status == 0, answer.error
    return [entry for entry in map(json.loads, answer.out.splitlines()) if entry["kind"] == kind]


def points_in(folder):
    return sorted(entry["points"] for entry in listed(folder, "score"))


def finish_a_game(store, points, name="Ann", table="columns"):
    """As the console does it: the score goes in first, and is named afterwards."""
    archive = store.archive
    archive.begin(table, Save({"format": 1, "game": table, "seed": points}, {}), [])
    score = archive.end(table, ["drop"] * 20, table, "Player", points, False)
    store.flush()
    if score is not None:
        archive.name_score(score.serial, name)
        store.flush()


def folder_with(folder, *scores):
    with closing(DiskStore(folder)) as store:
        for points in scores:
            finish_a_game(store, points)
    return folder


def files_of(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def cut_the_power(store):
    """Leaves the files as they stand, with the log still to be folded in."""
    files = files_of(store.path)
    store.close()
    shutil.rmtree(store.path)
    store.path.mkdir()
    for name, data in files.items():
        (store.path / name).write_bytes(data)


def flip(path, byte, bit=0):
    data = bytearray(path.read_bytes())
    data[byte] ^= 1 << bit
    path.write_bytes(data)


def readable(path):
    """The list, name and points of each score that SQLite alone can read, with the log or without it."""
    found = set()
    for suffixes in (("",), ("", "-wal")):
        with tempfile.TemporaryDirectory() as scratch, suppress(OSError, sqlite3.Error, UnicodeDecodeError):
            for suffix in suffixes:
                shutil.copyfile(f"{path}{suffix}", Path(scratch, f"copy{suffix}"))
            with closing(sqlite3.connect(Path(scratch, "copy"))) as connection:
                found.update(connection.execute("SELECT list, name, points FROM scores"))
    return found


def change(path, statement, *values):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement, values)
