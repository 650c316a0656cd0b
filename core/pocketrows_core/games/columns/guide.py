"""How Columns introduces itself: its launcher picture and "How to play"."""

from pocketrows_core.game import Exercise, Lesson, Topic
from pocketrows_core.games.columns.view import BOXES
from pocketrows_core.geometry import Rect
from pocketrows_core.inputs import Button
from pocketrows_core.panel import Panel
from pocketrows_core.sketch import Sketch

_SMALL = ("..R.", "..G.", "Y.B.", "GR.Y")
_LARGE = ("...R..", "...G..", "...B..", "M.....", "GY..CB", "RBB.YG")


def picture(sketch: Sketch, rect: Rect) -> None:
    sketch.surface(rect, "tray")
    rows = _LARGE if rect.width >= 60 * sketch.unit else _SMALL
    for letters, row in zip(rows, rect.inset(2 + rect.width // 32).rows(len(rows), 1), strict=True):
        for letter, cell in zip(letters, row.columns(len(rows), 1), strict=True):
            if letter in BOXES:
                sketch.add(cell, BOXES[letter])


def topics(panel: Panel) -> list[Topic]:
    controls = []
    if panel.touch:
        controls.append("Touch ◀ or ▶ to move, ↻ or the well to cycle, and ⤓ to drop.")
    if panel.buttons:
        left, right, cycle, drop = map(panel.label, (Button.LEFT, Button.RIGHT, Button.A, Button.DOWN))
        controls.append(
            f"{left} and {right} move, {cycle} cycles and {drop} drops. {panel.label(Button.MENU)} pauses."
        )
    if panel.keyboard:
        controls.append("Keys J K L, S D F or keypad 4 5 6: left, cycle, right. Space or keypad 2 drops.")
        controls.append("R restarts, Q quits and I hides the game. Any other key pauses.")
    return [
        Topic(
            "Match three",
            ("Steer each tile and cycle its boxes. Three alike in any direction vanish.",),
            tuple(BOXES[letter] for letter in "GRRRB"),
        ),
        Topic(
            "Chains",
            (
                "Boxes fall into the gaps. New matches make a chain, and each link pays more.",
                "A long drop scores too.",
            ),
        ),
        Topic(
            "The ceiling",
            ("The game ends when a stack reaches the dashed line. Later levels bring more kinds of box.",),
            tuple(BOXES.values()),
        ),
        Topic("Controls", tuple(controls)),
    ]


def _exercise(title: str, task: str, tile: str, moves: list[str], *rows: str) -> Exercise:
    return Exercise(title, task, {"start": {"board": list(rows), "queue": [tile]}, "moves": moves}, moves)


LESSON = Lesson(
    (
        _exercise(
            "Match three",
            "Steer the tile over the marked place and drop it.",
            "GBR",
            ["right", "drop"],
            "....RR",
        ),
        _exercise(
            "Cycling",
            "Cycle the boxes until they match the marked ones, then drop.",
            "RGB",
            ["cycle", "drop"],
            "GG....",
        ),
        _exercise(
            "Chains",
            "When boxes fall into a new match, it pays more. Cycle, then drop.",
            "GRB",
            ["cycle", "drop"],
            "RR.GG.",
        ),
    ),
    "In a real game the tile falls by itself. Stay below the dashed line!",
)
