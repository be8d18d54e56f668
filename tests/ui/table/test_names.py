import pytest

from jeux.core.outcome import Outcome
from jeux.core.player import Player
from jeux.ui.table.names import announcement

PERSON, COMPUTER = Player(), Player(level=2)


@pytest.mark.parametrize(
    ("winner", "loser", "words"),
    [
        (PERSON, COMPUTER, "You win!"),
        (PERSON, PERSON, "Player 1 wins!"),
        (COMPUTER, PERSON, "The computer wins"),
        (COMPUTER, COMPUTER, "Computer 1 wins!"),
        (Player("Computer"), PERSON, "Computer wins!"),
    ],
)
def test_the_winner_is_announced_by_who_sits_there(winner, loser, words):
    assert announcement((winner, loser), Outcome.win(0, "")) == words
