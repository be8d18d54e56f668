"""A contact sheet of the heaps as the game draws them, with a row for each chapter."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import pygame as pg

from jeux.ui.table.screen import BOARD
from tools.assets.mikado_ladder.chapters import Entry
from tools.assets.mikado_ladder.mouse import at_the_table, sit_at

WIDTH, HEIGHT = 400, 290


def draw_sheet(entries: Sequence[Entry], path: Path) -> None:
    counts = Counter(entry["chapter"] for entry in entries)
    places = [(column, row) for row, count in enumerate(counts.values()) for column in range(count)]
    sheet = pg.Surface((WIDTH * max(counts.values(), default=0), HEIGHT * len(counts)))
    with at_the_table() as robot:
        for entry, (column, row) in zip(entries, places, strict=True):
            sit_at(robot, entry["position"])
            robot.look()
            cloth = robot.stack.surface.subsurface(robot.control(BOARD).visible)
            sheet.blit(pg.transform.smoothscale(cloth, (WIDTH, HEIGHT)), (column * WIDTH, row * HEIGHT))
    pg.image.save(sheet, path)
