"""The French catalogues are whole, and agree with the source and with each other."""

import re
from collections import defaultdict
from functools import cache
from string import Formatter

import polib
import pytest

from tools.assets import translations

NAMES = sorted({*translations.sources(), *(path.stem for path in translations.FRENCH.glob("*.po"))})

# As the catalogues are typed: `typeset` then curls the apostrophes and ties the spaces.
SLIPS = {
    "no space before a double sign": r"[^\s!?](?:[!?;]|:(?!\S))",
    "no space inside a guillemet": r"«\S|\S»",
    "no space before a per cent sign": r"\S%(?![A-Za-z])",
    "a space before a comma or a full stop": r"\s[,.](?:\s|$)",
    "English quotes": r'["“”]',
    "three dots for an ellipsis": r"\.\.\.",
    "a hyphen that the fonts lack": "\u2011",
    "oe for œ": r"(?i)\b(?:c|n|s|v|man)oeu|\boe[iu]",
}


@cache
def entries(name):
    path = translations.FRENCH / f"{name}.po"
    return list(polib.pofile(str(path), encoding="utf-8")) if path.exists() else []


@cache
def in_source(name):
    """The context, the singular and the plural of each text."""
    found = translations.merged(name) if name in translations.sources() else []
    ids = ((message.context, message.id) for message in found if message.id)
    return {(context, text, "") if isinstance(text, str) else (context, *text) for context, text in ids}


def key(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def forms(entry):
    return tuple(entry.msgstr_plural.values()) or (entry.msgstr,)


def fields(text):
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}


@pytest.mark.parametrize("name", NAMES)
class TestCatalogue:
    def test_every_text_has_its_french(self, name):
        assert in_source(name) - {key(entry) for entry in entries(name) if entry.translated()} == set()

    def test_no_entry_is_stale(self, name):
        assert {key(entry) for entry in entries(name)} - in_source(name) == set()

    def test_the_fields_are_the_same(self, name):
        """But a singular may spell its number out in one language and not in the other."""
        for entry in filter(polib.POEntry.translated, entries(name)):
            *singular, usual = map(fields, forms(entry))
            assert usual == fields(entry.msgid_plural or entry.msgid), entry.msgid
            for one in singular:
                assert fields(entry.msgid) - fields("{count}") <= one <= usual | fields(entry.msgid), (
                    entry.msgid
                )

    def test_plurals_are_real(self, name):
        for entry in filter(polib.POEntry.translated, entries(name)):
            assert len(forms(entry)) == (2 if entry.msgid_plural else 1), entry.msgid
            assert not re.search(r"\w\((?:s|x|e|es)\)", " ".join((entry.msgid, *forms(entry)))), entry.msgid
            if entry.msgid_plural:
                assert len(set(forms(entry))) == 2 or is_invariable(forms(entry)[0]), entry.msgid

    def test_the_typography_is_french(self, name):
        texts = [re.sub(r"\{[^{}]*\}", "X", form) for entry in entries(name) for form in forms(entry)]
        assert [(why, text) for text in texts for why, slip in SLIPS.items() if re.search(slip, text)] == []


def is_invariable(text):
    """As in « 1 fois » and « 2 fois »."""
    return re.search(r"\{count\} \w+[sxz]\b", text)


def test_an_english_text_has_one_french():
    """The catalogues are read as one, so a second meaning needs `pgettext`."""
    french = defaultdict(set)
    for name in NAMES:
        for entry in filter(polib.POEntry.translated, entries(name)):
            french[entry.msgctxt, entry.msgid].add(forms(entry))
    assert french
    assert {english: found for english, found in french.items() if len(found) > 1} == {}


def test_the_compiled_catalogue_is_up_to_date():
    assert translations.COMPILED.read_bytes() == translations.compiled()
