"""The state of a backgammon match: checkers, dice, cube and score."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto

from jeux.core.dice import Faces
from jeux.core.language import N_
from jeux.core.rules import by_seat
from jeux.games.backgammon.model.board import (
    BAR,
    HOME,
    OFF,
    SET_UP,
    Board,
    PartialPlay,
    Route,
    Side,
    first_stage,
    pips,
    rearmost,
)

DROPPED = N_("double dropped")


class TurnPhase(Enum):
    OPENING = auto()  # each player throws one die, and seat 0 does it for both
    ROLL = auto()  # the player to act rolls, or doubles
    ANSWER = auto()  # the player to act has been doubled
    PLAY = auto()
    OVER = auto()


class Win(IntEnum):
    """How many times the stake a game is worth."""

    SINGLE = 1
    GAMMON = 2
    BACKGAMMON = 3

    @classmethod
    def over(cls, loser: Side) -> "Win":
        if loser[OFF]:
            return cls.SINGLE
        return cls.BACKGAMMON if rearmost(loser) >= BAR - HOME else cls.GAMMON


WIN_REASONS = {
    Win.SINGLE: N_("all checkers borne off"),
    Win.GAMMON: N_("gammon"),
    Win.BACKGAMMON: N_("backgammon"),
}


@dataclass(frozen=True)
class GameEnd:
    """How a game ended. In a match the next one is set up at once, so this keeps its last board."""

    winner: int
    points: int
    reason: str
    checkers: tuple[Side, Side]


@dataclass(frozen=True)
class State:
    checkers: tuple[Side, Side] = (SET_UP, SET_UP)  # by seat, each in their own numbering
    to_act: int = 0
    phase: TurnPhase = TurnPhase.OPENING
    dice: Faces = ()  # the two faces, while they are to be played
    stake: int = 1  # the cube, without a double that is still to be answered
    cube_owner: int | None = None
    scores: tuple[int, int] = (0, 0)
    match_to: int = 0
    is_crawford: bool = False
    last_game: GameEnd | None = None  # from the end of a game to the opening roll of the next
    id_extension: int = 0  # what newer programs add to a Match ID, to be handed back as it came

    @property
    def on_roll(self) -> int:
        """The seat whose turn it is, even while the other one answers a double."""
        return 1 - self.to_act if self.phase is TurnPhase.ANSWER else self.to_act

    @property
    def board(self) -> Board:
        """As the player on roll sees it."""
        return Board(self.checkers[self.on_roll], self.checkers[1 - self.on_roll])

    @property
    def play_so_far(self) -> PartialPlay:
        return first_stage(self.board, self.dice)

    @property
    def pips(self) -> tuple[int, int]:
        return pips(self.checkers[0]), pips(self.checkers[1])

    def by_seat(self, board: Board) -> tuple[Side, Side]:
        return by_seat(self.on_roll, board.mine, board.theirs)

    def checkers_after(self, path: Route) -> tuple[Side, Side]:
        """Each seat's checkers after part of a play. One that is only picked up has not moved."""
        return self.by_seat(self.play_so_far.along(path).board)

    def dice_left(self, path: Route) -> Faces:
        """The dice still unplayed after part of a play, the highest first. A double starts as four."""
        return self.play_so_far.along(path).dice
