"""Format 1's stars and Mikado records, as the sections and scores that hold them now."""

from collections.abc import Iterator
from typing import Any

from jeux.core.outcome import SoloScore
from jeux.core.record import UNDRAWABLE
from jeux.database.progress import BEST

LARGEST_VALUE = 1e9
# Format 1's name for each way of playing Mikado: its mode, then its tolerance.
MIKADO_TITLES = {
    "three_faults 3": "Three faults, gentle",
    "three_faults 1": "Three faults",
    "three_faults 0.3": "Three faults, strict",
    "clock 3": "Against the clock, gentle",
    "clock 1": "Against the clock",
    "clock 0.3": "Against the clock, strict",
}


def scores_in(game_id: str, entries: dict[str, Any]) -> Iterator[tuple[str, SoloScore]]:
    """Whatever makes sense, since the file may have been edited."""
    for section, table in entries.items():
        for key, value in table.items() if isinstance(table, dict) else ():
            is_number = type(value) in (int, float) and 0 <= value < LARGEST_VALUE
            if is_number and not UNDRAWABLE.search(section + key):
                yield (
                    _of_mikado(section, key, value)
                    if game_id == "mikado"
                    else (section, SoloScore(key, value))
                )


def _of_mikado(section: str, key: str, value: float) -> tuple[str, SoloScore]:
    """A code gave another heap in format 1, so its bests have sections apart from today's heaps."""
    if section == "heaps":
        key, _space, code = key.rpartition(" ")
        section = f"old heap {code}"
    elif section == "best":
        section = BEST
    is_time = key.startswith("clock")
    return section, SoloScore(MIKADO_TITLES.get(key, key), value, lowest_wins=is_time, is_time=is_time)
