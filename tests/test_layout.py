"""The source stays easy to find one's way in."""

import ast
from collections import Counter

from tools import ROOT

SOURCES = [path for folder in ("jeux", "tools") for path in (ROOT / folder).rglob("*.py")]
MOST_MODULES = 16
# Each game has its own state and move, and the public Match wraps the core's.
RELATED = {"State", "Move", "Match"}


def test_no_folder_is_crowded():
    modules = Counter(path.parent for path in (*SOURCES, *(ROOT / "tests").rglob("*.py")))
    assert [folder for folder, count in modules.items() if count > MOST_MODULES] == []


def test_no_two_unrelated_classes_share_a_name():
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in SOURCES)
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert {name for name, count in names.items() if count > 1} == RELATED
