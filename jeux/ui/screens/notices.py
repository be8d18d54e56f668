"""Toasts: short messages that show over any screen, then go away by themselves."""

from collections import deque

from pygame import FRect

from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY
from jeux.ui.theme import BRASS, INK, IVORY

WIDEST = 720
PADDING = 18
SHORTEST_STAY = 2.0
LETTERS_A_SECOND = 16  # as a slow reader reads


class Notices:
    def __init__(self) -> None:
        self.waiting: deque[str] = deque()
        self.age = 0.0

    def add(self, text: str) -> None:
        if text not in self.waiting:
            self.waiting.append(text)

    def update(self, seconds: float) -> bool:
        if not self.waiting:
            return False
        self.age += seconds
        if self.age < SHORTEST_STAY + len(self.waiting[0]) / LETTERS_A_SECOND:
            return False
        self.dismiss()
        return True

    def dismiss(self) -> None:
        if self.waiting:
            self.waiting.popleft()
        self.age = 0

    def draw(self, canvas: Canvas) -> None:
        if not self.waiting:
            return
        text = self.waiting[0]
        width = min(WIDEST, canvas.width_of(text, BODY) + 2)
        words = FRect(0, 0, width, canvas.height_of(text, BODY, width) + 1)
        words.midtop = (canvas.bounds.centerx, 2 * PADDING)
        card = words.inflate(3 * PADDING, 1.5 * PADDING)
        canvas.raised(card, INK, 12)
        canvas.rounded_rect(card, BRASS, 12, line=1.5)
        canvas.paragraph(text, words, BODY, IVORY, "center")
        canvas.control("notice", card, self.dismiss, takes_focus=False)
