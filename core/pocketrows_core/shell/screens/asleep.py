"""The picture that e-paper is left showing."""

from collections.abc import Callable

from pocketrows_core.game import Game
from pocketrows_core.inputs import Action
from pocketrows_core.sketch import LINE, Sketch
from pocketrows_core.ui.screen import Screen


class AsleepScreen(Screen):
    def __init__(self, games: list[Game], best: Callable[[Game], int], caption: str) -> None:
        self._games = games[:3]
        self._best = best
        self._caption = caption

    def act(self, action: Action) -> None:
        """It is only ever drawn."""

    def draw(self, sketch: Sketch) -> None:
        panel, unit = sketch.panel, sketch.unit
        title, area = panel.rect.cut_top(max(22 * unit, panel.height // 6))
        sketch.surface(title, "bar")
        sketch.text(title.inset(2 * unit), "Pocketrows", "on-bar", bold=True, size=2 * unit)
        caption, area = area.inset(4 * unit).cut_bottom(LINE * unit, 2 * unit)
        sketch.text(caption, self._caption, "dim")
        wide = panel.width > panel.height
        cards = (area.columns if wide else area.rows)(len(self._games), 4 * unit)
        for game, card in zip(self._games, cards, strict=True):
            if wide:
                side = min(card.width, card.height - (2 * LINE + 2) * unit)
                picture, words = card.centred(card.width, side + (2 * LINE + 2) * unit).cut_top(
                    side, 2 * unit
                )
            else:
                side = min(card.height, card.width - 56 * unit)
                picture, words = card.cut_left(side, 3 * unit)
                words = words.centred(words.width, (2 * LINE + 2) * unit)
            game.picture(sketch, picture.centred(side, side))
            name, best = words.rows(2)
            sketch.text(name, game.title, bold=True)
            sketch.text(best, f"★ {self._best(game):,}", "dim")
