"""Pieces for colour themes: glossy balls, bevelled boxes and moulded pods."""

from functools import partial

from PIL import Image, ImageChops, ImageOps

from pocketrows_core.scene import Piece
from pocketrows_themes.art import masks, shapes
from pocketrows_themes.art.masks import Pen, Size
from pocketrows_themes.theme import Colour, Theme

_WHITE, _BLACK = (255, 255, 255), (0, 0, 0)
_RAINBOW = ("red", "orange", "yellow", "green", "cyan", "blue", "magenta")
_IRON, _FUSE, _SPARK = (58, 60, 72), (240, 214, 160), (255, 150, 30)


def _mixed(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def _sphere(colour: Colour, size: Size) -> Image.Image:
    """Lit from the upper left."""
    light = Image.radial_gradient("L").resize(size, Image.Resampling.BILINEAR, (50, 58, 256, 256))
    return ImageOps.colorize(
        light, _mixed(colour, _WHITE, 0.45), _mixed(colour, _BLACK, 0.55), colour, 0, 225, 85
    )


def _glint(size: Size) -> Image.Image:
    return masks.smooth(size, lambda pen: pen.ellipse(0.24, 0.17, 0.46, 0.36, ink=215))


def _ball(colour: Colour, size: Size) -> Image.Image:
    return masks.layered(
        size, (_sphere(colour, size), masks.smooth(size, shapes.disc)), (_WHITE, _glint(size))
    )


def _wild(theme: Theme, size: Size) -> Image.Image:
    disc, turn = masks.smooth(size, shapes.disc), 360 / len(_RAINBOW)
    wedges = []
    for index, hue in enumerate(_RAINBOW):
        wedge = masks.smooth(size, partial(Pen.wedge, start=index * turn - 90, end=(index + 1) * turn - 90))
        wedges.append((theme.hues[hue].colour, wedge))
    inner = masks.shrunk(disc, 1)
    hub = masks.smooth(size, lambda pen: pen.ellipse(0.4, 0.4, 0.6, 0.6))
    return masks.layered(size, (_WHITE, disc), (masks.layered(size, *wedges), inner), (_WHITE, hub))


def _bomb(size: Size) -> Image.Image:
    body = masks.smooth(size, shapes.bomb_body)
    return masks.layered(
        size,
        (_FUSE, masks.smooth(size, shapes.bomb_fuse)),
        (_mixed(_IRON, _WHITE, 0.7), body),
        (_sphere(_mixed(_IRON, _BLACK, 0.6), size), masks.shrunk(body, 1)),
        (_WHITE, masks.smooth(size, shapes.bomb_glint)),
        (_SPARK, masks.smooth(size, shapes.bomb_spark)),
    )


def _box(colour: Colour, size: Size) -> Image.Image:
    whole, bevel = Image.new("L", size, 255), 1 if min(size) < 13 else 2
    upper_left = ImageChops.invert(masks.shifted(whole, bevel, bevel))
    lower_right = ImageChops.invert(masks.shifted(whole, -bevel, -bevel))
    return masks.layered(
        size,
        (colour, whole),
        (_mixed(colour, _BLACK, 0.32), lower_right),
        (_mixed(colour, _WHITE, 0.42), ImageChops.subtract(upper_left, lower_right)),
    )


def _pod(colour: Colour, size: Size) -> Image.Image:
    if size[0] < 11:
        return _ball(colour, size)
    return masks.layered(
        size,
        (_sphere(colour, size), masks.smooth(size, shapes.disc)),
        (_mixed(colour, _BLACK, 0.28), masks.smooth(size, lambda pen: pen.ellipse(0.19, 0.19, 0.81, 0.81))),
        (colour, masks.smooth(size, lambda pen: pen.ellipse(0.23, 0.25, 0.81, 0.82))),
    )


def piece(look: Piece, theme: Theme, size: Size) -> Image.Image:
    match look.form:
        case "wild":
            return _wild(theme, size)
        case "bomb":
            return _bomb(size)
        case "socket":
            return masks.layered(size, (theme.surfaces["socket"].fill, masks.smooth(size, shapes.disc)))
    colour = theme.hues[look.hue].colour
    if look.form == "box":
        return _box(_mixed(colour, _WHITE, 0.35) if look.lit else colour, size)
    return _pod(colour, size) if look.form == "pod" else _ball(colour, size)
