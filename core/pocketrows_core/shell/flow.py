"""The way between screens: starting, pausing, resuming and ending any game."""

from functools import partial
from typing import Any, NamedTuple

from pocketrows_core.archive import Archive
from pocketrows_core.changes import Save, Score
from pocketrows_core.fields import Json, JsonObject
from pocketrows_core.game import Game, Topic
from pocketrows_core.host import Host
from pocketrows_core.inputs import Command
from pocketrows_core.panel import Panel
from pocketrows_core.play import Play
from pocketrows_core.screen import Screen
from pocketrows_core.session import NAMELESS, Session
from pocketrows_core.shell.blank import Blank
from pocketrows_core.shell.guide import Guide
from pocketrows_core.shell.launcher import Launcher
from pocketrows_core.shell.menu import AnyKeyMenu, Entry, Menu
from pocketrows_core.shell.name_entry import NameEntry
from pocketrows_core.shell.report import ReportScreen
from pocketrows_core.shell.scores import ScoreList
from pocketrows_core.shell.settings import open_settings
from pocketrows_core.shell.stack import Stack
from pocketrows_core.shell.still import Still


class Running(NamedTuple):
    game: Game
    header: JsonObject
    play: Play[Any, Any, Any]


class Shell:
    def __init__(self, games: list[Game], panel: Panel, archive: Archive, host: Host) -> None:
        self.running: Running | None = None
        self.panel = panel
        self._games = games
        self._archive = archive
        self._host = host
        self._launcher = Launcher(games, archive, self._open, self._settings)
        self._stack = Stack(self._launcher)

    @property
    def screen(self) -> Screen:
        return self._stack.top

    def start(self, game: Game, options: JsonObject | None = None) -> None:
        header = game.header(self._host.new_seed(), game.variants[0].options if options is None else options)
        self.go_on_from(game, header, game.rules.start(header), [])

    def go_on_from(self, game: Game, header: JsonObject, position: Any, moves: list[Json]) -> None:
        """Plays on, unpaused, from a position. It replaces the game's save unless it is already over."""
        if not position.over:
            self._archive.begin(game.name, Save(header, game.rules.snapshot(position)), moves)
        self._run(game, header, position)
        self.catch_up()

    def interrupt(self) -> None:
        if self.running and self.screen is self.running.play and self.running.play.playable:
            self._pause(self.running)

    def open(self, screen: Screen) -> None:
        """Shows one of the device's own screens, with the game paused under it."""
        self.interrupt()
        self._stack.push(screen)

    def close(self, screen: Screen) -> None:
        self._stack.remove(screen)

    def tell(self, heading: str, *paragraphs: str) -> Screen:
        message: Screen = Guide([Topic(heading, paragraphs)], lambda: self.close(message), "Pocketrows")
        self.open(message)
        return message

    def still(self, caption: str) -> Screen:
        return Still(self._games, lambda game: self._archive.best(game.main_table(self.panel)), caption)

    def save(self) -> None:
        if self.running:
            self.running.play.session.save()

    def catch_up(self) -> None:
        """Shows a game's report or result, once its last animation has ended."""
        running = self.running
        if running is None or self.screen is not running.play or running.play.animation.frame is not None:
            return
        play = running.play
        if play.report is not None:
            self._stack.push(ReportScreen(play.report, play, partial(self._report_read, play)))
        elif play.position.over:
            self._show_result(running)

    def _open(self, game: Game) -> None:
        self._launcher.point_at(game)
        save = self._archive.saves.get(game.name)
        if save is None:
            self._choose_variant(game)
            return
        try:
            position = game.rules.restore(save.snapshot)
        except (ValueError, LookupError, TypeError, AttributeError):
            question = "This saved game cannot be read."
            self._stack.confirm("Sorry", question, "Back", "New game", partial(self._choose_variant, game))
            return
        running = self._run(game, save.header, position)
        if game.timed:
            self._pause(running)

    def _run(self, game: Game, header: JsonObject, position: Any) -> Running:
        session = Session(game.name, game.rules, position, game.table(header, self.panel), self._archive)
        self.running = Running(game, header, game.play(session, self.panel, self._obey))
        self._launcher.point_at(game)
        self._stack.reset(self.running.play)
        return self.running

    def _choose_variant(self, game: Game) -> None:
        if len(game.variants) == 1:
            self.start(game)
            return
        entries = [Entry(label, partial(self.start, game, options)) for label, options in game.variants]
        self._stack.push(Menu(game.title, entries, self._stack.pop))

    def _obey(self, command: Command) -> None:
        assert self.running is not None
        match command:
            case Command.PAUSE:
                self._pause(self.running)
            case Command.NEW_GAME:
                again = partial(self._choose_variant, self.running.game)
                self._stack.confirm(
                    "New game", "Give up this game and start over?", "Keep playing", "Start over", again
                )
            case Command.RESTART:
                self._play_again(self.running)
            case Command.QUIT:
                self._leave()
            case Command.HIDE:
                self.interrupt()
                if not self._host.iconify():
                    self._stack.push(Blank(self._stack.pop))

    def _pause(self, running: Running) -> None:
        self.save()
        stack, play = self._stack, running.play
        table = play.session.table or running.game.main_table(self.panel)
        entries = [
            Entry("Resume", stack.pop),
            Entry("New game", partial(self._obey, Command.NEW_GAME)),
            Entry("High scores", lambda: stack.push(ScoreList(self._archive.table(table or ""), stack.pop))),
            Entry("How to play", lambda: stack.push(Guide(running.game.guide(self.panel), stack.pop))),
            Entry("Settings", self._settings),
            Entry("Launcher", self._leave),
        ]
        if not play.any_key_pauses:
            stack.push(Menu("Paused", entries, stack.pop))
            return
        shortcuts = {
            key: Entry(command.value, partial(self._obey, command))
            for key, command in play.keys.items()
            if command is Command.QUIT or command is Command.RESTART
        }
        stack.push(AnyKeyMenu("Paused", entries, stack.pop, shortcuts))

    def _settings(self) -> None:
        open_settings(self._stack, self._archive, self._host)

    def _leave(self) -> None:
        self.save()
        self.running = None
        self._stack.reset()

    def _play_again(self, running: Running) -> None:
        keys = {key for variant in running.game.variants for key in variant.options}
        self.start(running.game, {key: value for key, value in running.header.items() if key in keys})

    def _report_read(self, play: Play[Any, Any, Any]) -> None:
        play.report = None
        self._stack.pop()

    def _show_result(self, running: Running) -> None:
        report, score = running.play.result(), running.play.session.high_score
        then = partial(self._offer_another, running)
        if score is not None:
            place = self._archive.table(score.table).index(score) + 1
            note = "★ New best! ★" if place == 1 else f"★ High score #{place} ★"
            report, then = (
                report._replace(notes=(*report.notes, note)),
                partial(self._ask_name, running, score),
            )
        self._stack.reset(ReportScreen(report, running.play, then))

    def _ask_name(self, running: Running, score: Score) -> None:
        def named(name: str) -> None:
            self._archive.name_score(score.serial, name or NAMELESS)
            if name:
                self._archive.remember("name", name)
            scores = self._archive.table(score.table)
            self._stack.reset(ScoreList(scores, partial(self._offer_another, running), score.serial))

        self._stack.reset(NameEntry(self.panel, self._archive.last_name, named))

    def _offer_another(self, running: Running) -> None:
        entries = [Entry("Play again", partial(self._play_again, running)), Entry("Launcher", self._leave)]
        self._stack.reset(Menu(running.game.title, entries, self._leave))
