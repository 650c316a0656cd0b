"""The settings that can be changed on the device."""

from functools import partial

from pocketrows_core.preferences import MOTION, RESUME, SOUND
from pocketrows_core.shell.context import ShellContext
from pocketrows_core.shell.screens.menu import Entry, Menu, setting
from pocketrows_core.shell.version import VERSION

_NOTES = {"Aids": "Seeing the next pieces stars a score."}


def open_settings(shell: ShellContext) -> None:
    stack, archive, preferences = shell.stack, shell.archive, shell.preferences
    aids = dict.fromkeys(aid for game in shell.games for aid in game.aids)
    own = {
        "Screen": [] if shell.panel.slow else [MOTION],
        "Aids": list(aids),
        "Controls": [],
        "Power": [RESUME],
    }

    def entries(group: str) -> list[Entry]:
        return [*shell.host.entries(group), *(setting(preferences, preference) for preference in own[group])]

    def open_group(group: str) -> None:
        stack.push(Menu(group, entries(group), stack.pop, _NOTES.get(group, "")))

    def clear_scores() -> None:
        question = "Erase the high scores of every game?"
        stack.confirm(
            "Clear scores", question, "Keep them", "Erase", lambda: archive.drop_scores(archive.scores)
        )

    groups = [Entry(group, partial(open_group, group), lambda: "▶") for group in own if entries(group)]
    top = [
        *shell.host.entries("Settings"),
        setting(preferences, SOUND),
        *groups,
        Entry("Clear scores", clear_scores),
    ]
    menu = Menu("Settings", top, stack.pop)
    menu.corner = f"v{VERSION}"
    stack.push(menu)
