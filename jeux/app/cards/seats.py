"""Who is playing: a chip for each known player, to seat them with a click, and a row for each seat."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from jeux import catalog
from jeux.app.cards.players import badge_of
from jeux.app.cards.roster import Roster
from jeux.core.language import _
from jeux.core.player import BEST_LEVEL, ENGINE_LEVEL, Player
from jeux.database.players import Profile
from jeux.ui.controls import Controls
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import BODY, STRONG
from jeux.ui.table.names import level_name
from jeux.ui.theme import FELT, INK, IVORY, MUTED, RULE, TINT
from jeux.ui.widgets import buttons, decorations, emblems, inputs
from jeux.ui.widgets.buttons import BUTTON_HEIGHT, GAP, Action

ROW = BUTTON_HEIGHT + 8
LABEL_WIDTH = 190
BADGE_RADIUS = 18
LONGEST_CHIP = 240
LEVEL_WIDTH = 270
COLUMN_GAP = 30


class Seats:
    """Seats with no game: nothing but who holds them."""

    def __init__(self, roster: Roster, controls: Controls, go_on: Callable[[], object]) -> None:
        """`go_on` is what Enter does in the last name field."""
        self.roster, self.controls, self._go_on = roster, controls, go_on
        self.levels = range(1, BEST_LEVEL + 1)
        self.has_sides = False

    def draw(self, canvas: Canvas, area: FRect, extra: Action | None = None) -> float:
        """`extra` is a link that follows the chips. Returns the y below the last row."""
        top = self._draw_chips(canvas, area, extra) + GAP
        decorations.divider(canvas, area.left, area.right, top)
        top += GAP
        players = self.roster.players
        columns = 1 if self.has_sides or len(players) == 1 else 2
        width = (area.width + COLUMN_GAP) / columns - COLUMN_GAP
        for seat, profile in enumerate(self.roster.profiles.of(players)):
            line, column = divmod(seat, columns)
            row = FRect(area.left + column * (width + COLUMN_GAP), top + line * ROW, width, BUTTON_HEIGHT)
            self._draw_holder(canvas, self._draw_side(canvas, row, seat), seat, profile)
        return row.top + ROW

    def _draw_side(self, canvas: Canvas, row: FRect, seat: int) -> FRect:
        """Gives the rest of the row."""
        return row

    def _draw_chips(self, canvas: Canvas, area: FRect, extra: Action | None) -> float:
        """They come before the rows, and keep their width, so that none moves from under the pointer."""
        chip = FRect(area.left - GAP, area.top, 0, BUTTON_HEIGHT)

        def next_chip(label: str, margins: float, kept_with: float = 0) -> FRect:
            width = min(LONGEST_CHIP, canvas.width_of(label, STRONG) + margins)
            chip.update(chip.right + GAP, chip.top, width, chip.height)
            if chip.right + kept_with > area.right:
                chip.topleft = (area.left, chip.top + ROW)
            return chip

        for profile in self.roster.profiles.everyone():
            if profile.name:
                self._draw_chip(canvas, next_chip(profile.name, BUTTON_HEIGHT + 44), profile)
        person, computer = self._additions()
        for action, kept_with in (
            (person, buttons.width_of(canvas, computer, STRONG) + 2 * GAP),
            (computer, 0),
        ):
            place = next_chip(action.label, BUTTON_HEIGHT + 16, kept_with)
            canvas.rounded_rect(place, RULE, place.height / 2, line=1.5)
            if action.do:
                buttons.link(canvas, place, action, FELT, STRONG)
            else:
                buttons.caption(canvas, place, action, BODY, MUTED)
        if extra:
            place = next_chip(extra.label, BUTTON_HEIGHT + 8).move_to(right=area.right)
            buttons.link(canvas, place, extra, FELT)
        return chip.bottom

    def _draw_chip(self, canvas: Canvas, chip: FRect, profile: Profile) -> None:
        touch = canvas.control(f"seat:{profile.name}", chip, partial(self.roster.toggle, profile.name))
        is_seated, radius = self.roster.seat_of(profile.name) is not None, chip.height / 2
        canvas.rounded_rect(chip, FELT if is_seated else TINT, radius)
        if touch.hovered:
            canvas.rounded_rect(chip, IVORY, radius, 0.15 if is_seated else 0.5)
        emblems.badge(
            canvas, (chip.left + radius, chip.centery), BADGE_RADIUS, profile.colour, profile.emblem
        )
        ink, room = IVORY if is_seated else INK, chip.width - chip.height - 38
        canvas.text(profile.name, (chip.left + chip.height + 2, chip.centery), STRONG, ink, width=room)
        canvas.icon("check" if is_seated else "plus", (chip.right - radius, chip.centery), ink, 17)
        buttons.focus_ring(canvas, chip, touch, radius)

    def _additions(self) -> list[Action]:
        roster, computer = self.roster, Player(level=self.roster.level)
        add_person = self._add_person if roster.seat_for(Player()) is not None else None
        has_seat = self._takes_computer() and roster.seat_for(computer) is not None
        return [
            Action("add person", _("Player"), add_person, "plus"),
            Action(
                "add computer", _("Computer"), partial(roster.join, computer) if has_seat else None, "plus"
            ),
        ]

    def _takes_computer(self) -> bool:
        return True

    def _add_person(self) -> None:
        self.controls.focus = f"name:{self.roster.seat_for(Player())}"
        self.roster.join(Player())

    def _draw_holder(self, canvas: Canvas, row: FRect, seat: int, profile: Profile | None) -> None:
        sitter = self.roster.sitters[seat]
        centre = (row.left + row.height / 2, row.centery)
        emblems.badge(canvas, centre, BADGE_RADIUS, *badge_of(sitter.player, profile))
        rest = row.inflate(-2 * (row.height + GAP / 2), 0)
        if sitter.player.level is not None:
            level = min(sitter.player.level, self.levels[-1])
            strip = rest
            if rest.width > 1.5 * LEVEL_WIDTH:  # or else the badge says it
                canvas.text(_("Computer"), rest.midleft, STRONG, INK)
                strip = rest.move_to(width=LEVEL_WIDTH, right=rest.right)
            label, choose = f"{level} · {level_name(level)}", partial(self.roster.set_level, seat)
            inputs.stepper(canvas, strip, f"level:{seat}", label, level, self.levels, choose)
        elif field := sitter.field:
            field.name, field.submit = f"name:{seat}", partial(self._enter, seat)
            field.draw(canvas, rest, self._placeholder())
        else:
            canvas.text(sitter.name, rest.midleft, STRONG, INK, width=rest.width)
        if self.roster.can_leave(seat):
            leave = Action(f"leave:{seat}", "", partial(self.roster.leave, seat), "close")
            buttons.link(canvas, row.move_to(width=row.height, right=row.right), leave, MUTED)

    def _placeholder(self) -> str:
        return _("Name, if you like")

    def _enter(self, seat: int) -> None:
        """On to the next seat that has no name yet, or else on from the card."""
        blanks = [other for other, sitter in enumerate(self.roster.sitters) if sitter.is_blank]
        if later := [other for other in blanks if other > seat]:
            self.controls.focus = f"name:{later[0]}"
        else:
            self._after_last_name(seat)

    def _after_last_name(self, seat: int) -> None:
        self._go_on()


class GameSeats(Seats):
    """With each seat's piece, where the game has sides or colours."""

    def __init__(
        self, roster: Roster, controls: Controls, go_on: Callable[[], object], game_id: str, engine: str
    ) -> None:
        super().__init__(roster, controls, go_on)
        self.game_id = game_id
        self.description, bot = catalog.description(game_id), catalog.bot(game_id)
        # In a game that one can play alone, a colour only marks whose turn it is, and needs no choosing.
        is_named = bool(self.description.sides or self.description.colours)
        self.has_sides = is_named and catalog.game(game_id).fewest_players > 1
        if bot.TAKES_ENGINE and (engine or bot.installed_engine()):
            self.levels = range(1, ENGINE_LEVEL + 1)

    @property
    def players(self) -> tuple[Player, ...]:
        """In the colours that they will play."""
        return self.roster.profiles.in_own_colours(self.roster.players, self.game_id)

    def _draw_side(self, canvas: Canvas, row: FRect, seat: int) -> FRect:
        description = self.description
        if not self.has_sides:
            return row
        players, centre = self.players, (row.left + row.height / 2, row.centery)
        canvas.disc(centre, row.height / 2, TINT)
        canvas.token(description.token(players, seat), around(centre, (34, 34)))
        side = FRect(row.topleft, (LABEL_WIDTH - GAP, row.height))
        room = side.width - row.height - GAP
        if description.colours:
            touch = canvas.control(f"colour:{seat}", side, partial(self._next_colour, seat))
            canvas.rounded_rect(side, MUTED if touch.hovered else TINT, row.height / 2, line=1.5)
            canvas.icon("turn", (side.right - 20, side.centery), MUTED, 16)
            buttons.focus_ring(canvas, side, touch, row.height / 2)
            room -= 32
        name = description.side(players, seat)
        canvas.text(name, (row.left + row.height + GAP, row.centery), BODY, INK, width=room)
        return row.move_to(left=row.left + LABEL_WIDTH, width=row.width - LABEL_WIDTH)

    def _next_colour(self, seat: int) -> None:
        """The next colour that nobody has, or else an exchange with whoever has the next."""
        players = self.players
        colours = [self.description.colour(players, other) for other in range(len(players))]
        count = len(self.description.colours)
        onward = [(colours[seat] + step) % count for step in range(1, count + 1)]
        wanted = next((colour for colour in onward if colour not in colours), onward[0])
        if wanted in colours:
            colours[colours.index(wanted)] = colours[seat]
        colours[seat] = wanted
        self.roster.set_colours(colours)
