"""Gridlock!, after OMG Games' game."""

from pocketrows_core.fields import JsonObject
from pocketrows_core.game import Game, Variant
from pocketrows_core.games.gridlock import guide, record, rules
from pocketrows_core.games.gridlock.opponent import levels
from pocketrows_core.games.gridlock.screen import Gridlock
from pocketrows_core.panel import Panel
from pocketrows_core.preferences import Preference


def _table(options: JsonObject, panel: Panel) -> str | None:
    if options.get("mode") != rules.SINGLE:
        return None
    return "gridlock-bonus" if options.get("bonus") else "gridlock"


GAME = Game(
    name="gridlock",
    title="Gridlock!",
    rules=record.RULES,
    play=Gridlock,
    picture=guide.picture,
    guide=guide.topics,
    table=_table,
    variants=(
        Variant("1 player", {"mode": rules.SINGLE}),
        *(
            Variant(f"2 players, {count} rounds", {"mode": mode})
            for mode, count in rules.MATCH_ROUNDS.items()
        ),
        Variant("2 players, free play", {"mode": rules.FREE}),
    ),
    switches=(Preference("bonus", "Bonus pods"),),
    hint=lambda position, level: levels.choose(position, level or rules.LAST_LEVEL),
    lesson=guide.LESSON,
    keys="Player 1: A S D · Player 2: J K L · 1 to 7: drop there · H: hint · U: undo",
    timed=True,
)
