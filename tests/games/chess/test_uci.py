import pytest

import jeux
from jeux.ai import analysis, tasks
from jeux.ai.review import GameReview
from jeux.core.match import Match
from jeux.core.player import ENGINE_LEVEL
from jeux.games.chess import stockfish, uci
from jeux.games.chess.bot import ChessBot
from jeux.games.tictactoe.bot import TicTacToeBot
from tests.ai import fake_engine
from tests.ai.bots import rules_of
from tests.ai.processes import has_ended

MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"  # so that a move of our own can be told
CASTLING_PAST_AN_ATTACK = "1r4k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1"


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    monkeypatch.setattr(tasks, "THINKING_SECONDS", 0.01)
    monkeypatch.setattr(uci, "STARTUP_SECONDS", 60)
    monkeypatch.setattr(ChessBot, "PROOF_NODES", 3000)


def reply(engine, position=MATE_IN_ONE, moves="", level=ENGINE_LEVEL, **options):
    rules = rules_of("chess", **options)
    state = rules.parse_position(position)
    for move in moves.split():
        state = rules.apply(state, rules.parse_move(state, move))
    return tasks.reply(ChessBot, rules, state, level, engine)


def test_the_engine_plays_the_sixth_level_only_and_is_gone_after_its_move(tmp_path):
    engine = fake_engine.install(tmp_path, "bestmove a1a2")
    assert reply(engine, level=5) == "Ra8#"
    assert not fake_engine.diary(tmp_path)
    assert reply(engine) == "Ra2"
    assert has_ended(int(fake_engine.diary(tmp_path)[0]))


@pytest.mark.parametrize(
    "answer", ["die", "bestmove a1h8", "bestmove what", "bestmove (none)", "bestmove 0000", "bestmove"]
)
def test_our_own_level_stands_in_for_an_engine_that_fails(tmp_path, answer):
    assert reply(fake_engine.install(tmp_path, answer)) == "Ra8#"
    assert fake_engine.diary(tmp_path)[-1].startswith("go")


@pytest.mark.parametrize("fault", ["hang", "babble"])
def test_an_engine_that_never_answers_is_ended(tmp_path, monkeypatch, fault):
    monkeypatch.setattr(uci, "STARTUP_SECONDS", 0.3)
    assert reply(fake_engine.install(tmp_path, fault)) == "Ra8#"
    assert all(has_ended(int(pid)) for pid in fake_engine.diary(tmp_path)[:1])


def test_our_own_level_stands_in_for_what_is_no_program(tmp_path):
    (tmp_path / "letter.txt").write_text("Dear all")
    for path in (tmp_path / "missing", tmp_path / "letter.txt", tmp_path, "nul\0"):
        assert reply(str(path)) == "Ra8#"


def test_an_engine_is_tried_again_until_it_has_failed_three_times_in_a_row(tmp_path):
    def replies(*answers):
        return [reply(fake_engine.install(tmp_path, answer)) for answer in answers]

    assert replies("die", "die", "bestmove a1a2", "die", "die", "bestmove a1a2")[2::3] == ["Ra2", "Ra2"]
    assert replies("die", "die", "die", "bestmove a1a2")[-1] == "Ra8#"


def test_a_move_that_the_house_rules_forbid_is_neither_offered_nor_played(tmp_path):
    engine = fake_engine.install(tmp_path, "bestmove e1c1")
    assert reply(engine, CASTLING_PAST_AN_ATTACK) == "O-O-O"
    move = reply(engine, CASTLING_PAST_AN_ATTACK, strict_castling=True)
    assert move in jeux.start("chess", position=CASTLING_PAST_AN_ATTACK, strict_castling=True).legal_moves()
    offered = fake_engine.diary(tmp_path)[-1].partition("searchmoves")[2].split()
    assert "e1d1" in offered
    assert "e1c1" not in offered


def test_the_engine_is_told_the_moves_that_could_repeat(tmp_path):
    reply(fake_engine.install(tmp_path, "bestmove d1d2"), CASTLING_PAST_AN_ATTACK, "Ra2 h6 Ra1 Kh7 Rd1 Kg8")
    told = "position fen 1r4k1/5pp1/7p/8/8/8/R7/4K3 w - - 0 1 moves a2a1 g8h7 a1d1 h7g8"
    assert told in fake_engine.diary(tmp_path)


def test_with_no_path_an_installed_stockfish_plays_if_there_is_one(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(stockfish, "USUAL_FOLDERS", (str(tmp_path),))
    assert stockfish.find_stockfish() is None
    assert reply("") == "Ra8#"
    fake_engine.install(tmp_path, "bestmove a1a2", "stockfish")
    assert reply("") == "Ra2"


def test_stockfish_is_found_where_windows_keeps_it(tmp_path, monkeypatch):
    program = tmp_path / "Stockfish" / "stockfish-windows-x86-64-avx2.exe"
    program.parent.mkdir()
    program.touch()
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("PROGRAMFILES", str(tmp_path))
    monkeypatch.setattr(stockfish, "USUAL_FOLDERS", ())
    assert stockfish.find_stockfish() == str(program)


def test_a_game_that_takes_no_engine_plays_its_own_best(tmp_path):
    rules = rules_of("tictactoe")
    state, engine = rules.parse_position("xx..o.... o"), fake_engine.install(tmp_path, "die")
    assert tasks.reply(TicTacToeBot, rules, state, ENGINE_LEVEL, engine) == "c3"
    assert not fake_engine.diary(tmp_path)


def played(moves, position=MATE_IN_ONE, **options):
    match = Match(rules_of("chess", **options), position)
    for move in moves.split():
        match.play(move)
    return match


def hint(engine, position=MATE_IN_ONE, **options):
    match = played("", position, **options)
    return tasks.advice(ChessBot, match.rules, match.state, "en", engine)


@pytest.mark.parametrize(
    ("score", "value"),
    [
        ("cp -134", "Your opponent's lead is worth 1.3 pawns."),
        ("mate 1", "You can mate in 1 move."),
        ("mate 7", "You can mate in 7 moves."),
        ("mate -3", "Your opponent can mate in 3 moves."),
    ],
)
def test_a_hint_is_the_engines_with_its_value_and_its_line(tmp_path, score, value):
    advice = hint(fake_engine.install(tmp_path, f"info score {score} pv a1a2 h7h6 a2a8\nbestmove a1a2"))
    assert (advice.value, [step.text for step in advice.line]) == (value, ["Ra2", "h6", "Ra8+"])
    assert fake_engine.diary(tmp_path)[-1].split()[1::2] == ["depth", "nodes"]


def test_an_engines_line_stops_where_the_house_rules_part_from_it(tmp_path):
    engine = fake_engine.install(tmp_path, "info score cp 0 pv e2e4 d4e3 e1e2\nbestmove e2e4")
    position = "4k3/8/8/8/3p4/8/4P3/4K3 w - - 0 1"
    assert [len(hint(engine, position, en_passant=allowed).line) for allowed in (True, False)] == [3, 1]


@pytest.mark.parametrize("answer", ["die", "bestmove a1a2", "info score cp 0 pv a1h8\nbestmove a1a2"])
def test_our_own_advice_stands_in_for_an_engine_that_gives_none(tmp_path, answer):
    engine = fake_engine.install(tmp_path, answer)
    assert hint(engine).move == "Ra8#"
    review = GameReview(ChessBot, played("Ra2"), engine)
    review.run()
    assert review.turning_points[0].better.move == "Ra8#"


def test_an_engine_that_cannot_analyse_still_plays(tmp_path):
    engine = fake_engine.install(tmp_path, "bestmove a1a2")
    assert [hint(engine).move for _try in range(uci.MAX_FAILURES)] == ["Ra8#"] * uci.MAX_FAILURES
    assert reply(engine) == "Ra2"


@pytest.mark.parametrize(("score", "is_blamed"), [(-200, True), (-20, False)])
def test_an_engine_weighs_the_move_and_the_best_other_at_one_depth(tmp_path, score, is_blamed):
    answers = f"info score cp {score} pv a1a2 h7h6\nbestmove a1a2|info score cp 0 pv a1b1\nbestmove a1b1"
    match = played("Ra2")
    mistake = analysis.judge(ChessBot, match.rules, match.last, "en", fake_engine.install(tmp_path, answers))
    assert (mistake and (mistake.better.move, mistake.answer.text)) == (("Rb1", "h6") if is_blamed else None)
    first, second = (line.split(" searchmoves ") for line in fake_engine.diary(tmp_path) if line[:2] == "go")
    assert (first[0], first[1], "a1a2" in second[1]) == (second[0], "a1a2", False)


def test_the_table_consults_the_engine_of_the_settings(robot, sit, tmp_path):
    robot.app.prefer("engine", fake_engine.install(tmp_path, "info score cp 50 pv a1a2\nbestmove a1a2"))
    sit("chess", MATE_IN_ONE)
    robot.click("hint")
    robot.settle()
    assert robot.controller.scene.hint == "Ra2"
