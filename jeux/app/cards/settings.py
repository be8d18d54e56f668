"""The settings. Each takes effect, and is saved, as it is changed."""

from functools import partial
from pathlib import Path

from pygame import FRect

from jeux import catalog
from jeux.app.navigation import Navigation
from jeux.app.platform.file_dialogs import FileDialogs
from jeux.core.language import LANGUAGES, _
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY
from jeux.ui.preferences import SPEEDS
from jeux.ui.theme import MUTED
from jeux.ui.widgets import buttons, inputs
from jeux.ui.widgets.buttons import BUTTON_HEIGHT, GAP, Action
from jeux.ui.widgets.card import Card

ROW, SWITCH_ROW = BUTTON_HEIGHT + 8, 44
LABEL_WIDTH = 220
NOTCHES = 10  # of the volume
CHOOSE_WIDTH = 150


class SettingsCard(Card):
    WIDTH = 720.0

    def __init__(self, navigation: Navigation, dialogs: FileDialogs) -> None:
        super().__init__(navigation.stack)
        self.navigation, self.dialogs = navigation, dialogs
        self.installed_engine = catalog.bot("chess").installed_engine()

    def title(self) -> str:
        return _("Settings")

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        row = FRect(area.topleft, (area.width, BUTTON_HEIGHT))
        strips = {
            _("Language"): self._draw_language,
            _("Volume"): self._draw_volume,
            _("Animation speed"): self._draw_speed,
        }
        for label, draw in strips.items():
            draw(canvas, inputs.labelled(canvas, row, label, LABEL_WIDTH))
            row.top += ROW
        switches = {
            "is_muted": _("Mute"),
            "larger_text": _("Larger text"),
            "reduced_motion": _("Reduced motion"),
            "turn_board": _("Turn the board towards the person who is to play"),
            "coach": _("Warn me when I make a big mistake"),
        }
        for name, label in switches.items():
            is_on, turn = getattr(self.stack.preferences, name), partial(self.navigation.prefer, name)
            inputs.switch(canvas, row.move_to(height=SWITCH_ROW), name, label, is_on, turn)
            row.top += SWITCH_ROW
        row.top += GAP
        self._draw_engine(canvas, inputs.labelled(canvas, row, _("Chess engine (UCI)"), LABEL_WIDTH))
        return row.bottom

    def _draw_language(self, canvas: Canvas, strip: FRect) -> None:
        labels, chosen = {"": _("Automatic"), **LANGUAGES}, self.stack.preferences.language
        inputs.choice(canvas, strip, "language", labels, chosen, partial(self.navigation.prefer, "language"))

    def _draw_volume(self, canvas: Canvas, strip: FRect) -> None:
        def choose(notch: int) -> None:
            self.navigation.prefer("volume", notch / NOTCHES)

        notch = round(self.stack.preferences.volume * NOTCHES)
        inputs.stepper(canvas, strip, "volume", f"{notch} / {NOTCHES}", notch, range(NOTCHES + 1), choose)

    def _draw_speed(self, canvas: Canvas, strip: FRect) -> None:
        labels = {speed: _(label) for speed, label in SPEEDS.items()}
        chosen = self.stack.preferences.speed
        inputs.choice(canvas, strip, "speed", labels, chosen, partial(self.navigation.prefer, "speed"))

    def _draw_engine(self, canvas: Canvas, strip: FRect) -> None:
        chosen = self.stack.preferences.engine
        current = chosen or self.installed_engine or ""
        ask = partial(self.dialogs.ask_for_program, _("Chess engine (UCI)"), current, self._prefer_engine)
        actions = [Action("engine", _("Choose…"), ask)]
        if chosen:
            actions.append(Action("no engine", "", partial(self.navigation.prefer, "engine", ""), "close"))
        width = CHOOSE_WIDTH + (strip.height + GAP if chosen else 0)
        buttons.buttons(canvas, strip.move_to(width=width).move_to(right=strip.right), actions)
        name = Path(current).name or _("None found")
        canvas.text(name, strip.midleft, BODY, MUTED, width=strip.width - width - GAP)

    def _prefer_engine(self, path: Path) -> None:
        self.navigation.prefer("engine", str(path))
