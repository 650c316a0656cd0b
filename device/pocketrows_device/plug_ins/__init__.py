"""Other people's games. They are trusted code, and one that cannot be loaded costs only itself."""

import sys
from contextlib import redirect_stdout
from typing import NamedTuple

from pocketrows_core.game import Game
from pocketrows_core.games import GAMES
from pocketrows_device.errors import described, warn
from pocketrows_device.plug_ins import sources, vetting


class Loaded(NamedTuple):
    #: By name: those that ship, then the plug-ins.
    games: dict[str, Game]
    #: A line for each plug-in that was left out.
    problems: list[str]


def load() -> Loaded:
    """Each problem is also told on standard error."""
    games, problems = dict(GAMES), []
    for source in sources.find():
        try:
            # Standard output is for results, which a bot may be reading.
            with redirect_stdout(sys.stderr):
                game = vetting.accepted(source.load(), games)
        except (Exception, SystemExit) as error:
            problems.append(f"{source.name} is left out: {described(error)}")
            warn(problems[-1])
        else:
            games[game.name] = game
    return Loaded(games, problems)
