"""Gridlock!, after OMG Games' game."""

from pocketrows_core.game import Game, Variant
from pocketrows_core.games.gridlock import guide, record, rules
from pocketrows_core.games.gridlock.controls import Gridlock

GAME = Game(
    name="gridlock",
    title="Gridlock!",
    rules=record.RULES,
    play=Gridlock,
    picture=guide.picture,
    guide=guide.topics,
    table=lambda options, panel: "gridlock" if options.get("mode") == rules.SINGLE else None,
    variants=(
        Variant("1 player", {"mode": rules.SINGLE}),
        *(
            Variant(f"2 players, {count} rounds", {"mode": mode})
            for mode, count in rules.MATCH_ROUNDS.items()
        ),
        Variant("2 players, free play", {"mode": rules.FREE}),
    ),
    keys="Player 1: A D aim, S drops   Player 2: J L aim, K drops   1 to 7 drop in that column",
    timed=True,
)
