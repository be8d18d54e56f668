from jeux.ui.scenes.picker import Picker

PATHS = {
    ("a", "b"): "short",
    ("a", "b", "d"): "by b",
    ("a", "c", "d"): "by c",
    ("a", "c", "e"): "far",
    ("f", "g", "h"): "either way",
    ("f", "h"): "either way",
}


def picked(*path, **how):
    picker = Picker(PATHS, **how)
    picker.path = path
    return picker


def test_each_place_narrows_what_may_follow():
    assert picked().following() == ["a", "f"]
    assert picked("a").following() == ["b", "c"]
    assert picked("a", "c", "e").following() == []


def test_a_path_may_be_a_move_and_still_go_on():
    assert (picked("a", "b").move, picked("a", "b").following()) == ("short", ["d"])
    assert picked("a", "c").move is None


def test_an_end_that_two_moves_share_is_offered_only_once_they_part():
    assert picked("a").ends() == {"b": ("a", "b"), "e": ("a", "c", "e")}
    assert picked("a", "b").ends() == {"d": ("a", "b", "d")}


def test_two_moves_with_the_same_effect_share_their_end():
    assert "d" in picked("a", effect=len).ends()


def test_a_move_is_reached_by_its_shortest_path():
    assert picked("f").ends() == {"h": ("f", "h")}
    assert picked().path_of("either way") == ("f", "h")
    assert picked().path_of("unknown") is None
