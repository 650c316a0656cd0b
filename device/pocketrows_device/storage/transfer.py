"""Carries saves, scores and settings from one data folder to another, as one file."""

import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

from pocketrows_core import tallies
from pocketrows_core.archive import Archive, ranked
from pocketrows_core.changes import Save
from pocketrows_device.errors import Refusal, reason
from pocketrows_device.storage import database, folder
from pocketrows_device.storage.store import DiskStore

#: A score's record reaches a store as the log of a game that then ends.
_PASSING_THROUGH = "import"


def export(data: Path, target: Path) -> None:
    source = data / folder.DATABASE
    try:
        if not source.exists():
            raise Refusal(f"there are no saves in {data}")
        if target.resolve() == source.resolve():
            raise Refusal(f"{target} is the database itself")
        with closing(database.connect(source, read_only=True)) as connection:
            folder.copy(connection, target)
    except (OSError, sqlite3.Error) as error:
        raise Refusal(f"cannot copy the saves to {target}: {reason(error)}") from None


def take_in(source: Path, data: Path) -> str:
    """Adds what the data folder lacks, and replaces nothing in it. Answers with what was added."""
    try:
        with closing(database.connect_frozen(source)) as connection:
            database.check(connection)
            if database.version(connection) < 1:
                raise sqlite3.DatabaseError("it is no Pocketrows saves file")
            with closing(DiskStore(data)) as store:
                told = _merge(connection, store.archive)
    except database.NewerData:
        raise Refusal(f"{source} is from a newer Pocketrows") from None
    except sqlite3.Error as error:
        raise Refusal(f"cannot read {source}: {reason(error)}") from None
    if store.trouble:
        raise Refusal(store.trouble)
    return told


def _merge(source: sqlite3.Connection, archive: Archive) -> str:
    saves, scores, settings = database.load(source)
    here, added = Counter(score[1:] for score in archive.scores), 0
    for score in ranked(scores):
        here[score[1:]] -= 1
        if here[score[1:]] < 0:
            record = database.score_record(source, score.serial)
            header = dict(record) if isinstance(record, dict) else {}
            moves = header.pop("moves", None)
            archive.begin(_PASSING_THROUGH, Save(header, None), moves)
            added += archive.end(_PASSING_THROUGH, [], *score[1:]) is not None
    games = [game for game in saves if game not in archive.saves]
    for game in games:
        archive.begin(game, saves[game], (database.saved_record(source, game) or {}).get("moves"))
    tallies.take_in(archive, settings)
    for key, value in settings.items():
        archive.remember(key, archive.settings.get(key, value))
    return f"High scores taken in: {added}. Saved games taken in: {len(games)}."
