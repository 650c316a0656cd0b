import os
import queue
import struct
import sys
from types import SimpleNamespace

import pytest

from pocketrows_core.inputs import Button, ButtonEvent, KeyEvent
from pocketrows_device.inputs.kernel import Axis, Translator
from pocketrows_device.wires import Plugged, RawTouch

SYN, KEY, ABS = 0, 1, 3
REPORT = (SYN, 0, 0)
XY = {0: Axis(0, 0, 4000), 1: Axis(0, 0, 4000)}


def fed(translator, *events):
    return [translated for event in events for translated in translator.feed(*event)]


@pytest.mark.parametrize(
    ("keys", "axes", "kind"),
    [
        ({28, 103, 30}, {}, Plugged(keyboard=True)),
        ({0x130}, XY, Plugged(gamepad=True)),
        ({0x14A}, XY | {0x35: Axis(0, 0, 9)}, Plugged(touch=True)),
        ({0x14A}, XY | {0x18: Axis(0, 0, 255)}, Plugged(touch=True, resistive=True)),
        ({0x110}, XY, Plugged(touch=True)),
        ({0x14A, 0x145, 0x110}, XY, Plugged()),
        ({116}, {}, Plugged()),
    ],
    ids=["keyboard", "gamepad", "capacitive", "resistive", "tablet", "touchpad", "power button"],
)
def test_a_device_is_known_by_what_it_can_do(keys, axes, kind):
    assert Translator(keys, axes).kind == kind


@pytest.mark.parametrize("touch_first", [True, False])
def test_a_touch_waits_for_its_whole_report(touch_first):
    place, touch = [(ABS, 0, 1000), (ABS, 1, 3000)], [(KEY, 0x14A, 1)]
    landing = touch + place if touch_first else place + touch
    events = fed(Translator({0x14A}, XY), *landing, REPORT, (ABS, 0, 2000), REPORT, (KEY, 0x14A, 0), REPORT)
    assert [event[:3] for event in events] == [(0.25, 0.75, True), (0.5, 0.75, True), (0.5, 0.75, False)]
    assert all(isinstance(event, RawTouch) for event in events)


def test_keys_type_text_and_the_kernels_repeat_is_dropped():
    events = fed(
        Translator({28, 103}, {}), (KEY, 42, 1), (KEY, 36, 1), (KEY, 36, 2), (KEY, 36, 0), (KEY, 76, 1)
    )
    assert events[1:] == [KeyEvent("j", True, "J"), KeyEvent("j", False, "J"), KeyEvent("kp5", True)]


def test_a_stick_presses_once_however_it_trembles():
    events = fed(Translator({0x130}, XY), *((ABS, 0, value) for value in (3300, 3100, 3400, 2000, 100)))
    assert events == [
        ButtonEvent(Button.RIGHT, True),
        ButtonEvent(Button.RIGHT, False),
        ButtonEvent(Button.LEFT, True),
    ]


class PipeDevice:
    """An evdev device whose node is a named pipe."""

    def __init__(self, path):
        self._file = os.open(path, os.O_RDONLY | os.O_NONBLOCK)

    def fileno(self):
        return self._file

    def capabilities(self):
        return {KEY: [0x130]}

    def read(self):
        data = os.read(self._file, 600)
        if not data:
            raise OSError(19, "No such device")
        return [SimpleNamespace(type=a, code=b, value=c) for a, b, c in struct.iter_unpack("3H", data)]

    def close(self):
        os.close(self._file)


@pytest.mark.skipif(sys.platform != "linux", reason="needs inotify")
def test_a_gamepad_is_plugged_in_held_and_pulled_out_while_running(tmp_path, monkeypatch):
    from pocketrows_device.inputs.hotplug import Watcher

    monkeypatch.setitem(sys.modules, "evdev", SimpleNamespace(InputDevice=PipeDevice))
    posted, folder = queue.SimpleQueue(), tmp_path / "input"
    watcher = Watcher(posted.put, folder)
    assert posted.get_nowait() == Plugged()
    folder.mkdir()
    os.mkfifo(folder / "event3")
    assert posted.get(timeout=20) == Plugged(gamepad=True)
    with (folder / "event3").open("wb", buffering=0) as node:
        node.write(struct.pack("3H", KEY, 0x222, 1))
        assert posted.get(timeout=20) == ButtonEvent(Button.LEFT, True)
        (folder / "event3").unlink()
    assert [posted.get(timeout=20) for _ in range(2)] == [ButtonEvent(Button.LEFT, False), Plugged()]
    watcher.close()
