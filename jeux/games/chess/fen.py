"""A position as people paste it: FEN, EPD, or the address of an analysis board."""

import re
from urllib.parse import unquote_plus

import chess

from jeux.core.errors import BadPosition, unreadable_position
from jeux.core.language import _

ADDRESS = re.compile(r"(?:https?://)?(?:[\w-]+\.)+[a-z]{2,}/.*")
RANK = "[1-8pnbrqkPNBRQK]{1,8}"
FEN_IN_ADDRESS = re.compile(
    rf"(?:[?&]fen=|/(?:analysis|editor)/(?:\w+/)??)(?P<fen>{RANK}(?:/|%2[Ff])[^?&#]+)"
)
VARIANT_IN_ADDRESS = re.compile(rf"(?:[?&]variant=|/(?:analysis|editor)/(?!{RANK}[/%]))(\w{{1,30}})")
PLAIN_VARIANTS = ("standard", "fromposition")
WRAPPING = re.compile(r"""^\[?(?:position )?(?:FEN ?:? ?)?["“'`<]{0,3}|["”'`>]{0,3}\]?$""", re.IGNORECASE)
FEN = re.compile(
    r"""
    (?P<fields> [1-8/pnbrqkPNBRQK]+
        (?: [ ][wb] (?: [ ](?P<rights>-|[KQkqA-Ha-h]{1,4}) (?: [ ](?:-|[a-h][1-8]) )? )? )? )
    (?: [ ](?P<hmvc>[0-9]{1,9}|-) (?: [ ](?P<fmvn>[0-9]{1,9}|-) )? )? (?: [ ]?; )?
    (?P<operations>
        (?: [ ]?[A-Za-z]\w*+ (?: [ ](?:"[^"]*"|[^;"/])*+ )? ; )*+
        # Without its semicolon, only a well-known opcode tells EPD from moves or prose.
        (?: [ ]?(?:[abdps]m|ac[dns]|ce|id|pv|hmvc|fmvn|[cD][0-9]{1,2}) [ ](?:"[^"]*"?|[^;"/])++ )?
    )
    """,
    re.VERBOSE,
)
QUOTED = re.compile('"[^"]*"?')


def read_board(text: str) -> chess.Board:
    """Programs often leave in rights that the pieces cannot have: those are dropped. Raises BadPosition."""
    found = FEN.fullmatch(_bare(text))
    if not found or (found["operations"] and found["fields"].count(" ") < 3):
        raise unreadable_position(chess.STARTING_FEN)
    rights = found["rights"] or "-"
    fields = found["fields"].replace(f" {rights}", f" {''.join(sorted(rights))}")  # White's come first
    try:
        board = chess.Board(fields)
    except ValueError as error:
        raise unreadable_position(chess.STARTING_FEN) from error
    if is_chess960(fields):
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
    text = WRAPPING.sub("", " ".join(text.split())).replace("–", "-")
    return " ".join(_fen_in(text).split()) if ADDRESS.fullmatch(text) else text


def _fen_in(address: str) -> str:
    """Raises BadPosition."""
    found = FEN_IN_ADDRESS.search(address)
    if not found:
        raise BadPosition(
            _("This address holds no position, and Jeux does not go online. Paste the game's PGN.")
        )
    for variant in VARIANT_IN_ADDRESS.findall(address):
        if variant.lower() not in PLAIN_VARIANTS:
            name = _("the variant “{name}”", name=variant)
            raise BadPosition(_("This is a game of {name}, which is not in the box.", name=name))
    return unquote_plus(found["fen"]).replace("_", " ")


def _counter(found: re.Match[str], name: str) -> int:
    """FEN gives it by its place, and EPD by its name."""
    named = re.search(rf"(?:^|;) ?{name} ([0-9]{{1,9}})\b", QUOTED.sub("", found["operations"]))
    written = named[1] if named else found[name] or "-"
    return 0 if written == "-" else int(written)
