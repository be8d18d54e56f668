"""The list of saved matches, paged: every id at once, and each summary when it is about to be seen."""

from functools import partial
from sqlite3 import Connection

from jeux.app.store.store import Store
from jeux.database import matches
from jeux.database.summary import Summary

PAGE = 40  # rows fetched on each side of the one that is wanted
LOOK_AHEAD = PAGE // 2


class Listing:
    """Those in progress come first, then the latest."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.is_loaded = False
        self.ids: list[str] = []
        self._summaries: dict[str, Summary] = {}
        self._is_fetching = False
        store.ask(_ids_and_first_page, self._take_ids)

    def summary(self, index: int) -> Summary | None:
        """None until it has been fetched."""
        if not self._is_fetching and self._missing(index, LOOK_AHEAD):
            self._is_fetching, wanted = True, self._missing(index, PAGE)
            self._store.ask(partial(matches.summaries, match_ids=wanted), partial(self._take_page, wanted))
        return self._summaries.get(self.ids[index])

    def fetched(self) -> list[Summary]:
        return [self._summaries[match_id] for match_id in self.ids if match_id in self._summaries]

    def remove(self, match_id: str) -> None:
        if match_id in self.ids:
            self.ids.remove(match_id)

    def _missing(self, index: int, reach: int) -> list[str]:
        near = self.ids[max(0, index - reach) : index + reach]
        return [match_id for match_id in near if match_id not in self._summaries]

    def _take_ids(self, answer: tuple[list[str], list[Summary]]) -> None:
        self.ids, summaries = answer
        self.is_loaded = True
        self._take_page([], summaries)

    def _take_page(self, wanted: list[str], summaries: list[Summary]) -> None:
        self._is_fetching = False
        self._summaries.update((summary.id, summary) for summary in summaries)
        for match_id in wanted:
            if match_id not in self._summaries:  # another window has deleted it
                self.remove(match_id)


def _ids_and_first_page(db: Connection) -> tuple[list[str], list[Summary]]:
    ids = matches.ids(db)
    return ids, matches.summaries(db, ids[:PAGE])
