"""Gridlock!'s screen: the rack, a card for each player, and the state of the turn."""

from typing import NamedTuple

from pocketrows_core import legend
from pocketrows_core.games.gridlock import grid, reports
from pocketrows_core.games.gridlock.frames import Frame
from pocketrows_core.games.gridlock.grid import HEIGHT, WIDTH, Place, Pod
from pocketrows_core.games.gridlock.layout import TALL_CARD, Layout, layout
from pocketrows_core.games.gridlock.rules import COMPUTER, MATCH_ROUNDS, SINGLE, Position
from pocketrows_core.geometry import Rect
from pocketrows_core.inputs import Button, Command
from pocketrows_core.legend import Use
from pocketrows_core.scene import Mark, Piece
from pocketrows_core.sketch import LINE, Align, Sketch

PODS = (Piece("pod", "red"), Piece("pod", "yellow"))
HURRY_SECONDS = 3
_USES = Use(Button.A, "drop"), Use(Button.MENU, "pause")


class Column(NamedTuple):
    column: int


class Status(NamedTuple):
    """What the screen shows that is no part of the position."""

    #: Both None unless a person is to move.
    aim: int | None
    seconds: int | None
    notice: str
    full_column: int | None
    last_drop: Place | None


def draw(sketch: Sketch, frame: Frame, status: Status) -> None:
    places, position = layout(sketch.panel), frame.position
    _draw_rack(sketch, places, frame, status)
    _draw_entry(sketch, places, position, status)
    for player, rect in enumerate(places.cards):
        _draw_card(sketch, rect, position, player)
    if places.pause:
        sketch.button(places.pause, "⏸", Command.PAUSE)
    line = places.message
    if places.facts:
        _draw_facts(sketch, places.facts, position)
    else:
        facts = f"R{position.round}" + (f" ♥{position.lives}" if position.mode == SINGLE else "")
        rect, line = line.cut_left(sketch.width_of(facts), 4 * sketch.unit)
        sketch.text(rect, facts, "dim")
    _draw_turn(sketch, places, line, position, status)


def _ink_on(pod: Pod) -> str:
    return f"on-{PODS[pod.owner].hue}"


def _draw_pod(sketch: Sketch, rect: Rect, pod: Pod, lit: bool = False) -> None:
    sketch.add(rect, PODS[pod.owner]._replace(lit=lit))


def _draw_rack(sketch: Sketch, places: Layout, frame: Frame, status: Status) -> None:
    pods = frame.position.grid
    sketch.surface(places.rack, "rack")
    for x, stack in enumerate(pods):
        sketch.add(places.column(x), None, Column(x))
        for y in range(HEIGHT):
            if (x, y) in frame.lit:
                sketch.surface(places.socket((x, y)), "chosen")
            if y < len(stack) and (x, y) not in frame.gone:
                _draw_pod(sketch, places.pod((x, y)), stack[y], (x, y) in frame.lit)
            else:
                sketch.add(places.pod((x, y)), Piece("socket"))
    if frame.falling:
        _draw_pod(sketch, places.pod(frame.falling[1]), frame.falling[0])
    if not frame.lit and not frame.gone:
        for place in sorted(grid.standing_lines(pods)):
            sketch.add(places.pod(place), Mark("halo", _ink_on(pods[place[0]][place[1]])))
    if status.last_drop:
        x, y = status.last_drop
        sketch.add(places.pod((x, y)), Mark("dot", _ink_on(pods[x][y])))
    if frame.points:
        top = max(frame.lit or frame.gone, key=lambda place: place[1])
        sketch.tag(
            places.socket((WIDTH // 2, top[1] + 1)), f"+{frame.points:,}", places.rack.union(places.entry)
        )


def _draw_entry(sketch: Sketch, places: Layout, position: Position, status: Status) -> None:
    size = min(places.entry.height, places.pod((0, 0)).width)

    def slot(column: int) -> Rect:
        return places.column(column)._replace(height=places.entry.height).centred(size, size)

    if status.full_column is not None:
        sketch.no_entry(slot(status.full_column))
    elif status.aim is not None and (sketch.cursor_shown or isinstance(sketch.touched, Column)):
        column = sketch.touched.column if isinstance(sketch.touched, Column) else status.aim
        _draw_pod(sketch, slot(column), Pod(position.turn))
        top, bottom = places.socket((column, HEIGHT - 1)), places.socket((column, 0))
        sketch.add(top.union(bottom), Mark("outline", "cursor"))


def _draw_card(sketch: Sketch, rect: Rect, position: Position, player: int) -> None:
    unit = sketch.unit
    active = position.turn == player and not position.over
    sketch.surface(rect, "active" if active else "card")
    name, pods = reports.names(position)[player], position.pods[player]
    score, total = f"{position.scores[player]:,}", f"{position.totals[player]:,}"
    tall = rect.height >= TALL_CARD * unit
    inside = rect.inset(
        max(2 * unit, (rect.width - 20 * unit) // 12) if tall else 2 * unit, 2 * unit + 1 if tall else unit
    )
    first, rest = inside.cut_top((LINE if tall else LINE - 1) * unit)
    icon, first = first.cut_left(7 * unit, unit + 1)
    sketch.add(icon.centred(7 * unit, 7 * unit), PODS[player])
    if tall:
        spelt_out = first.width >= sketch.width_of("CPU ×21")
        count, label = first.cut_right(sketch.width_of("×21" if spelt_out else "21"))
        sketch.text(label, name, align="left")
        sketch.text(count, f"×{pods}" if spelt_out else str(pods), align="right")
        last, middle = rest.cut_bottom(LINE * unit)
        sketch.figure(middle, score)
        labelled = sketch.width_of(f"Total {max(position.totals):,}") <= last.width
        sketch.text(last, f"Total {total}" if labelled else total, "dim")
    else:
        count, figure = first.cut_left(sketch.width_of("21"), 3 * unit)
        sketch.text(count, str(pods), align="left")
        sketch.text(figure, score, align="right", bold=True)
        label, figure = rest.cut_left(sketch.width_of(name), unit)
        sketch.text(label, name, "dim", align="left")
        sketch.text(figure, total, "dim", align="right")


def _draw_facts(sketch: Sketch, area: Rect, position: Position) -> None:
    number = (
        f"{position.round}/{MATCH_ROUNDS[position.mode]}" if position.mode in MATCH_ROUNDS else position.round
    )
    if position.mode != SINGLE:
        sketch.text(area, sketch.fits(area, f"Round {number}", f"R{number}"), bold=True)
        return
    round_, lives = area.rows(2) if area.height >= 2 * LINE * sketch.unit else area.columns(2)
    sketch.text(round_, sketch.fits(round_, f"Round {number}", f"R{number}"), bold=True)
    sketch.text(lives, "♥" * position.lives if position.lives <= 5 else f"♥×{position.lives}", "alert")


def _turn_words(position: Position) -> tuple[str, ...]:
    if position.mode != SINGLE:
        return f"Player {position.turn + 1}", f"P{position.turn + 1}"
    return ("Thinking",) if position.turn == COMPUTER else ("Your turn", "Go!")


def _draw_turn(sketch: Sketch, places: Layout, line: Rect, position: Position, status: Status) -> None:
    roomy = line.width >= 90 * sketch.unit
    align: Align = "left" if places.facts else "centre"
    clock, line = line.cut_right(sketch.width_of("◔ 10" if roomy else "10", bold=True), sketch.unit)
    if status.seconds is not None:
        hurry = status.seconds <= HURRY_SECONDS
        # Slow glass shows the allowance and then one warning, not a refresh a second.
        seconds = (HURRY_SECONDS if hurry else 10) if sketch.panel.slow else status.seconds
        sketch.text(
            clock,
            f"◔ {seconds}" if roomy else str(seconds),
            "alert" if hurry else "text",
            align="right",
            bold=True,
        )
    if notice := "Tap again" if sketch.confirming else status.notice:
        words = sketch.fits(line, notice, notice.split()[-1].capitalize())
        sketch.text(line, words, "alert", bold=True, align=align)
    elif position.streak and min(position.pods):
        sketch.text(line, sketch.fits(line, "Bonus drop!", "Bonus!"), "accent", bold=True, align=align)
    elif min(position.pods):
        needed = legend.least_width(sketch, _USES) if status.aim is not None else 0
        words = sketch.fits(line.cut_right(needed, 3)[1], *_turn_words(position))
        if needed:
            line, rest = line.cut_left(sketch.width_of(words), 3)
            legend.draw(sketch, rest, _USES)
        sketch.text(line, words, align=align)
