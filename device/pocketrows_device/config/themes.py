"""The themes on offer."""

from pocketrows_themes import theme
from pocketrows_themes.theme import Theme


class Themes:
    def __init__(self) -> None:
        self.names = theme.names()

    def load(self, name: str) -> Theme:
        return theme.load(name)

    def usable(self, *, black_and_white: bool) -> list[str]:
        return [name for name in self.names if not black_and_white or self.load(name).black_and_white]
