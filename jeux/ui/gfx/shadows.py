"""Drop shadows, by Gaussian blur of a silhouette. Lengths are in pixels."""

import pygame as pg

from jeux.ui.theme import SHADE, Colour

WIDE_BLUR = 22  # units
SHADOW_MARGIN = 2 * WIDE_BLUR  # that `with_shadows` adds on each side


def shadow(source: pg.Surface, blur: float, opacity: float, colour: Colour = SHADE) -> pg.Surface:
    """A blurred silhouette, with the same centre as its source and a margin all round."""
    margin = 2 * max(1, round(blur))
    size = source.get_rect().inflate(2 * margin, 2 * margin).size
    silhouette = pg.Surface(size, pg.SRCALPHA)
    silhouette.blit(source, (margin, margin))
    shrink = max(1.0, blur / 3)  # a wide blur is far cheaper on a small copy, and looks the same
    small = pg.transform.smoothscale_by(silhouette, 1 / shrink)
    small = pg.transform.gaussian_blur(small, max(1, round(blur / shrink)))
    small.fill((0, 0, 0, round(255 * opacity)), special_flags=pg.BLEND_RGBA_MULT)
    small.fill(colour, special_flags=pg.BLEND_RGB_ADD)
    return pg.transform.smoothscale(small, size)


def with_shadows(source: pg.Surface, scale: float) -> pg.Surface:
    """A thick object over its two shadows, one wide and one tight. Its centre stays where it was."""
    wide, tight = shadow(source, WIDE_BLUR * scale, 0.6), shadow(source, 4 * scale, 0.75)
    whole = pg.Surface(wide.get_size(), pg.SRCALPHA)
    centre = pg.Vector2(whole.get_rect().center)
    for layer, offset in ((wide, (9, 17)), (tight, (2, 5)), (source, (0, 0))):
        whole.blit(layer, layer.get_rect(center=centre + pg.Vector2(offset) * scale))
    return whole
