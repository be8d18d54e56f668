"""The words for a game played alone, which is neither won nor lost."""

from jeux.core.language import _, clock_text
from jeux.core.outcome import SoloScore
from jeux.database.summary import Summary


def score_text(score: SoloScore) -> str:
    value = clock_text(score.value) if score.is_time else f"{score.value:g}"
    return _("{title}: {value}", title=_(score.title), value=value)


def ending_text(summary: Summary) -> str:
    if summary.counts:
        return score_text(summary.solo_score) if summary.solo_score else _("Practice")
    return _(summary.reason).capitalize() or _("Game over")
