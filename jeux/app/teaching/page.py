"""A game's rules, as they hold for the options in force."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from jeux.app.teaching.diagram import Diagram
from jeux.app.teaching.markup import Block, BlockKind, Figure, Section, read_page
from jeux.core.language import _, current_language
from jeux.core.rules import AnyRules
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, CAPTION, HEADING, PROMPT, Style
from jeux.ui.services import AppServices
from jeux.ui.theme import FELT, INK, MUTED, TINT, WINE, Colour
from jeux.ui.widgets import buttons, decorations
from jeux.ui.widgets.buttons import Action
from jeux.ui.widgets.card import Card

TEXT, LEAD = BODY.sized(20), PROMPT.sized(24)
BLOCK_GAP, SECTION_GAP, COLUMN_GAP = 10, 22, 26
HEADING_HEIGHT = 52
INDENT = 22
NOTE_PADDING = 12
SHARE, WIDE_SHARE = 0.42, 0.55  # of the width, for a diagram beside its text
MOST_IN_A_ROW = 3


class RulesPage(Card):
    WIDTH = 1040.0
    FOCUS = "card:bar"  # so that the arrows scroll

    def __init__(self, services: AppServices, rules: AnyRules) -> None:
        super().__init__(services.stack)
        self.services, self.rules = services, rules
        self.sections = read_page(rules, current_language())
        figures = [figure for section in self.sections for figure, _caption in section.diagrams]
        self.diagrams = {figure: Diagram(services, rules, figure) for figure in figures}

    def title(self) -> str:
        return _("{game}: the rules", game=_(self.rules.GAME.name))

    def actions(self) -> list[Action]:
        lesson = self.closing(partial(self.services.teach, self.rules.GAME.id))
        return [
            Action("done", _("Close"), self.close),
            Action("lesson", _("Learn by playing"), lesson, "lesson", is_main=True),
        ]

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        y = area.top
        for section in self.sections:
            y = self._draw_section(canvas, area.move_to(top=y), section) + SECTION_GAP
        return y - SECTION_GAP

    def _draw_section(self, canvas: Canvas, area: FRect, section: Section) -> float:
        if section.heading:
            canvas.text(section.heading, (area.left, area.top + 16), HEADING, FELT, width=area.width)
            decorations.divider(canvas, area.left, area.right, area.top + 38)
            area = area.move(0, HEADING_HEIGHT)
        style = TEXT if section.heading else LEAD
        if len(section.diagrams) != 1:
            below = _draw_texts(canvas, area, section.texts, style)
            return self._draw_gallery(canvas, area.move_to(top=below), section.diagrams)
        figure, caption = section.diagrams[0]
        share = WIDE_SHARE if self.diagrams[figure].is_wide else SHARE
        beside = area.move_to(width=area.width * share).move_to(right=area.right)
        column = area.move_to(width=beside.left - COLUMN_GAP - area.left)
        return max(
            _draw_texts(canvas, column, section.texts, style),
            self._draw_diagram(canvas, beside, figure, caption),
        )

    def _draw_gallery(self, canvas: Canvas, area: FRect, diagrams: Sequence[tuple[Figure, str]]) -> float:
        columns = 2 if len(diagrams) % MOST_IN_A_ROW else MOST_IN_A_ROW
        width = (area.width - (columns - 1) * COLUMN_GAP) / columns
        y = area.top
        for first in range(0, len(diagrams), columns):
            cell = area.move_to(top=y + BLOCK_GAP, width=width)
            y = max(
                self._draw_diagram(canvas, cell.move(column * (width + COLUMN_GAP), 0), *diagram)
                for column, diagram in enumerate(diagrams[first : first + columns])
            )
        return y

    def _draw_diagram(self, canvas: Canvas, area: FRect, figure: Figure, caption: str) -> float:
        diagram = self.diagrams[figure]
        rect = area.move_to(height=diagram.height(area.width))
        if _is_in_sight(canvas, rect):
            diagram.draw(canvas, rect)
        below = area.move_to(top=rect.bottom + 6)
        return _draw_words(canvas, below, caption, CAPTION.sized(18), MUTED) + BLOCK_GAP


def _draw_texts(canvas: Canvas, area: FRect, blocks: Sequence[Block], style: Style) -> float:
    y = area.top
    for block in blocks:
        y = _draw_block(canvas, area.move_to(top=y), block, style) + BLOCK_GAP
    return y


def _draw_block(canvas: Canvas, area: FRect, block: Block, style: Style) -> float:
    if block.kind is BlockKind.PARAGRAPH:
        return _draw_words(canvas, area, block.text, style)
    words = FRect(area.left + INDENT, area.top, area.width - INDENT - NOTE_PADDING, area.height)
    if block.kind is BlockKind.ITEM:
        canvas.disc((area.left + 7, area.top + style.leading / 2 + 1), 3.5, FELT)
        return _draw_words(canvas, words, block.text, style)
    note = area.move_to(height=canvas.height_of(block.text, BODY, words.width) + 2 * NOTE_PADDING)
    canvas.rounded_rect(note, TINT, buttons.RADIUS)
    canvas.rounded_rect(FRect(note.left + 8, note.top + 10, 4, note.height - 20), WINE, 2)
    _draw_words(canvas, words.move(0, NOTE_PADDING), block.text, BODY)
    return note.bottom


def _draw_words(canvas: Canvas, area: FRect, text: str, style: Style, colour: Colour = INK) -> float:
    rect = area.move_to(height=canvas.height_of(text, style, area.width))
    if _is_in_sight(canvas, rect):
        canvas.paragraph(text, area, style, colour)
    return rect.bottom


def _is_in_sight(canvas: Canvas, rect: FRect) -> bool:
    """A page is many windows long, and is drawn once more to be measured."""
    return canvas.pixels(rect).colliderect(canvas.surface.get_clip())
