"""The way into the editor, from a game's set-up card and from its table's menu."""

from dataclasses import dataclass, replace
from functools import partial

from jeux.core.language import _
from jeux.core.match import AnyMatch
from jeux.ui.editor.kit import AnyEditorKit
from jeux.ui.editor.page import EditorPage
from jeux.ui.scenes.description import GameDescription
from jeux.ui.services import AppServices
from jeux.ui.widgets.buttons import Action

EDITOR = "editor"  # the name of its button


@dataclass(frozen=True)
class EditorOpener:
    """Serves as a description's `other_modes`."""

    description: GameDescription
    kit: type[AnyEditorKit]

    def __call__(self, services: AppServices, match: AnyMatch) -> list[Action]:
        return [Action(EDITOR, _("Set up a position"), partial(self._open, services, match), "edit")]

    def _open(self, services: AppServices, match: AnyMatch) -> None:
        services.stack.open(EditorPage(services, self.kit(self.description, match)))


def with_editor(description: GameDescription, kit: type[AnyEditorKit]) -> GameDescription:
    """The description of a game whose pieces can be set up by hand."""
    return replace(description, other_modes=EditorOpener(description, kit))


def editor_actions(description: GameDescription, services: AppServices, match: AnyMatch) -> list[Action]:
    """The button that opens the editor on a match's position, in a game that has one."""
    opener = description.other_modes
    return opener(services, match) if isinstance(opener, EditorOpener) else []
