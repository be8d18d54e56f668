"""The wooden tray beside the score sheet: the games to choose from, or else who is to play the chosen one."""

import math
from collections.abc import Callable
from functools import partial

import pygame as pg
from pygame import FRect

from jeux import catalog
from jeux.app.cards import evening_words
from jeux.app.cards.players import badge_of
from jeux.app.evening import schedule
from jeux.app.home import artwork
from jeux.core.language import _
from jeux.database.scoring import Evening, Heat, Member, Round
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.pictures import picture
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import BODY, HEADING, LABEL, STRONG, Face, Style
from jeux.ui.theme import BRASS, GLOW, IVORY, LINING, OAK, SAGE, SHADE
from jeux.ui.widgets import decorations, emblems

RIM, DIVIDER = 16, 8
COLUMNS = 3
NAME_HEIGHT = 28
COVER = 130
NAME, VERSUS = STRONG.sized(24), Style(Face.SERIF_ITALIC, 24)
MOST_IN_A_ROW = 3
FOOT_HEIGHT, TALLEST_PLAYER, ROW_GAP = 56, 150, 14


@picture
def _wood(scale: float, size: tuple[int, int]) -> pg.Surface:
    from jeux.ui.art import pieces  # it loads numpy, which the home screen does without

    return pieces.slab(size, scale, OAK, radius=18, seed=4).finish()


def _draw_frame(canvas: Canvas, tray: FRect) -> FRect:
    """Gives the inside."""
    canvas.rounded_rect(tray.move(6, 10), SHADE, 18, 0.55, blur=16)
    canvas.picture(_wood((round(tray.width), round(tray.height))), tray.center)
    return tray.inflate(-2 * RIM, -2 * RIM)


def draw_games(canvas: Canvas, tray: FRect, evening: Evening, pick: Callable[[str], object]) -> None:
    inside, games = _draw_frame(canvas, tray).inflate(DIVIDER, DIVIDER), schedule.games()
    first = FRect(inside.topleft, (inside.width / COLUMNS, inside.height / math.ceil(len(games) / COLUMNS)))
    played = {one.game for one in evening.rounds}
    for index, game in enumerate(games):
        row, column = divmod(index, COLUMNS)
        cell = first.move(column * first.width, row * first.height).inflate(-DIVIDER, -DIVIDER)
        fits = schedule.can_play(game, max(schedule.FEWEST_MEMBERS, len(evening.present)))
        choose = partial(pick, game) if fits else None
        _draw_game(canvas, cell, game, choose)
        if fits and (heats := schedule.heats_of(game, len(evening.present))) > 1:
            decorations.tag(canvas, (cell.left + 22, cell.top + 16), f"× {heats}")
        if game in played:
            mark = (cell.right - 16, cell.top + 16)
            canvas.disc(mark, 11, BRASS)
            canvas.icon("check", mark, LINING, 15)


def _draw_game(canvas: Canvas, cell: FRect, game: str, choose: Callable[[], object] | None) -> None:
    artwork.draw(canvas, "lining", cell)
    is_lit = choose is not None and any(canvas.control(game, cell, choose))
    if is_lit:
        canvas.glow(cell.inflate(3, 3), GLOW, 7)
    room = cell.move_to(height=cell.height - NAME_HEIGHT + 6).move(0, 2)
    side = min(room.size) * (1.05 if is_lit else 1)
    artwork.draw(canvas, game, around(room.center, (side, side)), tilt=2 if is_lit else 0)
    if choose is None:
        canvas.rounded_rect(cell, LINING, 6, 0.85)
        limit = _("{most} players at most", most=catalog.game(game).most_players)
        canvas.text(limit, room.center, LABEL, SAGE, "center", cell.width - 8)
    name = (cell.centerx, cell.bottom - NAME_HEIGHT / 2 - 3)
    canvas.text(_(catalog.game(game).name), name, HEADING.sized(17), IVORY, "center", cell.width - 8)


def draw_round(canvas: Canvas, tray: FRect, evening: Evening, current: Round) -> None:
    inside = _draw_frame(canvas, tray)
    artwork.draw(canvas, "lining", inside)
    inside.inflate_ip(-36, -24)
    cover = FRect(inside.topleft, (COVER, COVER))
    artwork.draw(canvas, current.game, cover)
    left, room = cover.right + 10, inside.right - cover.right - 10
    name = _(catalog.game(current.game).name)
    canvas.text(name, (left, cover.centery - 16), HEADING.sized(34), IVORY, width=room)
    heat, *later = current.pending
    canvas.text(evening_words.progress(current, heat), (left, cover.centery + 22), BODY, SAGE, width=room)
    foot = inside.move_to(height=FOOT_HEIGHT if later else 0, bottom=inside.bottom)
    stage = FRect(cover.bottomleft, (inside.width, foot.top - cover.bottom))
    _draw_players(canvas, stage, [evening.members[number] for number in heat.seats])
    if later:
        _draw_next(canvas, foot, evening, later[0])


def _draw_players(canvas: Canvas, stage: FRect, members: list[Member]) -> None:
    """In the order of their seats."""
    if len(members) == 2:
        canvas.text(_("against"), (stage.centerx, stage.centery - 18), VERSUS, BRASS, "center")
        for member, share in zip(members, (0.2, 0.8), strict=True):
            centre = (stage.left + share * stage.width, stage.centery)
            _draw_player(canvas, around(centre, (0.4 * stage.width, TALLEST_PLAYER)), member)
        return
    rows = math.ceil(len(members) / MOST_IN_A_ROW)
    columns = math.ceil(len(members) / rows)
    width, height = stage.width / columns, min(TALLEST_PLAYER, stage.height / rows)
    for index, member in enumerate(members):
        row, column = divmod(index, columns)
        in_row = min(columns, len(members) - row * columns)
        x = stage.centerx + (column - (in_row - 1) / 2) * width
        y = stage.centery + (row - (rows - 1) / 2) * height
        _draw_player(canvas, around((x, y), (width, height - ROW_GAP)), member)


def _draw_player(canvas: Canvas, cell: FRect, member: Member) -> None:
    radius = (cell.height - 44) / 2
    centre = (cell.centerx, cell.top + radius + 4)
    emblems.badge(canvas, centre, radius, *badge_of(member.player, member.profile))
    name = evening_words.name(member)
    style = NAME if canvas.width_of(name, NAME) < cell.width else STRONG
    canvas.text(name, (cell.centerx, cell.bottom - 18), style, IVORY, "center", cell.width - 4)


def _draw_next(canvas: Canvas, foot: FRect, evening: Evening, heat: Heat) -> None:
    one, other = (evening_words.name(evening.members[number]) for number in heat.seats)
    canvas.rounded_rect(foot.move_to(height=1), SAGE, opacity=0.3)
    text = _("Next: {one} against {other}", one=one, other=other)
    canvas.text(text, foot.center, BODY.sized(21), SAGE, "center", foot.width)
