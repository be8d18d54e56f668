import os
import subprocess
import sys
from random import Random

import pytest

import jeux
from jeux.games.mikado import par
from jeux.games.mikado.rules import MikadoRules
from tests.games.mikado.heaps import CROSS, HEAPS, WITH_MIKADO, table
from tools import ROOT

PAR_OF_FIRST_HEAP = """
from jeux.games.mikado import par
from jeux.games.mikado.rules import MikadoRules
from tests.games.mikado.heaps import HEAPS
rules = MikadoRules(1, options={"mode": "points"})
print(par.computers_score(rules, HEAPS[0]["position"], 0))
"""


@pytest.mark.parametrize("fault", ["lift 1", "hand 1 pinch 0.10 1"])
def test_a_fault_sets_the_stick_aside_and_what_it_held_up_comes_down(fault):
    state = table(CROSS, [fault], forfeit=True).state
    (red,) = state.heap
    assert (state.scores, state.faults, state.forfeited) == ((0,), (1,), ("blue",))
    assert (red.a[2], red.b[2]) == pytest.approx((1.5, 1.5), abs=0.05)


def test_the_last_stick_can_be_forfeited_too_and_the_game_is_not_dealt_again():
    match = table(CROSS, ["lift 1", "hand 1 pinch 0.50 1"], forfeit=True)
    assert (match.outcome.scores, match.outcome.reason, match.legal_moves()) == ((0,), "no stick left", [])


def test_it_is_off_by_default_and_means_nothing_in_company():
    for match in (table(CROSS, ["lift 1"]), table(CROSS, ["lift 1"], players=2, forfeit=True)):
        assert len(match.state.heap) == 2


def test_every_try_shortens_the_heap_and_the_game_is_saved_whole(tmp_path):
    match, random = jeux.start("mikado", players=1, seed=3, forfeit=True), Random(3)
    match.play("drop")
    for left in range(31, 0, -1):
        sticks = match.position.split(";")
        assert len(sticks) == left
        match.play(random.choice([move for move in match.legal_moves() if move != "drop"]))
    match.save(tmp_path / "game.jeux")
    (read,) = jeux.read(tmp_path / "game.jeux")
    assert (read.outcome, read.moves) == (match.outcome, match.moves)
    assert 0 < match.outcome.scores[0] < 160


def test_a_result_that_keeps_the_forfeited_stick_is_refused():
    with pytest.raises(jeux.IllegalMove, match="cannot have left"):
        table(CROSS, forfeit=True).play("lift 1", f"released 1|{CROSS}")


def test_a_faultless_game_ends_at_the_first_fault():
    assert table(WITH_MIKADO, ["lift 3", "lift 1"], mode="faultless").outcome.winners == ()


def test_records_with_forfeits_are_apart_from_those_without():
    options = [{"mode": mode, "forfeit": on} for mode in ("three_faults", "clock") for on in (False, True)]
    titles = [MikadoRules(1, options=chosen).contest.title for chosen in options]
    assert (titles[::2], len(set(titles))) == (["Three faults", "Against the clock"], 4)


def test_the_computers_score_is_the_same_with_other_processor_features():
    plain = {
        "OPENBLAS_CORETYPE": "Nehalem",
        "NPY_DISABLE_CPU_FEATURES": "X86_V3 X86_V4 AVX512_ICL AVX512_SPR",
    }
    command = [sys.executable, "-W", "ignore", "-c", PAR_OF_FIRST_HEAP]
    there = subprocess.run(command, env=os.environ | plain, cwd=ROOT, capture_output=True, check=True)
    here = par.computers_score(MikadoRules(1, options={"mode": "points"}), HEAPS[0]["position"], 0)
    assert int(there.stdout) == here
