"""Files saved by other people and programs. They are not ours to ship: $JEUX_RECORDS names their folder."""

import csv
import os
from pathlib import Path

import pytest

import jeux
from jeux import formats
from tests.reading import annotations, lines, open_all, there_and_back

FOLDER = os.environ.get("JEUX_RECORDS")

pytestmark = pytest.mark.skipif(not FOLDER, reason="JEUX_RECORDS is not set")


def expected(declined):
    table = Path(FOLDER, "expected.tsv").read_text(encoding="utf-8").splitlines() if FOLDER else []
    rows = csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE)
    return [pytest.param(row, id=row["file"]) for row in rows if (row["games"] == "decline") == declined]


@pytest.mark.parametrize("row", expected(declined=False))
def test_every_game_opens_whole(row):
    matches = list(jeux.read(Path(FOLDER, row["file"])))
    assert len(matches) == int(row["games"])
    assert len(matches[0].moves) == int(row["plies_first"])
    assert (matches[0].position, matches[-1].position) == (row["final_first"], row["final_last"])


@pytest.mark.parametrize("row", expected(declined=False))
def test_what_opens_survives_an_export(row):
    path = Path(FOLDER, row["file"])
    matches = open_all(formats.read_matches, path)
    assert matches
    for match in matches:
        for suffix in (path.suffix, ".jeux"):
            back = there_and_back(match, suffix)
            assert (lines(back), annotations(back)) == (lines(match), annotations(match))
            assert (back.comment, back.players) == (match.comment, match.players)


@pytest.mark.parametrize("row", expected(declined=True))
def test_other_games_are_declined_by_name(row):
    matches = jeux.read(Path(FOLDER, row["file"]))
    assert matches
    for number in range(len(matches)):
        with pytest.raises(jeux.BadFile, match=r"Chess960|crazyhouse|10×10"):
            matches[number]
