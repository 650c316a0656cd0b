"""Running totals for each high-score list, kept among the settings."""

from collections.abc import Mapping

from pocketrows_core.fields import Json
from pocketrows_core.saves.archive import Archive

_TOTALS = _STARTED, _FINISHED, _POINTS = "started", "finished", "points"
_KEY = "statistics "


def is_key(key: str) -> bool:
    """Whether this setting holds a list's statistics."""
    return key.startswith(_KEY)


def _whole(saved: Json) -> dict[str, int]:
    found = saved.items() if isinstance(saved, dict) else ()
    return dict.fromkeys(_TOTALS, 0) | {label: value for label, value in found if type(value) is int}


def _figures(archive: Archive, table: str) -> dict[str, int]:
    return _whole(archive.settings.get(_KEY + table))


def count_start(archive: Archive, table: str) -> None:
    figures = _figures(archive, table)
    archive.remember(_KEY + table, figures | {_STARTED: figures[_STARTED] + 1})


def count_finish(archive: Archive, table: str, points: int, feats: Mapping[str, int]) -> None:
    figures = _figures(archive, table)
    figures |= {_FINISHED: figures[_FINISHED] + 1, _POINTS: figures[_POINTS] + points}
    figures |= {label: max(value, figures.get(label, 0)) for label, value in feats.items()}
    archive.remember(_KEY + table, figures)


def games_in(saved: Json) -> int:
    figures = _whole(saved)
    return figures[_STARTED] + figures[_FINISHED]


def highest(ours: Json, theirs: Json) -> dict[str, int]:
    """The higher of each figure, so that the same saves can be taken in twice."""
    figures = _whole(ours)
    return figures | {label: max(value, figures.get(label, 0)) for label, value in _whole(theirs).items()}


def moved_on(stored: Json, before: Json, after: Json) -> dict[str, int]:
    """The stored figures, with the games that led from `before` to `after` counted in."""
    held, old, new = _whole(stored), _whole(before), _whole(after)
    return highest(stored, after) | {total: held[total] + new[total] - old[total] for total in _TOTALS}


def rows(archive: Archive, table: str) -> list[tuple[str, int]]:
    figures = _figures(archive, table)
    return [
        ("Games begun", figures[_STARTED]),
        ("Finished", figures[_FINISHED]),
        ("Best", archive.best(table)),
        ("Average", figures[_POINTS] // max(1, figures[_FINISHED])),
        ("All points", figures[_POINTS]),
        *((label, value) for label, value in figures.items() if label not in _TOTALS),
    ]
