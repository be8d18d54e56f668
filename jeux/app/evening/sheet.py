"""The score sheet: a line for each player, the leader first, and a column for each game."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from jeux import catalog
from jeux.app.cards import evening_words
from jeux.app.cards.players import badge_of
from jeux.app.home import artwork
from jeux.core.language import _
from jeux.database.scoring import Evening, Round, Standing
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import BODY, CAPTION, HEADING, LABEL, PROMPT, STRONG
from jeux.ui.theme import BRASS, FELT, INK, IVORY, LINING, MUTED, PAPER
from jeux.ui.widgets import buttons, decorations, emblems
from jeux.ui.widgets.buttons import Action

PADDING = 24
TITLE_HEIGHT, HEAD_HEIGHT, NOTE_HEIGHT = 54, 54, 54
TALLEST_LINE = 76
PLACE_WIDTH, NAME_WIDTH, GAME_WIDTH, TOTAL_WIDTH = 34, 160, 50, 62
BADGE_RADIUS = 19
ARROW = 34


class EveningSheet:
    def __init__(self) -> None:
        self._hidden_later = 0  # columns, when the players have turned back to earlier games

    def draw(self, canvas: Canvas, paper: FRect, evening: Evening, note: str) -> None:
        canvas.raised(paper, PAPER, 16)
        inner = paper.inflate(-2 * PADDING, -PADDING)
        title = inner.move_to(height=TITLE_HEIGHT)
        canvas.text(_("Score sheet"), title.midleft, HEADING, INK)
        head = FRect(title.bottomleft, (inner.width, HEAD_HEIGHT))
        fitting = int((inner.width - PLACE_WIDTH - NAME_WIDTH - TOTAL_WIDTH) // GAME_WIDTH)
        rounds = self._page(canvas, title, evening.rounds, fitting)
        _draw_head(canvas, head, rounds)
        standings = evening.standings()
        room = inner.bottom - head.bottom - NOTE_HEIGHT
        line = FRect(head.bottomleft, (inner.width, min(TALLEST_LINE, room / len(standings))))
        for standing in standings:
            _draw_line(canvas, line, standing, rounds, evening)
            line.top += line.height
        decorations.divider(canvas, line.left, line.right, line.top)
        height = min(NOTE_HEIGHT - 8, canvas.height_of(note, CAPTION, inner.width) + 1)
        canvas.paragraph(note, inner.move_to(height=height, bottom=inner.bottom - 4), CAPTION, MUTED)

    def _page(self, canvas: Canvas, title: FRect, rounds: Sequence[Round], fitting: int) -> Sequence[Round]:
        """The latest games that fit, with arrows to the others."""
        spare = max(0, len(rounds) - fitting)
        hidden = self._hidden_later = min(self._hidden_later, spare)
        if spare:
            earlier = partial(self._turn, min(spare, hidden + fitting)) if hidden < spare else None
            later = partial(self._turn, max(0, hidden - fitting)) if hidden else None
            place = around((title.right - ARROW / 2, title.centery), (ARROW, ARROW))
            buttons.link(canvas, place.move(-ARROW, 0), Action("earlier", "", earlier, "back"))
            buttons.link(canvas, place, Action("later", "", later, "forward"))
        return rounds[spare - hidden : len(rounds) - hidden]

    def _turn(self, hidden_later: int) -> None:
        self._hidden_later = hidden_later


def _column(line: FRect, index: int, count: int) -> tuple[float, float]:
    """The middle of a game's cell. The columns lie against the total, and leave the rest to the names."""
    return line.right - TOTAL_WIDTH - (count - index - 0.5) * GAME_WIDTH, line.centery


def _draw_head(canvas: Canvas, head: FRect, rounds: Sequence[Round]) -> None:
    for index, one in enumerate(rounds):
        tile = around(_column(head, index, len(rounds)), (GAME_WIDTH - 6, GAME_WIDTH - 6))
        canvas.rounded_rect(tile, LINING, 7)
        artwork.draw(canvas, one.game, tile)
    canvas.text(_("Total"), (head.right - TOTAL_WIDTH / 2, head.centery), LABEL, MUTED, "center")
    for index, one in enumerate(rounds):
        tile = around(_column(head, index, len(rounds)), (GAME_WIDTH, GAME_WIDTH))
        if canvas.control(f"round:{one.number}", tile, takes_focus=False).hovered:
            decorations.tag(canvas, (tile.centerx, tile.top - 12), _(catalog.game(one.game).name))


def _draw_line(
    canvas: Canvas, line: FRect, standing: Standing, rounds: Sequence[Round], evening: Evening
) -> None:
    member = standing.member
    is_leader = standing.place == 1 and standing.points > evening.standings()[-1].points
    ink, accent = (IVORY, BRASS) if is_leader else (INK, MUTED)
    if is_leader:
        canvas.rounded_rect(line.inflate(20, -3), FELT, 11)
        canvas.icon("trophy", (line.left + 11, line.centery), BRASS, 24)
    else:
        decorations.divider(canvas, line.left, line.right, line.top)
        if evening.has_result:
            canvas.text(str(standing.place), (line.left + 11, line.centery), STRONG, MUTED, "center")
    left, radius = line.left + PLACE_WIDTH, min(BADGE_RADIUS, line.height / 2 - 5)
    emblems.badge(canvas, (left + radius, line.centery), radius, *badge_of(member.player, member.profile))
    left += 2 * radius + 10
    room = line.right - TOTAL_WIDTH - len(rounds) * GAME_WIDTH - left
    name_ink = ink if member.is_present or evening.is_over else accent
    canvas.text(evening_words.name(member), (left, line.centery), STRONG.sized(21), name_ink, width=room)
    for index, one in enumerate(rounds):
        points, centre = one.points().get(member.number), _column(line, index, len(rounds))
        if points is not None:
            canvas.text(str(points), centre, PROMPT.sized(22), ink, "center")
        elif member.number in one.members:
            canvas.text("…", centre, BODY, accent, "center")  # still to play
        else:
            canvas.text("–", centre, BODY, accent, "center")
    total = (line.right - TOTAL_WIDTH / 2, line.centery)
    canvas.text(str(standing.points), total, HEADING.sized(30), BRASS if is_leader else INK, "center")
