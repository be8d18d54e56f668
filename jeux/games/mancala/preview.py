"""What a cup would do if it were sown, drawn over the board."""

from collections import Counter
from itertools import pairwise

from pygame import Vector2

from jeux.core.language import _, ngettext
from jeux.games.mancala.art import BOARD, pit_rect
from jeux.games.mancala.board import PITS, STORES, owner
from jeux.games.mancala.rules import Sowing, has_empty_side
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import BODY, LABEL, STRONG
from jeux.ui.scenes.marks import Mark, mark_area
from jeux.ui.theme import BRASS, GLOW, INK, IVORY, MUTED, PAPER
from jeux.ui.widgets.decorations import tag

DOT_SPACING = 12
ARCH = 32
NOTE = (390, 84)
NOTE_AT = Vector2(BOARD.width / 2 - NOTE[0] / 2, BOARD.height / 2 + 84)  # from the middle of the board


def draw_preview(canvas: Canvas, cup: int, sowing: Sowing, facing: int) -> None:
    for pit in sowing.captured:
        rect = pit_rect(pit, facing)
        mark_area(canvas, rect, rect.width / 2, Mark.VICTIM)
    first_lap = (cup, *sowing.sown)[:PITS]
    for start, end in pairwise(first_lap):
        arch = 0 if start in STORES or end in STORES else ARCH
        _draw_hop(canvas, _lip(start, facing), _lip(end, facing), arch)
    for pit, count in Counter(sowing.sown).items():
        lip = _lip(pit, facing)
        if pit == sowing.sown[-1]:
            canvas.disc(lip, 30, INK)
            canvas.disc(lip, 35, GLOW, line=2.5)
            canvas.disc(lip, 27, BRASS)
            canvas.text(f"+{count}", lip, STRONG.sized(30), INK, "center")
        else:
            tag(canvas, lip, f"+{count}", LABEL.sized(26))
    if words := _consequence(sowing):
        _draw_note(canvas, BOARD.center + (NOTE_AT if owner(cup) == facing else -NOTE_AT), *words)


def _lip(pit: int, facing: int) -> Vector2:
    """Where a pit's tag hides the fewest stones: on a cup's inner rim, or at the far end of a store."""
    rect = pit_rect(pit, facing)
    if pit in STORES:
        return Vector2(rect.midtop if owner(pit) == facing else rect.midbottom).lerp(rect.center, 0.28)
    return Vector2(rect.midtop if rect.centery > BOARD.centery else rect.midbottom)


def _draw_hop(canvas: Canvas, start: Vector2, end: Vector2, arch: float) -> None:
    summit = start.lerp(end, 0.5) + arch * (end - start).normalize().rotate(-90)
    dots = round(start.distance_to(end) / DOT_SPACING)
    for share in (index / dots for index in range(1, dots)):
        dot = start.lerp(summit, share).lerp(summit.lerp(end, share), share)
        canvas.disc(dot + Vector2(0.6, 1), 3.8, INK, 0.7)
        canvas.disc(dot, 2.8, IVORY)


def _consequence(sowing: Sowing) -> tuple[str, str] | None:
    """A cause, and what comes of it."""
    is_last = has_empty_side(sowing.after.pits)
    if sowing.captured:
        count = sum(sowing.captured.values())
        cause = _("This is the last move") if is_last else _("You end on your side")
        return cause, ngettext("You will capture {count} stone", "You will capture {count} stones", count)
    if is_last:
        return _("One side will be empty"), _("The game will end")
    if sowing.extra_turn:
        return _("You end in your store"), _("You will play again")
    return None


def _draw_note(canvas: Canvas, centre: Vector2, cause: str, effect: str) -> None:
    note = around(centre, NOTE)
    canvas.raised(note, PAPER, 12, height=8)
    canvas.text(cause, centre - Vector2(0, 18), BODY.sized(26), MUTED, "center", note.width - 16)
    canvas.text(effect, centre + Vector2(0, 16), STRONG.sized(29), INK, "center", note.width - 16)
