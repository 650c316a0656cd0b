"""Running totals for each high-score list, kept among the settings."""

from collections.abc import Mapping

from pocketrows_core.archive import Archive

_TOTALS = _STARTED, _FINISHED, _POINTS = "started", "finished", "points"


def _figures(archive: Archive, table: str) -> dict[str, int]:
    saved = archive.settings.get(f"statistics {table}")
    whole = (
        {key: value for key, value in saved.items() if type(value) is int} if isinstance(saved, dict) else {}
    )
    return dict.fromkeys(_TOTALS, 0) | whole


def count_start(archive: Archive, table: str) -> None:
    figures = _figures(archive, table)
    archive.remember(f"statistics {table}", figures | {_STARTED: figures[_STARTED] + 1})


def count_finish(archive: Archive, table: str, points: int, feats: Mapping[str, int]) -> None:
    figures = _figures(archive, table)
    figures |= {_FINISHED: figures[_FINISHED] + 1, _POINTS: figures[_POINTS] + points}
    figures |= {label: max(value, figures.get(label, 0)) for label, value in feats.items()}
    archive.remember(f"statistics {table}", figures)


def take_in(archive: Archive, settings: Mapping[str, object]) -> None:
    """Keeps the higher of each figure, so that the same saves can be taken in twice."""
    for key, theirs in settings.items():
        if key.startswith("statistics ") and isinstance(theirs, dict):
            figures = _figures(archive, key.removeprefix("statistics "))
            whole = {label: value for label, value in theirs.items() if type(value) is int}
            archive.remember(
                key, figures | {label: max(value, figures.get(label, 0)) for label, value in whole.items()}
            )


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
