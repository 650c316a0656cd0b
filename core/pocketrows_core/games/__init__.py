"""The games, in the launcher's order. A new one is a folder here and a name in this list."""

from importlib import import_module

from pocketrows_core.game import Game

_FOLDERS = ("lineup", "columns", "gridlock")

GAMES: dict[str, Game] = {name: import_module(f"{__name__}.{name}").GAME for name in _FOLDERS}
