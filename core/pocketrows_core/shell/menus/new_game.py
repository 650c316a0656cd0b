"""The questions before a new game: the lesson, the variant and the deal."""

from collections.abc import Callable
from functools import partial

from pocketrows_core.fields import JsonObject
from pocketrows_core.game import Game
from pocketrows_core.shell.context import ShellContext
from pocketrows_core.shell.screens.dialogs import confirm
from pocketrows_core.shell.screens.keypad import DEAL, Keypad
from pocketrows_core.shell.screens.lesson import LessonScreen
from pocketrows_core.shell.screens.menu import Menu
from pocketrows_core.ui.entries import Entry, setting


class NewGameQuestions:
    def __init__(self, shell: ShellContext, start: Callable[[Game, JsonObject, int | None], None]) -> None:
        self._shell, self._start = shell, start

    def first_time(self, game: Game) -> None:
        """A new game, after the offer of a lesson if that has not been made before."""
        archive, stack, lesson = self._shell.archive, self._shell.stack, game.lesson
        if lesson is None or archive.settings.get(f"offered {game.name}"):
            self.choose_variant(game)
            return

        def answer(learn: bool) -> None:
            archive.remember(f"offered {game.name}", True)
            stack.pop()
            if learn:
                LessonScreen(self._shell, game, lesson, partial(self.choose_variant, game))
            else:
                self.choose_variant(game)

        entries = [Entry("Show me", partial(answer, True)), Entry("Just play", partial(answer, False))]
        stack.push(Menu(game.title, entries, stack.pop, "New to it? Learn it in a minute."))

    def choose_variant(self, game: Game, seed: int | None = None) -> None:
        preferences, stack = self._shell.preferences, self._shell.stack

        def start(options: JsonObject) -> None:
            self._start(
                game,
                {**options, **{switch.key: True for switch in game.switches if preferences[switch]}},
                seed,
            )

        if len(game.variants) == 1 and not game.switches:
            start(game.variants[0].options)
            return
        entries = [Entry(label or "Play", partial(start, options)) for label, options in game.variants]
        stack.push(
            Menu(game.title, entries + [setting(preferences, switch) for switch in game.switches], stack.pop)
        )

    def giving_up(self, game: Game, then: Callable[[], None]) -> None:
        if game.name in self._shell.archive.saves:
            question = "Give up this game and start over?"
            confirm(self._shell.stack, "New game", question, "Keep playing", "Start over", then)
        else:
            then()

    def choose_deal(self) -> None:
        stack = self._shell.stack

        def ask_number(game: Game) -> None:
            def typed(digits: str) -> None:
                if digits:
                    self.giving_up(game, partial(self.choose_variant, game, int(digits)))

            stack.push(Keypad(DEAL, "", typed, stack.pop))

        entries = [Entry(game.title, partial(ask_number, game)) for game in self._shell.games]
        stack.push(Menu("Play a deal", entries, stack.pop, "A number deals alike on every Pocketrows."))
