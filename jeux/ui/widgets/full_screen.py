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
    label, icon = (_("Leave full screen"), "shrink") if _is_on else (_("Full screen"), "expand")
    return Action("full screen", label if is_labelled else "", toggle, icon)
