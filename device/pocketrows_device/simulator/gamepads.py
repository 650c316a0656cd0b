"""Gamepads on the desktop, read as the kernel would report them."""

from collections.abc import Iterator

import pygame

from pocketrows_core.inputs import ButtonEvent
from pocketrows_device.inputs import kernel
from pocketrows_device.inputs.kernel import Axis, Translator

#: SDL's button numbers on most pads: the four face buttons, Back and Start.
_BUTTONS = {0: kernel.BTN_SOUTH, 1: 0x131, 2: 0x133, 3: 0x134, 6: 0x13A, 7: 0x13B, 8: 0x13A, 9: 0x13B}
#: Pads that have no hat report their cross as these.
_BUTTONS |= {11: 0x220, 12: 0x221, 13: 0x222, 14: 0x223}
_TRAVEL = 1000


class Gamepads:
    def __init__(self) -> None:
        pygame.joystick.init()
        self._opened: dict[int, pygame.joystick.JoystickType] = {}
        axes = {
            code: Axis(0, -_TRAVEL, _TRAVEL)
            for code in (kernel.ABS_X, kernel.ABS_Y, kernel.ABS_HAT0X, kernel.ABS_HAT0Y)
        }
        self._translator = Translator({kernel.BTN_SOUTH}, axes)

    def translate(self, event: pygame.event.Event) -> Iterator[ButtonEvent]:
        raw: list[tuple[int, int, int]] = []
        if event.type == pygame.JOYDEVICEADDED:
            pad = pygame.joystick.Joystick(event.device_index)
            self._opened[pad.get_instance_id()] = pad
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._opened.pop(event.instance_id, None)
            raw = [(kernel.EV_SYN, kernel.SYN_DROPPED, 0)]
        elif event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP) and event.button in _BUTTONS:
            raw = [(kernel.EV_KEY, _BUTTONS[event.button], int(event.type == pygame.JOYBUTTONDOWN))]
        elif event.type == pygame.JOYHATMOTION:
            across, up = event.value
            raw = [
                (kernel.EV_ABS, kernel.ABS_HAT0X, across * _TRAVEL),
                (kernel.EV_ABS, kernel.ABS_HAT0Y, -up * _TRAVEL),
            ]
        elif event.type == pygame.JOYAXISMOTION and event.axis in (kernel.ABS_X, kernel.ABS_Y):
            raw = [(kernel.EV_ABS, event.axis, round(event.value * _TRAVEL))]
        for item in raw:
            yield from (press for press in self._translator.feed(*item) if isinstance(press, ButtonEvent))
