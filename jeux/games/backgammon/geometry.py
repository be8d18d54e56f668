"""Where things lie on the board. The near player's home is at the bottom right, beside the trays."""

from pygame import FRect, Vector2

from jeux.games.backgammon.model.board import BAR, HOME, OFF, POINTS, opposite

CHECKER = 30  # radius
POINT_WIDTH, POINT_LENGTH = 70, 300
IN_A_ROW = 5  # further checkers lie on top of these, in shorter and shorter rows
SHINGLE = 16.5  # how much of each checker shows in the tray
FRAME, WALL, BAR_WIDTH, WELL_WIDTH = 36, 20, 76, 74
HALF = Vector2(HOME * POINT_WIDTH, 2 * POINT_LENGTH + 136)

CUBE_WELL = FRect(WALL + 4, FRAME, WELL_WIDTH, HALF.y)
LEFT = FRect((CUBE_WELL.right + WALL, FRAME), HALF)
RIGHT = LEFT.move(HALF.x + BAR_WIDTH, 0)
TRAYS = CUBE_WELL.move_to(left=RIGHT.right + WALL)
BOARD = FRect(0, 0, TRAYS.right + CUBE_WELL.left, HALF.y + 2 * FRAME)
DICE_FLOOR = RIGHT.inflate(-6, -2 * POINT_LENGTH - 6)


def area(place: int, is_near: bool) -> FRect:
    """All of a place, which the near or the far player numbers so."""
    if place == OFF:
        left, width = TRAYS.left, WELL_WIDTH
    elif place == BAR:
        left, width = LEFT.right, BAR_WIDTH
    else:
        from_right, width = min(place, opposite(place)), POINT_WIDTH
        left = RIGHT.right - from_right * POINT_WIDTH - (BAR_WIDTH if from_right > HOME else 0)
    top = RIGHT.bottom - POINT_LENGTH if is_at_bottom(place, is_near) else RIGHT.top
    return FRect(left, top, width, POINT_LENGTH)


def is_at_bottom(place: int, is_near: bool) -> bool:
    return (place <= len(POINTS) // 2) == is_near


def along(place: int, is_near: bool, distance: float) -> Vector2:
    """On the middle line of a place, so far from the edge of the playing field."""
    rect = area(place, is_near)
    y = rect.bottom - distance if is_at_bottom(place, is_near) else rect.top + distance
    return Vector2(rect.centerx, y)


def slot(place: int, is_near: bool, index: int) -> Vector2:
    """The middle of a place's first checker, of its second… None moves when another comes."""
    if place == OFF:
        return along(place, is_near, CHECKER + 5 + index * SHINGLE)
    layer = 0
    while index >= IN_A_ROW - layer:
        index, layer = index - (IN_A_ROW - layer), layer + 1
    distance = CHECKER * (1 + layer + 2 * index)
    return along(place, is_near, POINT_LENGTH - distance if place == BAR else distance)


def place_at(point: Vector2, is_near: bool) -> int | None:
    """The bar and the trays answer along their whole length, whoever's half is touched."""
    if TRAYS.inflate(2 * WALL, 2 * FRAME).collidepoint(point):
        return OFF
    if FRect(LEFT.right, 0, BAR_WIDTH, BOARD.height).collidepoint(point):
        return BAR
    under = (place for place in POINTS if area(place, is_near).inflate(0, 2 * FRAME).collidepoint(point))
    return next(under, None)


def cube_spot(is_near: bool | None) -> Vector2:
    """On its owner's side, or in the middle."""
    if is_near is None:
        return Vector2(CUBE_WELL.center)
    return Vector2(CUBE_WELL.centerx, CUBE_WELL.bottom - 44 if is_near else CUBE_WELL.top + 44)
