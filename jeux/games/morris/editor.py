"""Morris in the editor: the points, and each player's groove for the men who are still in hand."""

from pygame import FRect

from jeux.core.language import _
from jeux.core.move_paths import Place
from jeux.games.morris import art
from jeux.games.morris.art import COLUMNS, DISH_Y, RACK, RACK_Y, SPACING, SPOTS
from jeux.games.morris.board import POINTS
from jeux.games.morris.rules import MEN, Men, State, too_many_men
from jeux.ui.audio.sounds import Sound
from jeux.ui.editor.kit import EditorKit
from jeux.ui.editor.sketch import PieceKind, Sketch
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.scenes.motion import Piece

HANDS = ("black hand", "white hand")  # by seat
AREA = (SPACING - 8, SPACING - 8)


class MorrisKit(EditorKit[State]):
    SIZE = art.SIZE
    CORNER = RACK[0] / 2
    LANDING = Sound.CLICK

    def areas(self) -> dict[Place, FRect]:
        points = {point: around(spot, AREA) for point, spot in SPOTS.items()}
        return points | {hand: around((x, RACK_Y), RACK) for hand, x in zip(HANDS, COLUMNS, strict=True)}

    def supply(self) -> dict[PieceKind, FRect]:
        return {PieceKind(seat): around((x, DISH_Y), AREA) for seat, x in enumerate(COLUMNS)}

    def draw_board(self, canvas: Canvas, sketch: Sketch) -> None:
        canvas.pictures(art.boards())
        art.draw_coordinates(canvas)
        for seat in (0, 1):
            art.caption_rack(canvas, seat, _("To place"))

    def holds_many(self, place: Place) -> bool:
        return place in HANDS

    def piece(self, place: Place, kind: PieceKind, index: int) -> Piece:
        return art.in_rack(kind.seat, index) if place in HANDS else super().piece(place, kind, index)

    def put(self, sketch: Sketch, place: Place, kind: PieceKind) -> Sketch:
        """Once all nine are out, a man who goes on the board comes from the hand."""
        hand = HANDS[kind.seat]
        if sketch.count_of(kind.seat) >= MEN and place not in HANDS:
            sketch = sketch.without_top(hand)
        sketch = super().put(sketch, hand if place in HANDS else place, kind)
        if sketch.count_of(kind.seat) > MEN:
            raise too_many_men(kind.seat)
        return sketch

    def sketch_of(self, state: State) -> Sketch:
        sketch = Sketch({}, state.to_act)
        for seat, hand in enumerate(HANDS):
            sketch = sketch.with_pile(hand, PieceKind(seat), state.in_hand[seat])
            for point in state.men[seat]:
                sketch = sketch.with_pile(point, PieceKind(seat))
        return sketch

    def position_text(self, sketch: Sketch) -> str:
        black, white = (
            Men(point for point in POINTS if sketch.kind_at(point) == PieceKind(seat)) for seat in (0, 1)
        )
        in_hand = sketch.count_at(HANDS[0]), sketch.count_at(HANDS[1])
        return self.match.rules.position_text(State((black, white), in_hand, sketch.to_act))
