"""Naming a key press, so that a shortcut works on any keyboard."""

import pygame

_NAMES = {"Return": "Enter", "Keypad Enter": "Enter", "Escape": "Esc"}
_SYMBOLS = ("/", "?", "+")  # shortcuts that some layouts put over a digit
_END_OF_LATIN = 0x250
# By the key's place on the keyboard
_DIGIT_ROW = dict(zip(range(pygame.KSCAN_1, pygame.KSCAN_0 + 1), "1234567890", strict=True))
_KEYPAD = dict(zip(range(pygame.KSCAN_KP_1, pygame.KSCAN_KP_0 + 1), "1234567890", strict=True))
_LETTERS = dict(zip(range(pygame.KSCAN_A, pygame.KSCAN_Z + 1), "ABCDEFGHIJKLMNOPQRSTUVWXYZ", strict=True))
_US_KEYS = {**_LETTERS, pygame.KSCAN_COMMA: ","}


def key_name(event: pygame.Event) -> str:
    """As in "W", "4", "?", "Shift+Tab" and "Ctrl+Z".

    A letter goes by what is printed on its key where the layout is Latin, and by its place where it is not.
    The digit row and the keypad give digits.
    """
    prefix = _prefix(event.mod)
    shifted = event.mod & pygame.KMOD_SHIFT
    typed: str = "" if prefix else event.unicode.strip()
    if event.scancode in _DIGIT_ROW:
        return typed if shifted and typed in _SYMBOLS else prefix + _DIGIT_ROW[event.scancode]
    if event.scancode in _KEYPAD:
        return prefix + _KEYPAD[event.scancode]
    name = pygame.key.name(event.key, use_compat=False)
    if len(name) == 1 and ord(name) >= _END_OF_LATIN:
        name = _US_KEYS.get(event.scancode, name)
    elif typed and typed.isprintable():
        return typed.upper()[0]
    if len(name) == 1 and not prefix:
        return name
    return prefix + ("Shift+" if shifted else "") + _NAMES.get(name, name)


def _prefix(modifiers: int) -> str:
    """Command stands for Ctrl on a Mac, and Windows reports AltGr as Ctrl with Alt."""
    if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not modifiers & pygame.KMOD_ALT:
        return "Ctrl+"
    if modifiers & pygame.KMOD_LALT and not modifiers & pygame.KMOD_CTRL:
        return "Alt+"
    return ""
