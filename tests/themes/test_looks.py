from itertools import combinations

import pytest
from PIL import ImageChops

from pocketrows_core.panel import STICK_AND_KEYS, Panel
from pocketrows_core.scene import Piece, Surface, Text
from pocketrows_themes import font, theme
from pocketrows_themes.painter import Painter
from tools.stage import Stage
from tools.tour import tour

SIZES = [
    (128, 128),
    (122, 250),
    (250, 122),
    (128, 160),
    (160, 128),
    (176, 264),
    (264, 176),
    (128, 296),
    (296, 128),
]
SIZES += [(200, 200), (240, 240), (240, 320), (320, 240), (400, 300), (300, 400), (320, 480), (480, 320)]
LEGEND_INKS = ("key", "on-keycap")
EVERY_PIECE = {
    "lineup": {"board": ["1234567WB"] + ["." * 9] * 8},
    "columns": {"board": ["RGBYMC"]},
    "gridlock": {"board": ["......."] * 5 + ["XO....."]},
}


def differing_pixels(first, second):
    return sum(ImageChops.difference(first, second).convert("L").histogram()[1:])


@pytest.mark.parametrize(("touch", "buttons"), [(True, ()), (True, STICK_AND_KEYS), (False, STICK_AND_KEYS)])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_no_screen_clips_shrinks_or_overlaps_its_text(size, touch, buttons):
    stage = Stage(Panel(*size, touch=touch, buttons=buttons, keyboard=True))
    for name in tour(stage):
        scene = stage.console.scene()
        assert [item for item in scene if item.rect.overlap(stage.panel.rect) != item.rect] == [], name
        veil = max((index for index, item in enumerate(scene) if item.look == Surface("veil")), default=0)
        texts = [item for item in scene[veil:] if isinstance(item.look, Text)]
        shrunk = [
            look for _, look, _ in texts if look.size < stage.panel.unit and look.ink not in LEGEND_INKS
        ]
        assert shrunk + [look for _, look, _ in texts if "…" in look.words] == [], name
        assert [(a, b) for a, b in combinations(texts, 2) if a.rect.overlap(b.rect)] == [], name


@pytest.mark.parametrize("name", theme.names())
def test_repainting_the_damage_gives_the_same_frame_as_a_full_repaint(name):
    stage = Stage(Panel(128, 160, touch=True), name)
    for screen in tour(stage):
        afresh = Painter(theme.load(name), (128, 160), 1)
        afresh.paint(stage.console.scene())
        assert stage.picture().tobytes() == afresh.frame.tobytes(), screen


@pytest.mark.parametrize(("name", "shades"), [("grayscale", {0, 85, 170, 255}), ("mono", {0, 255})])
def test_a_theme_without_colour_keeps_to_its_shades(name, shades):
    stage = Stage(theme_name=name)
    used = {colour for _ in tour(stage) for _, colour in stage.picture().getcolors(1 << 16)}
    assert used == {(shade,) * 3 for shade in shades}


@pytest.mark.parametrize("name", ["grayscale", "mono"])
@pytest.mark.parametrize("size", [(128, 128), (122, 250), (250, 122)], ids=str)
@pytest.mark.parametrize(
    ("game", "kinds", "least"), [("lineup", 9, 12), ("columns", 6, 8), ("gridlock", 3, 20)]
)
def test_pieces_differ_in_shape(name, size, game, kinds, least):
    stage = Stage(Panel(*size), name)
    stage.load(game, **EVERY_PIECE[game])
    # Thresholded, so that a difference of shade alone does not count.
    picture = stage.picture().convert("L").point(lambda shade: 255 * (shade > 127))
    pieces = [item for item in stage.console.scene() if isinstance(item.look, Piece)]
    tiles = {item.look: picture.crop(item.rect.box) for item in pieces if item.rect[2:] == pieces[0].rect[2:]}
    assert len(tiles) == kinds
    assert min(differing_pixels(*pair) for pair in combinations(tiles.values(), 2)) >= least


def test_a_still_screen_draws_nothing(stage):
    stage.load("lineup")
    stage.picture()
    stage.wait(60_000)
    assert stage.painter.paint(stage.console.scene()) == []


def test_a_cursor_move_repaints_two_cells(stage):
    stage.load("lineup")
    stage.press("left")
    stage.picture()
    stage.press("left")
    assert sum(rect.area for rect in stage.painter.paint(stage.console.scene())) <= 2 * 27 * 27


def test_the_font_has_all_of_ascii_and_a_box_for_the_rest():
    glyphs = {font.mask(chr(code), 1, False).tobytes() for code in range(33, 127)}
    box = font.mask("中", 1, False).tobytes()
    assert box not in glyphs
    assert font.mask("ë", 1, False) == font.mask("e", 1, False)
