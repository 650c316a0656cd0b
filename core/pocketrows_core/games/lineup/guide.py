"""How LineUp introduces itself: its launcher picture and "How to play"."""

from pocketrows_core.game import Exercise, Lesson, Topic
from pocketrows_core.games.lineup.view import PIECES
from pocketrows_core.geometry import Rect
from pocketrows_core.inputs import Button
from pocketrows_core.panel import Panel
from pocketrows_core.scene import Piece
from pocketrows_core.sketch import Sketch

_SMALL = ("1.3", "W1.", "4.1")
_LARGE = ("2...3", ".2.6.", "4.W..", "..52.", "7.1.2")


def picture(sketch: Sketch, rect: Rect) -> None:
    sketch.surface(rect, "tray")
    rows = _LARGE if rect.width >= 60 * sketch.unit else _SMALL
    for letters, row in zip(rows, rect.inset(1 + rect.width // 24).rows(len(rows)), strict=True):
        for letter, cell in zip(letters, row.columns(len(rows)), strict=True):
            if letter in PIECES:
                size = cell.width - max(1, cell.width // 8)
                sketch.add(cell.centred(size, size), PIECES[letter])


def topics(panel: Panel) -> list[Topic]:
    controls = []
    if panel.touch:
        controls.append("Tap a piece, then tap where it should go.")
    if panel.buttons:
        controls.append(
            f"Move the cursor. Press {panel.label(Button.A)} on a piece, then on where it should go."
        )
        controls.append(f"{panel.label(Button.MENU)} pauses.")
    if panel.keyboard:
        controls.append("Keyboard: arrows, and Enter or Space. N starts a new game.")

    def row(letters: str) -> tuple[Piece, ...]:
        return tuple(PIECES[letter] for letter in letters)

    return [
        Topic(
            "Line up five",
            ("Five or more alike in a row, column or diagonal vanish. Longer lines score more.",),
            row("11111"),
        ),
        Topic(
            "Moving",
            (
                "A piece needs a free path, across and down.",
                "Make no line, and new pieces come. A full board ends the game.",
            ),
        ),
        Topic("Wilds", ("A wild matches any piece, even in two lines at once.",), row("33W33")),
        Topic(
            "Bombs", ("A bomb is wild too. It also takes every piece like those in its line.",), row("22B22")
        ),
        Topic("Controls", tuple(controls)),
    ]


def _exercise(title: str, task: str, move: list[int], *rows: str) -> Exercise:
    board = ["........."] * 3 + list(rows) + ["........."] * (6 - len(rows))
    return Exercise(title, task, {"start": {"board": board}, "moves": [move]}, move)


LESSON = Lesson(
    (
        _exercise(
            "Line up five",
            "Pick the marked piece, then the arrow, to make five in a row.",
            [6, 5, 6, 3],
            "..1111...",
            "...3.....",
            "......1.4",
        ),
        _exercise(
            "Wilds",
            "A wild matches anything. Send it to the gap.",
            [4, 5, 4, 3],
            "..33.33..",
            ".........",
            ".5..W..2.",
        ),
        _exercise(
            "Bombs",
            "A bomb is wild too, and takes every piece like those in its line.",
            [4, 5, 4, 3],
            "..22.22..",
            "2.......2",
            "..2.B..6.",
            "2....2..2",
        ),
    ),
    "A move that makes no line brings new pieces. Keep the board from filling up!",
)
