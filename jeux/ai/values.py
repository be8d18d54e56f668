"""A position's value in words, for the player whose move it is. Each game has its own unit."""

from jeux.ai.search_board import WON
from jeux.core.language import _, ngettext

MOST_PERCENT = 99  # an estimate is never a certainty


def in_chances(share: float) -> str:
    percent = min(max(round(100 * share), 100 - MOST_PERCENT), MOST_PERCENT)
    return _("Your chances: about {percent}%.", percent=percent)


def as_result(value: int) -> str:
    """For a position that has been searched to the end of the game."""
    if not value:
        return _("If nobody makes a mistake, it is a draw.")
    return _("You can force a win.") if value > 0 else _("Your opponent can force a win.")


def in_moves_to_mate(value: int) -> str:
    """For a sure win or loss, whose value counts the plies that follow the player's own move."""
    plies = WON - abs(value)
    if value > 0:
        return ngettext("You can mate in {count} move.", "You can mate in {count} moves.", plies // 2 + 1)
    return ngettext(
        "Your opponent can mate in {count} move.", "Your opponent can mate in {count} moves.", plies // 2
    )


def in_pawns(centipawns: int) -> str:
    whole, tenths = divmod(round(abs(centipawns) / 10), 10)
    if not whole and not tenths:
        return _("The game is even.")
    # The count is the whole part, since French keeps the singular below two.
    if centipawns > 0:
        return ngettext(
            "Your lead is worth {count}.{tenths} pawns.",
            "Your lead is worth {count}.{tenths} pawns.",
            whole,
            tenths=tenths,
        )
    return ngettext(
        "Your opponent's lead is worth {count}.{tenths} pawns.",
        "Your opponent's lead is worth {count}.{tenths} pawns.",
        whole,
        tenths=tenths,
    )


def in_stones(stones: int) -> str:
    if not stones:
        return _("The game is even.")
    if stones > 0:
        return ngettext(
            "You should end about {count} stone ahead.", "You should end about {count} stones ahead.", stones
        )
    return ngettext(
        "You should end about {count} stone behind.", "You should end about {count} stones behind.", -stones
    )
