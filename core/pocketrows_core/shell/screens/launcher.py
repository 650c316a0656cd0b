"""The first screen: a card for each game."""

from collections.abc import Callable
from dataclasses import dataclass

from pocketrows_core.game import Game
from pocketrows_core.geometry import Rect
from pocketrows_core.inputs import Action, Button
from pocketrows_core.scene import Mark
from pocketrows_core.shell.context import ShellContext
from pocketrows_core.sketch import LINE, TITLE_BAR, Sketch
from pocketrows_core.sketch.typesetting import Align
from pocketrows_core.ui import legend
from pocketrows_core.ui.legend import Use
from pocketrows_core.ui.paging import GoToPage, paged_rows
from pocketrows_core.ui.screen import Screen

#: In units.
_CARD_WIDTH = 72
_WORDS_WIDTH, _ROOMY_WORDS = 64, 108


@dataclass(frozen=True)
class Card:
    game: int


class Launcher(Screen):
    def __init__(
        self, shell: ShellContext, open_game: Callable[[Game], None], menu: Callable[[], None]
    ) -> None:
        self._shell, self._games, self._archive = shell, shell.games, shell.archive
        self._open_game = open_game
        self._menu = menu
        #: A game, or one past the last for the menu icon.
        self._focus = 0

    def point_at(self, game: Game) -> None:
        self._focus = self._games.index(game)

    def act(self, action: Action) -> None:
        match action:
            case Card(game):
                self._open_game(self._games[game])
            case GoToPage(row):
                self._focus = row
            case Button.UP | Button.LEFT:
                self._focus = (self._focus - 1) % (len(self._games) + 1)
            case Button.DOWN | Button.RIGHT:
                self._focus = (self._focus + 1) % (len(self._games) + 1)
            case Button.A if self._focus < len(self._games):
                self._open_game(self._games[self._focus])
            case Button.A | Button.MENU:
                self._menu()

    def draw(self, sketch: Sketch) -> None:
        unit, count = sketch.unit, len(self._games)
        uses = Use(Button.A, "play"), Use(Button.MENU, "more")
        area = legend.footer(sketch, sketch.title_bar("Pocketrows", back=None), uses).inset(3 * unit, unit)
        corner = Rect(sketch.panel.width - 16 * unit, 0, 16 * unit, TITLE_BAR * unit)
        sketch.bar_icon(corner, "⚙", Button.MENU, focused=self._focus == count)
        if self._shell.battery_percent is not None:
            _draw_battery(sketch, self._shell.battery_percent)
        side_by_side = area.width >= count * _CARD_WIDTH * unit and area.width > area.height
        if side_by_side:
            shelf = area.centred(area.width, min(area.height - 2 * unit, area.width // count + 48 * unit))
            cards = dict(enumerate(shelf.columns(count, 3 * unit)))
        else:
            # A wide card has two lines of words, and a narrow one three.
            least = 26 if area.width >= (_ROOMY_WORDS + 36) * unit else 31
            cards = paged_rows(sketch, area, count, self._focus % count, least, 80)
        for index, rect in cards.items():
            self._draw_card(sketch, index, rect, side_by_side)

    def _draw_card(self, sketch: Sketch, index: int, rect: Rect, upright: bool) -> None:
        unit, game = sketch.unit, self._games[index]
        ink = sketch.plate(rect, Card(index), focused=index == self._focus)
        inside = rect.inset(3 * unit, 2 * unit)
        align: Align = "centre" if upright else "left"
        if upright:
            words, picture = inside.cut_bottom((3 * LINE + 4) * unit, unit)
            picture = picture.inset(unit)
        else:
            side = min(
                inside.height - (unit if inside.height > 32 * unit else 0),
                inside.width - (_WORDS_WIDTH + 4) * unit,
            )
            picture, words = inside.cut_left(side, 4 * unit)
            words = words.centred(words.width, min(words.height, (3 * LINE + 9) * unit))
        side = min(picture.width, picture.height)
        game.draw_cover(sketch, picture.centred(side, side))
        title, best, offer = words.rows(3)
        if not upright and words.width >= _ROOMY_WORDS * unit:
            offer, words = words.cut_right(sketch.width_of("▶ Continue") + unit)
            height = max(words.height - 2 * (words.height // 8), 2 * LINE * unit)
            title, best = words.centred(words.width, height).rows(2)
        sketch.text(title, game.title, ink, align=align, bold=True)
        points = f"{self._archive.best(game.main_table(sketch.panel)):,}"
        plain = ink == "text"
        sketch.text(
            best, sketch.fits(best, f"Best {points}", f"★{points}"), "dim" if plain else ink, align=align
        )
        label = "▶ Continue" if self._shell.saved_games.to_continue(game) else "▶ Play"
        align = "right" if offer.x > title.x else align
        sketch.text(offer, label, "accent" if plain else ink, align=align)


def _draw_battery(sketch: Sketch, percent: int) -> None:
    unit = sketch.unit
    body = Rect(4 * unit, 4 * unit, 14 * unit, 7 * unit)
    sketch.add(body, Mark("box", "on-bar"))
    sketch.add(Rect(body.right, body.y + 2 * unit, unit, 3 * unit), Mark("block", "on-bar"))
    charge = body.inset(2 * unit)
    sketch.add(charge._replace(width=max(1, charge.width * percent // 100)), Mark("block", "on-bar"))
