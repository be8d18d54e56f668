"""One try at a puzzle: the help that it has had, and the stars that it wins."""

from datetime import date

from jeux.core.language import _
from jeux.core.match import HELP_TAG, AnyMatch
from jeux.core.puzzles.progress import LADDER, help_section
from jeux.core.puzzles.stars import AID_WORDS, MOST_STARS, Aid
from jeux.ui.puzzles.book import AnyBook
from jeux.ui.puzzles.ladder_page import open_ladder


class PuzzleAttempt:
    """Help stays with the match, in a tag, and with the player for the rest of the day."""

    def __init__(self, book: AnyBook, match: AnyMatch, puzzle_id: str) -> None:
        self._book, self.match, self.puzzle_id = book, match, puzzle_id
        self.place = book.ladder.place_of(puzzle_id)
        self.has_finished_chapter = False  # by its last move

    @property
    def book(self) -> AnyBook:
        """The seat may have changed hands."""
        return self._book.of(self._book.services, self.match)

    @property
    def aid(self) -> Aid:
        """The most help that was taken. Undoing moves does not take it back."""
        return next(
            (aid for aid, word in AID_WORDS.items() if word == self.match.tags.get(HELP_TAG)), Aid.NONE
        )

    def recall_help(self) -> None:
        """Count what the player has seen of this puzzle in another match today."""
        self._note(self.book.progress().aid(self.puzzle_id, date.today()))

    def take(self, aid: Aid) -> None:
        self._note(aid)
        # The computer's seat has no name, and whoever watches it is the one who sat down.
        watcher = self.book if self.match.people else self._book
        if aid > watcher.progress().aid(self.puzzle_id, date.today()):
            watcher.improve(help_section(date.today()), self.puzzle_id, aid)
        if self.match.line:
            watcher.services.save(self.match)

    def _note(self, aid: Aid) -> None:
        if aid > self.aid:
            self.match.tags[HELP_TAG] = AID_WORDS[aid]

    def award(self, stars: int, section: str = LADDER, title: str = "") -> None:
        """Keep the stars of a puzzle that has just been solved, under its id unless a title is given."""
        book, title = self.book, title or self.puzzle_id
        had = book.progress().stars(title, section)
        if stars > had:
            book.improve(section, title, stars)
        is_new_rung = section == LADDER and stars > had == 0
        chapter = self.place.chapter if self.place and is_new_rung else None
        self.has_finished_chapter = chapter is not None and book.progress().is_finished(chapter)

    def price_of_review(self) -> str | None:
        """None if there is nothing left to lose."""
        if self.aid >= Aid.CLUE or self.book.progress().stars(self.puzzle_id) == MOST_STARS:
            return None
        return _("Looking back may show the answer. This puzzle could then win you only one star today.")

    def heading(self) -> tuple[str, str] | None:
        """Its chapter and its place there, if it is on the ladder."""
        if self.place is None:
            return None
        chapter = self.place.chapter
        number = _("Puzzle {number} of {last}", number=self.place.index + 1, last=len(chapter.rungs))
        return _(chapter.title), number

    def climb(self) -> None:
        """On to the next rung, or to the ladder's page from its top. A finished chapter is left."""
        book, place = self.book, self.place
        last = place.chapter.rungs[-1].id if place and self.has_finished_chapter else self.puzzle_id
        if rung := book.ladder.rung_after(last):
            book.play_rung(rung)
        else:
            open_ladder(book)

    def solved_title(self) -> str:
        if self.aid is Aid.SOLUTION:
            return _("That's how it goes")
        return _("Chapter finished!") if self.has_finished_chapter else _("Solved!")

    def help_detail(self) -> str | None:
        """What help has cost, once it is solved."""
        if self.aid is Aid.SOLUTION:
            return _("Come back tomorrow to win its stars.")
        return _("With no help, another day, you can win all three stars.") if self.aid else None
