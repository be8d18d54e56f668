"""What a set of reviews blamed, what the judge made of it, and the processor time that they took."""

import os
from dataclasses import dataclass, field

from jeux import catalog
from jeux.ai.review import USUAL_PLIES, GameReview
from jeux.core.match import AnyMatch

REAL_LOSS = 0.03  # of the chances


@dataclass
class BlameTally:
    real_loss: float = REAL_LOSS
    blamed: int = 0
    confirmed: int = 0
    worse: int = 0
    seconds: list[float] = field(default_factory=list)  # of each review; a long game's, for 40 of its moves
    longest_task: float = 0

    def review(self, match: AnyMatch, engine: str = "") -> GameReview:
        review = GameReview(catalog.bot(match.rules.GAME.id), match, engine)
        tasks, answer, total = review.tasks(), None, 0.0
        while True:
            try:
                task = tasks.send(answer)
            except StopIteration:
                break
            started = _processor_seconds()
            answer = task()
            seconds = _processor_seconds() - started
            total, self.longest_task = total + seconds, max(self.longest_task, seconds)
        self.seconds.append(total / max(1, match.cursor / USUAL_PLIES))
        return review

    def count(self, loss: float, advises_worse: bool) -> None:
        """The judge's verdict on one move that was blamed."""
        self.blamed += 1
        self.confirmed += loss >= self.real_loss
        self.worse += advises_worse

    def __str__(self) -> str:
        return (
            f"{len(self.seconds)} reviews blame {self.blamed} moves: {self.confirmed} lose {self.real_loss} "
            f"or more, and in {self.worse} the advice is worse. Slowest review {max(self.seconds):.1f} s, "
            f"longest task {self.longest_task:.1f} s"
        )


def _processor_seconds() -> float:
    """Ours, and those of any engine that has ended."""
    times = os.times()
    return times.user + times.system + times.children_user + times.children_system
