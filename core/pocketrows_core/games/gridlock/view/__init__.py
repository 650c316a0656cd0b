"""Gridlock!'s screen: the rack, a card for each player, and the state of the turn."""

from typing import NamedTuple

from pocketrows_core.games.gridlock import reports, rules
from pocketrows_core.games.gridlock.frames import Frame
from pocketrows_core.games.gridlock.grid import Place
from pocketrows_core.games.gridlock.pods import Pod
from pocketrows_core.games.gridlock.rules import COMPUTER, MATCH_ROUNDS, SINGLE, Position
from pocketrows_core.games.gridlock.view import rack
from pocketrows_core.games.gridlock.view.layout import TALL_CARD, layout
from pocketrows_core.games.gridlock.view.rack import Column
from pocketrows_core.geometry import Rect
from pocketrows_core.inputs import Button, Command
from pocketrows_core.sketch import LINE, Sketch
from pocketrows_core.sketch.typesetting import Align
from pocketrows_core.ui import legend
from pocketrows_core.ui.legend import Use

HURRY_SECONDS = 3
_BONUS_DROP = "Bonus drop!", "Bonus!"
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
        sketch.part(_draw_card, rect, _card(position, player))
    if places.tools:
        aids = (Command.UNDO, Command.HINT) if position.mode == SINGLE else (Command.HINT,)
        sketch.part(Sketch.tools, places.tools, aids)
    line = places.message
    if places.facts:
        facts = position.mode, position.round, position.lives, reports.level_name(position)
        sketch.part(_draw_facts, places.facts, *facts)
    else:
        brief = f"R{position.round}" + (f" ♥{position.lives}" if position.mode == SINGLE else "")
        rect, line = line.cut_left(min(line.width // 2, sketch.width_of(brief)), 4 * sketch.unit)
        sketch.text(rect, brief, "dim")
    # Where only the first use fits, it gives way to the second once it has been learnt.
    learnt = legend.is_cramped(line) and position.pods[position.turn] < rules.PODS_PER_ROUND - 1
    uses = _USES[::-1] if learnt else _USES
    sketch.part(
        _draw_turn,
        line,
        bool(places.facts),
        _turn_words(position),
        status.seconds,
        status.notice,
        () if status.aim is None else uses,
    )


class _Card(NamedTuple):
    name: str
    #: The computer's is its level.
    long_name: str
    to_move: bool
    pods: int
    score: int
    total: int
    highest_total: int
    next_pod: Pod
    bonus: bool


def _card(position: Position, player: int) -> _Card:
    name = reports.names(position)[player]
    return _Card(
        name,
        reports.level_name(position) if position.mode == SINGLE and player == COMPUTER else name,
        position.turn == player and not position.over,
        position.pods[player],
        position.scores[player],
        position.totals[player],
        max(position.totals),
        rules.next_pod(position, player),
        position.bonus,
    )


def _draw_card(sketch: Sketch, rect: Rect, card: _Card) -> None:
    unit = sketch.unit
    sketch.surface(rect, "active" if card.to_move else "card")
    name, pods, score, total = card.name, card.pods, f"{card.score:,}", f"{card.total:,}"
    tall = rect.height >= TALL_CARD * unit
    margin = max(2 * unit, (rect.width - 20 * unit) // 12) if tall else 2 * unit
    first, rest = rect.inset(margin, 2 * unit + 1 if tall else unit).cut_top(
        (LINE if tall else LINE - 1) * unit
    )
    # With bonus pods this is where the next pod is shown, so it needs room for a sign.
    size = max(7 * unit, rack.SIGNED if card.bonus else 0)
    icon, first = first.cut_left(size, unit + 1)
    rack.draw_pod(sketch, icon.centred(size, size), card.next_pod)
    if tall:
        spelt_out = first.width >= sketch.width_of("CPU ×21")
        count, label = first.cut_right(sketch.width_of("×21" if spelt_out else "21"))
        sketch.text(label, name, align="left")
        sketch.text(count, f"×{pods}" if spelt_out else str(pods), align="right")
        last, middle = rest.cut_bottom(LINE * unit)
        sketch.figure(middle, score)
        labelled = sketch.width_of(f"Total {card.highest_total:,}") <= last.width
        sketch.text(last, f"Total {total}" if labelled else total, "dim")
    else:
        count, figure = first.cut_left(sketch.width_of("21"), 2 * unit)
        sketch.text(count, str(pods), align="left")
        sketch.text(figure, score, align="right", bold=True)
        figure, label = rest.cut_right(
            min(rest.width - sketch.width_of(name), sketch.width_of(total) + 2 * unit)
        )
        sketch.text(
            label,
            sketch.fits(label, card.long_name, name),
            "dim",
            align="left",
        )
        sketch.text(figure, total, "dim", align="right")


def _draw_facts(sketch: Sketch, area: Rect, mode: str, round_number: int, lives: int, level: str) -> None:
    number = f"{round_number}/{MATCH_ROUNDS[mode]}" if mode in MATCH_ROUNDS else round_number
    if mode != SINGLE:
        sketch.text(area, sketch.fits(area, f"Round {number}", f"R{number}"), bold=True)
        return
    first, second = area.rows(2) if area.height >= 2 * LINE * sketch.unit else area.columns(2)
    hearts = "♥" * min(lives, 3)
    if lives > 3 or sketch.width_of(f"R{number} {hearts}", bold=True) > first.width:
        hearts = f"♥{lives}"
    first = first.centred(
        min(first.width, sketch.width_of(f"Round {number}  {hearts}", bold=True)), first.height
    )
    right, left = first.cut_right(min(first.width * 2 // 3, sketch.width_of(hearts)), 2 * sketch.unit)
    sketch.text(left, sketch.fits(left, f"Round {number}", f"R{number}"), bold=True, align="left")
    sketch.text(right, hearts, "alert")
    sketch.text(second, sketch.fits(second, f"CPU: {level}", level), "dim")


def _turn_words(position: Position) -> tuple[str, ...]:
    if not min(position.pods):
        return ()
    if position.streak:
        return _BONUS_DROP
    if position.mode != SINGLE:
        return f"Player {position.turn + 1}", f"P{position.turn + 1}"
    return (reports.level_name(position),) if position.turn == COMPUTER else ("Your turn", "Go!")


def _draw_turn(
    sketch: Sketch,
    line: Rect,
    whole_line: bool,
    turn: tuple[str, ...],
    seconds: int | None,
    notice: str,
    uses: tuple[Use, ...],
) -> None:
    roomy = line.width >= 90 * sketch.unit
    align: Align = "left" if whole_line else "centre"
    # The side's figures start close by, and the clock must not read as one of them.
    if whole_line and roomy:
        line = line.cut_right(3 * sketch.unit)[1]
    clock, line = line.cut_right(sketch.width_of("◔ 10" if roomy else "10", bold=True), sketch.unit)
    if seconds is not None:
        hurry = seconds <= HURRY_SECONDS
        # E-paper shows the allowance and then one warning, not a refresh a second.
        seconds = (HURRY_SECONDS if hurry else 10) if sketch.panel.slow else seconds
        words = f"◔ {seconds}" if roomy else str(seconds)
        sketch.text(clock, words, "alert" if hurry else "text", align="right", bold=True)
    if notice := "Tap again" if sketch.confirming else notice:
        sketch.text(
            line, sketch.fits(line, notice, notice.split()[-1].capitalize()), "alert", bold=True, align=align
        )
    elif turn == _BONUS_DROP:
        sketch.text(line, sketch.fits(line, *turn), "accent", bold=True, align=align)
    elif turn:
        gap = 3 * sketch.unit
        needed = legend.least_width(sketch, uses) if uses else 0
        words = sketch.fits(line.cut_right(needed, gap)[1], *turn)
        if needed:
            line, rest = line.cut_left(sketch.width_of(words), gap)
            sketch.part(legend.draw, rest, uses)
        sketch.text(line, words, align=align)
