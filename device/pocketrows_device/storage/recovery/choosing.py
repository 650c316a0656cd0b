"""The one rule for copies of the saves. Starting, the backup, export, import and the card all go by it.

Scores are gathered from every copy, less those that the player was seen to drop. Saved games and settings
come from the latest. A file is replaced only by one that holds all its scores, or else it is kept aside.
"""

from pathlib import Path

from pocketrows_core.saves import statistics
from pocketrows_device.storage import copies
from pocketrows_device.storage.contents import Contents, StoredSave, StoredScore, new_mark, parsed, written
from pocketrows_device.storage.copies import Copy
from pocketrows_device.storage.recovery import score_merging


def best_of(found: list[Copy]) -> Contents:
    """`found` has the most trusted first."""
    first = latest(found)
    ordered = [first, *(copy for copy in found if copy is not first)]
    best = first.contents.copy()
    best.folder = next((copy.contents.folder for copy in ordered if copy.own and copy.contents.folder), 0)
    best.scores = {}
    for index, copy in enumerate(ordered):
        is_outdated = any(_outdates(other, copy) for other in ordered[:index])
        gone = [other.contents.dropped for other in found if _speaks_for(other, copy)]
        scores = [score for score in _credible(copy, found) if not any(score.mark in marks for marks in gone)]
        score_merging.add(best, scores)
        if index and not is_outdated:
            _add_saves_and_settings(best, copy.contents)
        _mend_saves_and_settings(best, copy.contents)
    best.dropped = frozenset().union(*(copy.contents.dropped for copy in found)) - best.scores.keys()
    if best.scores.keys() - first.contents.scores.keys():
        score_merging.trim_lists(best)
    return best


def latest(found: list[Copy]) -> Copy:
    leader = found[0]
    for copy in found[1:]:
        if _is_ahead(copy, leader):
            leader = copy
    return leader


def merge_in(contents: Contents, copy: Copy, *, revive: bool) -> Contents:
    """Adds what is lacking and replaces nothing. `revive` brings back scores that were dropped here."""
    merged = contents.copy()
    if revive:
        _, scores = score_merging.matched(merged, copy.contents.scores_in_order(), by_content=True)
        # Under its old mark, any copy that saw it dropped would drop it again.
        marks = [new_mark() if score.mark in merged.dropped else score.mark for score in scores]
        score_merging.append(
            merged, [score._replace(mark=mark) for score, mark in zip(scores, marks, strict=True)]
        )
    else:
        merged = with_scores_of(contents, copy)
    if not copy.broken and (revive or not _is_earlier(copy.contents, contents)):
        _add_saves_and_settings(merged, copy.contents)
    if merged.scores != contents.scores:
        score_merging.trim_lists(merged)
    return merged


def with_scores_of(contents: Contents, copy: Copy) -> Contents:
    merged = contents.copy()
    scores = _credible(copy, [Copy(copy.path, contents, own=True)])
    score_merging.add(merged, [score for score in scores if score.mark not in contents.dropped])
    return merged


def lacking(contents: Contents, other: Contents) -> list[StoredScore]:
    """The other's scores that these contents neither hold nor saw dropped."""
    scores = [score for score in other.scores_in_order() if score.mark not in contents.dropped]
    return score_merging.matched(contents, scores)[1]


def was_mended(contents: Contents, best: Contents) -> bool:
    """Whether a saved game that could not be read has been found elsewhere."""
    return any(
        best.saves.get(game, save) != save and not _is_readable(save) for game, save in contents.saves.items()
    )


def is_foreign(copy: Copy, contents: Contents) -> bool:
    return copy.contents.folder not in (0, contents.folder)


def may_go(old: Copy, contents: Contents) -> bool:
    """Whether nothing is lost if these contents take its place."""
    if not old.exists:
        return True
    return old.sound and not lacking(contents, old.contents) and not (old.own and is_foreign(old, contents))


def replace(old: Copy, contents: Contents, *, keep_old: bool = False) -> Path | None:
    """Returns where the old file was set aside, if it had to be."""
    return copies.write(old.path, contents, keep_old=(keep_old and old.exists) or not may_go(old, contents))


def _is_earlier(contents: Contents, other: Contents) -> bool:
    return (
        bool(contents.folder) and contents.folder == other.folder and contents.generation <= other.generation
    )


def _is_ahead(copy: Copy, leader: Copy) -> bool:
    theirs, ours = copy.contents, leader.contents
    if theirs.folder and theirs.folder == ours.folder:
        return theirs.generation > ours.generation
    if not (copy.own and copy.sound):
        return False
    if not (leader.own and leader.sound):
        return True
    if ours.folder:
        return False
    # The first release numbered no copy, so its files are judged by how much play they have seen.
    if theirs.folder:
        return (
            games_counted(theirs) >= games_counted(ours)
            and theirs.generation > 0
            and not lacking(theirs, ours)
        )
    return games_counted(theirs) > games_counted(ours) or _has_more_moves(theirs, ours)


def games_counted(contents: Contents) -> int:
    """Clearing the scores leaves the statistics, so this never falls."""
    return sum(
        statistics.games_in(parsed(value))
        for key, value in contents.settings.items()
        if statistics.is_key(key)
    )


def _has_more_moves(contents: Contents, other: Contents) -> bool:
    def goes_on(save: StoredSave, earlier: StoredSave | None) -> bool:
        if earlier is None or save.header != earlier.header or save.log is None or earlier.log is None:
            return False
        return save.log != earlier.log and save.log.startswith(earlier.log)

    same_games = games_counted(contents) == games_counted(other)
    return same_games and any(goes_on(save, other.saves.get(game)) for game, save in contents.saves.items())


def _outdates(leader: Copy, copy: Copy) -> bool:
    """Whether a saved game that only `copy` has is one that has since ended."""
    return leader.sound and (not copy.own or copy.contents.folder in (0, leader.contents.folder))


def _speaks_for(witness: Copy, copy: Copy) -> bool:
    """Whether a score that the witness saw dropped is gone from this copy too. Another folder has no say."""
    if witness.own and not copy.own:
        return True
    return bool(witness.contents.folder) and copy.contents.folder in (0, witness.contents.folder)


def _credible(copy: Copy, found: list[Copy]) -> list[StoredScore]:
    """An old spare knows nothing that a later sound copy does not, so there a spoilt score is only noise."""
    is_old = not copy.own and any(
        other.own and other.sound and _is_earlier(copy.contents, other.contents) for other in found
    )
    return [score for score in copy.contents.scores_in_order() if score.sealed or not is_old]


def _add_saves_and_settings(contents: Contents, other: Contents) -> None:
    contents.saves = other.saves | contents.saves
    for key, value in other.settings.items():
        held = contents.settings.setdefault(key, value)
        if statistics.is_key(key) and held != value:
            contents.settings[key] = written(statistics.highest(parsed(held), parsed(value)))


def _mend_saves_and_settings(contents: Contents, other: Contents) -> None:
    """An earlier value is better than one that cannot be read."""
    for game, theirs in other.saves.items():
        held = contents.saves.get(game, theirs)
        if held != theirs and _is_readable(theirs):
            lost_its_moves = held.log is None and held._replace(log=theirs.log) == theirs
            if lost_its_moves or not _is_readable(held):
                contents.saves[game] = theirs
    for key, value in other.settings.items():
        held_value = contents.settings.get(key, value)
        if held_value not in (value, "null") and parsed(held_value) is None:
            contents.settings[key] = value


def _is_readable(save: StoredSave) -> bool:
    return parsed(save.header) is not None and parsed(save.snapshot) is not None
