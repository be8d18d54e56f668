import json
from dataclasses import replace

import pytest

from jeux import catalog, formats
from jeux.core.errors import BadFile
from jeux.core.history.clock import ClockSetting
from jeux.core.match import Match


def lost_on_time(game, control):
    match = Match(catalog.rules(game)())
    match.time_control = control
    for seconds in (0.0, 12.5, 3.0):
        step = match.play(match.legal_moves()[0])
        match.tree[match.node] = replace(step, seconds=seconds)
    match.play("timeout")
    return match


def test_the_export_has_the_standard_tags_and_readings():
    text = formats.export_text(lost_on_time("chess", ClockSetting((180, 180), 2)), ".pgn")
    for written in ('[TimeControl "180+2"]', '[Termination "time forfeit"]', "{[%clk 0:02:49.5]}", "1-0"):
        assert written in text


@pytest.mark.parametrize("control", [ClockSetting((180, 180), 2), ClockSetting((60, 5400))])
@pytest.mark.parametrize(("game", "suffix"), [("chess", ".pgn"), ("checkers", ".pdn"), ("morris", ".jeux")])
def test_a_timed_game_is_read_back_whole(game, suffix, control):
    match = lost_on_time(game, control)
    text = formats.export_text(match, suffix)
    read = formats.read_pasted(text)[0]
    assert (read.time_control, read.outcome) == (control, match.outcome)
    assert [step.seconds for step in read.steps] == [0, 12.5, 3, None]
    assert sorted(formats.export_text(read, suffix).splitlines()) == sorted(text.splitlines())


@pytest.mark.parametrize(
    ("control", "moves"),
    [
        ("40/7200:3600", "1. e4 {[%clk 1:59:00]} *"),
        ("0", "1. e4 {[%clk 0:00:00]} *"),
        ("60", "1. e4 {[%clk 0:00:59]} e5 *"),
        ("60", "1. e4 {[%clk 0:01:15]} *"),
    ],
)
def test_times_that_do_not_add_up_stay_comments(control, moves):
    match = formats.read_pasted(f'[TimeControl "{control}"]\n\n{moves}')[0]
    assert match.time_control is None
    assert f'[TimeControl "{control}"]' in (text := formats.export_text(match, ".pgn"))
    assert text.count("%clk") == 1


@pytest.mark.parametrize(
    "fault",
    [{"seconds": [60]}, {"seconds": [60, "1"]}, {"seconds": [0, 1]}, {"increment": -1}, {"spent": -1}],
)
def test_a_damaged_clock_is_refused(fault):
    record = json.loads(formats.export_text(lost_on_time("chess", ClockSetting((60, 60))), ".jeux"))
    record["clock"] |= fault
    with pytest.raises(BadFile, match="damaged"):
        formats.read_pasted(json.dumps(record))[0]
