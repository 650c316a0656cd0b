"""LineUp, after Moose Software's game."""

from pocketrows_core.game import Game
from pocketrows_core.games.lineup import guide, hints, record
from pocketrows_core.games.lineup.screen import REACHABLE_CELLS, LineUp
from pocketrows_core.preferences import NEXT_PIECES

GAME = Game(
    name="lineup",
    title="LineUp",
    rules=record.RULES,
    play=LineUp,
    picture=guide.picture,
    guide=guide.topics,
    aids=(NEXT_PIECES, REACHABLE_CELLS),
    hint=lambda position, level: hints.suggest(position),
    lesson=guide.LESSON,
    keys="Enter or Space: pick, place · H: hint · U: undo · N: new game",
    table=lambda options, panel: "lineup",
)
