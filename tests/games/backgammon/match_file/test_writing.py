import os
import random
import re
import shutil
import subprocess

import pytest

import jeux
from jeux import formats
from jeux.core.match import Match
from jeux.core.player import Player
from jeux.games.backgammon.rules import BackgammonRules
from tests.games.backgammon.tables import START

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

GNUBG = shutil.which("gnubg", path=os.pathsep.join([os.environ.get("PATH", ""), "/usr/games"]))
matches = pytest.mark.parametrize(
    ("rules", "length", "seed"),
    [(rules, length, seed) for rules in ("classic", "booklet") for length in (0, 5) for seed in (1, 2, 3)],
)


def played_at_random(rules, length, seed):
    match, luck = jeux.start("backgammon", rules=rules, match_to=length, seed=seed), random.Random(seed)
    while not match.outcome:
        moves, whim = match.legal_moves(), luck.random()
        if whim < 0.002:
            match.play(luck.choice(["resign", "opponent resigns"]))
        else:
            match.play("roll" if "double" in moves and whim > 0.02 else luck.choice(moves))
    return match


def plays(match):
    return [move for move in match.moves if "/" in move or move in ("double", "take", "drop")]


@matches
def test_a_match_comes_back_whole(tmp_path, rules, length, seed):
    match = played_at_random(rules, length, seed)
    match.save(tmp_path / "match.txt")
    (back,) = jeux.read(tmp_path / "match.txt")
    assert (back.position, back.outcome, plays(back)) == (match.position, match.outcome, plays(match))


@pytest.mark.skipif(not GNUBG, reason="gnubg is not installed")
@matches
def test_gnu_backgammon_reads_it(tmp_path, rules, length, seed):
    match = played_at_random(rules, length, seed)
    match.save(tmp_path / "match.mat")
    said = subprocess.run(
        [GNUBG, "--tty", "--quiet", "--no-rc"],
        input="import mat match.mat\nshow score\n",
        cwd=tmp_path,
        env={"HOME": str(tmp_path), "LC_ALL": "C"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=True,
    ).stdout
    assert not re.search("WARNING|Unrecognised", said)
    assert re.findall(r"is: Player 1 (\d+), Player 2 (\d+)", said)[-1] == tuple(
        map(str, match.outcome.scores)
    )


def test_a_match_under_way_comes_back_at_any_move():
    match = Match(BackgammonRules(2, "classic", {"match_to": 3}), seed=1)
    for move in ("roll 1-3", "8/5 6/5", "double", "take", "roll 6-1", "resign", "roll 4-2", "8/4 6/4", None):
        back = formats.read_pasted(formats.export_text(match, ".mat"))[0]
        assert back.rules.position_text(back.state) == match.rules.position_text(match.state)
        if move:
            match.play(move)


def test_a_gammon_by_the_jacoby_rule_counts_once(tmp_path):
    games = (played_at_random("classic", 0, seed) for seed in range(99))
    gammon = next(game for game in games if game.outcome.reason == "gammon" and "double" not in game.moves)
    gammon.save(path := tmp_path / "game.mat")
    path.write_text(path.read_text().replace("Wins 2 points", "Wins 1 point"))
    assert max(jeux.read(path)[0].outcome.scores) == 1


@pytest.mark.parametrize(
    "name",
    ["", "A: 3   B : 4", 'x"] [Player 2 "y', "Dupont, 12", "; #", "李小龍 🙂", "3 point match", "Game 2"],
)
def test_a_name_stays_a_name(name):
    match = Match(BackgammonRules(), players=[Player(name), Player("Léon")])
    (back,) = formats.read_pasted(formats.export_text(match, ".mat"))
    assert (back.players, back.state) == (match.players, match.state)


def test_only_the_usual_set_up_can_begin_a_file(tmp_path):
    jeux.start("backgammon", position=START).save(tmp_path / "start.mat")
    with pytest.raises(jeux.BadFile, match="usual set-up"):
        jeux.start("backgammon", position="AQAAMDdBZEMAAA").save(tmp_path / "problem.mat")
    assert [path.name for path in tmp_path.glob("*.mat")] == ["start.mat"]


def test_the_table_exports_one(robot, sit, tmp_path, monkeypatch):
    monkeypatch.setattr(robot.app.dialogs, "_ask", lambda request, then: then(tmp_path / "a"))
    sit("backgammon", rules="classic")
    robot.play("roll 3-1", "8/5 6/5")
    robot.click("menu", "export", ".mat")
    assert jeux.read(tmp_path / "a.mat")[0].moves == ["roll 3-1", "8/5 6/5"]
