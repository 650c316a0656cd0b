"""A walk through every screen, for the picture tools and the layout tests."""

from collections.abc import Iterator

from pocketrows_core.changes import Score
from tools.stage import Stage

LINEUP_BOARD = [
    "3....7..2", ".1111..6.", "..4...5..", "B.4.W..2.", "..4..1...",
    "56....33.", "27.6.....", ".5..7..4.", "6.3..2..5",
]  # fmt: skip
COLUMNS_BOARD = ["M.....", "YC...B", "GB..YR", "BM.BCY", "RR.GGB"]
GRIDLOCK_BOARD = [".......", ".......", "...O...", "..XO...", ".OXXO..", "XOXOOX."]
_NAMES = ("MAX", "Player", "WWWWWWWWWW", "Zoë", "SAM")


def _lineup(stage: Stage) -> Iterator[str]:
    stage.load("lineup", board=LINEUP_BOARD, score=1284)
    stage.press("right a")
    yield "lineup"
    stage.press("left left left left left down down down a")
    yield "lineup-blocked"
    stage.press("right right right a")
    yield "lineup-dealt"
    stage.load("lineup", board=LINEUP_BOARD, score=1284)
    stage.press("right a up up up")
    stage.press("a", settle=False)
    stage.wait(300)
    yield "lineup-line"
    stage.console.settle()


def _columns(stage: Stage) -> Iterator[str]:
    stage.load("columns", board=COLUMNS_BOARD, score=2310, placed=94, queue=["YGR", "CMB"])
    stage.wait(2600)
    yield "columns"
    stage.press("down", settle=False)
    stage.wait(600)
    yield "columns-chain"
    stage.console.settle()


def _gridlock(stage: Stage) -> Iterator[str]:
    stage.load(
        "gridlock", board=GRIDLOCK_BOARD, pods=[12, 12], scores=[2250, 750], totals=[18500, 12750], round=5
    )
    stage.press("left")
    yield "gridlock"
    stage.press("a", settle=False)
    stage.wait(200)
    yield "gridlock-line"
    standing = ["......O", "......X", "......O", "......X", "OO....O", "XXXX..O"]
    stage.load(
        "gridlock",
        mode="match-15",
        board=standing,
        streak=1,
        scores=[21750, 0],
        totals=[128500, 112750],
        round=12,
    )
    stage.type("7")
    yield "gridlock-two-players"
    stage.load(
        "gridlock", board=GRIDLOCK_BOARD, pods=[1, 3], scores=[2250, 11500], totals=[49000, 112750], round=9
    )
    stage.type("3")
    yield "gridlock-tally"
    stage.load("gridlock", mode="match-5", pods=[1, 1], totals=[8250, 6000], round=5)
    stage.press("a a")
    yield "gridlock-match-over"


def _ending(stage: Stage) -> Iterator[str]:
    stage.load("columns", board=[f"..{'YM'[row % 2]}..." for row in range(16)], score=1870, queue=["RGB"])
    stage.press("down")
    yield "game-over"
    stage.press("a")
    stage.type("M i a")
    yield "name"
    stage.press("a")
    yield "high-scores"
    stage.press("a")
    yield "play-again"


def _menus(stage: Stage) -> Iterator[str]:
    stage.load("gridlock")
    stage.press("menu")
    yield "paused"
    stage.tap("New game")
    yield "confirm"
    stage.tap("Start over")
    yield "modes"
    stage.press("b")
    stage.tap("Settings")
    yield "settings"
    stage.press("b")
    stage.tap("Launcher")
    yield "launcher"
    for game in ("lineup", "columns", "gridlock"):
        stage.load(game)
        stage.press("menu")
        stage.tap("How to play")
        page = 0
        while "Paused" not in stage.words:
            page += 1
            yield f"guide-{game}-{page}"
            stage.press("a")


def tour(stage: Stage) -> Iterator[str]:
    """Walks through every screen, and yields each one's name while it is showing."""
    yield "launcher-first-start"
    stage.archive.scores += [
        Score(index, "columns", name, 4210 - 700 * index) for index, name in enumerate(_NAMES)
    ]
    stage.archive.scores += [Score(10, "lineup", "MAX", 1502), Score(11, "gridlock", "SAM", 128750)]
    for part in (_lineup, _columns, _gridlock, _ending, _menus):
        yield from part(stage)
