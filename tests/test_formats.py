import codecs
import io

import chess.pgn
import pytest

import jeux
from jeux import catalog, formats
from jeux.core.match import LONGEST_GAME, Match
from jeux.core.notation.movetext import DEEPEST_VARIATION
from jeux.core.notation.splitting import FIRST_LOOK
from jeux.core.player import Player
from jeux.core.system.files import LARGEST_FILE
from tests.reading import only, read, refusal, there_and_back
from tests.support import moves

GAME = '[Event "Noël"]\n[Date "2024.12.25"]\n[White "Zoé"]\n[Black "Léon"]\n\n1. e4 ; best\ne5 1-0\n\n'
HEADING = formats.Heading("chess", ("Zoé", "Léon"), "Noël", "2024.12.25", "1-0")
FORMATS = [("chess", ".pgn"), ("checkers", ".pdn"), ("morris", ".jeux")]
NAMES = [
    'Jean "le Fou" Dupont',
    'x"] [Result "1-0',
    "{brace} ; (and) % [more] }{",
    "back\\slash\\",
    "../../etc",
    "李小龍 Иван محمد 🙂",
    "“curly”",
    "1. e4 1-0",
]

SAVED = {
    "UTF-8": GAME.encode(),
    "UTF-8 with a mark": GAME.encode("utf-8-sig"),
    "UTF-16": GAME.encode("utf-16"),
    "UTF-16, big end first": codecs.BOM_UTF16_BE + GAME.encode("utf-16-be"),
    "UTF-16 with no mark": GAME.encode("utf-16-le"),
    "UTF-32": GAME.encode("utf-32"),
    "Latin-1": GAME.encode("latin-1"),
    "mixed": GAME.encode().replace("ë".encode(), "ë".encode("latin-1")),
    "mixed, with a mark": GAME.encode("utf-8-sig").replace("ë".encode(), "ë".encode("latin-1")),
    "a byte that cp1252 lacks": GAME.encode("latin-1").replace(b"best", b"M\x81ller"),
    "Latin-1, padded": GAME.encode("latin-1") + b"\x1a" + b"\0" * 127,
    "UTF-16 with a stray byte": GAME.encode("utf-16") + b"\x1a",
    "Windows lines": GAME.replace("\n", "\r\n").encode(),
    "old Macintosh lines": GAME.replace("\n", "\r").encode(),
    "DOS ending": GAME.encode() + b"\x1a\0\0",
    "indented": GAME.replace("\n", " \n\t").encode(),
    "curly quotes": GAME.replace(' "', " “").replace('"', "”").encode(),
    "small letters": GAME.replace("[White", "[white").replace("[Event", "[EVENT").encode(),
    "bracket left open": GAME.replace('Zoé"]', 'Zoé"').encode(),
}


def seated(game, *names):
    match = Match(catalog.rules(game)(), players=[Player(name) for name in names])
    match.play(match.legal_moves()[0])
    return match


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_the_same_file_however_it_was_saved(tmp_path, data):
    path = tmp_path / "GAME.PGN"
    path.write_bytes(data)
    found = formats.read_matches(path)
    assert (found.headings, moves(found[0])) == ([HEADING], ["e4", "e5"])


def test_a_name_in_a_sound_utf8_file_is_never_repaired(tmp_path):
    path = tmp_path / "game.pgn"
    path.write_bytes(GAME.replace("Zoé", "ZoÃ©").encode())
    assert formats.read_matches(path).headings[0].players == ("ZoÃ©", "Léon")


def test_files_joined_with_their_marks(tmp_path):
    matches = read(tmp_path, "games.pgn", GAME.encode("utf-8-sig") * 2)
    assert [match.moves for match in matches] == [["e4", "e5"]] * 2


def test_a_list_shows_nothing_for_what_is_unknown_and_needs_no_legal_moves():
    found = formats.read_pasted('[Event "?"]\n[Date "????.??.??"]\n[White "?"]\n[Result "*"]\n1. Ke5 *')
    assert found.headings == [formats.Heading("chess", ("", ""), "", "", "")]


@pytest.mark.parametrize(("game", "suffix"), FORMATS)
def test_each_opening_gives_a_match_of_its_own(game, suffix):
    found = formats.read_pasted(formats.export_text(seated(game, "", ""), suffix))
    found[0].undo()
    assert found[0].cursor == found[-1].cursor == found[:1][0].cursor == 1


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("1. e4 e5 2. Nf3 1-0", "chess"),
        ("{Note} 1. e4 e5", "chess"),
        ('[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"]', "chess"),
        ("1. 11-15 23-19 1-0", "checkers"),
        ('[FEN "B:W14:B1"]', "checkers"),
    ],
)
def test_a_pasted_text_tells_its_own_format(text, game):
    assert formats.read_pasted(text)[0].rules.GAME.id == game


@pytest.mark.parametrize(
    "text", ["", " \n", "Dear Paul, see you on the 12-13 at gate b4, as usual.", "\0\1\2"]
)
def test_a_text_with_no_game_is_refused(tmp_path, text):
    with pytest.raises(jeux.BadFile, match="no game"):
        formats.read_pasted(text)
    assert "no game" in refusal(tmp_path, "letter.pgn", text)
    assert "no game" in refusal(tmp_path, "letter.pdn", text)


@pytest.mark.parametrize(("game", "suffix"), FORMATS)
def test_a_game_pasted_from_a_chat(game, suffix):
    match = seated(game, "```", "")
    text = formats.export_text(match, suffix).rstrip("*\n")
    (back,) = formats.read_pasted(f"```{suffix[1:]}\r\n{text}\r\n```\n")
    assert (moves(back), back.players) == (moves(match), match.players)


def test_suffixes():
    assert formats.readable_suffixes() == (".jeux", ".pgn", ".pdn", ".mat", ".txt")
    assert (formats.suffixes("chess"), formats.suffixes("mikado")) == ((".jeux", ".pgn"), (".jeux",))


@pytest.mark.parametrize(("game", "suffix"), FORMATS)
@pytest.mark.parametrize("name", NAMES)
def test_a_name_stays_text(game, suffix, name):
    match = seated(game, name, "Léon")
    match.tags["Event"] = name
    back = there_and_back(match, suffix)
    assert (back.players, back.tags["Event"], moves(back)) == (match.players, name, moves(match))


@pytest.mark.parametrize(("game", "suffix"), FORMATS)
def test_a_line_break_in_a_name_is_a_space_in_a_tag(game, suffix):
    name = 'Zoé\r\n\n[Event "x"]\u20281. d4'
    back = there_and_back(seated(game, name, ""), suffix)
    assert back.players[0].name == (name if suffix == ".jeux" else 'Zoé [Event "x"] 1. d4')
    assert back.cursor == 1


@pytest.mark.parametrize("name", [*NAMES, "two\n\nlines"])
def test_no_name_misleads_python_chess(name):
    match = seated("chess", name, "Léon")
    file = io.StringIO(formats.export_text(match, ".pgn"))
    game = chess.pgn.read_game(file)
    assert (game.errors, game.headers["Black"], game.headers["Result"]) == ([], "Léon", "*")
    assert [node.san() for node in game.mainline()] == moves(match)
    assert chess.pgn.read_game(file) is None


@pytest.mark.parametrize("suffix", formats.readable_suffixes())
def test_a_file_that_is_too_large_is_refused(tmp_path, suffix):
    path = tmp_path / f"large{suffix}"
    with path.open("wb") as file:
        file.truncate(LARGEST_FILE + 1)
    with pytest.raises(jeux.BadFile, match="larger than 50 MB"):
        jeux.read(path)


def test_a_pasted_text_that_is_too_large_is_refused():
    with pytest.raises(jeux.BadFile, match="larger than 50 MB"):
        formats.read_pasted(" " * (LARGEST_FILE + 1))


def test_variations_nest_up_to_the_limit(tmp_path):
    def nested(depth):
        return f'[Event "?"]\n1. e4 {"(1. d4 " * depth}{")" * depth} e5 *'

    assert only(tmp_path, "deep.pgn", nested(DEEPEST_VARIATION)).moves == ["e4", "e5"]
    assert "more than 200 deep" in refusal(tmp_path, "deep.pgn", nested(DEEPEST_VARIATION + 1))


def test_a_game_runs_up_to_the_limit(tmp_path):
    longest = '[FEN "B:WK32:BK1"]\n' + "1-5 32-28 5-1 28-32 " * (LONGEST_GAME // 4)
    assert len(only(tmp_path, "long.pdn", longest).moves) == LONGEST_GAME
    assert "longer than 20000 moves" in refusal(tmp_path, "long.pdn", longest + "1-5")


@pytest.mark.parametrize(
    ("piece", "why"), [("Nf3 Nf6 Ng1 Ng8 ", "longer than"), ("(1. d4 {deep} ", "nested")]
)
@pytest.mark.parametrize("tags", ['[Event "?"]\n', ""])
def test_a_runaway_game_spoils_no_other(tmp_path, tags, piece, why):
    matches = read(tmp_path, "huge.pgn", f"{tags}1. e4 e5 {piece * (FIRST_LOOK // 10)}\n{GAME}")
    with pytest.raises(jeux.BadFile, match=f"Game 1: .*{why}"):
        matches[0]
    assert [match.moves for match in matches[1:]] == [["e4", "e5"]]


@pytest.mark.parametrize("text", ['[Event "?"]\n1. e4 {WORDS} e5', "WORDS\n1. e4 e5"])
def test_a_great_deal_of_prose_is_no_runaway_game(tmp_path, text):
    assert only(tmp_path, "book.pgn", text.replace("WORDS", "so " * (FIRST_LOOK // 2))).moves == ["e4", "e5"]
