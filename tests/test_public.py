import inspect
import math
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import pytest

import jeux
from tests.ai import fake_engine
from tests.support import FIRST_GAMES, played

ROOT = Path(__file__).parent.parent
ERRORS = ("BadFile", "BadOption", "BadPosition", "IllegalMove")
PLAYERS = {"mikado": (1, 6), "triangle": (1, 1), "shutthebox": (1, 99), "chinesecheckers": (2, 6)}

EVERY_GAME_WITH_NO_SCREEN_AND_NO_PROCESS = """
import sys

def watch(event, arguments):
    if event.startswith(("subprocess.", "os.fork", "os.exec", "os.spawn", "os.posix_spawn", "os.system")):
        print(event, arguments)

sys.addaudithook(watch)
import jeux

for game in jeux.GAMES:
    match = jeux.start(game, seed=1)
    for _move in range(3):
        match.play(match.suggest(seconds=0.01))
    match.review()
print(*(name for name in ("pygame", "multiprocessing.process") if name in sys.modules))
"""


def output_of(script):
    """In a Python of its own, where no other test has imported anything."""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def seen(match):
    return match.game, match.position, match.to_act, match.moves, match.outcome, match.legal_moves()


def test_what_is_exported():
    assert sorted(jeux.__all__) == sorted(["GAMES", "start", "read", "Match", "Outcome", "Error", *ERRORS])
    assert all(issubclass(getattr(jeux, error), jeux.Error) for error in ERRORS)
    assert " ".join(FIRST_GAMES) == (
        "chess checkers backgammon mancala mikado morris tictactoe triangle shutthebox chinesecheckers"
    )


def test_importing_loads_neither_a_screen_nor_a_game():
    loaded = output_of("import sys, jeux; print(*sys.modules)").split()
    heavy = ("pygame", "pymunk", "numpy", "chess", "jeux.games.", "jeux.ui", "jeux.app")
    assert "jeux.public" in loaded
    assert [name for name in loaded if name.startswith(heavy)] == []


def test_playing_suggesting_and_reviewing_need_no_screen_and_start_no_process():
    assert output_of(EVERY_GAME_WITH_NO_SCREEN_AND_NO_PROCESS) == ""


def test_a_game_from_start_to_end():
    match = jeux.start("tictactoe")
    assert seen(match)[:5] == ("tictactoe", "......... x", 0, [], None)
    for move in ("a1", "a2", "b1", "b2"):
        match.play(move)
    assert (match.position, sorted(match.legal_moves())) == ("...oo.xx. x", ["a3", "b3", "c1", "c2", "c3"])
    match.play(match.suggest())
    assert (match.moves[-1], match.to_act, match.legal_moves()) == ("c1", None, [])
    assert (match.outcome.winners, match.outcome.scores) == ((0,), (1, 0))
    assert match.outcome.reason
    for too_late in (lambda: match.play("c3"), match.suggest):
        with pytest.raises(jeux.IllegalMove, match="over"):
            too_late()


def test_a_draw_has_no_winners():
    outcome = played("checkers", "draw").outcome
    assert (outcome.winners, outcome.scores) == ((), (0.5, 0.5))


def test_undo_and_redo_go_one_move_each():
    match = played("checkers", "11-15 22-18")
    assert [match.undo(), match.moves, match.to_act] == [True, ["11-15"], 1]
    assert [match.redo(), match.redo(), match.moves] == [True, False, ["11-15", "22-18"]]


def test_the_lists_are_the_callers_own():
    match = played("checkers", "11-15")
    match.moves.clear()
    match.legal_moves().clear()
    assert (match.moves, len(match.legal_moves())) == (["11-15"], 7)


@pytest.mark.parametrize(
    ("setup", "is_forced"),
    [
        ({}, False),
        ({"rules": "classic"}, True),
        ({"forced_capture": True}, True),
        ({"rules": "classic", "forced_capture": False}, False),
    ],
)
def test_an_option_goes_over_the_rule_set(setup, is_forced):
    assert (played("checkers", "11-15 22-18", **setup).legal_moves() == ["15x22"]) == is_forced


def test_the_seed_decides_the_dice():
    def throws():
        return [played("shutthebox", "roll", seed=seed).position for seed in range(-3, 9)]

    assert throws() == throws()
    assert len(set(throws())) > 1


@pytest.mark.parametrize("game", FIRST_GAMES)
def test_the_number_of_players(game):
    fewest, most = PLAYERS.get(game, (2, 2))
    assert jeux.start(game, players=fewest).legal_moves()
    assert jeux.start(game, players=most).legal_moves()
    for players in (fewest - 1, most + 1, str(fewest), float(fewest), True):
        with pytest.raises(jeux.BadOption):
            jeux.start(game, players=players)


@pytest.mark.parametrize("game", ["go", "", "Chess", "chess.rules", "..", None, []])
def test_an_unknown_game_is_answered_with_those_there_are(game):
    with pytest.raises(jeux.BadOption, match="chess, checkers"):
        jeux.start(game)


@pytest.mark.parametrize("setup", [{"rules": "house"}, {"flying": True}, {"en_passant": 0}, {"seed": "1"}])
def test_a_bad_set_up_is_refused(setup):
    with pytest.raises(jeux.BadOption):
        jeux.start("chess", **setup)


@pytest.mark.parametrize("game", jeux.GAMES)
def test_a_bad_position_is_refused(game):
    for position in ("nonsense", "\0", 12, b"123456789"):
        with pytest.raises(jeux.BadPosition):
            jeux.start(game, position=position)


@pytest.mark.parametrize("game", jeux.GAMES)
def test_a_bad_move_says_why_and_changes_nothing(game):
    match = jeux.start(game)
    before = seen(match)
    for move in ("", "nonsense", "99-98", "١", None, 1):
        with pytest.raises(jeux.IllegalMove, match=r"\w"):
            match.play(move)
    assert seen(match) == before


def test_suggest_plays_its_best_for_a_second_unless_told_otherwise():
    parameters = inspect.signature(jeux.Match.suggest).parameters
    assert (parameters["level"].default, parameters["seconds"].default) == (5, 1.0)


@pytest.mark.parametrize("level", range(1, 6))
def test_suggest_gives_a_legal_move_even_with_no_time_and_does_not_play_it(level):
    match = played("morris", "a1 d7")
    before = seen(match)
    assert match.suggest(level=level, seconds=0) in match.legal_moves()
    assert seen(match) == before


@pytest.mark.parametrize(
    ("level", "seconds"),
    [(0, 1), (6, 1), ("5", 1), (True, 1), (5, -1), (5, "1"), (5, math.inf), (5, math.nan)],
)
def test_suggest_refuses_a_bad_level_or_time(level, seconds):
    with pytest.raises(jeux.BadOption):
        jeux.start("tictactoe").suggest(level, seconds)


@pytest.mark.parametrize(
    ("game", "moves", "name"),
    [("chess", "e4 e5", "a.pgn"), ("checkers", "11-15 22-18", "a.PDN"), ("backgammon", "roll", "a.jeux")],
)
def test_a_match_is_saved_by_its_suffix(tmp_path, game, moves, name):
    match = played(game, moves)
    match.save(str(tmp_path / name))
    assert [seen(back) for back in jeux.read(str(tmp_path / name))] == [seen(match)]


@pytest.mark.parametrize("name", ["game.pgn", "game.txt", "game"])
def test_a_suffix_that_does_not_fit_is_refused_and_the_file_is_left_alone(tmp_path, name):
    path = tmp_path / name
    path.write_text("precious")
    with pytest.raises(jeux.BadFile, match=r"\.jeux, \.pdn"):
        jeux.start("checkers").save(path)
    assert path.read_text() == "precious"


@pytest.mark.parametrize("name", ["missing.pgn", "missing.jeux", "notes.txt"])
def test_a_file_that_cannot_be_read_is_named(tmp_path, name):
    with pytest.raises(jeux.BadFile, match=name):
        jeux.read(tmp_path / name)


def test_read_is_a_lazy_sequence(tmp_path):
    path = tmp_path / "games.pgn"
    path.write_text("1. e4 e5 *\n1. e5 *\n1. d4 *\n")
    matches = jeux.read(path)
    assert isinstance(matches, Sequence)
    assert (len(matches), matches[-1].moves) == (3, ["d4"])
    assert [match.moves for match in matches[::2]] == [["e4", "e5"], ["d4"]]
    with pytest.raises(jeux.BadFile, match="Game 2, move 1"):
        matches[1]
    with pytest.raises(IndexError):
        matches[3]


def test_a_game_from_a_file_is_played_on_from_any_move(tmp_path):
    path = tmp_path / "game.pgn"
    path.write_text("1. e4 e5 2. Nf3 1-0")
    (match,) = jeux.read(path)
    match.undo()
    match.play("f4")
    assert match.moves == ["e4", "e5", "f4"]


def after(game, moves, **options):
    match = jeux.start(game, **options)
    for move in moves:
        match.play(move)
    return match


def test_a_review_names_each_mistake_and_leaves_the_match_as_it_is():
    match = after("tictactoe", ["a1", "a2", "b2", "c3", "b1", "b3", "c1"])
    before = seen(match)
    (point,) = match.review()
    assert (point.ply, point.better, point.loss) == (1, "b2", 0.5)
    assert seen(match) == before


def test_a_review_is_of_the_moves_that_stand():
    match = after("tictactoe", ["a1", "a2"])
    match.undo()
    assert match.review() == jeux.start("chess").review() == after("chess", ["resign"]).review() == []


def test_a_review_asks_the_engine_that_it_is_given_and_only_at_chess(tmp_path, monkeypatch):
    monkeypatch.setattr("jeux.games.chess.bot.ChessBot.PROOF_NODES", 1000)
    answers = "info score cp 0 pv e2e4\nbestmove e2e4|info score cp 900 pv e7e5\nbestmove e7e5"
    engine = Path(fake_engine.install(tmp_path, answers))
    assert after("tictactoe", ["a1"]).review(engine) == []
    assert not fake_engine.diary(tmp_path)
    after("chess", ["a3"]).review(engine)
    assert any("searchmoves a2a3" in line for line in fake_engine.diary(tmp_path))


@pytest.mark.parametrize("engine", ["", "no such program", "nul\0", ROOT / "README.md", 5, b"stockfish"])
def test_a_review_refuses_what_is_no_engine(engine):
    with pytest.raises(jeux.BadOption, match="engine"):
        jeux.start("chess").review(engine)
