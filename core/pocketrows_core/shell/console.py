"""The console: input and time go in, a scene comes out."""

from collections.abc import Hashable

from pocketrows_core.games import GAMES
from pocketrows_core.inputs import (
    MODIFIERS,
    Action,
    Button,
    ButtonEvent,
    Event,
    FocusLost,
    Held,
    KeyEvent,
    TouchEvent,
)
from pocketrows_core.panel import Panel
from pocketrows_core.saves.archive import Archive
from pocketrows_core.scene import Scene, action_at
from pocketrows_core.shell.host import Host
from pocketrows_core.shell.navigation import Navigation
from pocketrows_core.shell.screens.asleep import AsleepScreen
from pocketrows_core.sketch import Sketch
from pocketrows_core.ui.debounce import BOUNCE_MS, Debouncer
from pocketrows_core.ui.rocking import RockingFilter
from pocketrows_core.ui.screen import Screen
from pocketrows_core.ui.warning_badge import WarningBadge

#: A wake-up later than this is a stall, and the lost time is not charged to the game.
LATE_MS = 60
#: How far outside a target, in units, a finger still counts.
REACH = 3
_FINGER = "finger"


class Console:
    def __init__(self, panel: Panel, archive: Archive, host: Host) -> None:
        self.shell = Navigation(list(GAMES.values()), panel, archive, host)
        #: False while e-paper has yet to show the present `must_be_seen`. Clocks and guards wait for it.
        self.seen = True
        #: A warning that stays over every screen.
        self.badge = ""
        self._badge = WarningBadge()
        self._host = host
        self._debouncer = Debouncer()
        self._rocking = RockingFilter()
        self._cursor_shown = False
        self._finger_down = False
        #: The screen that the finger landed on. A touch never carries over to another.
        self._finger_screen: Screen | None = None
        self._touched: Action = None

    @property
    def panel(self) -> Panel:
        return self.shell.common.panel

    @property
    def must_be_seen(self) -> tuple[Screen, Hashable]:
        return self.shell.screen, self.shell.screen.must_be_seen()

    def scene(self) -> Scene:
        sketch = Sketch(self.panel, self._host.measure, self._cursor_shown, self._touched)
        self.shell.screen.draw(sketch)
        if self.badge:
            self._badge.draw(sketch, self.badge, self.shell.screen)
        return sketch.items

    def parting_scene(self, caption: str) -> Scene:
        """The picture to leave on e-paper, which keeps it."""
        sketch = Sketch(self.panel, self._host.measure, False, None)
        common = self.shell.common
        AsleepScreen(
            common.games, lambda game: common.archive.best(game.main_table(self.panel)), caption
        ).draw(sketch)
        return sketch.items

    def due(self) -> int | None:
        """Milliseconds until the console next needs `advance`, or None while all is still."""
        screen = self.shell.screen
        times = [screen.effect_due(), self._debouncer.due(), self._rocking.due()]
        if self.seen:
            times += [screen.clock_due(), screen.guard_ms or None]
        return min((max(0, time) for time in times if time is not None), default=None)

    def advance(self, ms: int) -> None:
        """Lets time pass. However much it is, the game takes at most one step."""
        screen = self.shell.screen
        clock_due = screen.clock_due()
        screen.advance_effects(ms)
        if self.seen:
            screen.guard_ms = max(0, screen.guard_ms - ms)
            if clock_due is not None:
                screen.advance_clock(ms if ms <= clock_due + LATE_MS else clock_due)
        self._follow(screen)
        # A repeat must not get ahead of a press that is still in doubt.
        if (repeated := self._debouncer.advance(ms)) is not None and self._rocking.due() is None:
            self._act(repeated)
        for meant in self._rocking.advance(ms):
            self._handle(meant)

    def settle(self) -> None:
        """Runs every effect and guard to its end, with the game's clock stopped."""
        self._debouncer.advance(BOUNCE_MS)
        for meant in self._rocking.release():
            self._handle(meant)
        while (due := (screen := self.shell.screen).effect_due()) is not None:
            screen.advance_effects(due)
            self._follow(screen)
        screen.guard_ms = 0

    def handle(self, event: Event) -> None:
        for meant in self._rocking.filter(event):
            self._handle(meant)

    def _handle(self, event: Event) -> None:
        match event:
            case ButtonEvent(button, True):
                self._press(button, button)
            case KeyEvent(key, True) if key not in MODIFIERS:
                action = self.shell.screen.meaning(event)
                # Keyboards debounce themselves, so only a key that commits a move is doubted.
                may_bounce = not self.shell.screen.repeats(action) and isinstance(action, Button | tuple)
                self._press(key, action, may_bounce=may_bounce)
            case ButtonEvent(source, False) | KeyEvent(source, False):
                self._debouncer.up(source)
            case TouchEvent():
                self._touch(event)
            case FocusLost():
                self._debouncer.release_all()
                self._finger_down, self._finger_screen, self._touched = False, None, None
                self.shell.interrupt()

    def _press(self, source: Hashable, action: Action, *, may_bounce: bool = True) -> None:
        if self._debouncer.down(source, may_bounce=may_bounce) and action is not None:
            self._cursor_shown = True
            self._hold(source, action)

    def _hold(self, source: Hashable, action: Action) -> None:
        if self.shell.screen.repeats(action):
            self._debouncer.repeat(source, action)
        self._act(action)

    def _touch(self, touch: TouchEvent) -> None:
        landing = touch.down and not self._finger_down
        self._finger_down = touch.down
        is_new = landing and self._debouncer.down(_FINGER)
        if is_new and not self.shell.screen.guard_ms:
            self._finger_screen, self._cursor_shown = self.shell.screen, False
        if not touch.down:
            self._debouncer.up(_FINGER)
        if self._finger_screen is not self.shell.screen:
            return
        target = action_at(self.scene(), touch.x, touch.y, REACH * self.panel.unit)
        if not touch.down:
            self._finger_screen = None
        if self.panel.slow:
            self._touch_epaper(target, touch.down)
            return
        if not touch.down:
            self._touched = None
            if target is not None and not isinstance(target, Held):
                self._act(target)
        elif is_new and isinstance(target, Held):
            self._hold(_FINGER, target.button)
            self._touched = target if self._finger_screen else None
        elif target != self._touched:
            self._debouncer.stop_repeating(_FINGER)
            self._touched = None if isinstance(target, Held) else target

    def _touch_epaper(self, target: Action, down: bool) -> None:
        """E-paper cannot follow a finger, so a step that is final takes a second tap."""
        if down or target is None:
            return
        action = target.button if isinstance(target, Held) else target
        if target != self._touched and self.shell.screen.is_final(action):
            self._touched = target
        else:
            self._act(action)

    def _act(self, action: Action) -> None:
        screen = self.shell.screen
        if self.panel.slow:
            self._touched = None
        if not screen.guard_ms:
            screen.act(action)
            self._follow(screen)

    def _follow(self, before: Screen) -> None:
        self.shell.catch_up()
        if self.shell.screen is not before:
            self._debouncer.stop_repeating()
            self._finger_screen = self._touched = None
