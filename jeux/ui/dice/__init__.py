"""Dice that are shaken, flung and tumble. A game's scene derives from `scene.DiceScene`."""

from jeux.ui.dice.picture import EBONY_DIE, IVORY_DIE, WINE_DIE, Finish
from jeux.ui.dice.tray import Tray

__all__ = ["EBONY_DIE", "IVORY_DIE", "WINE_DIE", "Finish", "Tray"]
