import pytest

import jeux
from jeux.core.outcome import SoloScore
from jeux.core.record import read_record, write_record
from jeux.games.mikado.model.sticks import BUNDLE, POINTS
from jeux.games.mikado.physics.world import World
from tests.games.mikado.heaps import CROSS, WITH_MIKADO, table, verdict

SIX_FAULTS = ["hand 1 pinch 0.10 1"] * 6


def test_the_last_seat_drops_and_the_first_picks():
    match = jeux.start("mikado", players=3, seed=1)
    assert (match.position, match.to_act, match.legal_moves()) == ("", 2, ["drop"])
    match.play("drop")
    colours = [stick.split()[0] for stick in match.position.split(";")]
    assert (match.to_act, sorted(colours)) == (0, sorted(BUNDLE))
    assert sum(POINTS[colour] for colour in colours) == 160
    assert jeux.start("mikado", position=match.position).position == match.position


def test_a_stick_taken_keeps_the_turn_and_the_last_ends_the_game():
    match = table(CROSS, ["lift 2"], players=2)
    assert (match.to_act, match.state.scores) == (0, (3, 0))
    match.play("lift 1")
    assert (match.outcome.winners, match.outcome.scores) == ((0,), (13, 0))


def test_a_fault_ends_the_turn_and_changes_the_heap():
    match = table(CROSS, ["lift 1"], players=2)
    assert (match.to_act, match.state.faults, match.last.move.result.moved) == (1, (1, 0), 1)
    assert len(match.state.heap) == 2
    assert match.state.heap != match.start.heap


def test_letting_go_is_a_fault():
    match = table(CROSS, players=2)
    assert verdict(match, "hand 2 pinch 0.50 10") == "released"
    assert match.to_act == 1


@pytest.mark.parametrize(("tolerance", "expected"), [(0.3, "moved"), (1, "moved"), (3, "released")])
def test_the_tolerance_decides_what_is_a_fault(tolerance, expected):
    # Raising the blue stick by 1 mm raises the far end of the red one by 1.5 mm.
    assert verdict(table(CROSS, tolerance=tolerance), "hand 1 pinch 0.20 0:0,0,10 30") == expected


def test_the_third_fault_ends_a_lone_game_but_none_in_company():
    assert table(CROSS, SIX_FAULTS[:2], mode="three_faults").outcome is None
    assert table(CROSS, SIX_FAULTS[:3], mode="three_faults").outcome.winners == ()
    assert table(CROSS, SIX_FAULTS, mode="three_faults", players=2).outcome is None


def test_a_fault_costs_ten_seconds_against_the_clock():
    timed, untimed = (table(CROSS, ["lift 1"], mode=mode).state.seconds for mode in ("clock", "practice"))
    assert timed == pytest.approx(untimed + 10)


def test_only_a_whole_bundle_makes_a_best_result():
    match = table(moves=["drop", "lift 31"], mode="three_faults", tolerance=3)
    assert match.rules.solo_score(match.state) == SoloScore("Three faults, gentle", match.state.scores[0])
    timed = SoloScore("Against the clock", match.state.seconds, lowest_wins=True, is_time=True)
    assert table(mode="clock").rules.solo_score(match.state) == timed
    assert table().rules.solo_score(match.state) is None
    assert match.rules.solo_score(table(CROSS, ["lift 2", "lift 1"]).state) is None


def test_six_faults_in_a_row_allow_a_new_drop():
    match = table(CROSS, SIX_FAULTS[:5], players=2)
    with pytest.raises(jeux.IllegalMove, match="six faults"):
        match.play("drop")
    match.play(SIX_FAULTS[5])
    assert "drop" in match.legal_moves()
    match.play("drop")
    assert (match.to_act, sorted(match.state.bundle)) == (0, ["blue", "red"])
    assert "drop" not in match.legal_moves()


def test_only_the_winner_of_the_mikado_has_a_lever():
    with pytest.raises(jeux.IllegalMove, match="lever"):
        table(WITH_MIKADO).play("flick 2 b")
    assert verdict(table(WITH_MIKADO, ["lift 3"]), "flick 2 b") == "taken"


def test_the_barrier_keeps_fingers_away_and_goes_back_to_its_owner():
    match = table(WITH_MIKADO, ["lift 3", SIX_FAULTS[0]], players=2)
    assert (match.to_act, match.state.is_laying) == (0, True)
    with pytest.raises(jeux.IllegalMove, match="touching no stick"):
        match.play("barrier 0,0 0")
    match.play("barrier 7,-96 90")
    assert "black" not in match.rules.position_text(match.state)
    for move, why in (("hand 2 pinch 0.30 5", "keeps your fingers away"), ("lift 3", "cannot be won")):
        with pytest.raises(jeux.IllegalMove, match=why):
            match.play(move)
    match.play(SIX_FAULTS[0])
    assert (match.to_act, match.state.barrier, match.state.scores) == (0, None, (20, 0))


def test_moving_the_barrier_is_a_fault():
    match = table(WITH_MIKADO, ["lift 3", SIX_FAULTS[0], "barrier 7,-96 90"], players=2)
    result = match.play("hand 2 pinch 0.90 0:200,0,0 60").move.result
    assert (result.verdict, result.moved) == ("moved", 2)


def test_a_player_whom_the_barrier_shuts_out_must_pass():
    position = "blue -90,0,1.5 90,0,1.5;black 150,-90,1.5 150,90,1.5"
    match = table(position, ["lift 2", SIX_FAULTS[0], "barrier 0,7 0"], players=2)
    assert match.legal_moves() == ["pass"]
    match.play("pass")
    assert verdict(match, "lift 1") == "taken"


def test_every_listed_barrier_may_be_laid():
    match = table(WITH_MIKADO, ["lift 3", SIX_FAULTS[0]], players=2)
    moves = match.rules.legal_moves(match.state)
    assert len(moves) == 5
    assert not any(match.rules.refusal(match.state, move) for move in moves)


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("lift 3", "from 1 to 2"),
        ("lift 0", "from 1 to 2"),
        ("press 2 b", "lies on the table"),
        ("hand 1 pinch 0.50 5", "no room"),
        ("hand 1 pinch 0.00 5", "too thin"),
        ("barrier 0,200 0", "won the Mikado"),
        ("pass", "guards every stick"),
        ("pull 1", "pull 3 a"),
    ],
)
def test_a_refusal_says_why(move, why):
    with pytest.raises(jeux.IllegalMove, match=why):
        table(CROSS).play(move)


def test_loading_and_undoing_simulate_nothing(monkeypatch):
    match = table(WITH_MIKADO, ["lift 3", "lift 1", "barrier 0,200 0", "lift 2"], players=2)
    monkeypatch.delattr(World, "step")
    loaded = read_record(write_record(match).encode(), lambda game: type(match.rules))
    assert loaded.undo()
    assert loaded.redo()
    assert loaded.state == match.state
