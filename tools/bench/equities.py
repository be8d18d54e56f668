"""Measure how well backgammon's analysis agrees with GNU Backgammon at 2 plies."""

import argparse
import json
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

from jeux.core.dice import ROLL
from jeux.core.match import Match
from jeux.games.backgammon.analysis.analyst import Question, answer
from jeux.games.backgammon.engine.decisions import CubeDecision, PlayDecision
from jeux.games.backgammon.model.gnuid import position_id
from jeux.games.backgammon.rules import BackgammonRules, Cube
from tools.bench.move_loss import PLAYS

# `hint` in GNU Backgammon 1.07, with no Jacoby rule and no beavers: 25 boards, each at eight scores.
CUBES = PLAYS.with_name("backgammon_cubes.json")

Vector = dict[str, Any]


def play_differences(vectors: Sequence[Vector]) -> Iterator[tuple[float, float]]:
    """For each position: how far our equities are from the reference, and what our best play loses by it."""
    rules = BackgammonRules(rule_set="classic", options={"cube": False})
    for vector in vectors:
        state = Match(rules, vector["position"]).play(f"roll {vector['dice']}").after
        decision = answer(rules, Question(state, None)).decision
        assert isinstance(decision, PlayDecision)
        ours = [candidate.equity for candidate in decision.candidates]
        boards = (rules.apply(state, candidate.play).board for candidate in decision.candidates)
        theirs = [vector["plays"][position_id(board)] for board in boards]
        apart = fmean(abs(our - their) for our, their in zip(ours, theirs, strict=True))
        yield apart, max(vector["plays"].values()) - theirs[0]


def cube_differences(vectors: Sequence[Vector]) -> Iterator[tuple[float, float, float]]:
    """For each position: how far apart no double and double/take are, and what our advice loses."""
    rules = BackgammonRules(rule_set="classic")
    for vector in vectors:
        ours = answer(rules, Question(rules.parse_position(vector["position"]), None)).decision
        assert isinstance(ours, CubeDecision)
        theirs = ours._replace(no_double=vector["no_double"], double_take=vector["double_take"])
        advice = (Cube.DOUBLE if ours.should_double else ROLL, Cube.TAKE if ours.should_take else Cube.DROP)
        lost = sum(theirs._replace(played=move).loss for move in advice)
        yield abs(ours.no_double - theirs.no_double), abs(ours.double_take - theirs.double_take), lost


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    apart, losses = zip(*play_differences(json.loads(PLAYS.read_text())), strict=True)
    print(f"Plays: equities {fmean(apart):.3f} apart; {_agreement(losses)}")
    for score, vectors in json.loads(CUBES.read_text()).items():
        no_double, double_take, losses = zip(*cube_differences(vectors), strict=True)
        gaps = f"no double {fmean(no_double):.3f} apart, double/take {fmean(double_take):.3f}"
        print(f"Cube, {score}: {gaps}; {_agreement(losses)}")


def _agreement(losses: Sequence[float]) -> str:
    return f"same advice in {losses.count(0)} of {len(losses)}, and ours loses {fmean(losses):.4f} on average"


if __name__ == "__main__":
    main()
