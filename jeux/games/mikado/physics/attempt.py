"""One try at a stick, from the grip until it is taken, or until the heap lies still again after a fault."""

import math
from enum import Enum, auto

import numpy as np

from jeux.games.mikado.model.geometry import Floats, closest, from_above, heading, length, to_the_left
from jeux.games.mikado.model.grips import Grip, Hold
from jeux.games.mikado.model.results import Blame, Result, Verdict, with_barrier
from jeux.games.mikado.model.sticks import THICKNESS, Heap, Stick, colours_of, ends_of, heap_of, impossibility
from jeux.games.mikado.physics.governor import Governor
from jeux.games.mikado.physics.hand import Hand
from jeux.games.mikado.physics.neighbours import blame
from jeux.games.mikado.physics.world import CALM_STEPS, STEP, STEPS_A_SECOND, Knock, World

CLEAR = 8.0  # from the axis of any other stick, and from where it lay
REACTION_STEPS = round(0.1 * STEPS_A_SECOND)
STARTLE_STEPS = round(0.15 * STEPS_A_SECOND)
ALONG, ASIDE = 0.8, 0.6  # the direction of the startled hand's jerk, against the stick's own
LONGEST_WAIT = STEPS_A_SECOND  # for the rest to lie still, once the stick is clear
LONGEST_HOLD = 120 * STEPS_A_SECOND
IDLE = 0.002  # no end goes further in a step, when nothing is happening
MET = THICKNESS + 0.3  # between the axes of two sticks that have touched within a step
SMOOTHING = 0.2  # an exponential average of each stir, so that a grazing contact's chatter cancels out
LEAD_UP = 2 * STEPS_A_SECOND  # how much of what came before a fault is kept for its replay

# A stick that has stirred less than this stays exactly where the position had it,
UNMOVED = 0.03
UNSUPPORTED = 0.5  # unless that was this far from where it can rest.


class AttemptPhase(Enum):
    HOLDING = auto()
    CLEAR = auto()  # the hand carries it off by itself; the rest of the heap must still come to rest
    REACTING = auto()  # another stick has moved, and the hand has not yet noticed
    STARTLED = auto()  # it jerks away
    SETTLING = auto()  # the hand has let go
    OVER = auto()


class Attempt:
    """Call `step` once for each STEP seconds, and draw `ends`, until `is_over`; then ask for `result`.

    The arrays follow the order of the heap, with the barrier last. Time passes only in `step`, so to pause
    is to stop calling it. What moves the hand is up to a subclass: a set gesture, or a player's pointer.
    """

    def __init__(
        self, heap: Heap, barrier: Stick | None, grip: Grip, tolerance: float, is_careful: bool = False
    ) -> None:
        self.stick = grip.stick
        self.tolerance = tolerance
        self.phase = AttemptPhase.HOLDING
        self.steps = 0
        self.verdict: Verdict | None = None
        self.forfeits = False  # set this for a hand that puts its stick aside after a fault
        self.moved: int | None = None  # the stick that made the fault
        self.blame: Blame | None = None
        self._has_barrier = barrier is not None
        self._sticks = with_barrier(heap, barrier)
        self.colours = colours_of(self._sticks)
        self.first_ends = ends_of(self._sticks)  # where the ghost of a stick that moved is drawn
        self.film = [self.first_ends]  # `ends` at each step, from shortly before a fault, for a slow replay
        self._world = World.at_rest(self.first_ends)
        self._rest = self._world.ends
        self._supported = length(self._rest - self.first_ends).max(axis=1) < UNSUPPORTED
        self._displacements = np.zeros(len(self._sticks))
        self._stirs = np.zeros(len(self._sticks))
        self._phase_began = self._idle_steps = 0
        self._last_held: Floats | None = None  # where a forfeited stick was when it left the heap
        self._has_touched = False  # until the held stick has, nothing that moves can be the player's fault
        self._effort: tuple[float, ...] = ()
        self._distances = self._distances_to_held()
        self._met = self._distances < MET
        self.hand = Hand(self._world, grip, Governor() if is_careful else None)
        if self.hand.governor and self.stick not in self._world.contacts.touching:
            self.hand.governor.free()

    @property
    def is_over(self) -> bool:
        return self.phase == AttemptPhase.OVER

    @property
    def is_steered(self) -> bool:
        """Whether the hand still does as it is told."""
        return self.phase == AttemptPhase.HOLDING

    @property
    def is_asleep(self) -> bool:
        """Whether the hand only waits, and the heap lies still under it."""
        return self.is_steered and self._idle_steps >= CALM_STEPS and self._effort == self._effort_now

    @property
    def seconds(self) -> float:
        return self.steps * STEP

    @property
    def is_covered(self) -> bool:
        """Whether anything lies over the held stick."""
        return self._world.contacts.is_covered(self.stick)

    @property
    def ends(self) -> Floats:
        unmoved = self._supported & (self._displacements < min(UNMOVED, self.tolerance))
        return np.where(unmoved[:, None, None], self.first_ends, self._all_ends)

    @property
    def _all_ends(self) -> Floats:
        if self._last_held is None:
            return self._world.ends
        return np.insert(self._world.ends, self.stick, self._last_held, axis=0)

    @property
    def strain(self) -> Floats:
        """How far each other stick has moved, as a share of the tolerance: above 1 is a fault."""
        shares = self._displacements / self.tolerance * self._has_touched
        shares[self.stick] = 0.0
        return shares

    @property
    def knocks(self) -> list[Knock]:
        """The sticks that fell on something in the last step."""
        return [] if self.is_over else self._world.knocks

    def step(self) -> None:
        if self.is_steered:
            self._steer()
        if self.is_over:
            return
        self.steps += 1
        if self.phase != AttemptPhase.SETTLING:
            self._hold()
        elif self._world.settle():
            self._enter(AttemptPhase.OVER)
        strain = self.strain
        self._displacements = length(self._all_ends - self._rest).max(axis=1)
        if self.verdict is None:
            self._feel(strain)
        self._judge()
        self.film.append(self.ends)
        if self.verdict is None:
            del self.film[:-LEAD_UP]

    def let_go(self) -> None:
        """Open the hand. That ends the turn, unless the stick is already clear."""
        if self.is_steered:
            self.verdict = Verdict.RELEASED
            self._open_hand()

    def result(self) -> Result:
        """What came of it, once it is over. Its seconds are those simulated: a scene may count its own."""
        assert self.verdict is not None
        kept = [stick for stick in range(len(self._sticks)) if self._stays(stick)]
        sticks = heap_of([self.colours[stick] for stick in kept], self.ends[kept])
        if impossibility(ends_of(sticks)):
            # Sticks that are jammed into each other or flung away would make a game that cannot be loaded.
            sticks = tuple(self._sticks[stick] for stick in kept)
        heap, barrier = (sticks[:-1], sticks[-1]) if self._has_barrier else (sticks, None)
        return Result(self.verdict, round(self.seconds, 2), heap, barrier, self.moved, self.blame)

    def _steer(self) -> None:
        """Set `hand.aim` for the coming step, or let go."""

    @property
    def _effort_now(self) -> tuple[float, ...]:
        return (*self.hand.aim, self.hand.lift)

    def _hold(self) -> None:
        """Under a hand that only waits the heap sleeps, so that waiting can never be a fault."""
        hand, before = self.hand, self._world.ends
        effort = self._effort_now
        self._has_touched = self._has_touched or self.stick in self._world.contacts.touching
        if effort != self._effort:
            self._effort, self._idle_steps = effort, 0
        if self._idle_steps < CALM_STEPS or self.phase != AttemptPhase.HOLDING:
            self._world.step(hand.act(), held=self.stick)
            is_idle = abs(self._world.ends - before).max() < IDLE and not hand.is_held_back
            self._idle_steps = self._idle_steps + 1 if is_idle else 0

    def _distances_to_held(self) -> Floats:
        ends = self._world.ends
        distances = closest(ends[self.stick], ends)[2]
        distances[self.stick] = np.inf
        return distances

    def _feel(self, strain_before: Floats) -> None:
        self._distances = self._distances_to_held()
        self._met |= self._distances < MET
        hand, contacts, strain = self.hand, self._world.contacts, self.strain
        if hand.governor:
            overhead = contacts.upper[contacts.lower == self.stick]
            headroom = self._distances[overhead].min(initial=np.inf) - THICKNESS
            self._stirs += SMOOTHING * (strain - strain_before - self._stirs)
            hand.governor.adapt(self._stirs.max(), strain.max(), headroom, hand.is_rising, hand.is_held_back)

    def _react(self) -> None:
        """The jerk only serves to leave another heap than the one that failed, as a forfeit does too."""
        if self.forfeits:
            self._open_hand()
        else:
            self._startle()

    def _startle(self) -> None:
        """Away from the middle of the heap, and along the stick's own line so that it ploughs up little."""
        ends = from_above(self._world.ends)
        forward = heading(ends[self.stick])
        outwards = ends[self.stick].mean(axis=0) - ends.mean(axis=(0, 1))
        along, aside = (math.copysign(1, outwards @ way) * way for way in (forward, to_the_left(forward)))
        self.hand.startle(ALONG * along + ASIDE * aside, math.copysign(1, to_the_left(along) @ aside))
        self._enter(AttemptPhase.STARTLED)

    def _open_hand(self) -> None:
        self.hand.open()
        self._enter(AttemptPhase.SETTLING)
        if self.forfeits:
            self._set_aside()

    def _set_aside(self) -> None:
        """The others come to rest as if the stick had never been among them."""
        self._last_held, others = (
            self._world.ends[self.stick],
            np.delete(self._world.ends, self.stick, axis=0),
        )
        if len(others):
            self._world = World.at_rest(others)
        else:
            self._last_held = None
            self._enter(AttemptPhase.OVER)

    def _stays(self, stick: int) -> bool:
        return stick != self.stick or not (self.verdict == Verdict.TAKEN or self.forfeits)

    def _enter(self, phase: AttemptPhase) -> None:
        self.phase, self._phase_began = phase, self.steps

    def _judge(self) -> None:
        waited = self.steps - self._phase_began
        if self.verdict is None and self.strain.max() > 1:
            self.verdict, self.moved = Verdict.MOVED, int(self.strain.argmax())
            self.blame = blame(self._rest, self._world.ends, self.stick, self._met, self.moved)
            self._enter(AttemptPhase.REACTING)
        elif self.phase == AttemptPhase.HOLDING:
            self._judge_hold()
        elif self.phase == AttemptPhase.REACTING and waited >= REACTION_STEPS:
            self._react()
        elif self.phase == AttemptPhase.STARTLED and waited >= STARTLE_STEPS:
            self._open_hand()
        elif self.phase == AttemptPhase.CLEAR and (self._world.is_still or waited >= LONGEST_WAIT):
            self.verdict = Verdict.TAKEN
            self._enter(AttemptPhase.OVER)

    def _judge_hold(self) -> None:
        if self._is_clear():
            self.hand.carry_off()
            self._enter(AttemptPhase.CLEAR)
        elif self.steps >= LONGEST_HOLD:
            self.let_go()

    def _is_clear(self) -> bool:
        is_held = self.hand.grip.hold in (Hold.PINCH, Hold.TILT)
        is_apart = min(self._displacements[self.stick], self._distances.min()) >= CLEAR
        return is_held and is_apart and not self.is_covered
