"""The side panel that goes with a scene's way of playing."""

from jeux.games.mikado.modes.puzzle import PuzzleGame
from jeux.games.mikado.modes.scored import ScoredGame
from jeux.games.mikado.panels.plain import MikadoPanel
from jeux.games.mikado.panels.puzzle import PuzzlePanel
from jeux.games.mikado.panels.scored import ScoredPanel
from jeux.games.mikado.scene import MikadoScene


def panel_for(scene: MikadoScene) -> MikadoPanel:
    if isinstance(scene.mode, PuzzleGame):
        return PuzzlePanel(scene, scene.mode)
    return ScoredPanel(scene, scene.mode) if isinstance(scene.mode, ScoredGame) else MikadoPanel(scene)
