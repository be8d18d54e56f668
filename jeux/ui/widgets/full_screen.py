"""The switch for full screen. Any screen may flip it, and the window follows it at its next frame."""

from jeux.core.language import _
from jeux.ui.widgets.buttons import Action

_is_on = False


def is_on() -> bool:
    return _is_on


def toggle() -> None:
    global _is_on
    _is_on = not _is_on


def action(is_labelled: bool = False) -> Action:
    """Leaving has a name of its own, so that a double click or a held Enter does not undo itself."""
    if _is_on:
        return Action("windowed", _("Leave full screen") if is_labelled else "", toggle, "shrink")
    return Action("full screen", _("Full screen") if is_labelled else "", toggle, "expand")
