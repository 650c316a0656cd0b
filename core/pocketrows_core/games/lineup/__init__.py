"""LineUp, after Moose Software's game."""

from pocketrows_core.game import Game
from pocketrows_core.games.lineup import guide, record
from pocketrows_core.games.lineup.controls import LineUp

GAME = Game(
    name="lineup",
    title="LineUp",
    rules=record.RULES,
    play=LineUp,
    picture=guide.picture,
    guide=guide.topics,
    keys="Arrows move   Enter or Space picks and places   N new game",
    table=lambda options, panel: "lineup",
)
