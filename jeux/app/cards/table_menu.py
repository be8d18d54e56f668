"""The table's menu, and the card on which the players of a game under way can be changed."""

from functools import partial

from pygame import FRect

from jeux import catalog, formats
from jeux.app.cards.roster import Roster
from jeux.app.cards.seats import GameSeats
from jeux.app.import_export import ImportExport
from jeux.app.navigation import Navigation
from jeux.app.seating import coloured
from jeux.app.setup import USUAL_LEVEL
from jeux.app.store.profiles import Profiles
from jeux.core.language import _
from jeux.core.rules import DRAW, RESIGN
from jeux.ui.editor.opener import editor_actions
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, LABEL
from jeux.ui.screens.stack import ScreenStack
from jeux.ui.table.controller import MatchController
from jeux.ui.table.names import name_of, seated
from jeux.ui.theme import MUTED
from jeux.ui.widgets.buttons import GAP, Action
from jeux.ui.widgets.card import Card, ConfirmDialog, button_list

HEADING_ROOM = 40


class TableMenu(Card):
    WIDTH = 700.0
    FOCUS = "back"

    def __init__(
        self,
        navigation: Navigation,
        controller: MatchController,
        import_export: ImportExport,
        profiles: Profiles,
    ) -> None:
        super().__init__(navigation.stack)
        self.navigation, self.controller, self.import_export = navigation, controller, import_export
        self.profiles = profiles

    def title(self) -> str:
        return _("Menu")

    def actions(self) -> list[Action]:
        evening = Action("evening", _("Evening"), self.navigation.open_evening, "trophy")
        return [
            Action("home", _("Back to the box"), self.navigation.go_home, "home"),
            *([evening] if self.navigation.has_evening else []),
            Action("back", _("Back to the game"), self.close, "play", is_main=True),
        ]

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        y = button_list(canvas, area, self._game_actions(), columns=2) + GAP
        canvas.text(_("Files and clipboard"), (area.left, y + HEADING_ROOM / 2), LABEL, MUTED)
        return button_list(canvas, area.move_to(top=y + HEADING_ROOM), self._file_actions(), columns=2)

    def _game_actions(self) -> list[Action]:
        navigation, controller, rules = self.navigation, self.controller, self.controller.match.rules
        is_silent = navigation.stack.preferences.is_muted
        has_past = controller.match.cursor > 0 and controller.can_look_back
        new_game = self.closing(partial(navigation.set_up, rules.GAME.id))
        reseat = self.closing(self._open_players) if controller.content.allows_help else None
        actions = [
            Action("new", _("New game"), None if controller.is_in_evening else new_game, "plus"),
            Action("players", _("Players"), reseat, "person"),
            Action(
                "review", _("Look back"), self.closing(controller.look_back) if has_past else None, "chart"
            ),
            *self._editor(),
            Action("lesson", _("Lesson"), self.closing(partial(navigation.teach, rules.GAME.id)), "lesson"),
            Action("settings", _("Settings"), navigation.open_settings, "settings"),
            Action(
                "mute",
                _("Sound on") if is_silent else _("Mute"),
                partial(navigation.prefer, "is_muted", not is_silent),
                "sound" if is_silent else "mute",
            ),
        ]
        resign = controller.content.own_resignation() or self._confirm_resignation
        endings = {
            RESIGN: (_("Resign"), resign, "flag"),
            DRAW: (_("Offer a draw"), self._offer_draw, "draw"),
        }
        for ending in rules.endings():
            label, ask, icon = endings[ending]
            actions.append(Action(ending, label, self.closing(ask) if controller.may_play else None, icon))
        return actions

    def _editor(self) -> list[Action]:
        """Where the game has one. It starts from the position that is shown."""
        services, shown = self.controller.services, self.controller.scene.match
        actions = editor_actions(catalog.description(shown.rules.GAME.id), services, shown)
        return [self.closing_first(action) for action in actions]

    def _file_actions(self) -> list[Action]:
        import_export, match, shown = (
            self.import_export,
            self.controller.match,
            self.controller.scene.match,
        )
        actions = [
            Action("open", _("Open a file…"), import_export.choose_file, "folder"),
            Action("export", _("Export…"), partial(import_export.export, match), "export"),
            Action(
                "copy position", _("Copy the position"), partial(import_export.copy_position, shown), "copy"
            ),
            Action("paste", _("Paste a position or game"), import_export.paste, "paste"),
        ]
        if xgid := formats.xgid_of(shown):
            actions.append(
                Action("copy xgid", _("Copy the XGID"), partial(import_export.copy_xgid, xgid), "copy")
            )
        if suffix := match.rules.GAME.suffix:
            label = _("Copy the game as {format}", format=formats.name_of(suffix))
            actions.append(Action("copy game", label, partial(import_export.copy_game, match), "copy"))
        return [self.closing_first(action) for action in actions]

    def _open_players(self) -> None:
        self.stack.open(PlayersCard(self.stack, self.controller, self.profiles))

    def _confirm_resignation(self) -> None:
        resign = Action("confirm", _("Resign"), partial(self.controller.play, RESIGN), "flag", is_main=True)
        match, text = self.controller.match, _("Your opponent will win this game.")
        if len(match.people) > 1:
            players, seat = seated(match), match.state.to_act
            loser, winner = name_of(players, seat), name_of(players, 1 - seat)
            text = _("{loser} gives up, and {winner} wins this game.", loser=loser, winner=winner)
        self.stack.open(ConfirmDialog(self.stack, _("Resign?"), text, resign))

    def _offer_draw(self) -> None:
        if len(self.controller.match.people) == 1:
            self.controller.adviser.offer_draw()
            return
        agree = Action("confirm", _("Agreed"), partial(self.controller.play, DRAW), "draw", is_main=True)
        self.stack.open(ConfirmDialog(self.stack, _("A draw?"), _("Both players must agree to it."), agree))


class PlayersCard(Card):
    """Lets the computer take over a seat, as when playing on from a game that came in a file."""

    WIDTH = 820.0
    FOCUS = "confirm"

    def __init__(self, stack: ScreenStack, controller: MatchController, profiles: Profiles) -> None:
        super().__init__(stack)
        self.controller = controller
        game_id = controller.match.rules.GAME.id
        players = coloured(
            controller.match.players,
            [""] * controller.match.rules.players,
            catalog.description(game_id).colours,
        )
        self.roster = Roster(profiles, players, range(len(players), len(players) + 1), USUAL_LEVEL)
        self.roster.keeps_colours = True
        self.seats = GameSeats(self.roster, self.controls, self._confirm, game_id, stack.preferences.engine)

    def title(self) -> str:
        return _("Players")

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        if self.controller.is_in_evening:
            note = _("The evening's points go to those who began this game, whoever finishes it for them.")
            area = area.move_to(top=canvas.paragraph(note, area, BODY, MUTED) + GAP)
        return self.seats.draw(canvas, area)

    def actions(self) -> list[Action]:
        return [
            Action("cancel", _("Cancel"), self.close),
            Action("confirm", _("Play on"), self._confirm, is_main=True),
        ]

    def _confirm(self) -> None:
        self.close()
        self.controller.seat(self.roster.profiles.seat(self.seats.players))
