"""How a lone player is getting on: faults, the clock, and the result to beat."""

from pygame import FRect

from jeux.core.language import _, clock_text
from jeux.games.mikado.render import overlays
from jeux.games.mikado.render.tray import SCOREBOARD, WORDS
from jeux.games.mikado.rules import CLOCK, FAULTS_ALLOWED, THREE_FAULTS, State
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, HEADING
from jeux.ui.theme import BRASS, IVORY, SAGE

INNER = SCOREBOARD.inflate(-32, -20)
ROW = 32
FIGURE = HEADING.sized(44)
LIFE_RADIUS, LIFE_SPACING = 17, 52


def draw_scoreboard(canvas: Canvas, mode: str, state: State, seconds: float, best: str) -> None:
    middle = (INNER.centerx, INNER.top + ROW + 28)
    left = len(state.bundle if state.is_before_drop else state.heap)
    faults = (_("Faults"), str(state.faults[0]))
    if mode == CLOCK:
        title, rows = _("Against the clock"), [faults, (_("Best"), best)]
        canvas.text(clock_text(seconds), middle, FIGURE, IVORY, "center")
    elif mode == THREE_FAULTS:
        title, rows = _("Three faults"), [(_("Sticks left"), str(left)), (_("Best"), best)]
        _draw_lives(canvas, middle, state.faults[0])
    else:
        title, rows = _("Practice"), [(_("Sticks left"), str(left)), faults]
        canvas.text(str(state.scores[0]), middle, FIGURE, IVORY, "center")
    canvas.text(title, (INNER.centerx, INNER.top + ROW / 2), WORDS, BRASS, "center", INNER.width)
    for index, (label, value) in enumerate(rows):
        row = FRect(INNER.left, INNER.bottom - (len(rows) - index) * ROW, INNER.width, ROW)
        written = canvas.text(value, row.midright, WORDS, IVORY, "midright")
        canvas.text(label, row.midleft, BODY.sized(WORDS.size), SAGE, width=written.left - row.left - 6)


def _draw_lives(canvas: Canvas, middle: tuple[float, float], faults: int) -> None:
    for life in range(FAULTS_ALLOWED):
        spot = (middle[0] + (life - (FAULTS_ALLOWED - 1) / 2) * LIFE_SPACING, middle[1])
        if life < faults:
            overlays.draw_cross(canvas, spot, LIFE_RADIUS)
        canvas.disc(spot, LIFE_RADIUS + 1, IVORY, line=2)
