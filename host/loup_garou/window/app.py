"""The window itself: one loop that sleeps until an event, a spin or an animation needs a frame."""

import gc
import math
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from .. import settings
from ..core.messages import Text, sentences
from ..core.refusals import Refusal
from ..disc.spinner import Spinner
from ..settings import Settings
from ..table.errors import Damaged
from ..table.library import Library
from ..table.table import Table
from . import display, failures
from .controller import Controller
from .game_screen import GameScreen
from .kit import Ui
from .kit.events import Events
from .screen import Screen
from .sounds import Sounds

_WAKE = pygame.event.custom_type()
_NEEDS_FRESH_CONTROLS = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_SPOILS_THE_PICTURE = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
_PASSES = 4  # a frame may be drawn again at once, when drawing it has shown how tall something is
_SMALLEST_SCALE = 0.4


def run(library: Library, save: Path | None, game_id: str | None, disc: str) -> None:
    try:
        app = App(library, disc)
        try:
            app.begin(save, game_id)
            app.step()
            gc.freeze()
            gc.enable()
            while app.running:
                app.step()
        finally:
            app.close()
    except Exception as error:
        failures.show_if_no_console(error)
        raise


class App:
    """The `Shell` that screens are given."""

    def __init__(self, library: Library, disc: str = "auto", size: display.Size | None = None) -> None:
        self.window = display.open_window(size)
        self.library = library
        self.settings = settings.load()
        self.ui = Ui()
        self.sounds = Sounds()
        self.running = True
        self.game: GameScreen[Any] | None = None  # even while another screen is shown
        self._workshop: Screen | None = None  # kept, for a flash or a check goes on while the player is away
        self._events = Events(self.ui)
        self._woken = False
        self._failures = 0  # of frames, in a row
        self.spinner = Spinner(disc, self.wake)
        self.spinner.quick = self.settings.spins_quickly
        self.screen = Screen(self)
        if self.settings.full_screen:
            self.window.set_fullscreen(desktop=True)
        # Workers hold the interpreter for this long at a time, and a frame asks for it many times.
        sys.setswitchinterval(0.0002)

    # Games and screens

    def begin(self, save: Path | None, game_id: str | None) -> None:
        """Open the given save, else the last game, else the first screen."""
        library = self.library
        if save:
            self.open_game(library.open(save, game_id))
            return
        last = library.last_played(game_id)
        try:
            if last:
                self.open_game(library.resume(last))
            elif game_id and game_id != library.games.default:
                self.open_game(library.create(game_id))
            else:
                self.go_home()
        except Refusal as refusal:
            self.go_home(refusal.reason, damaged=last if isinstance(refusal, Damaged) else None)

    @property
    def has_game(self) -> bool:
        return self.game is not None

    def open_game(self, table: Table[Any]) -> None:
        self._close_game()
        loaded = len(sys.modules)
        game: GameScreen[Any] = table.listing.module("screens").SCREEN(Controller(self, table))
        self.game = game
        self._show(game)
        if len(sys.modules) > loaded:
            gc.freeze()  # all that is loaded by now stays, and going through it again would hold up a frame

    def go_home(self, problem: Text | None = None, damaged: Path | None = None) -> None:
        from .home import Home

        no_backup = self._close_game()
        home = Home(self, sentences(problem, no_backup))
        if damaged and problem:
            home.mark_damaged(damaged, problem)
        self._show(home)

    def open_workshop(self) -> None:
        from .workshop import SCREEN

        self._workshop = self._workshop or SCREEN(self)
        self._show(self._workshop)

    def go_back(self) -> None:
        if self.game:
            self._show(self.game)
        else:
            self.go_home()

    def _show(self, screen: Screen) -> None:
        self.screen.leave()
        self.spinner.cancel()
        self.ui.reset()
        self.screen = screen
        screen.enter()

    def _close_game(self) -> Text | None:
        """Returns why it has no backup, if so."""
        game, self.game = self.game, None
        return game.table.close() if game else None

    def change_settings(self, changed: Settings, /) -> None:
        before, self.settings = self.settings, changed
        if changed.full_screen and not before.full_screen:
            self.window.set_fullscreen(desktop=True)
        elif before.full_screen and not changed.full_screen:
            self.window.set_windowed()
        self.spinner.quick = changed.spins_quickly
        self.ui.redraw()
        settings.save(changed)

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        self.running = False
        self.screen.leave()
        self.window.destroy()
        self.spinner.close()
        self.sounds.close()
        if no_backup := self._close_game():
            failures.warn(no_backup)

    # The loop

    def wake(self) -> None:
        if self.running and not self._woken:
            self._woken = True
            pygame.event.post(pygame.Event(_WAKE))

    def step(self, longest: float = 60) -> None:
        """Sleep until something happens, deal with it, and show the result."""
        wait = min(longest, self.ui.next_frame - time.monotonic(), self.sounds.rest())
        events = [pygame.event.wait(math.ceil(wait * 1000))] if wait > 0 else []
        for event in events + pygame.event.get():
            if event.type in _NEEDS_FRESH_CONTROLS:
                self._draw_if_due()
            self._guarded(partial(self._handle, event))
            self._guarded(self.screen.update)
        self._guarded(self.screen.update)
        self._draw_if_due()
        self._events.listen()
        if self.ui.touched:
            self.ui.touched = False
            self.window.flip()
            self._guarded(self.screen.shown)
        self.sounds.play_queued()

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == _WAKE:
            self._woken = False
            self.screen.hear(self.spinner.poll())
        elif event.type == pygame.DROPFILE:
            self.screen.dropped(Path(event.file))
        elif event.type in _SPOILS_THE_PICTURE:
            self.ui.redraw()
        else:
            self._events.handle(event, self.ui.whole.w / self.window.size[0])

    def _draw_if_due(self) -> None:
        for _ in range(_PASSES):
            if self.ui.next_frame > time.monotonic():
                return
            self._failures = 0 if self._guarded(self.draw) else self._failures + 1
            if self._failures > 1:
                self._retreat()
            elif not self.ui.unsettled:
                return

    def draw(self) -> None:
        surface = self.window.get_surface()
        scale = max(display.scale_for(surface.size), _SMALLEST_SCALE)
        self.ui.start(surface, scale * self.settings.zoom, self.screen.theme.table)
        self.screen.draw(self.ui, self.ui.whole)
        self.ui.finish()

    # When something goes wrong

    def _guarded(self, work: Callable[[], object]) -> bool:
        try:
            work()
        except Refusal as refusal:
            self.ui.tell(refusal.reason, trouble=True)
        except Exception as error:
            self.ui.tell(failures.report(error), trouble=True)
        else:
            return True
        return False

    def _retreat(self) -> None:
        """What cannot be drawn gives way to what is under it: a dialog to its page, a page to the first, and so on."""
        problem = self.ui.notice.text if self.ui.notice else ""
        if self.ui.dialogs:
            self.ui.close()
        elif not self.game:
            raise Refusal(problem)
        elif self.screen is not self.game:
            self.go_back()
        elif self.game.page:
            self.game.page = 0
        else:
            self.go_home(problem)
            return
        self.ui.tell(problem, trouble=True)
