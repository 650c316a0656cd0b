"""How Gridlock! introduces itself: its launcher picture and "How to play"."""

from pocketrows_core.game import Exercise, Lesson, Topic
from pocketrows_core.games.gridlock.view.rack import PODS, SIGNS
from pocketrows_core.geometry import Rect
from pocketrows_core.inputs import Button
from pocketrows_core.panel import Panel
from pocketrows_core.scene import Piece
from pocketrows_core.sketch import Sketch

_SMALL = ("..X", ".XO", "XOO")
_LARGE = (".....", "...X.", "..XO.", ".XOO.", "XOXOX")
_LOOKS = {"X": PODS[0], "O": PODS[1], ".": Piece("socket")}


def picture(sketch: Sketch, rect: Rect) -> None:
    sketch.surface(rect, "rack")
    rows = _LARGE if rect.width >= 60 * sketch.unit else _SMALL
    for letters, row in zip(rows, rect.inset(1 + rect.width // 24).rows(len(rows)), strict=True):
        for letter, cell in zip(letters, row.columns(len(rows)), strict=True):
            size = cell.width - max(1, cell.width // 6)
            sketch.add(cell.centred(size, size), _LOOKS[letter])


def topics(panel: Panel) -> list[Topic]:
    controls = []
    if panel.touch:
        controls.append("Tap a column to drop a pod into it.")
    if panel.buttons:
        left, right, drop, menu = map(panel.label, (Button.LEFT, Button.RIGHT, Button.A, Button.MENU))
        controls.append(f"{left} and {right} aim, and {drop} drops. {menu} pauses.")
    if panel.keyboard:
        controls.append("Player 1 aims with A and D and drops with S. Player 2 has J, L and K.")
    return [
        Topic(
            "Four in a row",
            ("Drop a pod to finish a line of four or more. It scores and vanishes.",),
            (PODS[0],) * 4 + (PODS[1],),
        ),
        Topic(
            "Points",
            (
                "Four 750, five 2,250, six 5,000, seven 8,500.",
                "Two lines at once pay double. Scoring earns a bonus drop.",
            ),
        ),
        Topic(
            "Fallen lines",
            ("A line made by falling does not score. It is marked, and waits for you to add a pod to it.",),
        ),
        Topic(
            "Rounds",
            (
                "You have 21 pods, and 10 seconds a turn.",
                "Outscore the CPU or lose a life. Every 50,000 earns one.",
            ),
        ),
        Topic(
            "The cards", ("Each player's card shows pods left, this round's score and, under it, the total.",)
        ),
        Topic(
            "Bonus pods",
            (
                "In a scored line, 3 and 4 multiply it, and ♥ adds a life.",
                "✚ and ✖ win over the other side's pods along their arms.",
                "✹ blows its line up for no points. ? turns out to be one of the others.",
            ),
            (PODS[0],) * len(SIGNS),
            "".join(SIGNS.values()),
        ),
        Topic("Controls", tuple(controls)),
    ]


def _exercise(title: str, task: str, column: int, *rows: str) -> Exercise:
    board = ["......."] * (6 - len(rows)) + list(rows)
    return Exercise(title, task, {"mode": "single", "start": {"board": board}, "moves": [column]}, column)


LESSON = Lesson(
    (
        _exercise(
            "Four in a row",
            "Drop your pod in the marked place to make a line of four.",
            3,
            ".OO....",
            "XXX..O.",
        ),
        _exercise(
            "Pods fall",
            "Make four along the floor, and watch the pods above it.",
            0,
            ".XXX...",
            ".OOXX..",
            ".XXXOO.",
        ),
        _exercise(
            "A fallen line",
            "That line fell into place, so it did not score. Add a pod to it.",
            5,
            ".XXXX..",
            ".OOXOO.",
        ),
    ),
    "Only a line with your new pod in it scores. Longer lines pay far more.",
)
