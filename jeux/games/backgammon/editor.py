"""Backgammon in the editor. The spare checkers lie in the trays, and so count as borne off."""

from pygame import FRect, Vector2

from jeux.core.chance import FACES
from jeux.core.move_paths import Place
from jeux.games.backgammon import art, geometry, marks, texts
from jeux.games.backgammon.geometry import BOARD, DICE_FLOOR, HALF
from jeux.games.backgammon.model.board import BAR, CHECKERS, OFF, POINTS, Side, opposite, side
from jeux.games.backgammon.model.state import State, TurnPhase
from jeux.games.backgammon.rules import BackgammonRules
from jeux.ui.dice.faces import face
from jeux.ui.editor import stakes
from jeux.ui.editor.kit import EditorKit, Extra
from jeux.ui.editor.sketch import PieceKind, Sketch
from jeux.ui.editor.stakes import CRAWFORD, DICE, LENGTH, NOBODY, OWNER, SCORES, STAKE, THROWN
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.scenes.motion import Layout, Piece

BARS = ("first bar", "second bar")
# By seat: that player's own number for each place. A point is named as seat 0 numbers it.
NUMBERS: tuple[dict[Place, int], ...] = (
    {BARS[0]: BAR, **{point: point for point in POINTS}},
    {BARS[1]: BAR, **{point: opposite(point) for point in POINTS}},
)
DIE = 52
DIE_OFFSET = Vector2(0.8 * DIE, 0)


class BackgammonKit(EditorKit[State]):
    SIZE = BOARD.size
    TURNS = True

    def areas(self) -> dict[Place, FRect]:
        """Each reaches the middle of the board, so that no checker is lost between two points."""
        areas = {}
        for seat, numbers in enumerate(NUMBERS):
            for place, number in numbers.items():
                area = geometry.area(number, seat == self.facing)
                top = area.top if area.centery < BOARD.centery else BOARD.centery
                areas[place] = FRect(area.left, top, area.width, HALF.y / 2)
        return areas

    def supply(self) -> dict[PieceKind, FRect]:
        return {PieceKind(seat): geometry.area(OFF, seat == self.facing) for seat in (0, 1)}

    def rules(self, sketch: Sketch) -> BackgammonRules:
        rules = self.match.rules
        return BackgammonRules(
            None, rules.rule_set, {**rules.options, "match_to": self.values(sketch)[LENGTH]}
        )

    def holds_many(self, place: Place) -> bool:
        return True

    def put(self, sketch: Sketch, place: Place, kind: PieceKind) -> Sketch:
        if sketch.count_of(kind.seat) == CHECKERS:
            raise stakes.none_left(self.side(kind.seat))
        place = BARS[kind.seat] if place in BARS else place
        if (holder := sketch.kind_at(place)) and holder != kind:
            raise stakes.point_taken(self.side(holder.seat))
        return super().put(sketch, place, kind)

    def piece(self, place: Place, kind: PieceKind, index: int) -> Piece:
        return self._checker(NUMBERS[kind.seat][place], kind, index)

    def spares(self, sketch: Sketch, kind: PieceKind) -> Layout:
        return [self._checker(OFF, kind, index) for index in range(CHECKERS - sketch.count_of(kind.seat))]

    def _checker(self, number: int, kind: PieceKind, index: int) -> Piece:
        return Piece(self.picture(kind), geometry.slot(number, kind.seat == self.facing, index))

    def draw_board(self, canvas: Canvas, sketch: Sketch) -> None:
        state = self._state(sketch)
        canvas.picture(art.board(), BOARD.center)
        marks.draw_numbers(canvas, True, state.is_crawford)
        if STAKE in self.values(sketch):
            is_near = None if state.cube_owner is None else state.cube_owner == self.facing
            canvas.piece(art.cube(texts.on_the_cube(state.stake)), geometry.cube_spot(is_near))
        for value, offset in zip(state.dice, (-DIE_OFFSET, DIE_OFFSET), strict=False):
            canvas.piece(face(value, DIE), DICE_FLOOR.center + offset)

    def draw_over(self, canvas: Canvas, sketch: Sketch) -> None:
        for seat in (0, 1):
            marks.draw_counts(canvas, _checkers(sketch, seat), seat == self.facing, is_still=True)

    def extras(self, sketch: Sketch) -> list[Extra]:
        length = stakes.length_extra(self.match.state.match_to)
        match_to = length.value_in(sketch)
        scores = stakes.score_extras(sketch, (self.side(0), self.side(1)), match_to) if match_to > 1 else []
        is_crawford = any(extra.name == CRAWFORD and extra.value_in(sketch) for extra in scores)
        has_cube = self.match.rules.options["cube"] and not is_crawford
        return [
            *stakes.dice_extras(sketch),
            length,
            *scores,
            *(stakes.cube_extras(sketch, self.side) if has_cube else []),
        ]

    def sketch_of(self, state: State) -> Sketch:
        piles = {
            place: (PieceKind(seat),) * count
            for seat, numbers in enumerate(NUMBERS)
            for place, number in numbers.items()
            if (count := state.checkers[seat][number])
        }
        extras = {THROWN: bool(state.dice), STAKE: state.stake, CRAWFORD: state.is_crawford}
        extras |= zip((*SCORES, *DICE), (*state.scores, *state.dice), strict=False)
        if state.stake > 1:
            extras[OWNER] = NOBODY if state.cube_owner is None else state.cube_owner
        return Sketch(piles, state.on_roll, extras)

    def position_text(self, sketch: Sketch) -> str:
        for seat in (0, 1):
            if not sketch.count_of(seat):
                raise stakes.none_in_play(self.side(seat))
        state = self._state(sketch)
        if all(own[BAR] and min(own[1 : FACES + 1]) > 1 for own in state.checkers):  # two closed boards
            raise stakes.deadlock()
        return self.match.rules.position_text(state)

    def _state(self, sketch: Sketch) -> State:
        values = self.values(sketch)
        owner = values.get(OWNER, NOBODY)
        return State(
            checkers=(_checkers(sketch, 0), _checkers(sketch, 1)),
            to_act=sketch.to_act,
            phase=TurnPhase.PLAY if values[THROWN] else TurnPhase.ROLL,
            dice=tuple(values[die] for die in DICE if die in values),
            stake=values.get(STAKE, 1),
            cube_owner=None if owner == NOBODY else owner,
            scores=(values.get(SCORES[0], 0), values.get(SCORES[1], 0)),
            match_to=values[LENGTH],
            is_crawford=bool(values.get(CRAWFORD)),
        )


def _checkers(sketch: Sketch, seat: int) -> Side:
    piles = sketch.piles.items()
    return side({NUMBERS[seat][place]: len(pile) for place, pile in piles if pile[0].seat == seat})
