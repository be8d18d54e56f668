"""The real window, and the loop that feeds the app with its events."""

import gc
import importlib
import threading
import time
from collections.abc import Callable

import pygame as pg

from jeux import catalog
from jeux.app import crash_handler
from jeux.app.app import App
from jeux.app.platform.display import first_size, open_display
from jeux.app.platform.modal_loop import EventPump
from jeux.app.store.data_folder import usual_folder
from jeux.core.assets import ASSETS
from jeux.core.language import set_language
from jeux.ui.audio import playback
from jeux.ui.screens.keystrokes import key_pressed, repeats
from jeux.ui.screens.stack import SMALLEST_WINDOW
from jeux.ui.widgets import full_screen

ICON = ASSETS / "icon.png"
FRAME = 1 / 60
IDLE_FRAME = 1 / 40  # `event.wait` polls, and costs more than sleeping between looks
DOZING_FRAME, DOZE_AFTER = 1 / 20, 2.0  # it looks less often after so many seconds with no event
LONGEST_STEP = 0.1  # after a hitch, the game does not leap ahead
CASCADE = 40  # pixels
KEY_REPEAT = (400, 45)  # milliseconds
PRELOADED = ("jeux.app.cards.setup", "jeux.app.teaching.lesson", "jeux.ui.audio.effects", "numpy.random")
POINTER_EVENTS = (pg.MOUSEMOTION, pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP)


class Window:
    def __init__(self, system_language: str, language: str | None = None) -> None:
        open_display()
        self.window = pg.Window("Jeux", first_size(), resizable=True, allow_high_dpi=True, hidden=True)
        self.window.minimum_size = SMALLEST_WINDOW
        self.window.set_icon(pg.image.load(ICON))
        pg.key.set_repeat(*KEY_REPEAT)
        self.app = App(self.window.get_surface(), usual_folder(), system_language)
        self.app.dialogs.owner = self.window.handle
        self._language = language
        self.app.go_home()
        self._follow_settings()
        self.window.show()
        self.is_full_screen = False
        self._held_keys: set[int] = set()  # by scancode
        self._fresh_keys: set[int] = set()  # those that have acted in this frame
        self._pump = EventPump(self._turn_while_dragged)
        self._size = self.app.stack.surface.get_size()
        self._ground = self.app.stack.screens[0]
        self._clock = self._last_event = time.perf_counter()

    def run(self, first: Callable[[App], object]) -> None:
        crash_handler.start_logging(self.app.data_folder.folder)
        try:
            with crash_handler.recover_from_errors(self.app):
                self._wait_for_data()
                if self.app.is_ready:
                    first(self.app)
                    self.turn()
            get_ready()
            while not self.app.has_quit:
                with crash_handler.recover_from_errors(self.app):
                    self.turn()
        finally:
            if self.app.is_ready and not self.is_full_screen:
                self.app.settings.save_window_size(self.window.size)
            self.window.hide()  # the spare copy is yet to be made
            self.app.close()

    def cascade(self) -> None:
        """A file's window must not lie exactly over one that is open: its game would seem to be lost."""
        margin = (pg.Vector2(pg.display.get_desktop_sizes()[0]) - self.window.size) / 2
        shift = pg.Vector2([pg.math.clamp(side, 0, CASCADE) for side in margin])
        self.window.position += shift

    def _wait_for_data(self) -> None:
        if self.app.is_ready:
            return
        while not self.app.is_ready and not self.app.has_quit:
            self.turn()
        self._follow_settings()

    def _follow_settings(self) -> None:
        """The window is as large as it was left, if that still fits the screen."""
        if self._language:
            set_language(self._language)
            self.app.stack.refresh()
        last_size, desktop = self.app.settings.window_size(), pg.display.get_desktop_sizes()[0]
        if last_size and all(SMALLEST_WINDOW[axis] <= last_size[axis] <= desktop[axis] for axis in (0, 1)):
            self.window.size, self.window.position = last_size, pg.WINDOWPOS_CENTERED

    def turn(self) -> None:
        """One frame, and the rest that follows it."""
        start = time.perf_counter()
        events = self._pump.events()
        self._follow_size()
        self._fresh_keys.clear()
        for event in events:
            self._handle(event)
            self._last_event = start
        self._follow_full_screen()
        has_drawn = self._advance()
        idle = DOZING_FRAME if start - self._last_event > DOZE_AFTER else IDLE_FRAME
        time.sleep(max(0, start + (FRAME if has_drawn else idle) - time.perf_counter()))

    def _turn_while_dragged(self) -> None:
        """No event comes meanwhile, not even the one that asks for a picture."""
        self._follow_size()
        self.app.stack.is_stale = True
        self._advance()

    def _advance(self) -> bool:
        """Let time pass, and draw if need be. True if it drew."""
        stack, now = self.app.stack, time.perf_counter()
        seconds, self._clock = min(now - self._clock, LONGEST_STEP), now
        self.app.update(seconds)
        if not stack.is_stale:
            return False
        stack.draw()
        self.window.flip()
        self._free_old_screens()
        if caret := stack.top.controls.caret:  # an input method lists its words beside it
            pg.key.set_text_input_rect([side / self._density for side in caret])
        return True

    @property
    def _density(self) -> float:
        """On a dense screen the system counts in points, and the surface in pixels."""
        return self._size[0] / self.window.size[0]

    def _free_old_screens(self) -> None:
        """Only the cycle collector can free a screen, and it does not know that one may weigh 70 MB."""
        if self._ground is not self.app.stack.screens[0]:
            self._ground = self.app.stack.screens[0]
            gc.unfreeze()
            gc.collect()
            gc.freeze()  # or a pass over all that is left would hold up some frame of the game

    def _follow_size(self) -> None:
        """SDL frees the surface when the window changes, so it is asked for again before any drawing."""
        surface = self.window.get_surface()
        if surface.get_size() != self._size or surface is not self.app.stack.surface:
            self._size = surface.get_size()
            self.app.stack.resize(surface)

    def _handle(self, event: pg.Event) -> None:
        if event.type in (pg.QUIT, pg.WINDOWCLOSE):
            self.app.quit()
        elif event.type == pg.WINDOWEXPOSED:
            self.app.stack.is_stale = True
        elif event.type == pg.KEYDOWN:
            self._press_key(event)
        elif event.type == pg.KEYUP:
            self._held_keys.discard(event.scancode)
        else:
            if event.type in POINTER_EVENTS:
                event.pos = pg.Vector2(event.pos) * self._density
            self.app.handle(event)

    def _press_key(self, event: pg.Event) -> None:
        event.is_repeat = event.scancode in self._held_keys  # which pygame does not say
        key, top = key_pressed(event), self.app.stack.top
        is_piled_up = event.scancode in self._fresh_keys  # repeats go on coming while the loop is held up
        self._held_keys.add(event.scancode)
        self._fresh_keys.add(event.scancode)
        if key is None or (event.is_repeat and (is_piled_up or not repeats(key))):
            return
        if key.code == pg.K_F11:
            full_screen.toggle()
        elif key.code == pg.K_ESCAPE and self.is_full_screen and not top.IS_CARD:
            if not top.back_out():
                full_screen.toggle()
            self.app.stack.refresh()
        else:
            self.app.handle(event)

    def _follow_full_screen(self) -> None:
        if self.is_full_screen == full_screen.is_on():
            return
        self.is_full_screen = full_screen.is_on()
        if self.is_full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
        self._follow_size()
        self.app.stack.refresh()


def get_ready() -> None:
    """Preload in the background, so that no click has to wait for sound or a game's libraries."""

    def load() -> None:
        for module in PRELOADED:
            importlib.import_module(module)
        for game_id in catalog.GAMES:
            catalog.panel(game_id)
            catalog.bot(game_id)

    playback.get_ready()
    threading.Thread(target=load, name="loader", daemon=True).start()
