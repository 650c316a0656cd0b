"""The questions before a new game: the lesson, the mode, the variant and the deal."""

from collections.abc import Callable
from functools import partial

from pocketrows_core.fields import JsonObject
from pocketrows_core.game import Game, Mode
from pocketrows_core.shell.context import ShellContext
from pocketrows_core.shell.screens.dialogs import confirm
from pocketrows_core.shell.screens.keypad import DEAL, Keypad
from pocketrows_core.shell.screens.lesson import LessonScreen
from pocketrows_core.shell.screens.menu import Menu
from pocketrows_core.ui.entries import Entry, setting


class NewGameQuestions:
    def __init__(
        self,
        shell: ShellContext,
        start: Callable[[Game, JsonObject, int | None], None],
        continue_save: Callable[[Game, str], None],
    ) -> None:
        self._shell, self._stack, self._start, self._continue_save = shell, shell.stack, start, continue_save

    def first_time(self, game: Game) -> None:
        """A new game, after the offer of a lesson if that has not been made before."""
        progress, lesson = self._shell.progress, game.lesson
        if lesson is None or progress.was_offered_lesson(game.name):
            self.choose_mode(game)
            return

        def answer(learn: bool) -> None:
            progress.note_lesson_offered(game.name)
            self._stack.pop()
            if learn:
                LessonScreen(self._shell, game, lesson, partial(self.choose_mode, game))
            else:
                self.choose_mode(game)

        entries = [Entry("Show me", partial(answer, True)), Entry("Just play", partial(answer, False))]
        self._stack.push(Menu(game.title, entries, self._stack.pop, "New to it? Learn it in a minute."))

    def has_modes(self, game: Game) -> bool:
        return len(game.modes_for(self._shell.panel)) > 1

    def choose_mode(self, game: Game, seed: int | None = None) -> None:
        """A mode that has a save goes on with it, unless a deal has been asked for."""
        if not self.has_modes(game):
            main = game.all_modes[0]
            self.giving_up(game, main, partial(self.choose_variant, game, main, seed))
            return
        entries = []
        for mode in game.modes_for(self._shell.panel):
            key = self._shell.saved_games.find(game, mode)
            if key and seed is None:
                entries.append(Entry(mode.title, partial(self._continue_save, game, key), lambda: "Continue"))
            else:
                begin = partial(self.choose_variant, game, mode, seed, switches_seen=True)
                entries.append(Entry(mode.title, partial(self.giving_up, game, mode, begin), lambda: "Play"))
        self._stack.push(Menu(game.title, entries + self._switches(game), self._stack.pop))

    def choose_variant(
        self, game: Game, mode: Mode, seed: int | None = None, *, switches_seen: bool = False
    ) -> None:
        def start(options: JsonObject) -> None:
            switched_on = {switch.key: True for switch in game.switches if self._shell.preferences[switch]}
            self._start(game, {**options, **switched_on}, seed)

        if len(mode.variants) == 1 and (switches_seen or not game.switches):
            start(mode.variants[0].options)
            return
        entries = [Entry(label or "Play", partial(start, options)) for label, options in mode.variants]
        title = game.title if mode is game.all_modes[0] else mode.title
        self._stack.push(Menu(title, entries + self._switches(game), self._stack.pop))

    def _switches(self, game: Game) -> list[Entry]:
        return [setting(self._shell.preferences, switch) for switch in game.switches]

    def giving_up(self, game: Game, mode: Mode, then: Callable[[], None]) -> None:
        if self._shell.saved_games.find(game, mode):
            question = "Give up this game and start over?"
            confirm(self._stack, "New game", question, "Keep playing", "Start over", then)
        else:
            then()

    def choose_deal(self) -> None:
        stack = self._stack

        def ask_number(game: Game) -> None:
            def typed(digits: str) -> None:
                if digits:
                    self.choose_mode(game, int(digits))

            stack.push(Keypad(DEAL, "", typed, stack.pop))

        entries = [Entry(game.title, partial(ask_number, game)) for game in self._shell.games]
        stack.push(Menu("Play a deal", entries, stack.pop, "A number deals alike on every Pocketrows."))
