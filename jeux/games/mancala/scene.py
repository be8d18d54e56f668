"""Glass stones, sown one by one round a board of cherry wood."""

from collections.abc import Iterator, Sequence

from pygame import FRect, Vector2

from jeux.core.language import N_, _
from jeux.core.match import Match, Step
from jeux.core.move_paths import MovePath, Place
from jeux.games.mancala import art, stones
from jeux.games.mancala.art import BOARD, heap, pebble, pit_rect
from jeux.games.mancala.board import CUPS, PITS, STORES, owner
from jeux.games.mancala.preview import draw_preview
from jeux.games.mancala.rules import MancalaRules, Move, State
from jeux.games.mancala.stones import Heaps, Moment
from jeux.ui.art import pieces
from jeux.ui.audio.sounds import Sound
from jeux.ui.gfx.canvas import Canvas, Placed
from jeux.ui.gfx.pictures import Picture
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import BODY, HEADING, STRONG
from jeux.ui.scenes.board_scene import BoardScene
from jeux.ui.scenes.description import GameDescription
from jeux.ui.scenes.ending import Ending
from jeux.ui.scenes.host import SceneHost
from jeux.ui.scenes.marks import Mark, mark_area
from jeux.ui.scenes.motion import Layout, Piece
from jeux.ui.table.names import is_the_computer, is_you, name_of
from jeux.ui.theme import BRASS, GLOW, MAPLE, SAGE, WALNUT, YELLOW
from jeux.ui.widgets.decorations import engraved, tag

COUNT = HEADING.sized(50)
# From the middle of the board, towards the player:
COUNT_AT, NUMBER_AT, NAME_AT = 211, 298, 354
HAND_AT = 0.3  # of the way from the board's middle line to a cup
HASTE = 0.07  # a fuller hand sows faster, by this much for each stone


def counter(seat: int) -> Picture:
    """The stones belong to nobody, so each side has a wooden counter."""
    return pieces.man((MAPLE, WALNUT)[seat], 20)


class MancalaScene(BoardScene[State, Move]):
    rules: MancalaRules

    DESCRIPTION = GameDescription(
        counter,
        setup_note=N_(
            "By the booklet's rules, a last stone in any cup of yours captures the stones opposite. "
            "By the classic rules (Kalah) that cup must be empty, a last stone in your store plays again, "
            "and at the end you store what is left on your side."
        ),
    )
    SIZE = art.SIZE
    TURNS = True
    REACH = MARK = art.SPACING / 2
    LANDING = Sound.CLICK

    def __init__(self, host: SceneHost, match: Match[State, Move]) -> None:
        super().__init__(host, match)
        self._is_sowing = False  # and not merely putting stones back, or turning the board

    def spots(self) -> dict[Place, Vector2]:
        return {pit: Vector2(self._rect(pit).center) for pit in range(PITS)}

    def place_at(self, point: Vector2) -> Place | None:
        return next((pit for pit in range(PITS) if self._rect(pit).inflate(12, 40).collidepoint(point)), None)

    def _rect(self, pit: Place) -> FRect:
        return pit_rect(int(pit), self.facing)

    # The stones

    def heaps(self, state: State) -> Heaps:
        heaps = stones.dealt(self.match.start)
        for step in self.steps_to(state):
            if step.move is not None:
                *_earlier, last = stones.moments(heaps, step.move, self.rules.sowing(step.before, step.move))
                heaps = last.lying
        return heaps

    def layout(self, state: State, path: MovePath) -> Layout:
        return self._laid_out(stones.lifted(self.heaps(state), [int(cup) for cup in path]))

    def frames(self, step: Step[State, Move], path: MovePath, shown: int) -> Iterator[Layout]:
        cup = int(path[0])
        moments = stones.moments(self.heaps(step.before), cup, self.rules.sowing(step.before, cup))
        return map(self._laid_out, moments)

    def _laid_out(self, moment: Moment) -> Layout:
        layout = []
        for pit, lying in enumerate(moment.lying):
            centre = self._rect(pit).center
            for stone, spot in zip(lying, heap(pit, len(lying)), strict=True):
                layout.append(Piece(pebble(stone), centre + spot, stone in moment.taken))
        for pit, held in moment.held.items():
            x, y = self._rect(pit).center
            hand = Vector2(x, BOARD.centery).lerp((x, y), HAND_AT)
            for stone, spot in zip(held, heap(0, len(held)), strict=True):
                layout.append(Piece(pebble(stone), hand + 0.8 * spot, is_held=True))
        return layout

    def in_hand(self) -> Piece | None:
        return None

    def show(self, match: Match[State, Move]) -> None:
        super().show(match)
        self._is_sowing = False

    def animate(self, step: Step[State, Move]) -> None:
        super().animate(step)
        self._is_sowing = True

    def advance(self, seconds: float) -> bool:
        return super().advance(seconds * (1 + HASTE * len(self.motion.queue)))

    def counts(self) -> Sequence[int]:
        """The stones that are seen to lie in each pit."""
        if not (self._is_sowing and self.is_busy):
            return self.state.pits
        lying = [piece.at for piece in self.motion.at_rest() if not piece.is_held]
        return [sum(map(self._rect(pit).collidepoint, lying)) for pit in range(PITS)]

    # Drawing

    def ending(self) -> Ending:
        outcome = self.rules.outcome(self.state)
        return Ending([STORES[seat] for seat in outcome.winners] if outcome else ())

    def boards(self) -> Sequence[Placed]:
        return [(art.board(), BOARD.center)]

    def draw_board(self, canvas: Canvas) -> None:
        cup = self._previewed()
        after = self.state.pits if cup is None else self.rules.apply(self.state, cup).pits
        fuller = self.shown_ending().winning
        for pit, count in enumerate(self.counts()):
            spot = (self._rect(pit).centerx, self._towards(owner(pit), COUNT_AT))
            if cup is not None and pit in STORES and after[pit] != count:
                tag(canvas, spot, f"{count} → {after[pit]}", STRONG.sized(34))
            elif pit in fuller:
                tag(canvas, spot, str(count), COUNT.sized(42))
            else:
                engraved(canvas, str(count), spot, COUNT)
        for seat in (0, 1):
            self._draw_names(canvas, seat)

    def _draw_names(self, canvas: Canvas, seat: int) -> None:
        for number, cup in enumerate(CUPS[seat], 1):
            spot = (self._rect(cup).centerx, self._towards(seat, NUMBER_AT))
            canvas.text(_("no. {number}", number=number), spot, BODY.sized(27), SAGE, "center")
        acting = self.match.last.seat if self._is_sowing and self.is_busy and self.match.last else None
        is_lit = seat == (self.match.to_act if acting is None else acting)
        style, colour = (STRONG, BRASS) if is_lit else (BODY, SAGE)
        spot = (BOARD.centerx + 20, self._towards(seat, NAME_AT))
        name = canvas.text(self._whose(seat), spot, style.sized(32), colour, "center", width=310)
        canvas.token(self.token(seat), around((name.left - 28, name.centery), (36, 36)))

    def _towards(self, seat: int, distance: float) -> float:
        return BOARD.centery + (distance if seat == self.facing else -distance)

    def _whose(self, seat: int) -> str:
        if is_you(self.match.players, seat):
            return _("Your side")
        if is_the_computer(self.match.players, seat):
            return _("The computer's side")
        return _("{name}'s side", name=name_of(self.match.players, seat))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if (cup := self._previewed()) is not None:
            draw_preview(canvas, cup, self.rules.sowing(self.state, cup), self.facing)

    def _previewed(self) -> int | None:
        """The cup that is pointed at, or else the one that is hinted."""
        if not self.host.may_play or self.is_busy:
            return None
        pointed = (*self.picker.path, self.cursor, *(self.path_for(self.hint) or ()))
        return next((self.picker.paths[cup,] for cup in pointed if cup in self.picker.following(())), None)

    def draw_mark(self, canvas: Canvas, place: Place, mark: Mark) -> None:
        rect = self._rect(place)
        if mark is Mark.LAST:
            canvas.rounded_rect(rect, GLOW, rect.width / 2, 0.14)
            canvas.rounded_rect(rect, GLOW, rect.width / 2, 0.6, line=1.5)
        elif mark is Mark.WINNING:
            canvas.rounded_rect(rect, YELLOW, rect.width / 2, 0.55)
            canvas.glow(rect.inflate(6, 6), GLOW, rect.width / 2 + 3)
        else:
            mark = {Mark.CHOSEN: Mark.HOVER, Mark.TARGET: Mark.POSSIBLE}.get(mark, mark)
            mark_area(canvas, rect.inflate(4, 4), rect.width / 2 + 2, mark)
