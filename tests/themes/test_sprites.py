"""The art that a game brings, as rows of characters."""

import pytest

from pocketrows_core.geometry import Rect
from pocketrows_core.scene import Item, Pattern, Surface, sprite
from pocketrows_themes import theme
from pocketrows_themes.painter import Painter

LETTERS = {(0, 0, 0): "#", (255, 255, 255): "o", (255, 0, 0): "r", (0, 0, 255): "."}
CORNER = sprite("rr r.", plain="#o .#", r="#ff0000")


def painted(look, theme_name, width, height):
    painter, rect = Painter(theme.load(theme_name), (128, 128), 1), Rect(0, 0, width, height)
    painter.paint([Item(rect, Surface("#0000ff")), Item(rect, look)])
    return " ".join(
        "".join(LETTERS[painter.frame.getpixel((x, y))] for x in range(width)) for y in range(height)
    )


def test_a_sprite_is_centred_at_a_whole_zoom():
    assert painted(CORNER, "colour", 7, 4) == ".rrrr.. .rrrr.. .rr.... .rr...."


def test_without_colour_it_has_its_plain_rows_or_the_nearest_shades():
    assert painted(CORNER, "mono", 2, 2) == "#o .#"
    assert painted(sprite("ld", l="#ffee88", d="#202060"), "mono", 2, 1) == "o#"


def test_scenery_repeats_and_without_plain_rows_leaves_black_and_white_alone():
    assert painted(Pattern(CORNER), "colour", 5, 3) == "rrrrr r.r.r rrrrr"
    assert painted(Pattern(sprite("r", r="red")), "mono", 2, 1) == ".."


@pytest.mark.parametrize(
    ("picture", "colour", "cause"),
    [
        ("rr r", "red", "row 2 is 1 long"),
        ("rx", "red", 'has "x"'),
        ("r", "pink", 'r="pink"'),
        ("", "red", "one row"),
    ],
)
def test_a_mistake_in_a_sprite_is_named(picture, colour, cause):
    with pytest.raises(ValueError, match=cause):
        sprite(picture, r=colour)
