"""What a folder holds, as `pocketrows saves list` prints it."""

from collections.abc import Iterator

from pocketrows_core.fields import UNREADABLE, Json, JsonObject
from pocketrows_core.games import GAMES
from pocketrows_device.storage.contents import Contents, parsed


def _result(game: str, snapshot: Json) -> Json:
    try:
        rules = GAMES[game].rules
        return rules.result(rules.restore(snapshot)) | {"refused": 0}
    except UNREADABLE:
        return None


def entries(contents: Contents) -> Iterator[JsonObject]:
    for game, save in sorted(contents.saves.items()):
        result = _result(game, parsed(save.snapshot))
        yield {"kind": "save", "game": game, "record": save.record(), "result": result, "aided": save.aided}
    for score in sorted(contents.scores_in_order(), key=lambda score: (score.table, -score.points)):
        yield {
            "kind": "score",
            "list": score.table,
            "name": score.name,
            "points": score.points,
            "aided": score.aided,
            "record": parsed(score.record),
        }
    for key, value in sorted(contents.settings.items()):
        yield {"kind": "setting", "key": key, "value": parsed(value)}
