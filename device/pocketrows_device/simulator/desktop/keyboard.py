"""Names pygame's keys as the console knows them."""

from string import ascii_lowercase, digits

import pygame

_NAMES = {pygame.K_RETURN: "enter", pygame.K_KP_ENTER: "enter", pygame.K_MODE: "alt"}
_NAMES |= {getattr(pygame, f"K_KP{digit}"): f"kp{digit}" for digit in range(10)}
_NAMES |= {
    getattr(pygame, f"K_{side}{name.upper()}"): name
    for side in "LR"
    for name in ("shift", "ctrl", "alt", "meta")
}
_NAMES |= {pygame.K_CAPSLOCK: "capslock", pygame.K_NUMLOCK: "numlock", pygame.K_SCROLLOCK: "scrolllock"}
_OTHER_ALPHABETS = range(128, 0x110000)
#: What a US keyboard has in each place.
_BY_PLACE = {getattr(pygame, f"KSCAN_{key.upper()}"): key for key in ascii_lowercase + digits}


def name(event: pygame.event.Event) -> str:
    in_its_place = _BY_PLACE.get(getattr(event, "scancode", 0), "")
    # Cyrillic and Greek keyboards have no Latin letters, and a French one's digits need Shift.
    if in_its_place and (in_its_place.isdigit() or event.key == 0 or event.key in _OTHER_ALPHABETS):
        return in_its_place
    return _NAMES.get(event.key) or pygame.key.name(event.key).lower() or f"key{event.key}"
