"""The one pause menu."""

from collections.abc import Callable
from functools import partial

from pocketrows_core.inputs import Command
from pocketrows_core.shell.context import Running, ShellContext
from pocketrows_core.shell.menus.new_game import NewGameQuestions
from pocketrows_core.shell.menus.settings import open_settings
from pocketrows_core.shell.screens.high_scores import tables_of
from pocketrows_core.shell.screens.lesson import LessonScreen
from pocketrows_core.shell.screens.menu import AnyKeyMenu, Menu
from pocketrows_core.shell.screens.replay import score_list
from pocketrows_core.shell.screens.text_pages import TextPages
from pocketrows_core.ui.entries import Entry


def pause_menu(
    shell: ShellContext, running: Running, carry_out: Callable[[Command], None], questions: NewGameQuestions
) -> Menu:
    stack, (game, _, play) = shell.stack, running
    tables, topics = tables_of(game, shell.panel), game.guide(shell.panel)

    def resume_with(command: Command) -> None:
        stack.pop()
        carry_out(command)

    def scores() -> None:
        own_first = sorted(tables, key=lambda table: table.id != play.session.table)
        stack.push(score_list(shell, own_first, stack.pop))

    def lesson() -> None:
        assert game.lesson is not None
        stack.pop()
        LessonScreen(shell, game, game.lesson, lambda: None)

    def guide() -> None:
        stack.push(TextPages(topics, stack.pop, lesson=lesson if game.lesson else None))

    entries = [Entry("Resume", stack.pop), Entry("New game", partial(carry_out, Command.NEW_GAME))]
    if questions.has_modes(game):
        entries.append(Entry("Modes", partial(questions.choose_mode, game), beside=True))
    if tables:
        entries.append(Entry("High scores", scores))
    if topics or game.lesson:
        entries.append(Entry("How to play", guide if topics else lesson))
    entries += [
        Entry("Settings", partial(open_settings, shell)),
        Entry("Launcher", partial(carry_out, Command.QUIT)),
    ]
    if game.hint:
        entries.append(Entry("Hint", partial(resume_with, Command.HINT)))
    if play.offers_undo:
        entries.append(Entry("Undo", partial(resume_with, Command.UNDO), beside=bool(game.hint)))
    shortcuts = {
        key: Entry(command.value, partial(carry_out, command))
        for key, command in play.keys.items()
        if command is Command.QUIT or command is Command.RESTART
    }
    menu = (
        AnyKeyMenu("Paused", entries, stack.pop, shortcuts)
        if play.any_key_pauses
        else Menu("Paused", entries, stack.pop)
    )
    menu.corner = deal_number(running)
    return menu


def deal_number(running: Running) -> str:
    """Empty for a game that no number would deal."""
    seed = running.header.get("seed")
    return (
        f"#{seed}"
        if not running.header.get("start") and isinstance(seed, int) and 0 <= seed <= 99_999
        else ""
    )
