import re
import subprocess
import sys
from pathlib import Path

import pygame as pg
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jeux.ui.gfx import typography
from jeux.ui.gfx.fallback import bidi, system_fonts
from jeux.ui.gfx.typography import Face, caret_offset, fitted, rendered, width_of, wrapped
from tools import ROOT

SIZE, BLACK = 40, (0, 0, 0)
UNASSIGNED = "\u0378"
FAMILY = "👨\u200d👩\u200d👧"


@pytest.fixture(autouse=True)
def _fonts():
    pg.font.init()


def needs(text):
    own = Face.SANS.value
    if any(system_fonts.font_for(letter, own, False) == own for letter in typography.graphemes(text)):
        pytest.skip("the system has no font for this script")


def pixels(text, face=Face.SANS):
    return pg.image.tobytes(rendered(text, face, SIZE, BLACK), "RGBA")


def width(text):
    return width_of(text, Face.SANS, SIZE)


@pytest.fixture
def only_fonts_in(monkeypatch):
    def forget():
        for cached in (system_fonts._installed, system_fonts._ranked, system_fonts.font_for):
            cached.cache_clear()
        system_fonts._serving.clear()
        system_fonts._misses.clear()

    forget()
    yield lambda folder: monkeypatch.setattr(system_fonts, "folders", lambda: [folder])
    forget()


@pytest.mark.parametrize("damaged", [b"", b"not a font", Path(Face.SANS.value).read_bytes()[:300]], ids=len)
def test_a_damaged_font_is_passed_over_for_one_that_has_the_letter(only_fonts_in, tmp_path, damaged):
    (tmp_path / "arial.ttf").write_bytes(damaged)
    (tmp_path / "other.ttf").write_bytes(Path(Face.SANS.value).read_bytes())
    only_fonts_in(tmp_path)
    own = Face.SERIF_ITALIC.value
    assert [system_fonts.font_for(letter, own, False) for letter in "é→中"] == [
        own,
        str(tmp_path / "other.ttf"),
        own,
    ]
    system_fonts._face.cache_clear()  # Windows removes no file that is open


@pytest.mark.parametrize("face", Face)
def test_our_faces_have_all_that_is_left_to_them(face):
    common = [chr(code) for code in range(0x3000) if not typography.UNCOMMON.match(chr(code))]
    assert "é" in common
    assert [each for each in common if each.isprintable() and not system_fonts.draws(face.value, each)] == []


def test_the_system_is_asked_only_for_what_a_face_lacks():
    assert not typography._is_mixed("Łukasz Дмитрий →", Face.SANS)
    assert typography._is_mixed("→", Face.SERIF_ITALIC)


@pytest.mark.parametrize("letter", ["م", "ש", "क", "ก", "中", "あ", "한", "😀"])
def test_a_letter_is_no_box(letter):
    needs(letter)
    assert pixels(letter) != pixels(UNASSIGNED)
    assert rendered(letter, Face.SANS, SIZE, BLACK).get_bounding_rect().height > SIZE / 3
    assert width(letter) < 1.5 * SIZE


def test_arabic_letters_join():
    needs("سس")
    assert width("سسس") < 0.95 * 3 * width("س")


@pytest.mark.parametrize("other", ["محمد", "中", "น้ำ", "😀"])
def test_latin_letters_stay_on_their_baseline(other):
    needs(other)

    def foot(text):
        image = rendered(text, Face.SANS, SIZE, BLACK)
        return image.subsurface(0, 0, width("H"), image.height).get_bounding_rect().bottom - image.height / 2

    assert foot(f"H {other}") == foot("H")


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("אב גד, à vous", "דג בא, à vous"),
        ("à אב 12 de", "à 12 בא de"),
        ("אב Nf3 גד!", "!דג Nf3 בא"),
        ("אב 1.5% גד", "דג 1.5% בא"),
        ("אב (3) de", ")3( בא de"),  # HarfBuzz mirrors the brackets
        ("אב (de)", "בא (de)"),
        ("اب 12", "12 با"),
        ("", ""),
    ],
)
def test_a_line_is_put_in_visual_order(typed, seen):
    assert "".join(typed[index] for index in bidi.visual_order(bidi.levels(typed))) == seen


def test_the_caret_goes_leftwards_through_hebrew():
    offsets = [caret_offset("אבג", index, Face.SANS, SIZE) for index in range(4)]
    assert (offsets[0], offsets[-1]) == (width("אבג"), 0)
    assert offsets == sorted(set(offsets), reverse=True)


def test_an_emoji_is_never_cut_in_two():
    _size, shown = fitted(FAMILY * 20, Face.SANS, SIZE, 400)
    assert shown.endswith(FAMILY + "…")
    assert not shown.replace(FAMILY, "").removesuffix("…")


@pytest.mark.parametrize("repeats", [3, 100])
def test_chinese_wraps_with_no_space_and_loses_nothing(repeats):
    comment = "这步棋很好。" * repeats
    lines = wrapped(comment, Face.SANS, SIZE, 200)
    assert "".join(lines) == comment
    assert max(map(width, lines)) <= 200


@settings(max_examples=60, deadline=None)
@given(
    st.text(
        st.sampled_from("a1 (].,%\0\n\ud800\u0301\u200d\u202e\u2067\u2028\ufe0f\u0378١مשि中😀🇫"), max_size=12
    )
)
def test_any_text_is_drawn_as_wide_as_it_measures(text):
    assert rendered(text, Face.SANS, SIZE, BLACK).width == width(text)
    assert all(caret_offset(text, index, Face.SANS, SIZE) >= 0 for index in range(len(text) + 1))
    assert "".join(wrapped(text, Face.SANS, SIZE, 60)).replace(" ", "") == re.sub("[ \n]", "", text)


def test_latin_text_loads_none_of_this():
    script = (
        "import sys, pygame; from jeux.ui.gfx.typography import *; pygame.font.init();"
        "rendered(fitted('« Chloé — cœur »' * 9, Face.SANS, 20, 99)[1], Face.SANS, 20, (0, 0, 0));"
        "print([name for name in sys.modules if 'wcwidth' in name or 'gfx.fallback' in name])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).split()[-1] == b"[]"
