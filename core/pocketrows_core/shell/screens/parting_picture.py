"""The picture that e-paper is left showing, asleep or switched off."""

from pocketrows_core.game import Game
from pocketrows_core.saves.archive import Archive
from pocketrows_core.sketch import LINE, Sketch

_MOST_GAMES = 3


def draw(sketch: Sketch, games: list[Game], archive: Archive, caption: str) -> None:
    panel, unit, games = sketch.panel, sketch.unit, games[:_MOST_GAMES]
    title, area = panel.rect.cut_top(max(22 * unit, panel.height // 6))
    sketch.surface(title, "bar")
    sketch.text(title.inset(2 * unit), "Pocketrows", "on-bar", bold=True, size=2 * unit)
    footer, area = area.inset(4 * unit).cut_bottom(LINE * unit, 2 * unit)
    sketch.text(footer, caption, "dim")
    wide, two_lines = panel.width > panel.height, (2 * LINE + 2) * unit
    cards = area.columns(len(games), 4 * unit) if wide else area.rows(len(games), 4 * unit)
    for game, card in zip(games, cards, strict=True):
        if wide:
            side = min(card.width, card.height - two_lines)
            picture, words = card.centred(card.width, side + two_lines).cut_top(side, 2 * unit)
        else:
            side = min(card.height, card.width - 56 * unit)
            picture, words = card.cut_left(side, 3 * unit)
            words = words.centred(words.width, two_lines)
        game.draw_cover(sketch, picture.centred(side, side))
        name, best = words.rows(2)
        sketch.text(name, game.title, bold=True)
        sketch.text(best, f"★ {archive.best(game.main_table(panel)):,}", "dim")
