"""A software renderer for a die in any pose: a rounded cube with sunken pips, and its two shadows.

Orthographic ray casting, in numpy. Vectors are columns, and lengths are in sides of a die.
"""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
import pygame as pg

from jeux.ui.art.materials import GLINT, LIGHT, WARM, Field, grid, tint
from jeux.ui.dice.cube import CORE, NORMALS, ROUNDING, DiePose, Rotation
from jeux.ui.gfx.points import Size
from jeux.ui.theme import EBONY, IVORY, SHADE, WINE, Colour

TILT = 0.17  # radians: the eye is a little towards the player, so that a die at rest shows its thickness
CAMERA = Rotation.about(TILT, 0, 0)
NEARING = 0.11  # how much larger a die looks for each side that it rises
DOME = 0.2  # faces are lit as if they bulged a little, as polished ones do
MATCAP_SIZE = 320  # the side of the matcap, in texels
SHADOW_PIXELS = 16  # to a side: a shadow is soft enough to be drawn small and stretched
SHADOW_SLANT = 0.34  # the lamp is far enough overhead for shadows to stay by their dice
WIDE_DARKNESS, TIGHT_DARKNESS = 0.46, 0.65
WIDE_SOFTNESS, SPREADING = 0.2, 0.5  # a shadow widens and pales as its die hops
TIGHT_CENTRE, TIGHT_SOFTNESS, TIGHT_UNTIL = (0.02, 0.05), 0.08, 0.3  # the last is how far a die must rise
DIMMED, DIMMED_SHADOW = (205, 200, 192, 160), 90

PIP_SPACING = 0.245
PIP, ACE = 0.092, 0.108  # radii
PIP_LIP = 1.1  # the hollow is so much wider than its paint
PIP_SLOPE = 0.85
PIP_HIDDEN = 0.25  # on a face seen more aslant than this, the paint sinks out of sight
_CENTRE, _ENDS, _SIDES = [(0, 0)], [(-1, 1), (1, -1)], [(-1, 0), (1, 0)]
_CORNERS = [*_ENDS, (-1, -1), (1, 1)]
PIPS = {1: _CENTRE, 2: _ENDS, 3: _ENDS + _CENTRE, 4: _CORNERS, 5: _CORNERS + _CENTRE, 6: _CORNERS + _SIDES}
CELLS = 5  # pips lie on a lattice of so many cells each way, whose outer layers are the faces


class Finish(NamedTuple):
    body: Colour
    pips: Colour


IVORY_DIE = Finish(IVORY, (30, 22, 20))
EBONY_DIE = Finish(EBONY, IVORY)
WINE_DIE = Finish(WINE, IVORY)


class Sprite(NamedTuple):
    picture: pg.Surface
    corner: tuple[int, int]


@lru_cache(maxsize=8)  # a die at rest is asked for at every frame, and so stays cached
def die(
    pose: DiePose, side: float, finish: Finish, dimmed: bool = False, sharpest: float = math.inf
) -> Sprite:
    """`side` is in pixels. A die larger than `sharpest` is drawn at that size and stretched."""
    rise = pose.height - 0.5
    centre = np.array((pose.place.x, pose.place.y - rise * math.sin(TILT))) * side
    side *= 1 + NEARING * rise
    axes = np.array((CAMERA @ pose.turn).axes, np.float32)
    density = min(side, sharpest)
    reach = _reach(axes[:, :2]) + 1 / density
    samples = _SampleGrid(centre, -reach, reach, side, density)
    colours = _cube(axes, samples.pixels(), 1 / density, finish)
    picture = pg.image.frombytes(colours.tobytes(), samples.counts, "BGRA")
    if dimmed:
        picture.fill(DIMMED, special_flags=pg.BLEND_RGBA_MULT)
    return samples.sprite(picture)


@lru_cache(maxsize=8)
def shadow(pose: DiePose, side: float, dimmed: bool = False) -> Sprite:
    """A wide shadow cast by the lamp, and a tight one where the die touches the floor."""
    axes = np.array(pose.turn.axes, np.float32)
    slant = -SHADOW_SLANT * np.array(LIGHT[:2], np.float32) / LIGHT[2]
    cast_axes, cast_centre = axes[:, :2] + axes[:, 2:] * slant, slant * pose.height
    spread = 1 + SPREADING * pose.hop
    softness = WIDE_SOFTNESS * spread
    wide_reach, tight_reach = _reach(cast_axes) + softness, _reach(axes[:, :2]) + TIGHT_SOFTNESS
    least = np.minimum(cast_centre - wide_reach, TIGHT_CENTRE - tight_reach)
    most = np.maximum(cast_centre + wide_reach, TIGHT_CENTRE + tight_reach)
    samples = _SampleGrid(np.array(pose.place) * side, least, most, side, min(side, SHADOW_PIXELS))
    pixels = samples.pixels()
    wide = _smooth_falloff(_silhouette(cast_axes, pixels, cast_centre.tolist()), softness)
    darkness = wide * WIDE_DARKNESS / spread
    if (touching := 1 - (pose.height - 0.5) / TIGHT_UNTIL) > 0:
        tight = _smooth_falloff(_silhouette(axes[:, :2], pixels, TIGHT_CENTRE), TIGHT_SOFTNESS)
        darkness += (1 - darkness) * tight * TIGHT_DARKNESS * touching
    small = pg.Surface(samples.counts, pg.SRCALPHA)
    small.fill(SHADE)
    pg.surfarray.pixels_alpha(small)[:] = darkness.reshape(samples.counts[::-1]).T * (
        DIMMED_SHADOW if dimmed else 255
    )
    return samples.sprite(small)


class _SampleGrid:
    """The pixels from `least` to `most` round a die's centre, worked out at `density` to a side."""

    def __init__(self, centre: Field, least: Field, most: Field, side: float, density: float) -> None:
        self.corner = np.floor(centre + least * side).astype(int)
        self.size = np.ceil(centre + most * side).astype(int) - self.corner
        self.is_stretched = density < side
        counts = np.ceil(self.size * density / side).astype(int) + 1 if self.is_stretched else self.size
        self.counts: Size = tuple(counts.tolist())
        self._first = (self.corner + 0.5 - centre) / side
        # smoothscale puts the last of its samples on the far edge.
        self._steps = self.size / (counts - self.is_stretched) / side

    def pixels(self) -> Field:
        """Homogeneous coordinates (x, y, 1) in reading order, so that one matrix transforms every pixel."""
        x, y = (self._first[axis] + self._steps[axis] * np.arange(self.counts[axis]) for axis in (0, 1))
        pixels = np.ones((3, len(y), len(x)), np.float32)
        pixels[0], pixels[1] = x, y[:, None]
        return pixels.reshape(3, -1)

    def sprite(self, picture: pg.Surface) -> Sprite:
        if self.is_stretched:
            picture = pg.transform.smoothscale(picture, self.size.tolist())
        return Sprite(picture, tuple(self.corner.tolist()))


def _reach(axes: Field) -> Field:
    """Half the width and height of a die with these projected axes."""
    reach: Field = CORE * np.abs(axes).sum(axis=0) + ROUNDING
    return reach


def _smooth_falloff(distance: Field, softness: float) -> Field:
    depth = np.clip(0.5 - distance / (2 * softness), 0, 1)
    smooth: Field = depth * depth * (3 - 2 * depth)
    return smooth


def _silhouette(axes: Field, pixels: Field, centre: Sequence[float] = (0, 0)) -> Field:
    """Distance field of the silhouette of a die with these projected axes: a rounded hexagon.

    It is symmetrical about the centre, so three sides stand for all six.
    """
    edges = [complex(x, y) * CORE for x, y in axes.tolist()]
    rulers, sides = [], []
    for index, edge in enumerate(edges):
        way = edge / abs(edge) if edge else 1
        others = [edges[index - 1] / way, edges[index - 2] / way]
        middle = sum(other * math.copysign(1, other.imag) for other in others)
        shift = -complex(*centre) / way
        rulers += [(way.real, way.imag, shift.real), (-way.imag, way.real, shift.imag)]
        sides.append((middle.real, middle.imag, abs(edge)))
    measures = np.array(rulers, np.float32) @ pixels
    along, across = measures[::2], measures[1::2]
    middle_along, middle_across, half_length = np.array(sides, np.float32).T[..., None]
    along -= np.sign(across) * middle_along
    past_end = np.maximum(np.abs(along) - half_length, 0)
    beyond = np.abs(across) - middle_across
    nearest = (beyond * beyond + past_end * past_end).min(axis=0)
    distance: Field = np.sqrt(nearest) * (beyond.max(axis=0) > 0) - ROUNDING
    return distance


def _cube(axes: Field, pixels: Field, pixel: float, finish: Finish) -> Field:
    """BGRA for each pixel."""
    cover = np.clip(0.5 - _silhouette(axes[:, :2], pixels) / pixel, 0, 1)
    pixels[2] = _depth(axes, pixels)
    points = axes @ pixels
    normals = points * (1 + DOME * ROUNDING) - points.clip(-CORE, CORE)
    normals /= _length(normals)
    colours = _lit(finish.body, axes, normals)
    _sink_pips(colours, axes, points, normals, pixel, finish)
    colours[:, 3] = cover * 255
    return colours


def _length(vectors: Field) -> Field:
    length: Field = np.sqrt(np.einsum("ij,ij->j", vectors, vectors)) + 1e-9
    return length


@cache
def _facets() -> tuple[Field, Field]:
    """The normals of planes that touch each face, edge and corner, and their distances from the centre."""
    normals = np.array([way for way in product((-1, 0, 1), repeat=3) if way > (0, 0, 0)], np.float32)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    return normals, CORE * np.abs(normals).sum(axis=1) + ROUNDING


def _depth(axes: Field, pixels: Field) -> Field:
    """Where each ray meets the die's bounding planes: near enough, as shading uses the true normals."""
    normals, distances = _facets()
    right, down, near = (normals @ axes).T
    near = np.copysign(np.maximum(np.abs(near), 1e-4), near)
    # Of each pair of opposite planes, this is the one that faces the eye.
    planes = np.array((-right / near, -down / near, distances / np.abs(near))).T
    depth: Field = (planes @ pixels).min(axis=0).clip(-CORE * np.abs(axes[:, 2]).sum(), 1)
    return depth


@cache
def _pip_radii() -> Field:
    radii = np.zeros((CELLS,) * 3, np.float32)
    middle = CELLS // 2
    for face, normal in NORMALS.items():
        for pip in PIPS[face]:
            on_face = iter(pip)
            cell = tuple(middle + (middle * way if way else next(on_face)) for way in normal)
            radii[cell] = ACE if face == 1 else PIP
    return radii.ravel()


def _sink_pips(
    colours: Field, axes: Field, points: Field, normals: Field, pixel: float, finish: Finish
) -> None:
    cells = np.rint(points * np.float32(1 / PIP_SPACING))
    offsets = points - cells * np.float32(PIP_SPACING)
    numbers = np.array((CELLS**2, CELLS, 1), np.float32) @ cells + CELLS**3 // 2
    radii = _pip_radii().take(numbers.astype(np.intp), mode="clip")
    near = np.flatnonzero((_length(offsets) < radii * PIP_LIP + pixel) & (radii > 0))
    faces = np.trunc(cells.take(near, axis=1) / (CELLS // 2))
    offsets, radii = offsets.take(near, axis=1) * (faces == 0), radii[near]
    distance = _length(offsets)
    # Anti-aliasing: a pixel covers more of a face that is seen aslant.
    facing = np.maximum(axes[:, 2] @ faces, 0.01)
    aslant = (axes[:, 2] @ offsets) / (distance * facing)
    blur = pixel * np.sqrt(1 + aslant * aslant)
    in_sight = np.minimum(facing / PIP_HIDDEN, 1) ** 2
    hollow = normals.take(near, axis=1) - offsets * (PIP_SLOPE / radii)
    hollow /= _length(hollow)
    mixed = colours.take(near, axis=0).astype(np.float32)
    for colour, radius in ((finish.body, radii * PIP_LIP), (finish.pips, radii)):
        cover = in_sight * np.clip(0.5 + (radius - distance) / blur, 0, 1)
        mixed += (_lit(colour, axes, hollow) - mixed) * cover[:, None]
    colours[near] = mixed + 0.5


def _lit(colour: Colour, axes: Field, normals: Field) -> Field:
    """Matcap look-up: blue, green, red and a spare byte for each normal."""
    right, down = ((axes[:, :2].T * ((MATCAP_SIZE - 1) / 2)) @ normals + MATCAP_SIZE / 2).astype(np.int32)
    shades: Field = _matcap(colour).take(right * MATCAP_SIZE + down, mode="clip")
    return shades.view(np.uint8).reshape(-1, 4)


@cache
def _matcap(colour: Colour) -> Field:
    """A matcap: a lit sphere of that colour, in which to look up the shade of any normal."""
    x, y = (axis / ((MATCAP_SIZE - 1) / 2) for axis in grid((MATCAP_SIZE, MATCAP_SIZE)))
    z = np.sqrt(np.maximum(1 - x * x - y * y, 0))
    lamp, glint = (x * way[0] + y * way[1] + z * way[2] for way in (LIGHT, GLINT))
    light = 0.5 + 0.48 * _smooth_falloff(0.25 - lamp, 0.85) + 0.04 * z  # wrap lighting, as in ivory
    glint = np.clip(glint, 0, 1)
    gloss = 0.45 * glint**120 + 0.07 * glint**14 + 0.07 * (1 - z) ** 2
    rgb = tint(colour) * light[..., None] ** (WARM**2.5) + 255 * gloss[..., None]
    pixels = np.zeros((MATCAP_SIZE, MATCAP_SIZE, 4), np.uint8)
    pixels[..., :3] = np.clip(rgb[..., ::-1], 0, 255)
    return pixels.view(np.uint32).ravel()
