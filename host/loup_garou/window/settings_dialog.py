"""The dialog for settings."""

from functools import partial

from msgspec.structs import replace

from .. import languages
from ..core.messages import Text, msg, msg_in
from ..settings import Settings
from .kit import Action, Dialog, Stack
from .shell import Shell

_TEXT_SIZES = {
    "Normal": msg_in("text size", "Normal"),
    "Large": msg_in("text size", "Large"),
    "Largest": msg_in("text size", "Largest"),
}


def full_screen(shell: Shell) -> Action:
    def toggle() -> None:
        shell.change_settings(replace(shell.settings, full_screen=not shell.settings.full_screen))

    return Action(msg("Full screen"), toggle, key="F11", icon="expand")


def show_settings(shell: Shell) -> None:
    shell.ui.open(Dialog(msg("Settings"), partial(_draw, shell), 420))


def _draw(shell: Shell, stack: Stack) -> None:
    now = shell.settings

    def switch(label: Text, on: bool, flipped: Settings, why_not: Text | None = None) -> None:
        stack.switch(Action(label, partial(shell.change_settings, flipped), why_not), on)

    def speak(code: str) -> None:
        languages.use(code)
        shell.change_settings(replace(now, language=code))

    stack.label(msg("Language"))
    stack.choice({code: languages.own_name(code) for code in languages.codes()}, languages.in_use(), speak)
    stack.label(msg("Text size"))
    stack.choice(_TEXT_SIZES, now.text_size, lambda size: shell.change_settings(replace(now, text_size=size)))
    stack.switch(full_screen(shell), now.full_screen)
    switch(msg("Reduced motion"), now.reduced_motion, replace(now, reduced_motion=not now.reduced_motion))
    implied = msg("Spins are always quick with reduced motion.") if now.reduced_motion else None
    switch(msg("Quick spins"), now.spins_quickly, replace(now, quick_spins=not now.quick_spins), implied)
    switch(msg("Sounds"), now.sounds, replace(now, sounds=not now.sounds))
    switch(msg("Show the odds"), now.odds, replace(now, odds=not now.odds))
