"""The settings that can be changed on the device."""

from collections.abc import Callable
from functools import partial

from pocketrows_core.preferences import MOTION, RESUME, SOUND
from pocketrows_core.shell.context import ShellContext
from pocketrows_core.shell.host import DeviceMenu
from pocketrows_core.shell.screens.dialogs import confirm
from pocketrows_core.shell.screens.menu import Menu
from pocketrows_core.shell.version import VERSION
from pocketrows_core.ui.entries import Entry, setting

_AIDS_NOTE = "Seeing the next pieces stars a score."


def open_settings(shell: ShellContext) -> None:
    stack, archive, preferences = shell.stack, shell.archive, shell.preferences

    def screen_entries() -> list[Entry]:
        entries = shell.host.entries(DeviceMenu.SCREEN)
        return entries if shell.panel.slow else [*entries, setting(preferences, MOTION)]

    def aid_entries() -> list[Entry]:
        aids = dict.fromkeys(aid for game in shell.games for aid in game.aids)
        return [setting(preferences, aid) for aid in aids]

    def power_entries() -> list[Entry]:
        return [*shell.host.entries(DeviceMenu.POWER), setting(preferences, RESUME)]

    def group(title: str, entries: Callable[[], list[Entry]], note: str = "") -> list[Entry]:
        """Its entry in the top menu, unless it is empty."""
        if not entries():
            return []
        return [Entry(title, lambda: stack.push(Menu(title, entries(), stack.pop, note)), lambda: "▶")]

    def clear_scores() -> None:
        question = "Erase the high scores of every game?"
        confirm(
            stack, "Clear scores", question, "Keep them", "Erase", lambda: archive.drop_scores(archive.scores)
        )

    top = [
        *shell.host.entries(DeviceMenu.SETTINGS),
        setting(preferences, SOUND),
        *group("Screen", screen_entries),
        *group("Aids", aid_entries, _AIDS_NOTE),
        *group("Controls", partial(shell.host.entries, DeviceMenu.CONTROLS)),
        *group("Power", power_entries),
        Entry("Clear scores", clear_scores),
    ]
    menu = Menu("Settings", top, stack.pop)
    menu.corner = f"v{VERSION}"
    stack.push(menu)
