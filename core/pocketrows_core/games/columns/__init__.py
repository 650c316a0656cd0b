"""Columns, after Jay Geertsen's game."""

from pocketrows_core.game import Game
from pocketrows_core.games.columns import guide, record
from pocketrows_core.games.columns.controls import Columns

GAME = Game(
    name="columns",
    title="Columns",
    rules=record.RULES,
    play=Columns,
    picture=guide.picture,
    guide=guide.topics,
    # Tiles fall more slowly on e-paper, so those scores are kept apart.
    table=lambda options, panel: "columns-epaper" if panel.slow else "columns",
    keys="J K L, S D F or keypad 4 5 6: left, cycle, right   Space drops   R restart   Q quit   I hide",
    timed=True,
)
