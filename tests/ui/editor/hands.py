"""Works the editor as a person does."""

from jeux import catalog
from jeux.core.match import Match
from jeux.ui.editor.opener import EDITOR
from jeux.ui.scenes.scene import click

OFF_THE_BOARD = (-40, 0)


class Hands:
    def __init__(self, robot, game, position=None, rules="booklet", **options):
        match = Match(catalog.rules(game)(2, rules, options), position)
        (action,) = catalog.description(game).other_modes(robot.app, match)
        assert action.name == EDITOR
        action.do()
        self.robot, self.page = robot, robot.stack.top

    @property
    def text(self):
        return self.page.kit.position_text(self.page.board.sketch)

    def spot(self, target):
        return OFF_THE_BOARD if target is None else self.page.board.targets()[target].center

    def drag(self, origin, target):
        self.robot.drag(self.spot(origin), self.spot(target))

    def click(self, *targets):
        for target in targets:
            self.robot.do(click(self.spot(target)))

    def says(self, words):
        return words in self.robot.words()

    @property
    def may_play(self):
        return "play" in self.robot.controls()
