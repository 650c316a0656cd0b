"""The way between screens: opening, pausing, leaving and ending any game."""

from functools import partial
from typing import Any

from pocketrows_core.engine.session import Session
from pocketrows_core.fields import UNREADABLE, Json, JsonObject
from pocketrows_core.game import Game
from pocketrows_core.inputs import Command
from pocketrows_core.preferences import RESUME
from pocketrows_core.saves import statistics
from pocketrows_core.saves.changes import Save
from pocketrows_core.shell.context import Running, ShellContext
from pocketrows_core.shell.host import DeviceMenu
from pocketrows_core.shell.menus.game_over import show_result
from pocketrows_core.shell.menus.new_game import NewGameQuestions
from pocketrows_core.shell.menus.pause import pause_menu
from pocketrows_core.shell.menus.settings import open_settings
from pocketrows_core.shell.screens.blank import BlankScreen
from pocketrows_core.shell.screens.dialogs import confirm
from pocketrows_core.shell.screens.launcher import Launcher
from pocketrows_core.shell.screens.menu import Menu
from pocketrows_core.shell.screens.replay import score_list
from pocketrows_core.shell.screens.report import ReportScreen
from pocketrows_core.ui.entries import Entry
from pocketrows_core.ui.screen import Screen

_LAST_GAME = "last game"


class Navigation:
    def __init__(self, shell: ShellContext) -> None:
        self.running: Running | None = None
        self._shell, self._archive, self._stack = shell, shell.archive, shell.stack
        self._launcher = Launcher(shell, self.open_game, self._launcher_menu)
        self._questions = NewGameQuestions(shell, self.start)
        self._stack.push(self._launcher)

    @property
    def screen(self) -> Screen:
        return self._stack.top

    def start(self, game: Game, options: JsonObject | None = None, seed: int | None = None) -> None:
        seed = self._shell.host.new_seed() if seed is None else seed
        header = game.header(seed, game.variants[0].options if options is None else options)
        self.continue_from(game, header, game.rules.start(header), [])

    def continue_from(self, game: Game, header: JsonObject, position: Any, moves: list[Json]) -> None:
        """Plays on, unpaused, from a position. It replaces the game's save unless it is already over."""
        if not position.over:
            self._archive.begin(game.name, Save(header, game.rules.snapshot(position)), moves)
            if table := game.table(header, self._shell.panel):
                statistics.count_start(self._archive, table)
        self._run(game, header, position)
        self.catch_up()

    def open_game(self, game: Game) -> None:
        """Goes on with its save, or else starts a new game."""
        self._launcher.point_at(game)
        save = self._archive.saves.get(game.name)
        if save is None:
            self._questions.first_time(game)
            return
        try:
            position, header = game.rules.restore(save.snapshot), dict(save.header)
            if position.over:
                raise ValueError("a finished game is never saved")
        except UNREADABLE:
            afresh = partial(self._questions.choose_variant, game)
            confirm(self._stack, "Sorry", "This saved game cannot be read.", "Back", "New game", afresh)
            return
        self._run(game, header, position)
        if game.timed:
            self.pause()

    def power_on(self) -> None:
        last = self._archive.settings.get(_LAST_GAME)
        for game in self._shell.games:
            if game.name == last:
                self._launcher.point_at(game)
                if self._shell.preferences[RESUME] and last in self._archive.saves:
                    self.open_game(game)

    def pause(self) -> None:
        running = self.running
        if running and self.screen is running.play and running.play.playable:
            self.save()
            self._stack.push(pause_menu(self._shell, running, self._carry_out))

    def save(self) -> None:
        if self.running:
            self.running.play.session.save()

    def abandon(self) -> None:
        """Back to the launcher, asking nothing of a game that has gone wrong."""
        self.running = None
        self._stack.reset()

    def catch_up(self) -> None:
        """Shows a game's report or result, once its last animation has ended."""
        running = self.running
        if running is None or self.screen is not running.play or running.play.animation.frame is not None:
            return
        play = running.play
        if play.previewing:
            play.session.mark_aided()

        def report_read() -> None:
            play.report = None
            self._stack.pop()

        if play.report is not None:
            self._stack.push(ReportScreen(play.report, play, report_read))
        elif play.position.over:
            again = partial(self.start, running.game, running.game.options_in(running.header))
            show_result(self._shell, running, again, self.abandon)

    def _run(self, game: Game, header: JsonObject, position: Any) -> None:
        session = Session(
            game.name, game.rules, position, game.table(header, self._shell.panel), self._archive
        )
        self.running = Running(
            game, header, game.play(session, self._shell.play_context(self._carry_out, live=True))
        )
        self._archive.remember(_LAST_GAME, game.name)
        self._launcher.point_at(game)
        self._stack.reset(self.running.play)

    def _carry_out(self, command: Command) -> None:
        assert self.running is not None
        game, header, play = self.running
        match command:
            case Command.PAUSE:
                self.pause()
            case Command.NEW_GAME:
                self._questions.giving_up(game, partial(self._questions.choose_variant, game))
            case Command.RESTART:
                self.start(game, game.options_in(header))
            case Command.QUIT:
                self.save()
                self.abandon()
            case Command.HINT if game.hint and play.takes_hints:
                play.search_for_hint(game.hint(play.position, None))
            case Command.UNDO if play.offers_undo:
                play.undo()
            case Command.HIDE:
                self.pause()
                if not self._shell.host.iconify():
                    self._stack.push(BlankScreen(self._stack.pop))

    def _launcher_menu(self) -> None:
        shell, stack = self._shell, self._stack
        tables = {table: title for game in shell.games for table, title in game.tables(shell.panel).items()}
        entries = [
            Entry("Settings", partial(open_settings, shell)),
            Entry("High scores", lambda: stack.push(score_list(shell, tables, stack.pop))),
            Entry("Play a deal", self._questions.choose_deal),
        ]
        stack.push(Menu("Pocketrows", entries + shell.host.entries(DeviceMenu.LAUNCHER), stack.pop))
