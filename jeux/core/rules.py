"""The interface that every game's rules implement."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from jeux.core.chance import Chance
from jeux.core.errors import BadOption, IllegalMove
from jeux.core.game_info import GameInfo
from jeux.core.language import N_, _
from jeux.core.options import BOOKLET, Option, settle_options
from jeux.core.outcome import Outcome, SoloScore

RESIGN, DRAW, TIMEOUT = "resign", "draw", "timeout"
PASS_TEXT = "pass"  # in every game where a player may be left with nothing to play
RESIGNATION, AGREEMENT = N_("resignation"), N_("mutual agreement")
OUT_OF_TIME, NO_WAY_TO_WIN = N_("out of time"), N_("out of time, against too few pieces to mate")


class AnyState(Protocol):
    """A state is a frozen dataclass that holds all that the rules need to go on."""

    @property
    def to_act(self) -> int: ...


State = TypeVar("State", bound=AnyState)
Move = TypeVar("Move")
Held = TypeVar("Held")


def by_seat(seat: int, mine: Held, theirs: Held) -> tuple[Held, Held]:
    """What one of two seats has, and what the other has, in the order of the seats."""
    return (mine, theirs) if seat == 0 else (theirs, mine)


def places_by(keys: Sequence[float]) -> tuple[int, ...]:
    """Standard competition ranking, with the lowest key first."""
    return tuple(1 + sum(other < key for other in keys) for key in keys)


class Rules(ABC, Generic[State, Move]):
    """One game, for a number of players and a choice of options. Stateless: it knows no match."""

    GAME: ClassVar[GameInfo]
    OPTIONS: ClassVar[tuple[Option, ...]] = ()
    ENDINGS: ClassVar[tuple[str, ...]] = (RESIGN, DRAW)  # accepted between two players, though not listed
    OPEN_START: ClassVar[bool] = False  # whether any seat may be given the first move
    WINNER_BEGINS: ClassVar[bool] = False  # whether the winner takes seat 0 in the next game
    RECORDS_PASS_DRAWS: ClassVar[bool] = False  # whether a file may play on past an automatic draw

    def __init__(
        self, players: int | None = None, rule_set: str = BOOKLET, options: Mapping[str, object] | None = None
    ) -> None:
        game = self.GAME
        self.players = game.usual_players if players is None else players
        if type(self.players) is not int or not game.fewest_players <= self.players <= game.most_players:
            raise BadOption(_("{game} cannot be played by {count!r}.", game=_(game.name), count=players))
        self.rule_set = rule_set
        self.options = settle_options(self.OPTIONS, rule_set, options or {})

    @abstractmethod
    def start(self) -> State:
        """The board as it is set up."""

    @abstractmethod
    def legal_moves(self, state: State) -> Sequence[Move]:
        """Each move once. It takes no notice of the draws that end a game by themselves."""

    @abstractmethod
    def apply(self, state: State, move: Move) -> State:
        """The state after a legal move."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None:
        """None while the game goes on."""

    @abstractmethod
    def position_text(self, state: State) -> str: ...

    @abstractmethod
    def parse_position(self, text: str) -> State:
        """Raises BadPosition."""

    @abstractmethod
    def move_text(self, state: State, move: Move) -> str: ...

    @abstractmethod
    def parse_move(self, state: State, text: str) -> Move:
        """The legal move that the text names. Raises IllegalMove, which says which rule refuses it."""

    def result_of(self, state: State, move: Move, chance: Chance) -> str | None:
        """What comes of a move that dice or physics decide, as the record keeps it. None for other moves."""
        return None

    def with_result(self, state: State, move: Move, result: str) -> Move:
        """The move, completed by its result and ready to apply. Raises IllegalMove if they do not fit."""
        raise IllegalMove(_("Nothing is left to chance in this move."))

    def endings(self) -> tuple[str, ...]:
        return self.ENDINGS if self.players == 2 else ()

    @property
    def takes_clock(self) -> bool:
        """The games of pure skill for two, which are also those in which a draw can be agreed."""
        return DRAW in self.endings()

    def could_win(self, state: State, seat: int) -> bool:
        """False if no series of moves would win for that seat. The other's flag then only draws."""
        return True

    def end_early(self, state: State, ending: str) -> tuple[State, Outcome | None]:
        """What follows when the player to act resigns or runs out of time, or both agree to a draw."""
        other = 1 - state.to_act
        if ending == DRAW:
            return state, Outcome.draw(AGREEMENT)
        if ending == TIMEOUT:
            is_won = self.could_win(state, other)
            return state, Outcome.win(other, OUT_OF_TIME) if is_won else Outcome.draw(NO_WAY_TO_WIN)
        return state, Outcome.win(other, RESIGNATION)

    def finishers(self, state: State) -> tuple[int, ...]:
        """In a race that goes on without them, the seats that have finished, from the first."""
        return ()

    def places(self, state: State) -> tuple[int, ...]:
        """Each seat's place from 1, once the game has ended. Ties are equal, and use places up: 1, 1, 3."""
        return self._winners_first(self.outcome(state))

    def final_places(self, state: State, outcome: Outcome) -> tuple[int, ...]:
        """The places of a match, which may have ended in a way that no state shows, such as resignation."""
        return self.places(state) if outcome == self.outcome(state) else self._winners_first(outcome)

    def _winners_first(self, outcome: Outcome | None) -> tuple[int, ...]:
        winners = outcome.winners if outcome else ()
        return places_by([seat not in winners for seat in range(self.players)])

    def next_game(self, ended: State) -> State | None:
        """Where the next game starts, if something carries over to it."""
        return None

    def solo_score(self, ended: State) -> SoloScore | None:
        """What a lone player's finished game adds to their best results."""
        return None


AnyRules = Rules[Any, Any]
