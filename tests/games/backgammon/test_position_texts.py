"""XGIDs, and IDs with their labels. Each pair of an XGID and its IDs is as GNU Backgammon 1.07 reads it."""

import pytest

import jeux
from jeux.games.backgammon.model.position import position_text, xgid_text
from jeux.games.backgammon.rules import BackgammonRules
from jeux.ui import clipboard
from tests.games.backgammon.tables import START

XGID = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10"
IDS = "4HPwATDgc/ABMA:cInlAAAAAAAE"
LABELLED = " GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n                 Match ID   : cInlAAAAAAAE\n"


@pytest.mark.parametrize(
    ("xgid", "ids"),
    [
        (XGID, IDS),
        ("XGID=aa----E-C---eE---c-e---AA-:1:1:-1:00:2:4:0:7:10", "4HPwASjgc/ABUA:EQHgAEAAEAAE"),
        ("XGID=-b----E-C---eE---c-e----B-:0:0:-1:62:6:0:1:7:10", "4HPwATDgc/ABMA:sAHrAAAAMAAE"),
    ],
)
def test_an_xgid_is_read_and_written(xgid, ids):
    match = jeux.start("backgammon", position=xgid)
    assert (match.position, match.xgid) == (ids, xgid)


def test_every_position_of_a_match_survives_as_an_xgid():
    match = jeux.start("backgammon", rules="classic", match_to=5, seed=3)
    rules, phases = BackgammonRules(rule_set="classic"), set()
    while not match.outcome:
        state = rules.parse_position(match.position)
        again = rules.parse_position(xgid_text(state))
        assert (again.board, again.dice, again.scores) == (state.board, state.dice, state.scores)
        assert (again.to_act, again.stake, again.cube_owner) == (state.to_act, state.stake, state.cube_owner)
        phases.add(again.phase)
        moves = match.legal_moves()
        match.play("take" if "take" in moves else moves[-1] if len(match.moves) % 31 == 0 else moves[0])
    assert len(phases) == 3
    assert jeux.start("backgammon", rules="classic", position=match.xgid).outcome == match.outcome


@pytest.mark.parametrize(
    "text",
    [
        XGID.removeprefix("XGID="),
        XGID.removesuffix(":10"),
        f"{XGID}\r\n\r\nX:Player 1   O:Player 2\r\nScore is X:0 O:0 7 pt.(s) match.\r\n +13-14-15-16-17-18-",
        f"What would you play? {XGID}.",
        LABELLED,
        f"{LABELLED} +13-14-15-16-17-18------19-20-21-22-23-24-+     O: gnubg\n",
        "Position ID: 4HPwATDgc/ABMA Match ID: cInlAAAAAAAE",
        "match id: cInlAAAAAAAE\nposition id: 4HPwATDgc/ABMA",
        f"GNUBg ID: {IDS}",
        f"GNUBGID {IDS}",
        IDS.replace(":", " "),
    ],
)
def test_a_position_is_read_as_it_is_copied(text):
    assert jeux.start("backgammon", position=text).position == IDS


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (XGID[:30], "Write it like XGID="),
        (XGID.replace("=-b", "=Ab"), "Write it like XGID="),
        (XGID.replace("-b", "-c"), "fifteen"),
        (XGID.replace(":31:", ":71:"), "1 to 6"),
        (XGID.replace(":31:", ":B:"), "Beavers"),
        (XGID.replace(":0:0:0:7", ":7:0:0:7"), "already be over"),
        (LABELLED[:-3], "Write it like"),
        (f"GNUBg ID: {IDS[:-2]}", "Write it like"),
    ],
)
def test_a_damaged_one_is_refused(text, why):
    with pytest.raises(jeux.BadPosition, match=why):
        jeux.start("backgammon", position=text)


def test_only_backgammon_has_an_xgid():
    assert jeux.start("chess").xgid is None


@pytest.mark.parametrize("text", [XGID, LABELLED])
def test_whoever_pastes_a_position_gets_to_play_it(robot, sit, monkeypatch, text):
    monkeypatch.setattr(clipboard, "paste", lambda: text)
    sit("backgammon", START, levels=[None, 1])
    robot.click("menu", "paste")
    assert position_text(robot.controller.match.state) == IDS
    assert robot.controller.may_play


def test_the_menu_copies_the_xgid(robot, sit, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy", copied.append)
    sit("backgammon", IDS)
    robot.click("menu", "copy xgid")
    assert copied == [XGID]


def test_a_text_file_may_hold_a_position(robot, tmp_path):
    (tmp_path / "problem.txt").write_text(f"{XGID}\n", encoding="utf-16")
    robot.app.import_export.open(tmp_path / "problem.txt")
    assert position_text(robot.controller.match.state) == IDS


def test_the_window_says_what_is_wrong_with_one(robot):
    robot.app.import_export.read(XGID.replace("-b", "-c") + "\n\nX:Player 1")
    assert "fifteen checkers" in robot.words()
