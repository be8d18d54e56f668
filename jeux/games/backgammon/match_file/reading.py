"""Replays a match file through the rules."""

import re
from dataclasses import replace

from jeux.core.dice import Roll
from jeux.core.errors import BadFile, Error, IllegalMove
from jeux.core.history.annotation import Annotation
from jeux.core.language import _, ngettext
from jeux.core.match import LONGEST_GAME, Match
from jeux.core.player import Player
from jeux.core.record import BeyondLimits, too_long
from jeux.core.rules import PASS_TEXT
from jeux.games.backgammon.match_file import tags
from jeux.games.backgammon.match_file.results import is_jacoby, named_worth, shown_winner, written_points
from jeux.games.backgammon.match_file.rows import Cell, Columns, Verb, read_columns, read_players
from jeux.games.backgammon.match_file.splitting import GameText, MatchText
from jeux.games.backgammon.model.play_text import ILLEGAL, parse_legs
from jeux.games.backgammon.model.resignation import Resignation
from jeux.games.backgammon.model.state import State, TurnPhase, Win
from jeux.games.backgammon.rules import LONGEST_MATCH, PASS, Cube, Move

CUBE_MOVES = {Verb.DOUBLE: Cube.DOUBLE, Verb.TAKE: Cube.TAKE, Verb.DROP: Cube.DROP}
NO_PLAY = re.compile(r"\(?(?:can(?:not|['’]?t)\s+move|no\s+(?:move|play)|\?+|-+|0/0)?\)?\.?", re.IGNORECASE)
SPELLINGS = {r"(?<=[\w*])-(?=\w)": "/", r"\bb/": "bar/", r"/(?:o|-\d)\b": "/off", r"\s+\(": "(", r"[!?]": ""}
STARTS = ((2, 1), (1, 2))  # by seat: an opening throw that it wins, where the file gives none
MOST_WARNINGS = 4
MOST_LINES = 5 * LONGEST_GAME  # comments and all: counting them is far quicker than reading them


def names(text: MatchText) -> tuple[str, ...]:
    """The columns say who is who. A tag may have the same name in full."""
    tagged = [text.tags.get(seat, "") for seat in tags.SEATS]
    shortened = [tags.column_name(name) or seat for name, seat in zip(tagged, tags.SEATS, strict=True)]
    return tuple(
        full if short == name else name
        for full, short, name in zip(tagged, shortened, _names(text.games[0]), strict=True)
    )


def read_match(text: MatchText) -> Match[State, Move]:
    reader = _MatchReader(text)
    try:
        return reader.read()
    except (_BadCell, Error) as error:
        raise BadFile(reader.about_fault(error)) from error


class _BadCell(Exception):
    """What a player is said to have done, and why that cannot be."""


class _MatchReader:
    match: Match[State, Move]

    def __init__(self, text: MatchText) -> None:
        self.text = text
        self.number = text.games[0].number  # of the game that is being read
        self.warnings: list[str] = []

    def about(self, cell: Cell, why: object) -> str:
        return _(
            "Game {game}, move {number} ({move}): {why}",
            game=self.number,
            number=cell.row,
            move=cell.text,
            why=why,
        )

    def about_fault(self, fault: _BadCell | Error) -> str:
        if isinstance(fault, _BadCell):
            return self.about(*fault.args)
        return _("Game {game}: {why}", game=self.number, why=fault)

    def read(self, **options: bool) -> Match[State, Move]:
        games = self._games()
        self.match = match = self._new_match(games, options)
        last_words = self._read_games(games)
        if not options and is_jacoby(match.state, games[0][1]):
            return _MatchReader(self.text).read(gammons=False)
        match.date, match.tags = None, tags.kept_tags(self.text.tags)
        shown, more = self.warnings[:MOST_WARNINGS], len(self.warnings) - MOST_WARNINGS
        if more > 0:
            shown.append(ngettext("There is {count} more fault.", "There are {count} more faults.", more))
        match.warning = "\n".join(shown + last_words)
        return match

    def _read_games(self, games: list[tuple[GameText, Columns]]) -> list[str]:
        """The moves before a fault are kept, if there are any. Gives the warnings that then say so."""
        try:
            for (game, columns), following in zip(games, [*self.text.games[1:], None], strict=False):
                self.number = game.number
                self._read_game(game, columns, following)
        except (_BadCell, Error) as fault:
            has_begun = any(not isinstance(step.move, Roll) for step in self.match.played)
            if isinstance(fault, BeyondLimits) or not has_begun:
                raise
            return [self.about_fault(fault), _("The match is read up to there, and the rest is left out.")]
        return []

    def _games(self) -> list[tuple[GameText, Columns]]:
        if sum(game.moves.count("\n") for game in self.text.games) > MOST_LINES:
            raise too_long()
        games, count = [], 0
        for game in self.text.games:
            self.number = game.number
            last_play = self.text.tags.get(f"{tags.LAST_PLAY} {game.number}", "")
            games.append((game, columns := read_columns(f"{game.moves}\n{last_play}")))
            count += len(columns.moves) + 1
            if count > LONGEST_GAME:
                raise too_long()
        self.number = self.text.games[0].number
        return games

    def _new_match(
        self, games: list[tuple[GameText, Columns]], options: dict[str, bool]
    ) -> Match[State, Move]:
        length, (first, columns) = self.text.length, games[0]
        if any(_is_thrown_afresh(columns.moves[0]) for _game, columns in games if columns.moves):
            options = options | {"opening_dice": False}
        has_double = any(cell.verb is Verb.DOUBLE for cell in columns.moves)
        rules, scores = tags.read_rules(self.text.tags, length, **options), _scores(first)
        is_crawford = min(scores) < max(scores) == length - 1 and not has_double
        start = State(scores=scores, match_to=length, is_crawford=is_crawford)
        position = rules.position_text(start) if any(scores) else None
        return Match(rules, position, players=[Player(name) for name in names(self.text)])

    def _read_game(self, game: GameText, columns: Columns, following: GameText | None) -> None:
        before = self.match.state.scores
        if self.match.outcome:
            if columns.moves:
                raise BadFile(_("The match was over before this game."))
            return
        if _names(game) != _names(self.text.games[0]) == _names(game)[::-1]:
            raise BadFile(_("The players have changed columns."))
        if _scores(game) != before:
            self._warn(_("The file's score is not the one that its games give."))
        for fault in columns.faults:
            self._warn(fault)
        for cell in columns.moves:
            try:
                self._read_move(cell, columns)
            except IllegalMove as error:
                raise _BadCell(cell, error) from error
        if columns.unreadable:
            raise BadFile(columns.unreadable)
        if self.match.state.scores == before:
            players = following and read_players(following.players)
            self._resign(columns, _scores(game), players[1] if players else None)
        else:
            self._check_result(columns, before)

    def _play(self, text: str) -> None:
        if self.match.cursor >= LONGEST_GAME:
            raise too_long()
        self.match.replay(text)

    def _warn(self, why: str) -> None:
        self.warnings.append(_("Game {game}: {why}", game=self.number, why=why))

    # The moves

    def _read_move(self, cell: Cell, columns: Columns) -> None:
        if cell.verb is Verb.BEAVER:
            raise IllegalMove(_("Beavers and raccoons are not played in this box."))
        if cell is columns.moves[0]:
            self._open(cell, _starter(columns))
        state = self.match.state
        if state.phase in (TurnPhase.OPENING, TurnPhase.OVER):
            raise IllegalMove(_("The game is over."))
        if cell.seat not in (None, state.to_act):
            raise IllegalMove(_("It is the other player's turn: a move is missing."))
        if cell.verb in CUBE_MOVES:
            self._play(CUBE_MOVES[cell.verb].value)
            return
        if state.phase is not TurnPhase.PLAY:
            self._play(Roll(faces=_faces(cell), is_typed=True).text)
        self._play_checkers(cell, is_last=cell is columns.moves[-1])

    def _open(self, first: Cell, starter: int) -> None:
        """Seat 0's die comes first, and the starter's is the higher."""
        faces: tuple[int, ...] = STARTS[starter]
        if self.match.rules.options["opening_dice"]:
            faces = tuple(sorted(_faces(first), reverse=starter == 0))
        self._play(Roll(faces=faces, is_typed=True).text)

    def _play_checkers(self, cell: Cell, is_last: bool) -> None:
        """An illegal play stands, as it does at a table where nobody objects."""
        match, text = self.match, _play_text(cell.tail)
        if text == PASS_TEXT:
            only, *others = match.rules.legal_moves(match.state)
            if is_last and only != PASS:
                return  # the game stopped with these dice on the table
            if not others:  # some programs leave a forced play out
                text = match.rules.move_text(match.state, only)
        elif text.lower().startswith(ILLEGAL):
            raise IllegalMove(_("This play is illegal, and the file does not say how the checkers moved."))
        try:
            self._play(text)
        except IllegalMove as error:
            if text != PASS_TEXT:
                parse_legs(text)  # what cannot even be read is no illegal play
            self._play(f"{ILLEGAL} {text}")
            self.warnings.append(self.about(cell, _("This play is illegal, and is kept as it was made.")))
            comment = _("An illegal play: {why}", why=error)
            match.tree[match.node] = replace(match.tree[match.node], annotation=Annotation(comment))

    # The result

    def _check_result(self, columns: Columns, before: tuple[int, int]) -> None:
        """Some programs count no points beyond the length of the match."""
        state = self.match.state
        end, written = state.last_game, written_points(columns)
        if end and written not in (None, end.points):
            is_capped = (
                0 < state.match_to <= min(before[end.winner] + (written or 0), state.scores[end.winner])
            )
            if not is_capped:
                self._warn(_("The file's score is not the one that its games give."))

    def _resign(self, columns: Columns, before: tuple[int, int], after: tuple[int, int] | None) -> None:
        """Most programs write no resignation: the moves just stop, and somebody wins."""
        gains = [now - then for now, then in zip(after or before, before, strict=True)]
        if not columns.results and max(gains) <= 0:
            if after:
                raise BadFile(_("It stops before its end, and has no result."))
            return
        state = self.match.state
        winner = gains.index(max(gains)) if max(gains) > 0 else self._winner(columns)
        points = written_points(columns) or max(*gains, 0) or state.stake * named_worth(columns)
        worth = next((worth for worth in Win if worth * state.stake == points), None)
        if worth is None and not 0 < state.match_to <= state.scores[winner] + points:
            raise BadFile(
                _("It cannot be worth {points} with the cube at {stake}.", points=points, stake=state.stake)
            )
        self._play(Resignation(worth, is_out_of_turn=winner == state.to_act).text)

    def _winner(self, columns: Columns) -> int:
        state = self.match.state
        if (shown := shown_winner(state, columns)) is not None:
            return shown
        winner = 1 - state.to_act  # players resign, and run out of time, on their own turn
        name = self.match.players[winner].name or _("Player {number}", number=winner + 1)
        self._warn(
            _(
                "Its columns do not show who won. It is taken to be {name}, as it was the other's turn.",
                name=name,
            )
        )
        return winner


def _names(game: GameText) -> tuple[str, str]:
    players = read_players(game.players)
    return players[0] if players else ("", "")


def _scores(game: GameText) -> tuple[int, int]:
    players = read_players(game.players)
    if players is None or max(players[1]) > LONGEST_MATCH:
        raise BadFile(_("Its line of names and scores cannot be read."))
    return players[1]


def _faces(roll: Cell) -> tuple[int, ...]:
    return tuple(int(digit) for digit in roll.head if digit.isdigit())


def _is_thrown_afresh(first: Cell) -> bool:
    """The two opening dice are never a double, and nobody doubles before them."""
    return first.verb is not Verb.ROLL or len(set(_faces(first))) == 1


def _starter(columns: Columns) -> int:
    """A first row with one move, and another row below it, has its move on the right."""
    first, *others = columns.moves
    if first.seat is None and others and others[0].row > first.row:
        return 1
    return columns.seat_of(first) or 0


def _play_text(written: str) -> str:
    if NO_PLAY.fullmatch(written):
        return PASS_TEXT
    for pattern, spelling in SPELLINGS.items():
        written = re.sub(pattern, spelling, written, flags=re.IGNORECASE)
    return written
