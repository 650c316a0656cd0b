"""Renders every screen, at every size and in every theme, into contact sheets in build/sheets."""

import sys
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from PIL import Image

from pocketrows_device.config import board
from pocketrows_themes import theme
from pocketrows_themes.fonts import font
from tools.player import bench_for
from tools.stage import Stage
from tools.tour import device_tour, tour

FOLDER = Path("build/sheets")
_SHEET_WIDTH, _GAP, _CAPTION = 2000, 6, 12


def sheet(screens: Iterable[tuple[str, Image.Image]]) -> Image.Image:
    named = list(screens)
    zoom = 2 if min(named[0][1].size) < 170 else 1
    width, height = (side * zoom for side in named[0][1].size)
    across, pitch = _SHEET_WIDTH // (width + _GAP), (width + _GAP, height + _GAP + _CAPTION)
    image = Image.new(
        "RGB", (across * pitch[0] + _GAP, -(-len(named) // across) * pitch[1] + _GAP), "#606470"
    )
    for index, (name, picture) in enumerate(named):
        x, y = _GAP + index % across * pitch[0], _GAP + index // across * pitch[1]
        image.paste("white", (x, y), font.mask(name, 1, False))
        image.paste(picture.resize((width, height), Image.Resampling.NEAREST), (x, y + _CAPTION))
    return image


def main(*boards: str) -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name in boards or board.names():
        for theme_name in theme.names():
            bench = bench_for(name, theme_name)
            with closing(bench.handheld) as handheld:
                if handheld.appearance.theme.name != theme_name:
                    continue
                stage = Stage(handheld.console.panel, theme_name)
                screens = [(screen, stage.picture()) for screen in tour(stage)]
                for screen in device_tour(bench):
                    bench.settle()
                    screens.append((screen, bench.picture()))
            sheet(screens).save(FOLDER / f"{name}-{theme_name}.png")
            print(FOLDER / f"{name}-{theme_name}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
