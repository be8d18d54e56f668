"""Resolution-independent drawing: callers work in units, and the canvas draws at true pixels."""

import copy
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple, Self

import pygame as pg
from pygame import FRect, Vector2

from jeux.ui.controls import Control, Controls, Zone
from jeux.ui.gfx import icons, primitives, typography
from jeux.ui.gfx.pictures import LONGEST_SIDE, Picture, bounded, shadow_of
from jeux.ui.gfx.points import Point, Size, all_but, around
from jeux.ui.gfx.surface_cache import cached
from jeux.ui.gfx.typography import SMALLEST_TYPE, Style
from jeux.ui.theme import PAPER, SHADE, Colour

Anchor = Literal["midleft", "center", "midright"]

FROM_LAMP = Vector2(0.55, 0.85)
SHADOW_REACH = 16  # beyond a piece at rest
RAISED_REACH = 2.3  # of the shadow beyond a raised rectangle, in heights
PANEL_RADIUS = 16
LIFT_GROWTH = 0.12
LIFT_STEPS = 6  # lift is quantised, as each step is a surface to cache
WIDEST_MARGIN, LARGEST_TYPE = 512, 400  # pixels: no size that is asked for may cost without limit
LONGEST_RECT = 10**9  # pixels, within a C int


class Line(NamedTuple):
    """A line of text as it was drawn, in pixels, so that layouts can be checked."""

    text: str
    rect: pg.Rect
    is_cut: bool
    colour: Colour


class Layer(NamedTuple):
    """A picture in the cached background. It holds no surface, since it serves as a key."""

    picture: Picture
    scale: float
    centre: tuple[float, float]  # in pixels
    size: Size | None = None  # to which it is stretched

    def draw(self, surface: pg.Surface, origin: Point = (0, 0)) -> None:
        if size := self.size:
            image = cached(self, lambda: self.picture.stretched(size, self.scale))
        else:
            image = self.picture.at(self.scale)
        Canvas(surface, 1).blit(image, Vector2(self.centre) - origin)


Backdrop = tuple[Layer, ...]
Placed = tuple[Picture, Point]  # with its centre


class Touch(NamedTuple):
    hovered: bool = False
    held: bool = False
    focused: bool = False


class Canvas:
    def __init__(self, surface: pg.Surface, scale: float, controls: Controls | None = None) -> None:
        self.surface = surface
        self.scale = bounded(scale)  # pixels to the unit
        self.origin = Vector2()
        self.bounds = self.units(surface.get_rect())  # all the room that there is to draw in
        self.controls = controls or Controls()
        self.lines: list[Line] = []

    def within(self, area: FRect, size: Point) -> Self:
        """A canvas on which something of that size is scaled to fit the area, and centred."""
        inner = copy.copy(self)
        inner.scale = bounded(self.scale * min(area.width / size[0], area.height / size[1]))
        inner.origin = self.pixel(area.center) - Vector2(size) * inner.scale / 2
        inner.bounds = inner.units(self.pixels(area))
        return inner

    def pixel(self, point: Point) -> Vector2:
        return self.origin + Vector2(point) * self.scale

    def pixels(self, rect: FRect, longest: int = LONGEST_RECT) -> pg.Rect:
        left, top = self.pixel(rect.topleft)
        width, height = (self._length(length, longest) for length in rect.size)
        return pg.Rect(round(left), round(top), width, height)

    def units(self, pixels: pg.Rect) -> FRect:
        return FRect((pixels.topleft - self.origin) / self.scale, Vector2(pixels.size) / self.scale)

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def control(
        self,
        name: str,
        rect: FRect,
        action: Callable[[], object] | None = None,
        zone: Zone | None = None,
        takes_focus: bool = True,
    ) -> Touch:
        """Register a control until the next draw (immediate mode). Tab visits controls in this order."""
        controls, pixels = self.controls, self.pixels(rect)
        visible = pixels.clip(self.surface.get_clip())
        control = Control(name, pixels, visible, action, zone or Zone(), self.origin, self.scale, takes_focus)
        controls.all[name] = control
        is_held = controls.held is not None and controls.held.name == name
        return Touch(controls.hovered == name, is_held, controls.by_keyboard and controls.focus == name)

    def request_redraw(self) -> None:
        """This picture is not final: draw the screen again at the next frame."""
        self.controls.have_moved = True

    def corner_of(self, image: pg.Surface, centre: Point) -> tuple[int, int]:
        x, y = self.pixel(centre)
        return round(x - image.width / 2), round(y - image.height / 2)

    def blit(self, image: pg.Surface, centre: Point, opacity: float = 1) -> None:
        if opacity < 1:
            image.set_alpha(round(255 * opacity))
        self.surface.blit(image, self.corner_of(image, centre))
        if opacity < 1:
            image.set_alpha(255)

    def on_felt(self, key: Hashable, draw: Callable[["Canvas"], None], hidden: pg.Rect | None = None) -> None:
        """Draw the felt and what never moves on it, cached by key and size. `hidden` pixels are skipped."""

        def make() -> pg.Surface:
            ground = Canvas(primitives.felt(self.surface.get_size()), self.scale)
            draw(ground)
            return ground.surface

        felt = cached((key, self.surface.get_size(), self.scale), make)
        for part in all_but(felt.get_rect(), hidden) if hidden else [felt.get_rect()]:
            self.surface.blit(felt, part, part)

    def felt_and_panel(self, panel: FRect, backdrop: Backdrop = (), hidden: pg.Rect | None = None) -> None:
        def draw(ground: Canvas) -> None:
            ground.lay(backdrop)
            ground.raised(panel, PAPER, PANEL_RADIUS)

        self.on_felt((tuple(panel), backdrop), draw, hidden)

    def layer(self, picture: Picture, centre: Point, size: Size | None = None) -> Layer:
        x, y = self.pixel(centre)
        return Layer(picture, self.scale, (x, y), size)

    def lay(self, backdrop: Backdrop) -> None:
        for layer in backdrop:
            layer.draw(self.surface)

    def pictures(self, placed: Iterable[Placed]) -> None:
        for picture, centre in placed:
            self.picture(picture, centre)

    def picture(self, picture: Picture, centre: Point, zoom: float = 1, opacity: float = 1) -> None:
        self.blit(picture.at(self.scale * zoom), centre, opacity)

    def piece(
        self, picture: Picture, centre: Point, lift: float = 0, opacity: float = 1, zoom: float = 1
    ) -> None:
        """A picture over its two shadows. Lifted (up to 1), it comes nearer and its shadows slide away."""
        if not lift and opacity == 1:
            self.blit(cached((picture, self.scale, zoom), lambda: self._at_rest(picture, zoom)), centre)
        else:
            self._over_shadows(picture, centre, lift, opacity, zoom)

    def _at_rest(self, picture: Picture, zoom: float) -> pg.Surface:
        """The piece and its shadows, pre-composited: one blit is quicker than three."""
        margin = 2 * self._length(SHADOW_REACH * zoom, WIDEST_MARGIN)
        whole = picture.at(self.scale * zoom).get_rect().inflate(margin, margin)
        alone = Canvas(pg.Surface(whole.size, pg.SRCALPHA), self.scale)
        alone._over_shadows(picture, alone.bounds.center, 0, 1, zoom)
        return alone.surface

    def _over_shadows(
        self, picture: Picture, centre: Point, lift: float, opacity: float, zoom: float
    ) -> None:
        away = FROM_LAMP * zoom
        self.picture(shadow_of(picture, 7, 0.5), centre + away * (7 + 16 * lift), zoom, opacity)
        self.picture(shadow_of(picture, 2, 0.6), centre + away * (3 + 12 * lift), zoom, opacity * (1 - lift))
        growth = 1 + LIFT_GROWTH * round(lift * LIFT_STEPS) / LIFT_STEPS
        self.picture(picture, centre, zoom * growth, opacity)

    def token(self, picture: Picture, rect: FRect) -> None:
        """A piece, shrunk or grown to fit a square."""
        size = Vector2(picture.at(1).get_size())
        self.within(rect, size).piece(picture, size / 2)

    def rounded_rect(
        self,
        rect: FRect,
        colour: Colour,
        radius: float = 0,
        opacity: float = 1,
        line: float = 0,
        blur: float = 0,
    ) -> None:
        """A rounded rectangle, or only a line inside its edge."""
        pixels = self.pixels(rect, LONGEST_SIDE)
        corner, width = (self._length(length) if length else 0 for length in (radius, line))
        spread = self._length(blur, WIDEST_MARGIN) if blur else 0
        image = primitives.rounded_rect(pixels.size, corner, colour, round(opacity, 2), width, spread)
        self.surface.blit(image, pixels.move(-spread, -spread))

    def raised(self, rect: FRect, colour: Colour, radius: float, height: float = 12) -> None:
        """A rounded rectangle over its two drop shadows."""
        pixels, margin = self.pixels(rect, LONGEST_SIDE), self._length(RAISED_REACH * height, WIDEST_MARGIN)

        def make() -> pg.Surface:
            alone = Canvas(pg.Surface(pixels.inflate(2 * margin, 2 * margin).size, pg.SRCALPHA), self.scale)
            face = alone.units(pixels.move_to(topleft=(margin, margin)))
            alone.rounded_rect(face.move(FROM_LAMP * height * 0.7), SHADE, radius, 0.45, blur=height * 1.6)
            alone.rounded_rect(face.move(FROM_LAMP * 2), SHADE, radius, 0.4, blur=2)
            alone.rounded_rect(face, colour, radius)
            return alone.surface

        self.surface.blit(
            cached((pixels.size, colour, radius, height, self.scale), make), pixels.move(-margin, -margin)
        )

    def disc(
        self,
        centre: Point,
        radius: float,
        colour: Colour,
        opacity: float = 1,
        line: float = 0,
        blur: float = 0,
    ) -> None:
        self.rounded_rect(around(centre, (2 * radius, 2 * radius)), colour, radius, opacity, line, blur)

    def glow(self, rect: FRect, colour: Colour, radius: float) -> None:
        """A glowing outline, for what is hovered."""
        self.rounded_rect(rect.inflate(5, 5), colour, radius + 2, 0.55, line=8, blur=7)
        self.rounded_rect(rect, colour, radius, line=3)

    def arrow(self, start: Point, end: Point, colour: Colour, width: float = 14) -> None:
        length, angle = (Vector2(end) - start).as_polar()
        image = primitives.arrow(self._length(length), self._length(width, WIDEST_MARGIN), colour)
        self.blit(pg.transform.rotozoom(image, -angle, 1), (Vector2(start) + end) / 2)

    def icon(self, name: str, centre: Point, colour: Colour, size: float = 22, filled: bool = False) -> None:
        self.blit(icons.icon(name, self._length(size), colour, filled), centre)

    def width_of(self, text: str, style: Style) -> float:
        return typography.width_of(text, style.face, self._type_size(style)) / self.scale

    def caret_offset(self, text: str, index: int, style: Style) -> float:
        return typography.caret_offset(text, index, style.face, self._type_size(style)) / self.scale

    def lettered(self, text: str, style: Style, colour: Colour) -> pg.Surface:
        return typography.rendered(text, style.face, self._type_size(style), colour)

    def text(
        self,
        text: str,
        point: Point,
        style: Style,
        colour: Colour,
        anchor: Anchor = "midleft",
        width: float | None = None,
    ) -> FRect:
        """Draw one line and return its rectangle. To fit a width it shrinks a little, then is elided."""
        size, shown = self._type_size(style), text
        if width is not None:
            size, shown = typography.fitted(text, style.face, size, self._length(width))
        image = typography.rendered(shown, style.face, size, colour)
        x, y = self.pixel(point)
        rect = image.get_rect(**{anchor: (round(x), round(y))})
        self.surface.blit(image, rect)
        letters = rect.inflate(0, round(0.8 * size) - rect.height)
        if shown and letters.colliderect(self.surface.get_clip()):
            clip = self.surface.get_clip()
            in_view = letters.clip(letters.left, clip.top, letters.width, clip.height)
            self.lines.append(Line(text, in_view, shown != text, colour))
        return self.units(rect)

    def wrap(self, text: str, style: Style, width: float) -> tuple[str, ...]:
        return typography.wrapped(text, style.face, self._type_size(style), self._length(width))

    def height_of(self, text: str, style: Style, width: float) -> float:
        return len(self.wrap(text, style, width)) * style.leading

    def paragraph(
        self, text: str, rect: FRect, style: Style, colour: Colour, anchor: Anchor = "midleft"
    ) -> float:
        """Text wrapped from the top of a rectangle, in smaller type if it must be. Gives the y below it."""
        while (
            self.height_of(text, style, rect.width) > rect.height and self._type_size(style) > SMALLEST_TYPE
        ):
            style = style.sized(style.size - 1)
        x, y = getattr(rect, anchor)[0], rect.top
        for line in self.wrap(text, style, rect.width):
            self.text(line, (x, y + style.leading / 2), style, colour, anchor, rect.width)
            y += style.leading
        return y

    def _length(self, units: float, most: int = LONGEST_SIDE) -> int:
        return round(min(units * self.scale, most)) if units * self.scale > 1 else 1

    def _type_size(self, style: Style) -> int:
        return max(SMALLEST_TYPE, self._length(style.size, LARGEST_TYPE))
