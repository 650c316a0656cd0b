"""Renders every screen, at every size and in every theme, into contact sheets in build/sheets."""

import sys
from contextlib import closing
from pathlib import Path

from pocketrows_device.config import board
from pocketrows_device.game_check.screens.contact_sheet import contact_sheet
from pocketrows_themes import theme
from tools.player import bench_for
from tools.stage import Stage
from tools.tour import device_tour, tour

FOLDER = Path("build/sheets")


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
            contact_sheet([screens]).save(FOLDER / f"{name}-{theme_name}.png")
            print(FOLDER / f"{name}-{theme_name}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
