"""The podium: three wooden steps, with the winner's in the middle."""

from collections.abc import Sequence

import pygame as pg
from pygame import FRect

from jeux.app.cards import evening_words
from jeux.app.cards.players import badge_of
from jeux.database.scoring import Evening, Standing
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.pictures import picture
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import HEADING, STRONG, TITLE
from jeux.ui.theme import BRASS, CHERRY, INK, IVORY, MAPLE, SHADE, WALNUT, Colour, Wood
from jeux.ui.widgets import decorations, emblems

SILVER, BRONZE = (206, 208, 212), (214, 146, 96)
# By place: the step's column, its height, and its medal.
STEPS: dict[int, tuple[int, int, Colour]] = {1: (0, 200, BRASS), 2: (-1, 152, SILVER), 3: (1, 116, BRONZE)}
PLINTH_HEIGHT = 24
MEDAL_RADIUS = 29
WINNER_RADIUS, RADIUS, SHARED_RADIUS = 50, 40, 20
HEADLINE_HEIGHT = 100
TALLEST_PILE = 400  # a step and all who share it


@picture
def _block(scale: float, size: tuple[int, int], wood: Wood, seed: int) -> pg.Surface:
    from jeux.ui.art import pieces  # it loads numpy, which the home screen does without

    return pieces.slab(size, scale, wood, radius=9, seed=seed).finish()


@picture
def _medal(scale: float, metal: Colour) -> pg.Surface:
    from jeux.ui.art.carving import Carving
    from jeux.ui.art.shapes import disc

    centre = (MEDAL_RADIUS, MEDAL_RADIUS)
    carving = Carving((2 * MEDAL_RADIUS, 2 * MEDAL_RADIUS), scale)
    carving.add(disc(centre, MEDAL_RADIUS - 0.5), metal, edge=4)
    carving.hollow(disc(centre, MEDAL_RADIUS - 6).outline(2), 1.2, 1.2)
    return carving.finish(gloss=0.5)


def draw(canvas: Canvas, area: FRect, evening: Evening) -> None:
    text, style = evening_words.verdict(evening), TITLE.sized(38)
    canvas.paragraph(text, area.move_to(height=HEADLINE_HEIGHT), style, IVORY, "center")
    plinth = area.move_to(height=PLINTH_HEIGHT, bottom=area.bottom)
    width = (plinth.width - PLINTH_HEIGHT) // len(STEPS)
    standings = evening.standings()
    for place in reversed(STEPS):  # the highest last, so that its shadow falls on the next
        column, height, _metal = STEPS[place]
        step = FRect(0, 0, width, height).move_to(midbottom=(plinth.centerx + column * width, plinth.top + 6))
        _draw_step(canvas, step, place, [standing for standing in standings if standing.place == place])
    _draw_block(canvas, plinth, WALNUT, 0)


def _draw_block(canvas: Canvas, rect: FRect, wood: Wood, seed: int) -> None:
    canvas.raised(rect.inflate(-4, -4), SHADE, 9, height=5)
    canvas.picture(_block((round(rect.width), round(rect.height)), wood, seed), rect.center)


def _draw_step(canvas: Canvas, step: FRect, place: int, standings: Sequence[Standing]) -> None:
    _draw_block(canvas, step, MAPLE if place == 1 else CHERRY, place)
    if not standings:
        return
    medal = (step.centerx, step.top + MEDAL_RADIUS + 14)
    canvas.piece(_medal(STEPS[place][2]), medal)
    canvas.text(str(place), medal, HEADING.sized(32), INK, "center")
    points = evening_words.points(standings[0].points)
    decorations.engraved(canvas, points, (step.centerx, medal[1] + MEDAL_RADIUS + 19), STRONG.sized(21))
    if len(standings) == 1:
        _draw_alone(canvas, step, standings[0])
    else:
        _draw_sharing(canvas, step, standings)


def _draw_alone(canvas: Canvas, step: FRect, standing: Standing) -> None:
    member, is_winner = standing.member, standing.place == 1
    radius = WINNER_RADIUS if is_winner else RADIUS
    centre = (step.centerx, step.top - radius - 2)
    if is_winner:
        canvas.disc(centre, radius + 4, BRASS)
        canvas.icon("trophy", (step.centerx, centre[1] - radius - 66), BRASS, 42)
    emblems.badge(canvas, centre, radius, *badge_of(member.player, member.profile))
    name = evening_words.name(member)
    style = HEADING if canvas.width_of(name, HEADING) < step.width else STRONG
    canvas.text(name, (step.centerx, centre[1] - radius - 22), style, IVORY, "center", step.width - 6)


def _draw_sharing(canvas: Canvas, step: FRect, standings: Sequence[Standing]) -> None:
    """One above the other, and smaller the more there are."""
    height = min(2 * SHARED_RADIUS + 4, (TALLEST_PILE - step.height) / len(standings))
    radius = height / 2 - 2
    for index, (_place, member, _points) in enumerate(reversed(standings)):
        line = around((step.centerx, step.top - (index + 0.5) * height), (step.width - 4, height))
        emblems.badge(
            canvas, (line.left + radius, line.centery), radius, *badge_of(member.player, member.profile)
        )
        left = line.left + 2 * radius + 5
        canvas.text(evening_words.name(member), (left, line.centery), STRONG, IVORY, width=line.right - left)
