"""Paint the boards, racks and trays into assets/boards/. Run it after any change to how they look."""

import argparse
import importlib
import pkgutil

import jeux
from jeux.app.selftest.robot import unseen_surface
from jeux.ui.gfx.boards import BOARDS, FOLDER, LEVELS, BoardArt
from tools.assets.covers import save

QUALITY = 92  # less would smooth the pores of the wood away


def every_board() -> list[BoardArt]:
    for module in pkgutil.walk_packages(jeux.__path__, "jeux."):
        if module.name.startswith(("jeux.games", "jeux.ui")) and "bgsage" not in module.name:
            importlib.import_module(module.name)
    return BOARDS


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    unseen_surface()
    FOLDER.mkdir(exist_ok=True)
    for path in FOLDER.iterdir():
        path.unlink()
    for board in every_board():
        for level in LEVELS:
            save(board.paint(level), board.path(level), QUALITY)


if __name__ == "__main__":
    main()
