"""The statistics of each game, by player and by opponent."""

from collections.abc import Sequence

from pygame import FRect

from jeux import catalog
from jeux.app.store import statistics
from jeux.app.store.saved_games import SavedGames
from jeux.app.store.statistics import ALONE, AMONG_PEOPLE, Pairing, Tally
from jeux.app.store.summary import Summary
from jeux.core.language import _, clock_text
from jeux.core.outcome import SoloScore
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, HEADING, LABEL, STRONG, Style
from jeux.ui.screens.stack import ScreenStack
from jeux.ui.table.names import level_name
from jeux.ui.theme import BRASS, FELT, INK, MUTED, RULE, WINE, Colour
from jeux.ui.widgets import buttons, decorations
from jeux.ui.widgets.card import Card

ROW = 32
NAME_WIDTH, AGAINST_WIDTH, FIGURE_WIDTH, BAR_WIDTH = 180, 200, 80, 110


class StatisticsCard(Card):
    WIDTH = 900.0

    def __init__(self, stack: ScreenStack, saved_games: SavedGames) -> None:
        super().__init__(stack)
        summaries = saved_games.summaries()
        played = {game: statistics.finished(summaries, game) for game in catalog.GAMES}
        self.games = {game: matches for game, matches in played.items() if statistics.tallies(matches)}

    def title(self) -> str:
        return _("Statistics")

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        if not self.games:
            return canvas.paragraph(_("Finish a game, and your results will show here."), area, BODY, MUTED)
        row = FRect(area.topleft, (area.width, ROW))
        for game, matches in self.games.items():
            row.top = _draw_game(canvas, row, game, matches) + ROW / 2
        return row.top - ROW / 2


def _draw_game(canvas: Canvas, first: FRect, game: str, matches: Sequence[Summary]) -> float:
    canvas.text(_(catalog.game(game).name), first.midleft, HEADING.sized(24), INK)
    _draw_figures(canvas, first.move(0, 3), (_("Played"), _("Won"), _("Drawn"), _("Lost")), LABEL, MUTED)
    decorations.divider(canvas, first.left, first.right, first.bottom + 3)
    row = first.move(0, ROW + 8)
    for pairing, tally in statistics.tallies(matches).items():
        _draw_tally(canvas, row, pairing, tally)
        row.top += ROW
    for name, feat in statistics.best_solo_scores(matches):
        _draw_name(canvas, row, name)
        canvas.icon("star", (row.left + NAME_WIDTH + 9, row.centery), BRASS, 18, filled=True)
        best = _("{title}: {value}", title=_(feat.title), value=_figure(feat))
        canvas.text(best, (row.left + NAME_WIDTH + 26, row.centery), BODY, INK)
        row.top += ROW
    return row.top


def _draw_tally(canvas: Canvas, row: FRect, pairing: Pairing, tally: Tally) -> None:
    _draw_name(canvas, row, pairing.name)
    after_name = (row.left + NAME_WIDTH, row.centery)
    canvas.text(_opponents(pairing.against), after_name, BODY, INK, width=AGAINST_WIDTH)
    counts = (tally.played, tally.won, tally.drawn, tally.lost)
    _draw_figures(canvas, row, [str(count) for count in counts], BODY, INK)
    left = row.right - BAR_WIDTH
    for count, colour in ((tally.won, FELT), (tally.drawn, RULE), (tally.lost, WINE)):
        if width := BAR_WIDTH * count / tally.played:
            canvas.rounded_rect(FRect(left, row.centery - 5, width, 10), colour, 2)
            left += width


def _draw_name(canvas: Canvas, row: FRect, name: str) -> None:
    canvas.text(name or _("You"), row.midleft, STRONG, INK, width=NAME_WIDTH - buttons.GAP)


def _draw_figures(canvas: Canvas, row: FRect, texts: Sequence[str], style: Style, colour: Colour) -> None:
    for column, text in enumerate(texts):
        x = row.right - BAR_WIDTH - (len(texts) - column - 0.4) * FIGURE_WIDTH
        canvas.text(text, (x, row.centery), style, colour, "center", FIGURE_WIDTH)


def _opponents(against: int) -> str:
    if against in (ALONE, AMONG_PEOPLE):
        return _("Alone") if against == ALONE else _("Against people")
    return _("Level {level} · {name}", level=against, name=level_name(against))


def _figure(feat: SoloScore) -> str:
    return clock_text(feat.value) if feat.is_time else f"{feat.value:g}"
