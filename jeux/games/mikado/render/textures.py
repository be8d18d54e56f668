"""The textures of a stick, its shadow, its glow and its ghost, each laid along x."""

import math
from functools import cache, lru_cache

import numpy as np
import pygame as pg

from jeux.games.mikado.model.grips import TAPER
from jeux.games.mikado.model.sticks import LENGTH, MIKADO, RADIUS
from jeux.ui.art import materials
from jeux.ui.art.materials import LAMP_COLOUR, LIGHT, WARM, Field
from jeux.ui.gfx.pictures import Picture, picture
from jeux.ui.gfx.surface_cache import cached
from jeux.ui.theme import EBONY, GREEN, IVORY, RED, Colour

BAMBOO = (236, 208, 158)
PAINTS = {MIKADO: EBONY, "blue": (56, 122, 240), "green": GREEN, "red": RED, "yellow": (250, 190, 10)}
BANDS = {"blue": 4, "green": 3, "red": 2, "yellow": 1}  # towards each end, so that colour is never needed
BANDS_FROM, BANDS_TO, BETWEEN_BANDS = 20.0, 60.0, 4.5
LONE_BAND = 24.0
BAND_RIM = 0.8
SPIRAL_PITCH, SPIRAL_HALF_WIDTH = 9.0, 0.31
POINT = 1.5 * TAPER  # the shoulder is rounded off, so the point looks longer than it is
SHADOW = (13, 21, 34)  # the cloth with no lamp on it, so that many shadows are no darker than that
FINEST = 0.2  # the radius of the very tip

WIDTH = 7.0  # of a stick's texture, in millimetres, with the shade that it casts on whatever it crosses
CORE = 2 * RADIUS / WIDTH  # the share of that which is wood
TEXELS = (720, 84)
LIGHT_STEPS = 3  # on each side of the stick
SHARPNESS_STEP = 1.4
RACK, RACK_PITCH = (66, 24), 5.0  # in units
FINGER_TEXELS = (180, 72)
SOFT_TEXELS = (160, 48)  # for what is blurred anyway

_ALONG = (np.arange(TEXELS[0], dtype=np.float32)[:, None] + 0.5) * (LENGTH / TEXELS[0])
_ACROSS = materials.grid(TEXELS)[1] * (WIDTH / TEXELS[1])
_FROM_TIP = np.minimum(_ALONG, LENGTH - _ALONG)
_RADII = FINEST + (RADIUS - FINEST) * (1 - (1 - np.minimum(_FROM_TIP / POINT, 1)) ** 1.6)
_ROUND = np.clip(_ACROSS / _RADII, -1, 1)  # from one flank to the other


def lighting(across_x: float, across_y: float) -> int:
    """Which of a few lightings suits a stick, given the direction of its texture's y on the screen."""
    towards_lamp = (LIGHT[0] * across_x + LIGHT[1] * across_y) / math.hypot(*LIGHT[:2])
    return round(LIGHT_STEPS * towards_lamp)


def sharpness(pixels_per_millimetre: float) -> int:
    return round(math.log(pixels_per_millimetre, SHARPNESS_STEP))


def stick(colour: str, lit: int, sharp: int, is_glowing: bool = False) -> pg.Surface:
    """Its outline fades over one pixel at that sharpness, which smooths it whichever way it is turned."""

    def make() -> pg.Surface:
        tone, glint = _light(lit)
        texture = _paintwork(colour).copy()
        texture.blit(tone, special_flags=pg.BLEND_RGB_MULT)
        texture.blit(glint, special_flags=pg.BLEND_RGB_ADD)
        texture.blit(_outline(sharp, is_glowing), special_flags=pg.BLEND_RGBA_MULT)
        return texture

    return cached((stick, colour, lit, sharp, is_glowing), make)


@picture
def _lying(scale: float, colour: str, length: float, girth: float) -> pg.Surface:
    texture = stick(colour, lighting(0, 1), sharpness(TEXELS[1] / WIDTH))
    return pg.transform.smoothscale(texture, (length * scale, max(1, WIDTH * girth * scale)))


def lying(colour: str, length: float, girth: float) -> Picture:
    """A stick laid from left to right, with so many units to a millimetre of its thickness."""
    return _lying(colour, length, girth)


@picture
def rack(scale: float, colours: tuple[str, ...]) -> pg.Surface:
    """The sticks that a player has won, seen as a row of their painted ends."""
    pitch = min(RACK_PITCH, RACK[0] / len(colours))
    image = pg.Surface(pg.Vector2(pitch * len(colours) + RACK_PITCH, RACK[1]) * scale, pg.SRCALPHA)
    for index, colour in enumerate(colours):
        end = pg.FRect(pitch * index * scale, 0, (RACK_PITCH + 1) * scale, image.height)
        pg.draw.rect(image, BAMBOO, end, border_radius=round(2 * scale))
        pg.draw.rect(image, PAINTS[colour], end.inflate(-2 * scale, -8 * scale))
    return image


@cache
def _paintwork(colour: str) -> pg.Surface:
    fibres = materials.noise(TEXELS, (150, 4), len(colour)) + materials.noise(TEXELS, (90, 400), 7)
    wood = materials.tint(BAMBOO) * (1 + 0.045 * fibres[..., None] * WARM**3)
    depth = (_in_spiral() if colour == MIKADO else _in_bands(colour))[..., None]
    paint = materials.tint(PAINTS[colour]) * (0.3 + 0.7 * np.clip(2 * (depth - BAND_RIM) + 0.5, 0, 1))
    return materials.paint(wood + (paint - wood) * np.clip(2 * depth + 0.5, 0, 1))


def bands(colour: str) -> list[tuple[float, float]]:
    """Where each band of paint begins and ends, in millimetres from one tip."""
    if colour == MIKADO:
        starts = np.arange(TAPER, LENGTH - TAPER, SPIRAL_PITCH).tolist()
        return [(start, start + 2 * SPIRAL_HALF_WIDTH * SPIRAL_PITCH) for start in starts]
    pitch = (BANDS_TO - BANDS_FROM + BETWEEN_BANDS) / BANDS[colour]
    width = min(pitch - BETWEEN_BANDS, LONE_BAND)
    near = [(BANDS_FROM + pitch * band, BANDS_FROM + pitch * band + width) for band in range(BANDS[colour])]
    return near + [(LENGTH - end, LENGTH - start) for start, end in near]


def _in_bands(colour: str) -> Field:
    """The signed distance inside the paint, in millimetres."""
    starts, ends = np.array(bands(colour)).T
    depth: Field = np.minimum(_ALONG - starts, ends - _ALONG).max(axis=1, keepdims=True)
    return depth


def _in_spiral() -> Field:
    turns = (_ALONG + np.arcsin(_ROUND) * RADIUS * 1.3) / SPIRAL_PITCH
    depth: Field = np.minimum((SPIRAL_HALF_WIDTH - np.abs(turns % 1 - 0.5)) * SPIRAL_PITCH, _FROM_TIP - TAPER)
    return depth


@cache
def _light(lit: int) -> tuple[pg.Surface, pg.Surface]:
    """The tone of a round stick, and the glint of its varnish."""
    from_lamp = np.arcsin(_ROUND) - 0.7 * lit / LIGHT_STEPS
    tone = 0.42 + 0.58 * np.maximum(np.cos(from_lamp), 0) ** 1.3
    glint = 0.26 * np.exp(-(((_ROUND - 0.42 * lit / LIGHT_STEPS) / 0.3) ** 2))
    return materials.paint(255 * tone[..., None] ** WARM), materials.paint(LAMP_COLOUR * glint[..., None])


@lru_cache(maxsize=12)
def _outline(sharp: int, is_glowing: bool) -> pg.Surface:
    """White where the stick is, and black for the shade round it."""
    outside = np.abs(_ACROSS) - _RADII
    cover = np.clip(0.5 - outside * SHARPNESS_STEP**sharp, 0, 1)
    reach = (WIDTH / 2 - RADIUS) * (0.5 if is_glowing else 1)
    shade = 0.6 * np.clip(1 - outside / reach, 0, 1) ** 1.7 * np.minimum(_FROM_TIP / TAPER, 1)
    alpha = cover + (1 - cover) * shade
    return _bordered(np.full(3, 255) * (cover / np.maximum(alpha, 1e-6))[..., None], alpha)


def spread(height: float) -> float:
    """Half the width of the shadow that a stick casts from that height."""
    return RADIUS + 1.2 + 0.9 * math.sqrt(height)


def shadow(height_a: int, height_b: int) -> pg.Surface:
    """Tight and dark where the stick lies on the cloth, wide and faint where it is high."""

    def make() -> pg.Surface:
        along, across = _soft_grid()
        spreads = np.linspace(spread(height_a), spread(height_b), SOFT_TEXELS[0])[:, None]
        core = np.clip(1 - np.abs(across) * spreads.max() / spreads, 0, 1)
        ends = np.sin(np.pi / 2 * np.minimum((1 - np.abs(along)) * LENGTH / 2 / POINT, 1))
        return _tinted(SHADOW, core * core * (3 - 2 * core) * ends * (spread(0) / spreads) ** 0.75)

    return cached((shadow, height_a, height_b), make)


@cache
def glow(colour: Colour) -> pg.Surface:
    along, across = _soft_grid()
    beyond = np.maximum(np.abs(along) - 0.94, 0) / 0.06  # its ends are rounded
    return _tinted(colour, np.clip(1.9 * (1 - np.hypot(beyond, across)), 0, 1) ** 2.2)


@cache
def ghost(colour: Colour) -> pg.Surface:
    """A dashed outline, as wide as a stick's texture."""
    outside = np.abs(_ACROSS) - _RADII
    dashes = np.clip(6 * (0.32 - np.abs(_ALONG / 4 % 1 - 0.5)) + 0.5, 0, 1)
    rim = np.clip(1.6 - np.abs(outside - 0.2) / 0.3, 0, 1)
    return _tinted(colour, np.maximum(rim * dashes, 0.18 * (outside < 0)))


@cache
def finger() -> pg.Surface:
    """Its tip is at the left, and it fades away towards the hand."""
    x, y = (axis * 2 / FINGER_TEXELS[1] for axis in materials.grid(FINGER_TEXELS))
    x = x + FINGER_TEXELS[0] / FINGER_TEXELS[1]  # in half widths from the tip
    flesh = np.hypot(np.maximum(1.25 - x, 0) / 1.2, y / 0.94)
    nail = (np.abs((x - 1.15) / 0.8) ** 2.6 + np.abs(y / 0.56) ** 2.6) ** (1 / 2.6)
    tone = 0.5 + 0.46 * np.sqrt(np.maximum(1 - flesh**2, 0))
    tone = tone + 0.1 * np.clip(8 * (1 - nail), 0, 1) - 0.2 * np.exp(-(((nail - 1) / 0.11) ** 2))
    fading = np.clip((x.max() - x) / 2.6, 0, 1) ** 1.5
    opacity = np.clip(9 * (1 - flesh), 0, 1) * fading * 0.92
    return _bordered(materials.tint(IVORY) * tone[..., None] ** (WARM**2), opacity)


def _soft_grid() -> tuple[Field, Field]:
    """From -1 to 1 each way."""
    along, across = materials.grid(SOFT_TEXELS)
    return along * 2 / SOFT_TEXELS[0], across * 2 / SOFT_TEXELS[1]


def _tinted(colour: Colour, alpha: Field) -> pg.Surface:
    return _bordered(np.broadcast_to(materials.tint(colour), (*alpha.shape, 3)), alpha)


def _bordered(rgb: Field, alpha: Field) -> pg.Surface:
    """Sampling clamps to a texture's border, which must therefore be clear."""
    return materials.paint(rgb, np.pad(alpha[1:-1, 1:-1], 1))
