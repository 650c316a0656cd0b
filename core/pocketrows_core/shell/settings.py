"""The settings that can be changed on the device."""

from pocketrows_core.archive import Archive
from pocketrows_core.host import Host
from pocketrows_core.shell.menu import Entry, Menu
from pocketrows_core.shell.stack import Stack


def open_settings(stack: Stack, archive: Archive, host: Host) -> None:
    def next_theme() -> None:
        name = host.themes[(host.themes.index(host.theme) + 1) % len(host.themes)]
        if name != host.theme:
            host.use_theme(name)
            archive.remember("theme", name)

    def clear_scores() -> None:
        question = "Erase the high scores of every game?"
        stack.confirm(
            "Clear scores", question, "Keep them", "Erase", lambda: archive.drop_scores(archive.scores)
        )

    entries = [
        Entry("Theme", next_theme, lambda: host.theme.capitalize()),
        *host.settings(),
        Entry("Clear scores", clear_scores),
        Entry("Back", stack.pop),
    ]
    stack.push(Menu("Settings", entries, stack.pop))
