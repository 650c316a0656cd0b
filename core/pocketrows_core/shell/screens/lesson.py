"""Teaches a game by a few set-up positions, each with its move marked."""

from collections.abc import Callable

from pocketrows_core import sounds
from pocketrows_core.engine.session import Session
from pocketrows_core.game import Game, Lesson
from pocketrows_core.inputs import Action, Command, KeyEvent
from pocketrows_core.play import Report
from pocketrows_core.rules import Outcome
from pocketrows_core.shell.context import ShellContext
from pocketrows_core.shell.screens.dialogs import confirm
from pocketrows_core.shell.screens.report import ReportScreen
from pocketrows_core.sketch import Sketch
from pocketrows_core.ui.screen import Screen

#: How long the outcome stays in view before the next card covers it.
_LOOK_MS = 700


class LessonScreen(Screen):
    def __init__(self, shell: ShellContext, game: Game, lesson: Lesson, done: Callable[[], None]) -> None:
        self._shell, self._game, self._lesson, self._done = shell, game, lesson, done
        self._index = 0
        shell.stack.push(self)
        self._set_up()

    def _set_up(self, title: str | None = None) -> None:
        game, exercise = self._game, self._lesson.exercises[self._index]
        position = game.rules.start(game.header(1, exercise.record))
        self._start, self._outcome = position, Outcome.PLAYING
        self._play = game.play(
            Session(game.name, game.rules, position), self._shell.play_context(self._carry_out, live=False)
        )
        self._play.show_hint(exercise.hint)
        self._look_ms = _LOOK_MS + 2 * self._shell.panel.refresh_ms
        self._card(title or exercise.title, exercise.task, self._shell.stack.pop)

    def _card(self, title: str, words: str, then: Callable[[], None]) -> None:
        self._shell.stack.push(ReportScreen(Report(title, notes=(words,)), self, then, guard_ms=300))

    def _carry_out(self, command: Command) -> None:
        if command in (Command.PAUSE, Command.QUIT, Command.NEW_GAME):
            confirm(self._shell.stack, "Lesson", "Leave the lesson?", "Go on", "Leave", self._leave)
        elif command is Command.HINT:
            self._play.show_hint(self._lesson.exercises[self._index].hint)
        elif command is Command.UNDO:
            self._play.undo()

    def _leave(self) -> None:
        self._shell.stack.remove(self)
        self._done()

    def _finish(self) -> None:
        self._shell.stack.pop()
        self._leave()

    def meaning(self, key: KeyEvent) -> Action:
        return self._play.meaning(key)

    def repeats(self, action: Action) -> bool:
        return self._play.repeats(action)

    def is_final(self, action: Action) -> bool:
        return self._play.is_final(action)

    def act(self, action: Action) -> None:
        if self._outcome is Outcome.PLAYING:
            self._play.act(action)
            session = self._play.session
            exercise = self._lesson.exercises[self._index]
            self._outcome = exercise.outcome(self._game.rules, self._start, session.position, session.turns)
            if self._outcome is Outcome.PLAYING:
                # A lesson shows only its own cards, and a report that waits would stop play.
                self._play.report = None

    def effect_due(self) -> int | None:
        due = self._play.animation.due()
        return self._look_ms if due is None and self._outcome is not Outcome.PLAYING else due

    def advance_effects(self, ms: int) -> None:
        if self._play.animation.frame is not None:
            self._play.animation.advance(ms)
        elif self._outcome is not Outcome.PLAYING:
            self._look_ms -= ms
            if self._look_ms <= 0:
                self._move_on()

    def _move_on(self) -> None:
        if self._outcome is Outcome.LOST:
            self._set_up("Try again")
        elif self._index + 1 < len(self._lesson.exercises):
            self._index += 1
            self._set_up()
        else:
            self._shell.sound(sounds.FANFARE)
            self._card("Well done!", self._lesson.farewell, self._finish)

    def draw(self, sketch: Sketch) -> None:
        self._play.draw(sketch)
