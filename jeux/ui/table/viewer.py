"""Which position of a match the table shows, and what the computer says of it: looking back, and hints."""

from jeux.ai.bot import AnyBot
from jeux.core.errors import IllegalMove
from jeux.core.history.tree import ROOT, Node
from jeux.core.language import _
from jeux.core.match import AnyMatch
from jeux.ui.scenes.host import SceneHost
from jeux.ui.scenes.panel_content import PanelMaker
from jeux.ui.scenes.scene import AnyScene
from jeux.ui.services import AppServices
from jeux.ui.table import side_lines
from jeux.ui.table.adviser import Adviser
from jeux.ui.table.review import Review
from jeux.ui.widgets.buttons import Action
from jeux.ui.widgets.card import ConfirmDialog


class MatchViewer(SceneHost):
    """It never moves the match's cursor. The `MatchController` adds the play."""

    def __init__(
        self,
        services: AppServices,
        match: AnyMatch,
        scene: type[AnyScene],
        content: PanelMaker,
        bot: type[AnyBot],
    ) -> None:
        super().__init__(services)
        self.match, self.bot = match, bot
        self.viewing: int | None = None  # the cursor that is being looked back at
        self.review: Review | None = None
        self.scene = scene(self, match)
        self.content = content(self.scene)
        self.adviser = Adviser(self.scene, bot)

    @property
    def shown(self) -> AnyMatch:
        """The match, or while looking back a copy of it that stands at the move shown."""
        return self.match if self.viewing is None else self.scene.match

    def forget_position(self) -> None:
        """Throw away all that was thought or said about the position, late answers included."""
        self.adviser.forget()
        self.refusal = ""

    # Looking back

    @property
    def can_look_back(self) -> bool:
        return self.content.allows_help or self.match.outcome is not None

    def look_at(self, cursor: int | None) -> None:
        """Show an earlier position and leave the match as it is. None returns to the game."""
        if cursor is not None and not self.can_look_back:
            return
        self.forget_position()
        self.viewing = None if cursor is None else max(0, min(cursor, self.match.cursor))
        self.scene.show(self.match if self.viewing is None else self.match.at(self.viewing))
        if self.review and self.viewing is None:
            self.review.drop()
            self.review = None
        self._point_out_better()

    def look_at_move(self, node: Node) -> None:
        """Show the position after any move of the tree."""
        if self.was_played(node):
            self.look_at(self.match.tree.ply(node))
        elif self.can_look_back:
            self.forget_position()
            shown = self.match.at(0)
            shown.follow(node)
            self.viewing = shown.cursor
            self.scene.show(shown)

    def was_played(self, node: Node) -> bool:
        """Whether a move is on the way to the match's position."""
        ply = self.match.tree.ply(node)
        return node == ROOT or (ply <= self.match.cursor and self.match.line[ply - 1] == node)

    @property
    def is_aside(self) -> bool:
        """Whether the position that is shown is in another line than the one being played."""
        return not self.was_played(self.shown.node)

    # The review

    @property
    def can_review(self) -> bool:
        """Whether a review could be started from the position that is looked back at."""
        is_looking_back = self.viewing is not None and self.match.cursor > 0
        return is_looking_back and self.review is None and self.content.has_free_advice

    def look_back(self) -> None:
        """Go over the game from its start, with the computer's opinion."""
        if price := self.content.price_of_review():
            agree = Action("confirm", _("Look back"), self._start_review, "chart", is_main=True)
            self.services.stack.open(ConfirmDialog(self.services.stack, _("A little help?"), price, agree))
        else:
            self._start_review()

    def _start_review(self) -> None:
        engine = self.services.stack.preferences.engine
        self.review = self.review or Review(self.services.worker, self.bot, self.match, engine)
        self.scene.reviewed(shows_better_move=False)
        self.look_at(0)

    def follow_review(self) -> bool:
        """When the analysis ends, jump to the first turning point, unless the player has moved on."""
        if self.review is None or not self.review.update():
            return False
        if self.adviser.is_hint or self.adviser.is_thinking:
            return True
        if self.viewing == 0 and self.review.turning_points:
            self.look_at(min(self.review.turning_points))
        self._point_out_better()
        return True

    def _point_out_better(self) -> None:
        if self.review and self.viewing in self.review.turning_points and not self.is_aside:
            self.adviser.point_out(self.review.turning_points[self.viewing].better)
            self.scene.reviewed(shows_better_move=True)

    # Hints

    @property
    def can_hint(self) -> bool:
        content = self.content
        if self.viewing is None:
            return content.allows_help and (self.may_play or content.own_hint() is not None)
        is_free = content.has_free_advice and content.own_hint() is None
        return content.allows_help and is_free and not self.shown.outcome

    def ask_hint(self) -> None:
        if not self.can_hint:
            return
        if own_hint := self.content.own_hint():
            own_hint()
            return
        if self.viewing is not None:
            self.scene.reviewed(shows_better_move=True)
        self.scene.take_back()
        self.adviser.ask_hint()

    def study_hint(self) -> None:
        """Look back at the game's own position, where a hint has its value and its line."""
        if advice := self.adviser.advice:
            self.look_at(self.match.cursor)
            self.adviser.point_out(advice, is_hint=True)

    def try_line(self, index: int) -> None:
        """Add the line that is advised to the game as a side line, and show one of its moves."""
        moves = [step.text for step in self.adviser.advice.line] if self.adviser.advice else []
        try:
            nodes = side_lines.add_line(self.match, self.shown.node, moves)
        except IllegalMove as error:
            self.refuse(str(error))
            return
        self.services.save(self.match)
        self.look_at_move(nodes[index])
