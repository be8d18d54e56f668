import polib
import pytest

import jeux
from jeux.core import language
from jeux.core.language import N_, _, current_language, ngettext, pgettext, set_language, typeset

PEGS = "{count} peg", "{count} pegs"
HEADER = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: {rule}\n"
"""
FRENCH_RULE = "nplurals=2; plural=(n > 1);"
FRENCH = """
msgid "{name} wins!"
msgstr "{name} l'emporte !"

msgid "{count} peg"
msgid_plural "{count} pegs"
msgstr[0] "{count} pion"
msgstr[1] "{count} pions"

msgid "Draw"
msgstr "Partie nulle"

msgctxt "verb"
msgid "Draw"
msgstr "Tirer"
"""
CZECH_RULE = "nplurals=3; plural=(n == 1 ? 0 : n >= 2 && n <= 4 ? 1 : 2);"
CZECH = """
msgid "{count} peg"
msgid_plural "{count} pegs"
msgstr[0] "kolík"
msgstr[1] "kolíky"
msgstr[2] "kolíků"
"""


@pytest.fixture
def french():
    before = current_language()
    set_language("fr")
    yield
    set_language(before)


@pytest.fixture
def small_catalogue(french, monkeypatch, tmp_path):
    (tmp_path / "locale").mkdir()
    for name, rule, entries in (("fr", FRENCH_RULE, FRENCH), ("cs", CZECH_RULE, CZECH)):
        compiled = polib.pofile(HEADER.format(rule=rule) + entries).to_binary()
        (tmp_path / "locale" / f"{name}.mo").write_bytes(compiled)
    monkeypatch.setattr(language, "ASSETS", tmp_path)
    language._translations.cache_clear()
    yield
    language._translations.cache_clear()


def test_english_is_shown_as_it_is_written():
    assert _("{name}'s turn !", name="Zoé") == "Zoé's turn !"
    assert [ngettext(*PEGS, count) for count in range(3)] == ["0 pegs", "1 peg", "2 pegs"]


@pytest.mark.usefixtures("small_catalogue")
class TestInFrench:
    def test_the_text_is_typeset_but_not_what_fills_it(self):
        assert _("{name} wins!", name="{d'Arc} !") == "{d'Arc} ! l’emporte\u00a0!"

    def test_nought_is_singular(self):
        assert [ngettext(*PEGS, count) for count in range(3)] == ["0\xa0pion", "1\xa0pion", "2\xa0pions"]

    def test_a_context_chooses_among_meanings(self):
        assert (_("Draw"), pgettext("verb", "Draw")) == ("Partie nulle", "Tirer")

    def test_a_marked_text_waits_to_be_translated(self):
        assert N_("Draw") == "Draw"

    def test_an_unknown_text_stays_in_english(self):
        assert _("Unheard of, {name}", name="Zoé") == "Unheard of, Zoé"

    def test_an_unknown_plural_follows_the_english_rule(self):
        assert ngettext("hole", "holes", 0) == "holes"

    def test_an_empty_text_stays_empty(self):
        assert _("") == ""


@pytest.mark.usefixtures("small_catalogue")
def test_a_catalogue_brings_its_own_plural_rule():
    set_language("cs")
    assert [ngettext(*PEGS, count) for count in (0, 1, 2, 5)] == ["kolíků", "kolík", "kolíky", "kolíků"]


def test_french_punctuation_stays_with_its_word():
    assert typeset("« Oui ? Non ! » : 5 % ; fin").split(" ") == [
        "«\u00a0Oui\u00a0?",
        "Non\u00a0!\u00a0»\u00a0:",
        "5\u00a0%\u00a0;",
        "fin",
    ]


@pytest.mark.usefixtures("french")
def test_errors_speak_the_language_of_the_moment():
    with pytest.raises(jeux.BadOption, match="Il n’y a pas de jeu 'go'"):
        jeux.start("go")
