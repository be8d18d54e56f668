from random import Random

import pytest

from jeux import catalog
from jeux.ai.playouts import PlayoutBot
from jeux.core.match import Match

AMPLE = 60  # seconds, so that the number of playouts decides and the clock does not


def test_a_game_with_no_bot_of_its_own_is_given_this_one(monkeypatch):
    monkeypatch.delattr("jeux.games.morris.BOT")
    assert catalog.bot("morris") is PlayoutBot


@pytest.mark.parametrize(("position", "level", "move"), [("xx.oo.... x", 1, "c3"), ("oo..x...x x", 4, "c3")])
def test_it_takes_a_win_and_blocks_a_loss(position, level, move):
    rules = catalog.rules("tictactoe")()
    assert PlayoutBot(rules, Random(1)).choose(rules.parse_position(position), level, AMPLE) == move


def test_it_plays_a_game_of_dice_to_its_end():
    match = Match(catalog.rules("shutthebox")(), seed=1)
    bot = PlayoutBot(match.rules, Random(1))
    while not match.outcome:
        match.play(match.rules.move_text(match.state, bot.choose(match.state, 1, AMPLE)))
    assert bot.win_shares(match.state, 0) == tuple(seat in match.outcome.winners for seat in (0, 1))


def test_its_reason_is_what_the_playouts_gave():
    rules = catalog.rules("tictactoe")()
    assert "100%" in PlayoutBot(rules).explain(rules.parse_position("xx.oo.... x"), "c3")
