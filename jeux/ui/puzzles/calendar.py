"""A month of daily puzzles: the days that are done, the streak, and the way to a day that was missed."""

import calendar
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from jeux.core.language import N_, _, ngettext
from jeux.ui.dates import MONTHS, month_text
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, HEADING, LABEL, STRONG
from jeux.ui.puzzles.book import AnyBook
from jeux.ui.theme import BRASS, FELT, GLOW, INK, IVORY, MUTED, TINT, WINE
from jeux.ui.widgets import buttons
from jeux.ui.widgets.buttons import RADIUS, Action
from jeux.ui.widgets.card import Card

WEEKDAYS = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))
MOST_WEEKS = 6  # there is always room for them, so that the arrows stay under the pointer
STREAK_HEIGHT, MONTH_HEIGHT, WEEKDAYS_HEIGHT, WEEK_HEIGHT = 40, 46, 26, 58
CATCHING_UP = timedelta(365)  # how far back the months go, from the first day played


def streak_text(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days)


def today_action(book: AnyBook) -> Action:
    icon = "check" if date.today() in book.progress().days else "clock"
    return Action("daily", _(book.GAME.daily), partial(_play_today, book), icon)


def _play_today(book: AnyBook) -> None:
    book.play_day(date.today())


def calendar_action(book: AnyBook, is_main: bool = False) -> Action:
    return Action("calendar", _("Calendar"), partial(_open_calendar, book), "calendar", is_main)


def _open_calendar(book: AnyBook) -> None:
    book.stack.open(CalendarCard(book))


class CalendarCard(Card):
    WIDTH = 680

    def __init__(self, book: AnyBook) -> None:
        super().__init__(book.stack)
        self.book, self.progress, self.today = book, book.progress(), date.today()
        self.month = self.today.replace(day=1)
        self.controls.focus = f"day:{self.today}"

    def title(self) -> str:
        return _(self.book.GAME.daily)

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        self._draw_streak(canvas, area.move_to(height=STREAK_HEIGHT - 10))
        heading = area.move_to(top=area.top + STREAK_HEIGHT, height=MONTH_HEIGHT)
        self._draw_month(canvas, heading)
        width = area.width / len(WEEKDAYS)
        for column, weekday in enumerate(WEEKDAYS):
            centre = (area.left + (column + 0.5) * width, heading.bottom + WEEKDAYS_HEIGHT / 2)
            canvas.text(_(weekday), centre, LABEL, MUTED, "center")
        first = FRect(area.left, heading.bottom + WEEKDAYS_HEIGHT, width, WEEK_HEIGHT)
        blanks, days = calendar.monthrange(self.month.year, self.month.month)
        for index in range(days):
            week, column = divmod(blanks + index, len(WEEKDAYS))
            square = first.move(column * width, week * WEEK_HEIGHT).inflate(-6, -6)
            self._draw_day(canvas, square, self.month + timedelta(index))
        foot = first.top + MOST_WEEKS * WEEK_HEIGHT
        note = _("Missed a day? Click it to catch up.")
        return canvas.text(note, (area.right, foot - WEEK_HEIGHT / 2), BODY, MUTED, "midright").bottom + 16

    def _draw_streak(self, canvas: Canvas, row: FRect) -> None:
        streak, longest = self.progress.streak(self.today), self.progress.longest_streak()
        canvas.icon("flame", (row.left + 12, row.centery), WINE if streak else MUTED, 26)
        words = streak_text(streak) if streak else _("Play every day to build a streak.")
        canvas.text(words, (row.left + 32, row.centery), STRONG, INK)
        if longest > streak:
            canvas.text(_("Best: {days}", days=longest), row.midright, BODY, MUTED, "midright")

    def _draw_month(self, canvas: Canvas, row: FRect) -> None:
        canvas.text(month_text(self.month), row.center, HEADING, INK, "center")
        known = (self.today, *self.progress.days)
        has_earlier = self.month > date.min and min(known) - self.month < CATCHING_UP
        has_later = self.month < max(known).replace(day=1)
        earlier = Action("earlier", "", partial(self._turn, -1) if has_earlier else None, "back")
        later = Action("later", "", partial(self._turn, 1) if has_later else None, "forward")
        arrow = row.move_to(width=row.height)
        buttons.link(canvas, arrow, earlier)
        buttons.link(canvas, arrow.move_to(right=row.right), later)

    def _turn(self, months: int) -> None:
        years, month = divmod(self.month.month - 1 + months, len(MONTHS))
        self.month = date(self.month.year + years, month + 1, 1)

    def _draw_day(self, canvas: Canvas, square: FRect, day: date) -> None:
        result = self.progress.days.get(day)
        if result is None and day > self.today:
            canvas.text(str(day.day), square.center, BODY, MUTED, "center")
            return
        touch = canvas.control(f"day:{day}", square, partial(self.book.play_day, day))
        if day == self.today:
            canvas.rounded_rect(square.inflate(7, 7), WINE, RADIUS + 3, line=2.5)
        if result is None:
            canvas.rounded_rect(square, BRASS if day == self.today else TINT, RADIUS)
            canvas.text(str(day.day), square.center, STRONG, INK, "center")
        else:
            canvas.rounded_rect(square, FELT, RADIUS)
            canvas.text(str(day.day), (square.centerx, square.top + 13), LABEL, IVORY, "center")
            self.book.draw_result(canvas, square.move_to(top=square.top + 23, height=24), result)
        if touch.hovered:
            canvas.rounded_rect(square, GLOW, RADIUS, 0.3 if result is None else 0.12)
        buttons.focus_ring(canvas, square, touch)
