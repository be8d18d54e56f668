"""The players: their list, each one's own card, and the choice of whom to merge one with."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from jeux.app.store.profiles import Profiles
from jeux.core.language import _
from jeux.core.player import Player
from jeux.database.players import COLOURS, EMBLEMS, Profile, tidy
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import BODY, CAPTION, STRONG
from jeux.ui.screens.stack import ScreenStack
from jeux.ui.theme import INK, MUTED, TINT
from jeux.ui.widgets import buttons, emblems, inputs, list_rows
from jeux.ui.widgets.buttons import BUTTON_HEIGHT, GAP, Action
from jeux.ui.widgets.card import Card, ConfirmDialog
from jeux.ui.widgets.emblems import Badge
from jeux.ui.widgets.text_field import TextField

BADGE_RADIUS, PORTRAIT_RADIUS = 21, 36
RING_GAP = 5  # between a badge and the ring that shows it is the one chosen
CHOICE_ROW = 62
LABEL_WIDTH = 110


def name_shown(name: str) -> str:
    return name or _("You")


def badge_of(player: Player, profile: Profile | None) -> Badge:
    if profile:
        return Badge(profile.colour, profile.emblem)
    return emblems.VISITOR if player.is_person else emblems.COMPUTER


class PlayerChooser(Card):
    """A list of players, of whom one is clicked."""

    WIDTH = 620.0

    def __init__(self, stack: ScreenStack, profiles: Profiles) -> None:
        super().__init__(stack)
        self.profiles = profiles

    def draw_players(
        self, canvas: Canvas, area: FRect, listed: Sequence[Profile], choose: Callable[[Profile], object]
    ) -> float:
        def draw_row(canvas: Canvas, row: FRect, index: int) -> None:
            profile = listed[index]
            touch = canvas.control(f"player:{index}", row.inflate(0, -4), partial(choose, profile))
            if touch.hovered:
                canvas.rounded_rect(row.inflate(0, -6), TINT, buttons.RADIUS)
            centre = (row.left + GAP + BADGE_RADIUS, row.centery)
            emblems.badge(canvas, centre, BADGE_RADIUS, profile.colour, profile.emblem)
            left = row.left + 2 * BADGE_RADIUS + 2.5 * GAP
            room = row.right - left - row.height
            canvas.text(name_shown(profile.name), (left, row.centery), STRONG, INK, width=room)
            canvas.icon("forward", (row.right - row.height / 2, row.centery), MUTED, 18)
            buttons.focus_ring(canvas, row.inflate(-8, -14), touch)

        return list_rows.draw_rows(canvas, area, self.scroller, len(listed), draw_row)


class PlayerListCard(PlayerChooser):
    def __init__(
        self, stack: ScreenStack, profiles: Profiles, open_page: Callable[[Profile], object]
    ) -> None:
        super().__init__(stack, profiles)
        self._open_page = open_page

    def title(self) -> str:
        return _("Players")

    def actions(self) -> list[Action]:
        return [Action("add", _("Add a player"), self._add, "plus")]

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        if everyone := self.profiles.everyone():
            return self.draw_players(canvas, area, everyone, self._open_page)
        return canvas.paragraph(
            _("Everyone who plays will be here, with their own records."), area, BODY, MUTED
        )

    def _add(self) -> None:
        self.stack.open(ProfileCard(self.stack, self.profiles, None))


class ProfileCard(Card):
    """Nothing changes until its main button is pressed."""

    WIDTH = 720.0
    FOCUS = "name"

    def __init__(self, stack: ScreenStack, profiles: Profiles, profile: Profile | None) -> None:
        """With no profile, it makes a new player."""
        super().__init__(stack)
        self.profiles, self.profile = profiles, profile
        self.chosen = profile or profiles.newcomer()
        self.field = TextField("name", self.chosen.name, submit=self._confirm)

    def title(self) -> str:
        return name_shown(self.profile.name) if self.profile else _("A new player")

    def actions(self) -> list[Action]:
        confirm = self._confirm if self._has_name() else None
        if self.profile is None:
            return [
                Action("cancel", _("Cancel"), self.close),
                Action("confirm", _("Add"), confirm, is_main=True),
            ]
        can_merge = len(self.profiles.everyone()) > 1
        merge = partial(self.stack.open, MergeCard(self, self.profile)) if can_merge else None
        return [
            Action("remove", _("Remove…"), partial(self._ask_to_remove, self.profile), "trash"),
            Action("merge", _("Merge…"), merge, "swap"),
            Action("confirm", _("Done"), confirm, "check", is_main=True),
        ]

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        colour, emblem = self.chosen.colour, self.chosen.emblem
        middle = area.top + PORTRAIT_RADIUS
        emblems.badge(canvas, (area.left + PORTRAIT_RADIUS, middle), PORTRAIT_RADIUS, colour, emblem)
        field = FRect(0, 0, area.width - LABEL_WIDTH, BUTTON_HEIGHT).move_to(midright=(area.right, middle))
        self.field.draw(canvas, field, _("Name"))
        row = FRect(area.left, middle + PORTRAIT_RADIUS + GAP, area.width, CHOICE_ROW)
        colours = {f"colour:{other}": replace(self.chosen, colour=other) for other in COLOURS}
        self._draw_choices(canvas, inputs.labelled(canvas, row, _("Colour"), LABEL_WIDTH), colours)
        row.top += CHOICE_ROW
        shapes = {f"emblem:{other}": replace(self.chosen, emblem=other) for other in EMBLEMS}
        self._draw_choices(canvas, inputs.labelled(canvas, row, _("Emblem"), LABEL_WIDTH), shapes)
        if self.profile is None or self.profile != self.profiles.find(""):
            return row.bottom
        note = _("Games played alone without a name count for this player.")
        return canvas.paragraph(note, area.move_to(top=row.bottom + GAP), CAPTION, MUTED)

    def ask_to_merge(self, leaving: Profile, staying: Profile) -> None:
        merge = self.closing(partial(self.profiles.merge, leaving.name, staying.name))
        text = _(
            "The games, records and stars of “{leaving}” will go to “{staying}”. This cannot be undone.",
            leaving=name_shown(leaving.name),
            staying=name_shown(staying.name),
        )
        answer = Action("confirm", _("Merge"), merge, is_main=True)
        self.stack.open(ConfirmDialog(self.stack, _("Are they the same person?"), text, answer))

    def _draw_choices(self, canvas: Canvas, strip: FRect, choices: dict[str, Profile]) -> None:
        step = strip.width / max(len(COLOURS), len(EMBLEMS))
        for index, (name, look) in enumerate(choices.items()):
            centre = (strip.left + (index + 0.5) * step, strip.centery)
            cell = around(centre, (2 * BADGE_RADIUS, 2 * BADGE_RADIUS))
            touch = canvas.control(name, cell.inflate(GAP, GAP), partial(self._choose, look))
            if look == self.chosen or touch.hovered:
                canvas.disc(centre, BADGE_RADIUS + RING_GAP, INK if look == self.chosen else MUTED, line=2.5)
            emblems.badge(canvas, centre, BADGE_RADIUS, look.colour, look.emblem)
            buttons.focus_ring(canvas, cell, touch, BADGE_RADIUS)

    def _choose(self, look: Profile) -> None:
        self.chosen = look

    def _has_name(self) -> bool:
        """Only a first player who never gave a name may go on without one."""
        return bool(tidy(self.field.text)) or (self.profile is not None and not self.profile.name)

    def _confirm(self) -> None:
        if not self._has_name():
            return
        wanted = replace(self.chosen, name=tidy(self.field.text))
        namesake = self.profiles.find(wanted.name)
        if namesake is None or (self.profile and namesake.name == self.profile.name):
            self.profiles.edit((self.profile or wanted).name, wanted)
            self.close()
        elif self.profile:
            self.ask_to_merge(self.profile, namesake)
        else:
            self.stack.notify(_("“{name}” is already a player.", name=namesake.name))

    def _ask_to_remove(self, profile: Profile) -> None:
        remove = self.closing(partial(self.profiles.remove, profile.name))
        text = _(
            "The statistics, records and stars of “{name}” will be erased for good. "
            "The games stay in My games.",
            name=name_shown(profile.name),
        )
        answer = Action("confirm", _("Remove"), remove, "trash", is_main=True)
        self.stack.open(ConfirmDialog(self.stack, _("Remove this player?"), text, answer))


class MergeCard(PlayerChooser):
    def __init__(self, card: ProfileCard, leaving: Profile) -> None:
        super().__init__(card.stack, card.profiles)
        self.card, self.leaving = card, leaving

    def title(self) -> str:
        return _("Merge with whom?")

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        question = _(
            "If “{name}” is here under another name too, choose it.", name=name_shown(self.leaving.name)
        )
        y = canvas.paragraph(question, area, BODY, MUTED) + GAP
        others = [other for other in self.profiles.everyone() if other.name != self.leaving.name]
        return self.draw_players(
            canvas, area.move_to(top=y), others, partial(self.card.ask_to_merge, self.leaving)
        )
