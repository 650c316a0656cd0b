"""Gridlock!'s screen: the rack, a card for each player, and the state of the turn."""

from typing import NamedTuple

from pocketrows_core import legend
from pocketrows_core.games.gridlock import rack, reports, rules
from pocketrows_core.games.gridlock.frames import Frame
from pocketrows_core.games.gridlock.grid import Place
from pocketrows_core.games.gridlock.layout import TALL_CARD, Layout, layout
from pocketrows_core.games.gridlock.rack import Column
from pocketrows_core.games.gridlock.rules import COMPUTER, MATCH_ROUNDS, SINGLE, Position
from pocketrows_core.geometry import Rect
from pocketrows_core.inputs import Button, Command
from pocketrows_core.legend import Use
from pocketrows_core.sketch import LINE, Align, Sketch

HURRY_SECONDS = 3
_USES = Use(Button.A, "drop"), Use(Button.MENU, "pause")


class Status(NamedTuple):
    """What the screen shows that is no part of the position."""

    #: Both None unless a person is to move.
    aim: int | None
    seconds: int | None
    notice: str
    full_column: int | None
    last_drop: Place | None
    hint: int | None


def draw(sketch: Sketch, frame: Frame, status: Status) -> None:
    places, position = layout(sketch.panel), frame.position
    rack.draw_rack(sketch, places, frame, status.last_drop)
    if status.full_column is not None:
        rack.draw_full_column(sketch, places, status.full_column)
    elif status.aim is not None and isinstance(sketch.touched, Column):
        rack.draw_aim(sketch, places, position, sketch.touched.column)
    elif status.aim is not None and sketch.cursor_shown:
        rack.draw_aim(sketch, places, position, status.aim)
    if status.hint is not None:
        rack.draw_hint(sketch, places, position, status.hint)
    for player, rect in enumerate(places.cards):
        _draw_card(sketch, rect, position, player)
    if places.tools:
        sketch.tools(
            places.tools, [Command.HINT, Command.UNDO] if position.mode == SINGLE else [Command.HINT]
        )
    line = places.message
    if places.facts:
        _draw_facts(sketch, places.facts, position)
    else:
        facts = f"R{position.round}" + (f" ♥{position.lives}" if position.mode == SINGLE else "")
        rect, line = line.cut_left(min(line.width // 2, sketch.width_of(facts)), 4 * sketch.unit)
        sketch.text(rect, facts, "dim")
    _draw_turn(sketch, places, line, position, status)


def _draw_card(sketch: Sketch, rect: Rect, position: Position, player: int) -> None:
    unit = sketch.unit
    sketch.surface(rect, "active" if position.turn == player and not position.over else "card")
    name, pods = reports.names(position)[player], position.pods[player]
    score, total = f"{position.scores[player]:,}", f"{position.totals[player]:,}"
    tall = rect.height >= TALL_CARD * unit
    margin = max(2 * unit, (rect.width - 20 * unit) // 12) if tall else 2 * unit
    first, rest = rect.inset(margin, 2 * unit + 1 if tall else unit).cut_top(
        (LINE if tall else LINE - 1) * unit
    )
    # With bonus pods this is where the next pod is shown, so it needs room for a sign.
    size = max(7 * unit, rack.SIGNED * position.bonus)
    icon, first = first.cut_left(size, unit + 1)
    rack.draw_pod(sketch, icon.centred(size, size), rules.next_pod(position, player))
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
        count, figure = first.cut_left(sketch.width_of("21"), 2 * unit)
        sketch.text(count, str(pods), align="left")
        sketch.text(figure, score, align="right", bold=True)
        figure, label = rest.cut_right(
            min(rest.width - sketch.width_of(name), sketch.width_of(total) + 2 * unit)
        )
        is_computer = position.mode == SINGLE and player == COMPUTER
        sketch.text(
            label,
            sketch.fits(label, reports.level_name(position), name) if is_computer else name,
            "dim",
            align="left",
        )
        sketch.text(figure, total, "dim", align="right")


def _draw_facts(sketch: Sketch, area: Rect, position: Position) -> None:
    number = (
        f"{position.round}/{MATCH_ROUNDS[position.mode]}" if position.mode in MATCH_ROUNDS else position.round
    )
    if position.mode != SINGLE:
        sketch.text(area, sketch.fits(area, f"Round {number}", f"R{number}"), bold=True)
        return
    first, level = area.rows(2) if area.height >= 2 * LINE * sketch.unit else area.columns(2)
    hearts = "♥" * position.lives if position.lives <= 3 else f"♥{position.lives}"
    hearts = (
        hearts if sketch.width_of(f"R{number} {hearts}", bold=True) <= first.width else f"♥{position.lives}"
    )
    first = first.centred(
        min(first.width, sketch.width_of(f"Round {number}  {hearts}", bold=True)), first.height
    )
    lives, rest = first.cut_right(min(first.width * 2 // 3, sketch.width_of(hearts)), 2 * sketch.unit)
    sketch.text(rest, sketch.fits(rest, f"Round {number}", f"R{number}"), bold=True, align="left")
    sketch.text(lives, hearts, "alert")
    name = reports.level_name(position)
    sketch.text(level, sketch.fits(level, f"CPU: {name}", name), "dim")


def _turn_words(position: Position) -> tuple[str, ...]:
    if position.mode != SINGLE:
        return f"Player {position.turn + 1}", f"P{position.turn + 1}"
    return (reports.level_name(position),) if position.turn == COMPUTER else ("Your turn", "Go!")


def _draw_turn(sketch: Sketch, places: Layout, line: Rect, position: Position, status: Status) -> None:
    roomy = line.width >= 90 * sketch.unit
    align: Align = "left" if places.facts else "centre"
    clock, line = line.cut_right(sketch.width_of("◔ 10" if roomy else "10", bold=True), sketch.unit)
    if status.seconds is not None:
        hurry = status.seconds <= HURRY_SECONDS
        # Slow glass shows the allowance and then one warning, not a refresh a second.
        seconds = (HURRY_SECONDS if hurry else 10) if sketch.panel.slow else status.seconds
        words = f"◔ {seconds}" if roomy else str(seconds)
        sketch.text(clock, words, "alert" if hurry else "text", align="right", bold=True)
    if notice := "Tap again" if sketch.confirming else status.notice:
        sketch.text(
            line, sketch.fits(line, notice, notice.split()[-1].capitalize()), "alert", bold=True, align=align
        )
    elif position.streak and min(position.pods):
        sketch.text(line, sketch.fits(line, "Bonus drop!", "Bonus!"), "accent", bold=True, align=align)
    elif min(position.pods):
        needed = legend.least_width(sketch, _USES) if status.aim is not None else 0
        words = sketch.fits(line.cut_right(needed, 3)[1], *_turn_words(position))
        if needed:
            line, rest = line.cut_left(sketch.width_of(words), 3)
            legend.draw(sketch, rest, _USES)
        sketch.text(line, words, align=align)
