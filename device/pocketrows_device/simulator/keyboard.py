"""Names pygame's keys as the console knows them."""

import pygame

_NAMES = {pygame.K_RETURN: "enter", pygame.K_KP_ENTER: "enter", pygame.K_MODE: "alt"}
_NAMES |= {getattr(pygame, f"K_KP{digit}"): f"kp{digit}" for digit in range(10)}
_NAMES |= {
    getattr(pygame, f"K_{side}{name.upper()}"): name
    for side in "LR"
    for name in ("shift", "ctrl", "alt", "meta")
}
_NAMES |= {pygame.K_CAPSLOCK: "capslock", pygame.K_NUMLOCK: "numlock", pygame.K_SCROLLOCK: "scrolllock"}


def name(key: int) -> str:
    return _NAMES.get(key) or pygame.key.name(key).lower() or f"key{key}"
