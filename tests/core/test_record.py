import json

import pytest

import jeux
from jeux import catalog
from jeux.core.match import LONGEST_GAME, Match
from jeux.core.player import Player
from jeux.core.record import FORMAT, MOST_QUOTES, read_record, write_record

RECORD = {
    "format": 1,
    "game": "shutthebox",
    "id": "0123456789abcdef",
    "tags": {"Event": "Noël"},
    "players": [{"name": "Zoé", "level": None, "colour": 1}, {"name": "", "level": 3, "colour": None}],
    "rules": "classic",
    "options": {"most_numbers": 2, "rounds": 3},
    "position": "12345689",
    "seed": 7,
    "cursor": 1,
    "moves": [{"move": "roll", "result": "6-4"}, "9+1"],
}


def opened(**changes):
    return read_record(json.dumps(RECORD | changes).encode(), catalog.rules)


def test_a_record_holds_the_whole_match():
    match = opened()
    assert (match.id, match.tags, match.seed) == ("0123456789abcdef", {"Event": "Noël"}, 7)
    assert match.players == (Player("Zoé", colour=1), Player(level=3))
    assert (match.rules.rule_set, match.rules.options) == ("classic", {"most_numbers": 2, "rounds": 3})
    assert match.rules.position_text(match.state) == "12345689 6-4"
    assert match.redo()
    assert match.rules.position_text(match.state) == "234568"


def test_format_1_is_written_again_as_format_2():
    added = {"format": 2, "date": None, "comment": "", "line": 0, "kept": 0, "side_lines": []}
    assert json.loads(write_record(opened())) == RECORD | added


def test_the_dice_to_come_are_kept():
    match = Match(catalog.rules("backgammon")())
    match.play("roll")
    assert read_record(write_record(match).encode(), catalog.rules).chance == match.chance


def test_an_option_that_the_file_lacks_has_the_value_of_its_rule_set():
    assert opened(options={}).rules.options == {"most_numbers": 9, "rounds": 1}


def test_what_cannot_be_drawn_is_dropped_from_names():
    match = opened(players=[{"name": "Zo\ud83dé\0"}], tags={"Event": "Noël 🎄\0"})
    assert (match.players[0].name, match.tags["Event"]) == ("Zoé", "Noël 🎄")


def test_a_slip_in_the_json_is_reported_with_its_line():
    with pytest.raises(jeux.BadFile, match="line 3"):
        read_record(b'{\n"format": 1,\n"game": chess\n}', catalog.rules)


def test_unknown_fields_are_passed_over():
    assert opened(weather="snow").cursor == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_again_by_an_editor(encoding):
    data = write_record(opened()).replace("\n", "\r\n").encode(encoding)
    assert read_record(data, catalog.rules).players[0].name == "Zoé"


@pytest.mark.parametrize("name", RECORD)
@pytest.mark.parametrize("value", [True, 1.5, [[]]])
def test_a_field_of_the_wrong_kind_is_refused(name, value):
    with pytest.raises(jeux.BadFile, match="damaged"):
        opened(**{name: value})


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"format": FORMAT + 1, "moves": None}, "newer version"),
        ({"format": 0}, "'format'"),
        ({"game": "go"}, "no game 'go'"),
        ({"tags": {"Event": 1}}, "'Event'"),
        ({"players": []}, "cannot be played by 0"),
        ({"players": [{"name": "", "level": 7}]}, "'level'"),
        ({"options": {"rounds": 0}}, "rounds"),
        ({"position": "11"}, "only once"),
        ({"cursor": 3}, "'cursor'"),
        ({"cursor": -1}, "'cursor'"),
        ({"moves": [{"move": "roll", "result": "7-1"}]}, "Move 1: "),
        ({"moves": [*RECORD["moves"], "9+1"]}, "Move 3: "),
        ({"moves": ["roll"] * (LONGEST_GAME + 1)}, "longer than"),
    ],
)
def test_what_cannot_be_is_refused_with_the_reason(changes, why):
    with pytest.raises(jeux.BadFile, match=why):
        opened(**changes)


def test_a_huge_game_is_refused_without_being_parsed():
    with pytest.raises(jeux.BadFile, match="longer than"):
        read_record(b'{"moves": [' + b'"roll",' * MOST_QUOTES, catalog.rules)


@pytest.mark.parametrize("data", [b"", b"\0" * 99, b"\xff\xfd", b"[]", b"null", b"9" * 5000], ids=len)
def test_what_is_no_record_is_refused(data):
    with pytest.raises(jeux.BadFile, match="damaged"):
        read_record(data, catalog.rules)


def test_brackets_without_end_are_refused():
    with pytest.raises(jeux.BadFile, match="damaged"):
        read_record(b"[" * 100_000, catalog.rules)


def test_a_record_cut_short_anywhere_is_refused():
    data = write_record(opened()).rstrip().encode()
    for length in range(len(data)):
        with pytest.raises(jeux.BadFile):
            read_record(data[:length], catalog.rules)


@pytest.mark.parametrize("players", [2, 3])
def test_a_game_is_drawn_before_it_is_too_long_to_be_opened_again(monkeypatch, players):
    for module in ("match", "record"):
        monkeypatch.setattr(f"jeux.core.{module}.LONGEST_GAME", 6)
    match = Match(catalog.rules("chinesecheckers")(players))
    while not match.outcome and match.cursor < 10:
        match.play(match.legal_moves()[0])
    assert (match.cursor, match.outcome.winners, len(match.outcome.scores)) == (6, (), players)
    assert read_record(write_record(match).encode(), catalog.rules).outcome == match.outcome
