import pytest

from jeux.ai import analysis
from jeux.ai.bot import Proof, Variation
from jeux.core.match import Match
from jeux.games.chess.bot import ChessBot
from jeux.games.chess.rules import ChessRules


@pytest.mark.parametrize(
    ("played", "reason"), [("Nc5", ""), ("Nd6+", ""), ("h3", "gets a knight out of danger")]
)
def test_a_better_move_s_reason_is_dropped_if_it_is_as_true_of_the_mistake(monkeypatch, played, reason):
    match = Match(ChessRules(), "4k3/p7/8/5p2/4N3/8/P6P/4K3 w - - 0 1")
    better = Variation([match.rules.parse_move(match.state, "Nc3")], 0.9, "")
    monkeypatch.setattr(ChessBot, "prove_mistake", lambda *_arguments: Proof(0.3, better, None))
    match.play(played)
    mistake = analysis.judge(ChessBot, match.rules, match.last, "en")
    assert mistake.better.reason == (reason and f"This move {reason}.")
