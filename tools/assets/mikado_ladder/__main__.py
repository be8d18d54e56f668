"""Make the ladder of Mikado heaps, and write it to `assets/puzzles/`. Every run gives the same ladder."""

import argparse
import json
import sys
from collections.abc import Collection
from pathlib import Path

from jeux.core.system.files import write_whole
from jeux.games.mikado.puzzles.ladder import FORMAT, LADDER
from tools.assets.mikado_ladder.cache import DISK
from tools.assets.mikado_ladder.chapters import RECIPES, ChapterMaker, Entry
from tools.assets.mikado_ladder.check import check
from tools.assets.mikado_ladder.mouse import at_the_table
from tools.assets.mikado_ladder.sheet import draw_sheet


def read() -> list[Entry]:
    entries: list[Entry] = json.loads(LADDER.read_text(encoding="utf-8"))["puzzles"]
    return entries


def make(names: Collection[str]) -> None:
    """The file is written after each chapter, and keeps those that are not named."""
    DISK.open()
    shipped = read() if LADDER.exists() else []
    chapters = {name: [entry for entry in shipped if entry["chapter"] == name] for name in RECIPES}
    with at_the_table() as robot:
        for name in RECIPES:
            if name in names:
                chapters[name] = ChapterMaker(name, robot).make()
                figures = (
                    f"{len(entry['solution']):2}: {entry['difficulty']:5.2f}" for entry in chapters[name]
                )
                print(f"{name:7}", *figures, sep="  ", flush=True)
                puzzles = [entry for chapter in chapters.values() for entry in chapter]
                write_whole(LADDER, json.dumps({"format": FORMAT, "puzzles": puzzles}, indent=1) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chapters", nargs="*", help=f"any of: {', '.join(RECIPES)} (default: all)")
    parser.add_argument("--check", action="store_true", help="measure the file, and make nothing")
    parser.add_argument("--sheet", type=Path, metavar="PICTURE", help="draw its heaps, and make nothing")
    arguments = parser.parse_args()
    names = arguments.chapters or list(RECIPES)
    if unknown := [name for name in names if name not in RECIPES]:
        parser.error(f"no such chapter: {', '.join(unknown)}")
    if not (arguments.check or arguments.sheet):
        make(names)
        return
    entries = [entry for entry in read() if entry["chapter"] in names]
    if arguments.sheet:
        draw_sheet(entries, arguments.sheet)
    if arguments.check and not check(entries):
        sys.exit("A target is missed.")


if __name__ == "__main__":
    main()
