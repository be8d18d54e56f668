"""Line icons, as SVG paths."""

import pygame as pg

from jeux.ui.gfx.primitives import from_svg, hex_colour
from jeux.ui.gfx.surface_cache import cached
from jeux.ui.theme import Colour

GRID = 24


def _circle(x: float, y: float, radius: float) -> str:
    return f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0"


PATHS = {
    "back": "M15 5l-7 7 7 7",
    "calendar": "M4 6h16v14H4zM4 11h16M8.5 3.5V8M15.5 3.5V8",
    "chart": "M6 20v-7M12 20V4M18 20V9",
    "check": "M5 12.5l4.5 4.5L19 7",
    "clock": _circle(12, 12, 9) + "M12 7v5l3.5 2",
    "close": "M6 6l12 12M18 6L6 18",
    "copy": "M9 9h11v11H9zM5 15H4V4h11v1",
    "die": "M4 4h16v16H4z" + "".join(_circle(spot, spot, 0.6) for spot in (8.5, 12, 15.5)),
    "down": "M5 9l7 7 7-7",
    "draw": "M5 9h14M5 15h14",
    "edit": "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
    "expand": "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6",
    "export": "M12 15V3M7.5 7.5L12 3l4.5 4.5M4 14v6h16v-6",
    "eye": "M2 12c5-8.5 15-8.5 20 0-5 8.5-15 8.5-20 0z" + _circle(12, 12, 2.8),
    "flag": "M5 21V4h13l-3 4.5 3 4.5H5",
    "flame": "M12 2.5c1 4.5 6.5 6.5 6.5 12a6.5 6.5 0 0 1-13 0c0-2 .8-3.5 2-5 .5 1.5 1 2 2 2.5"
    "c0-3.5 .5-7 2.5-9.5z",
    "folder": "M3 5h6.5l2 3H21v11H3z",
    "forward": "M9 5l7 7-7 7",
    "frame": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "globe": _circle(12, 12, 9) + "M3 12h18M12 3c5 5 5 13 0 18c-5-5-5-13 0-18",
    "hint": "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
    "home": "M3 11l9-7.5 9 7.5M5.5 9.5V20h13V9.5M10 20v-5.5h4V20",
    "lesson": "M2 9.5L12 5l10 4.5L12 14zM6 11.5V17c3.5 2.7 8.5 2.7 12 0v-5.5",
    "lock": "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
    "menu": "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
    "minus": "M5 12h14",
    "mute": "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5",
    "paste": "M8.5 5H5v16h14V5h-3.5M8.5 3h7v4h-7z",
    "people": _circle(9, 8, 3.5)
    + "M2.5 20c0-8 13-8 13 0M15.5 4.8a3.5 3.5 0 0 1 0 6.4M18 14.5q3.5 1.5 3.5 5.5",
    "person": _circle(12, 7.5, 4) + "M4.5 21c0-9 15-9 15 0",
    "play": "M7 4.5l12 7.5-12 7.5z",
    "plus": "M5 12h14M12 5v14",
    "redo": "M15 4l5 5-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H14",
    "retry": "M4 12a8 8 0 1 0 2.7-6M6 2v4.5h4.5",
    "rules": "M12 6.5C9.5 4.5 6 4.5 2.5 5v14c3.5-.5 7-.5 9.5 1.5 2.5-2 6-2 9.5-1.5V5c-3.5-.5-7-.5-9.5 1.5v14",
    "see-saw": "M3 13L21 7M12 12l4 7H8z",
    "settings": "M3 7h3M12 7h9M3 17h9M18 17h3" + _circle(9, 7, 3) + _circle(15, 17, 3),
    "share": _circle(6, 12, 2.7)
    + _circle(18, 5.5, 2.7)
    + _circle(18, 18.5, 2.7)
    + "M8.5 10.7l7-3.9M8.5 13.3l7 3.9",
    "shelf": "M2.5 20h19M4.5 20V5h4v15M8.5 8h4v12M14.5 8l3.5-1 3 12.5M14.5 8l3 12",
    "shrink": "M20 10h-6V4M14 10l6.5-6.5M4 14h6v6M10 14l-6.5 6.5",
    "sound": "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4.2 4.2 0 0 1 0 6M18.3 6.2a8.2 8.2 0 0 1 0 11.6",
    "star": "M12 3l2.7 5.9 6.3.7-4.7 4.3 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z",
    "support": "M12 6l6 10H6z",
    "swap": "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
    "trash": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    "trophy": "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5q0 5 3.8 5.5M17 6h3.5q0 5-3.8 5.5M12 15v5M8 20h8",
    "turn": "M20 12a8 8 0 1 1-2.7-6M18 2v4.5h-4.5",
    "undo": "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10",
    "up": "M5 15l7-7 7 7",
    "weight": "M12 18l6-10H6z",
}


def icon(name: str, size: int, colour: Colour, filled: bool = False) -> pg.Surface:
    def make() -> pg.Surface:
        paint = f'fill="{hex_colour(colour) if filled else "none"}" stroke="{hex_colour(colour)}"'
        line = 'stroke-width="1.9" stroke-linecap="round" stroke-linejoin="round"'
        return from_svg(
            (size, size), f'<path d="{PATHS[name]}" {paint} {line} transform="scale({size / GRID})"/>'
        )

    return cached((icon, name, size, colour, filled), make)
