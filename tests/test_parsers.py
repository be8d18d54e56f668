"""Whatever is done to a good text or file, it is either understood or refused with a `jeux.Error`."""

import json
import os
from functools import cache
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import jeux
from jeux import catalog, formats
from jeux.core.match import Match
from jeux.core.record import read_record, write_record
from tests.reading import annotations, lines, open_all
from tests.support import FIRST_GAMES

SAVES = Path(__file__).parent / "data" / "saves_format_2"

# Set $JEUX_EXAMPLES for a longer search, which is then a different one each time.
EXAMPLES = os.environ.get("JEUX_EXAMPLES")
searching = settings(
    max_examples=int(EXAMPLES or 25),
    derandomize=not EXAMPLES,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

TRAPS = [
    *'0123456789 -x:/,.;*+=|{}()[]"\\%$\n\0²١Kß\ud800',
    "99",
    "-1",
    "9" * 5000,
    "nan",
    "1e99",
    "--",
    "1-0",
]
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from([*TRAPS, *jeux.GAMES]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["move", "name", ""]), inner),
    max_leaves=3,
)
A_FEW_MOVES = 10
ANNOTATED = {
    "chess": '% Sent\n[Event "É"]\n[FEN "r3k3/1P6/8/8/8/8/8/R3K2R b KQq - 0 9"]\n\n'
    "9... Td8 {[%clk 0:01]} (9... -- $2 (9... Re7)) 10. 0-0! ; safe\nRd7 11. b8=D 1-0\n\n1. e4 -- 2. d4 *",
    "checkers": '[GameType "21"]\n[FEN "B:W30,23,14:BK9,1-2."]\n\n1. 9-27 {a} (1-5) 30x26 1-0\n\n1. 11-15',
}


@cache
def saved(game):
    """The game that is kept in format 2, or for a newer game a few random moves."""
    if game in FIRST_GAMES:
        return formats.read_matches(SAVES / f"{game}.jeux")[0]
    match, luck = Match(catalog.rules(game)(), seed=1), Random(1)
    while not match.outcome and match.cursor < A_FEW_MOVES:
        match.play(luck.choice(match.legal_moves()))
    return match


@st.composite
def mutated(draw, text):
    """The text with a few stretches replaced: by nothing, by a trap, or by another stretch of itself."""
    for _edit in range(draw(st.integers(1, 3))):
        start, elsewhere = (draw(st.integers(0, len(text))) for _place in range(2))
        own = text[elsewhere : elsewhere + draw(st.integers(0, 12))]
        new = draw(st.sampled_from(["", own[:1], own]) | st.sampled_from(TRAPS) | st.characters())
        text = text[:start] + new + text[start + draw(st.sampled_from([1, 0, 2, 12, len(text)])) :]
    return text


@st.composite
def altered(draw, value):
    """Some JSON with one of its parts changed or taken out."""
    if isinstance(value, str):
        return draw(mutated(value) | VALUES)
    if not isinstance(value, dict | list) or not value:
        return draw(VALUES)
    copy = value.copy()
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    if draw(st.integers(0, 4)) == 4:
        del copy[key]
    else:
        copy[key] = draw(altered(value[key]))
    return copy


def check_usable(match):
    """What was understood can be shown, played on and saved."""
    assert bool(match.legal_moves()) != bool(match.outcome)
    back = read_record(write_record(match).encode(errors="replace"), catalog.rules)
    assert back.rules.position_text(back.state) == match.rules.position_text(match.state)


@pytest.mark.parametrize("game", jeux.GAMES)
@searching
@given(data=st.data())
def test_position_texts(game, data):
    rules, step = saved(game).rules, data.draw(st.sampled_from(saved(game).steps))
    try:
        match = Match(rules, data.draw(mutated(rules.position_text(step.after))))
    except jeux.BadPosition:
        return
    check_usable(match)


@pytest.mark.parametrize("game", jeux.GAMES)
@searching
@given(data=st.data())
def test_move_texts(game, data):
    steps = saved(game).steps
    match = saved(game).at(data.draw(st.integers(0, len(steps) - 1)))
    cursor = match.cursor
    text = data.draw(st.sampled_from([steps[cursor], *steps])).text
    try:
        match.play(data.draw(mutated(text) | st.just(text)))
    except jeux.IllegalMove:
        assert (match.cursor, match.steps) == (cursor, steps)
    else:
        check_usable(match)


@pytest.mark.parametrize("game", jeux.GAMES)
@searching
@given(data=st.data())
def test_our_own_files(game, data):
    text = write_record(saved(game))
    changed = data.draw(altered(json.loads(text)).map(json.dumps) | mutated(text))
    for match in open_all(formats.read_pasted, changed):
        check_usable(match)


@pytest.mark.parametrize("game", ANNOTATED)
@settings(searching, max_examples=3 * searching.max_examples)
@given(data=st.data())
def test_files_of_other_programs(tmp_path, game, data):
    suffix = catalog.game(game).suffix
    text = data.draw(st.sampled_from([ANNOTATED[game], formats.export_text(saved(game), suffix)]))
    encoding = data.draw(st.sampled_from(["utf-8", "latin-1", "utf-16"]))
    content = data.draw(mutated(text)).encode(encoding, "replace")
    path = tmp_path / f"game{suffix}"
    path.write_bytes(content + data.draw(st.binary(max_size=2)))
    for match in open_all(formats.read_matches, path):
        check_usable(match)
        back = formats.read_pasted(formats.export_text(match, suffix))[0]
        assert (back.state, lines(back), annotations(back)) == (match.state, lines(match), annotations(match))


@pytest.mark.parametrize("game", ANNOTATED)
def test_the_samples_are_good_until_they_are_mutated(game):
    assert len(open_all(formats.read_pasted, ANNOTATED[game])) == 2
