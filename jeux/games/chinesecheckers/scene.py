"""Chinese checkers on the table. Pegs start on their own colour, and make for their flag."""

from collections.abc import Sequence

from pygame import Vector2

from jeux.core.language import N_, _
from jeux.core.move_paths import MovePath, Place
from jeux.core.player import Player
from jeux.games.chinesecheckers import art
from jeux.games.chinesecheckers.art import CENTRE, FLAG_AT, MEDAL_AT, PAINTS, PEG, SIXTH, SPACING
from jeux.games.chinesecheckers.board import OPPOSITE
from jeux.games.chinesecheckers.rules import ChineseCheckersRules, Move, State
from jeux.ui.art import pegs
from jeux.ui.gfx.canvas import Canvas, Placed
from jeux.ui.gfx.pictures import Picture
from jeux.ui.gfx.typography import HEADING
from jeux.ui.scenes.description import GameDescription
from jeux.ui.scenes.ending import Ending
from jeux.ui.scenes.marks import Mark
from jeux.ui.scenes.motion import Layout, Piece
from jeux.ui.scenes.peg_scene import PegScene
from jeux.ui.widgets.decorations import tag
from jeux.ui.widgets.emblems import SHAPES

PLACES = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"), N_("6th"))
HASTE = 5  # how much faster the pegs go once every person has finished


class ChineseCheckersScene(PegScene[State, Move]):
    rules: ChineseCheckersRules

    DESCRIPTION = GameDescription(
        lambda colour: art.peg(PAINTS[colour], None), colours=tuple(paint.name for paint in PAINTS)
    )
    SIZE = (2 * CENTRE.x, 2 * CENTRE.y)
    TURNS = True
    REACH = 0.6 * SPACING
    MARK = PEG + 4
    CHAINS = True

    _emblems_of: tuple[Sequence[Player], list[str | None]] = (), []  # memoised, since each peg asks

    @property
    def have_people_finished(self) -> bool:
        """Their own last move is still shown at the usual pace."""
        last, people = self.match.last, self.match.people
        return bool(last and people and set(people) <= set(last.before.finished))

    def token(self, seat: int) -> Picture:
        return art.peg(PAINTS[self.DESCRIPTION.colour(self.match.players, seat)], self._emblems()[seat])

    def _emblems(self) -> list[str | None]:
        """By seat. Two players with the same one both do without, so that colour is never the only sign."""
        players = self.match.players
        if self._emblems_of[0] != players:
            badges = (self.host.services.badge(one.name) if one.name else None for one in players)
            own = [badge.emblem if badge and badge.emblem in SHAPES else None for badge in badges]
            self._emblems_of = players, [emblem if own.count(emblem) == 1 else None for emblem in own]
        return self._emblems_of[1]

    def spots(self) -> dict[Place, Vector2]:
        return art.spots_from(self.rules.homes[self.facing])

    def boards(self) -> Sequence[Placed]:
        return [(art.board(), CENTRE)]

    def draw_board(self, canvas: Canvas) -> None:
        for seat in range(self.rules.players):
            self._draw_corners(canvas, seat)
        route = self.picker.path or (() if self.is_busy else self.last_path)
        pegs.draw_trail(canvas, [self.spots()[hole] for hole in route], 2.6)

    def _draw_corners(self, canvas: Canvas, seat: int) -> None:
        homes, paint = self.rules.homes, PAINTS[self.DESCRIPTION.colour(self.match.players, seat)]
        home, goal = (
            SIXTH * (corner - homes[self.facing]) for corner in (homes[seat], OPPOSITE[homes[seat]])
        )
        canvas.picture(art.corner_paint(home, paint.colour), art.corner_middle(home))
        canvas.picture(art.flag(paint, self._emblems()[seat]), CENTRE + FLAG_AT.rotate(goal))
        if self.host.may_play and seat == self.state.to_act:
            canvas.picture(art.corner_line(goal), art.corner_middle(goal))
        if place := self.place_of(seat):
            tag(canvas, CENTRE + MEDAL_AT.rotate(goal), place, HEADING.sized(30))

    def place_of(self, seat: int) -> str:
        """In words, once it is settled, in a game that is played for places."""
        state, rules = self.state, self.rules
        is_settled = seat in state.finished or rules.outcome(state)
        is_for_places = rules.options["places"] and rules.players > 2
        return _(PLACES[rules.places(state)[seat] - 1]) if is_settled and is_for_places else ""

    def ending(self) -> Ending:
        return Ending(sorted(self.rules.goal(self.state.finished[0])) if self.state.finished else ())

    def advance(self, seconds: float) -> bool:
        return super().advance(seconds * (HASTE if self.have_people_finished else 1))

    def draw_over(self, canvas: Canvas) -> None:
        """Among sixty pegs, lifting the chosen one is not enough to show it."""
        if self.picker.path and not self.is_busy:
            self.draw_mark(canvas, self.picker.path[-1], Mark.POSSIBLE)

    def layout(self, state: State, path: MovePath) -> Layout:
        if len(path) > 1:
            state = self.rules.apply(state, Move(tuple(map(int, path))))
        spots = self.spots()
        return [
            Piece(self.token(seat), spots[hole])
            for seat, own in enumerate(state.pegs)
            for hole in sorted(own)
        ]
