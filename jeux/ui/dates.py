"""Dates in words, in the app's language and not the system's."""

from datetime import date

from jeux.core.language import N_, _, pgettext

MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June")),
    *(N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)


def day_text(day: date) -> str:
    number = pgettext("first of the month", "1") if day.day == 1 else day.day
    return _("{day} {month} {year}", day=number, month=_(MONTHS[day.month - 1]), year=day.year)


def month_text(day: date) -> str:
    return f"{_(MONTHS[day.month - 1]).capitalize()} {day.year}"
