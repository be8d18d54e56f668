"""Moving through a game's tree while looking back, and changing it: comments, and the order of its lines."""

from dataclasses import replace

import pygame as pg

from jeux.core.history.tree import ROOT, Node
from jeux.core.notation.comments import COMMAND, one_line
from jeux.ui.controls import Key
from jeux.ui.table.controller import MatchController
from jeux.ui.table.study import outline


class Navigator:
    def __init__(self, controller: MatchController) -> None:
        self.controller, self.match = controller, controller.match
        self.edits = 0  # counted, so that whatever shows the tree knows when to look again
        self._turns = 0.0  # of the wheel, that do not yet make a step

    @property
    def node(self) -> Node:
        """The move that is shown."""
        return self.controller.shown.node

    # Moving

    def step(self, moves: int) -> None:
        """Forward or back along the line that is shown."""
        shown = self.controller.shown
        last = len(shown.line) if self.controller.is_aside else self.match.cursor
        cursor = max(0, min(shown.cursor + moves, last))
        if cursor != shown.cursor:
            self.controller.look_at_move(shown.line[cursor - 1] if cursor else ROOT)

    def key(self, key: Key) -> bool:
        """True if the key was used."""
        whole_game = len(self.match.tree)
        along = {pg.K_LEFT: -1, pg.K_RIGHT: 1, pg.K_HOME: -whole_game, pg.K_END: whole_game}
        down_the_list = {pg.K_UP: -1, pg.K_DOWN: 1}
        if key.code in along:
            self.step(along[key.code])
        elif key.code in down_the_list:
            self._step_in_list(down_the_list[key.code])
        return key.code in along or key.code in down_the_list

    def _step_in_list(self, moves: int) -> None:
        """In the order of reading, which leads into the side lines."""
        rows = outline.tree_rows(self.match, in_pairs=False)
        listed = [ROOT, *(row.nodes[0] for row in rows if not (row.comment or row.heading))]
        if self.node in listed and 0 <= (index := listed.index(self.node) + moves) < len(listed):
            self.controller.look_at_move(listed[index])

    def wheel(self, turns: float) -> None:
        """A touchpad sends fractions of a turn, which add up."""
        self._turns += turns
        whole = int(self._turns)
        self._turns -= whole
        self.step(-whole)

    # Changing

    @property
    def comment(self) -> str:
        return self.match.comment if self.node == ROOT else self.match.tree[self.node].annotation.comment

    def write_comment(self, text: str) -> None:
        """What a program wrote there, such as the clock, stays."""
        comment = one_line(" ".join((*COMMAND.findall(self.comment), text)))
        if self.node == ROOT:
            self.match.comment = comment
        else:
            step = self.match.tree[self.node]
            self.match.tree[self.node] = replace(step, annotation=replace(step.annotation, comment=comment))
        self._save_and_show(self.node)

    @property
    def side_line(self) -> Node | None:
        """The first move of the side line that is shown, unless that is the main line."""
        tree = self.match.tree
        path = reversed(tree.path_to(self.node))
        return next((node for node in path if tree.children(tree.parent(node))[0] != node), None)

    def promote(self) -> None:
        """The line that is shown becomes the main line and the game, and the main line a side line."""
        match, node = self.match, self.node
        for end in (match.main_end, match.node, node, *match.tree.continuation(node)[-1:]):
            match.tree.keep(end)
        match.tree.promote(node)
        self.controller.follow(match.main_end)
        self._save_and_show(node)

    def delete_side_line(self) -> None:
        match, first = self.match, self.side_line
        if first is None:
            return
        fork = match.tree.parent(first)
        if first in match.line:
            self.controller.follow(match.main_end)
        self.controller.side_line_left = None
        match.tree.remove(first)
        self._save_and_show(fork)

    def _save_and_show(self, node: Node) -> None:
        self.edits += 1
        self.controller.services.save(self.match)
        self.controller.look_at_move(node)
