"""The two faces of the clock, side by side under the players, with the button that pauses it between them."""

from collections.abc import Sequence

from pygame import FRect

from jeux.core.history.clock import MINUTE
from jeux.core.language import clock_text
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import STRONG
from jeux.ui.scenes.scene import AnyScene
from jeux.ui.table.clock.timer import TENTHS_BELOW, MoveTimer
from jeux.ui.theme import FELT, INK, IVORY, PAPER, TINT, WINE
from jeux.ui.widgets import buttons
from jeux.ui.widgets.buttons import RADIUS, Action

HEIGHT = 46
SWITCH_WIDTH, TOKEN, PADDING = 38, 20, 8
FIGURES = STRONG.sized(28)
LOW_TIME = 20.0
PAUSE = "pause"


def time_text(seconds: float) -> str:
    if seconds < TENTHS_BELOW:
        return f"0:{seconds:04.1f}"
    hours, rest = divmod(seconds, MINUTE * MINUTE)
    return f"{hours:.0f}:{clock_text(rest):0>5}" if hours else clock_text(rest)


def draw(canvas: Canvas, row: FRect, timer: MoveTimer, scene: AnyScene, times: Sequence[float]) -> None:
    face = row.move_to(width=(row.width - SWITCH_WIDTH) / 2)
    for seat, rect in enumerate((face, face.move_to(right=row.right))):
        is_running = timer.is_ticking and seat == timer.match.to_act
        _draw_face(canvas, rect, times[seat], is_running)
        centre = (rect.left + PADDING + TOKEN / 2, rect.centery)
        canvas.disc(centre, TOKEN / 2 + 3, PAPER)
        canvas.token(scene.token(seat), around(centre, (TOKEN, TOKEN)))
    if timer.is_live:
        _draw_switch(canvas, around(row.center, (SWITCH_WIDTH - 4, row.height)), timer)


def _draw_switch(canvas: Canvas, rect: FRect, timer: MoveTimer) -> None:
    buttons.link(canvas, rect, Action(PAUSE, "", timer.toggle, "play" if timer.is_paused else None))
    for offset in () if timer.is_paused else (-4, 4):
        canvas.rounded_rect(around((rect.centerx + offset, rect.centery), (3.5, 17)), INK, 1.5)


def _draw_face(canvas: Canvas, rect: FRect, seconds: float, is_running: bool) -> None:
    """The running face is the dark one. Low time has a frame and a flag, besides its colour."""
    is_low = seconds <= LOW_TIME
    dark = WINE if is_low else FELT
    canvas.rounded_rect(rect, dark if is_running else TINT, RADIUS)
    ink = IVORY if is_running else WINE if is_low else INK
    if is_low:
        canvas.rounded_rect(rect, WINE, RADIUS, line=3)
        corner = (rect.right - 6, rect.top + 2)
        canvas.disc(corner, 12, WINE)
        canvas.disc(corner, 10, PAPER)
        canvas.icon("flag", corner, WINE, 14)
    room = rect.width - TOKEN - 3 * PADDING
    canvas.text(time_text(seconds), (rect.right - PADDING, rect.centery), FIGURES, ink, "midright", room)
