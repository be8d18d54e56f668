"""A position as people paste it: FEN, EPD, or the address of an analysis board."""

import re
from urllib.parse import unquote_plus

import chess

from jeux.core.errors import BadPosition, unreadable_position
from jeux.core.language import _

ADDRESS = re.compile(
    r"(?:https?://)?[\w.]+/(?:[\w/]*\?(?:[^&]*&)*?fen=|(?:analysis|editor)/(?:standard/|fromPosition/)?)"
    r"(?P<fen>[^?&#]+)\S*"
)
LABEL = re.compile(r"^FEN ?:? ?", re.IGNORECASE)
FEN = re.compile(
    r"""
    (?P<fields> [1-8/pnbrqkPNBRQK]+
        (?: [ ][wb] (?: [ ](?:-|[KQkqA-Ha-h]{1,4}) (?: [ ](?:-|[a-h][1-8]) )? )? )? )
    (?: [ ](?P<hmvc>[0-9]{1,9}|-) (?: [ ](?P<fmvn>[0-9]{1,9}|-) )? )? ;?
    (?P<operations> (?: [ ]?[A-Za-z]\w*+ (?: [ ](?:"[^"]*"|[^;"/])*+ )? ; )*+ (?: [ ][ab]m[ ]\S+ )? )
    """,
    re.VERBOSE,
)


def read_board(text: str) -> chess.Board:
    """Programs often leave in rights that the pieces cannot have: those are dropped. Raises BadPosition."""
    found = FEN.fullmatch(_bare(text))
    if not found or (found["operations"] and found["fields"].count(" ") < 3):
        raise unreadable_position(chess.STARTING_FEN)
    try:
        board = chess.Board(found["fields"])
    except ValueError as error:
        raise unreadable_position(chess.STARTING_FEN) from error
    if is_chess960(found["fields"]):
        raise BadPosition(_("These are Chess960's rights to castle, and that game is not in the box."))
    board.castling_rights = board.clean_castling_rights()
    if board.status() & chess.STATUS_INVALID_EP_SQUARE:
        board.ep_square = None
    board.halfmove_clock, board.fullmove_number = _counter(found, "hmvc"), max(1, _counter(found, "fmvn"))
    return board


def is_chess960(fen: str) -> bool:
    """Whether a player could castle in that game's way: from its start, or with a rook named by its file."""
    try:
        board = chess.Board(fen, chess960=True)
    except ValueError:
        return False
    pawns_are_home = board.pawns == chess.BB_RANK_2 | chess.BB_RANK_7
    names_a_file = re.search(" [wb] [KQkq]*[A-Ha-h]", fen) is not None
    return (pawns_are_home or names_a_file) and board.is_valid() and board.has_chess960_castling_rights()


def _bare(text: str) -> str:
    if address := ADDRESS.fullmatch(text):
        text = unquote_plus(address["fen"]).replace("_", " ")
    return LABEL.sub("", " ".join(text.split()))


def _counter(found: re.Match[str], name: str) -> int:
    """FEN gives it by its place, and EPD by its name."""
    named = re.search(rf"\b{name} ([0-9]{{1,9}})\b", found["operations"])
    written = named[1] if named else found[name] or "-"
    return 0 if written == "-" else int(written)
