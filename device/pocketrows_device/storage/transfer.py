"""Carries saves, scores and settings from one data folder to another, as one file."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from pocketrows_device.errors import PocketrowsError, reason, warn
from pocketrows_device.storage import copies, folder
from pocketrows_device.storage.contents import Contents
from pocketrows_device.storage.copies import Copy
from pocketrows_device.storage.recovery import choosing, repair, survey
from pocketrows_device.storage.salvage import NewerData

_FOLDER_FILES = (folder.DATABASE, folder.BACKUP, folder.LOCK, folder.UNTOLD)


def read_folder(data: Path) -> tuple[Contents, bool]:
    """The best that it holds, with no change to it, and whether any copy there could be read."""
    found = survey.of_folder(data)
    if found.is_from_a_newer_release:
        raise PocketrowsError(folder.trouble(data, NewerData()))
    best, error = choosing.best_of(found.copies), found.database.error
    is_readable = not best.empty or any(copy.sound for copy in found.copies)
    if error and not is_readable:
        raise PocketrowsError(f"cannot read {found.database.path}: {reason(error)}")
    if error:
        warn(f"cannot read {found.database.path} ({reason(error)}), so the other copies stand in for it")
    elif fault := repair.needed(found, best):
        if not is_readable:
            raise PocketrowsError(f"the saves in {data} are damaged, and nothing could be read from them")
        warn(fault)
    return best, is_readable


def _unfit_target(target: Path, data: Path) -> str | None:
    real = copies.real(target)
    if target.is_dir():
        return "it is a folder; name a file"
    if target.exists() and not target.is_file():
        return "it is not an ordinary file"
    is_a_folders_name = real.name in _FOLDER_FILES or real.name.endswith(copies.COMPANIONS)
    in_a_data_folder = real.parent == copies.real(data) or (real.parent / folder.LOCK).exists()
    if (is_a_folders_name and in_a_data_folder) or copies.is_written_in_place(real):
        return "it belongs to a database that is in use; to add to a folder's saves, use `saves import`"
    return None


def export(data: Path, target: Path, *, card: bool = False) -> None:
    """An earlier export keeps its scores. With `card`, one that could not keep them all is refused."""
    try:
        if unfit := _unfit_target(target, data):
            raise PocketrowsError(f"cannot copy the saves to {target}: {unfit}")
        best, is_readable = read_folder(data)
        if not is_readable:
            raise PocketrowsError(f"there are no saves in {data}")
        old = copies.read(target)
        if old.exists and not card and not copies.may_hold_saves(target):
            old = Copy(target, exists=False)
        if isinstance(old.error, NewerData):
            raise PocketrowsError(f"{target} is from a newer Pocketrows, and is left untouched")
        contents = choosing.with_scores_of(best, old)
        if card and not choosing.may_go(old, contents):
            repair.leave_messages(data, ["The spare copy on the card was damaged. Your saves are fine."])
            raise PocketrowsError(f"{target} is damaged")
        aside = choosing.replace(old, contents)
    except (OSError, sqlite3.Error) as error:
        raise PocketrowsError(f"cannot copy the saves to {target}: {reason(error)}") from None
    if kept := len(contents.scores) - len(best.scores):
        warn(f"high scores that only {target} held, and still does: {kept}")
    if aside:
        warn(f"{target} was not a sound copy of any saves, and is kept as {aside.name}")


def _source(path: Path) -> Copy:
    source = copies.read(path)
    if isinstance(source.error, NewerData):
        raise PocketrowsError(f"{path} is from a newer Pocketrows")
    if source.error or not source.exists:
        raise PocketrowsError(
            f"cannot read {path}: {reason(source.error) if source.error else 'there is no such file'}"
        )
    if path.name == folder.DATABASE:
        # Its folder makes up for whatever it has lost.
        found = survey.of_folder(path.parent)
        is_whole = found.database.sound or found.backup.sound
        source = replace(
            source, contents=choosing.best_of(found.copies), broken=source.broken and not is_whole
        )
    elif source.broken:
        source = replace(source, contents=choosing.best_of([source, copies.read(path, with_log=False)]))
    if source.broken and not source.contents.scores:
        raise PocketrowsError(f"cannot read {path}: it is damaged, or is no Pocketrows saves file")
    return source


def import_saves(path: Path, data: Path, *, card: bool = False) -> str:
    """Adds what the data folder lacks, and replaces nothing in it. Returns what was added.

    With `card`, nobody has asked for it, so a score that was dropped here stays dropped.
    """
    source = _source(path)
    repairs: list[str] = []
    try:
        with closing(folder.lock(data)):
            found = survey.of_folder(data)
            if card and _is_a_rescue(source, found):
                found.spares.append(source)
            best = choosing.best_of(found.copies)
            merged = choosing.merge_in(best, source, revive=not card)
            repair.carry_out(found, merged, repair.needed(found, best), repairs.append)
    except (OSError, sqlite3.Error, NewerData, folder.InUse) as error:
        raise PocketrowsError(folder.trouble(data, error)) from None
    finally:
        repair.leave_messages(data, repairs)
    scores, games = merged.scores.keys() - best.scores.keys(), merged.saves.keys() - best.saves.keys()
    if source.broken:
        raise PocketrowsError(f"{path} is damaged; high scores that could still be taken in: {len(scores)}")
    for told in repairs:
        warn(told)
    if source.spoilt:
        warn(f"{path} has changed since it was written, so a score in it may be wrong")
    return f"High scores taken in: {len(scores)}. Saved games taken in: {len(games)}."


def _is_a_rescue(card: Copy, found: survey.Survey) -> bool:
    """As against another console's saves, brought to this one."""
    own = found.database, found.backup
    if any(copy.exists and not copy.sound for copy in own):
        return True
    return bool(card.contents.folder) and any(copy.contents.folder == card.contents.folder for copy in own)
