"""Small heaps that each teach one technique. In each, the blue stick is to be won before the others."""

from dataclasses import dataclass

from jeux.core.language import N_
from jeux.games.mikado.model.moves import Technique


@dataclass(frozen=True)
class Drill:
    technique: Technique
    title: str  # this and the sentence are still to be translated
    sentence: str
    position: str
    solution: str  # a set gesture that wins the stick
    opening: tuple[str, ...] = ()  # moves that are played before the player takes over
    stick: int = 0


DRILLS = (
    Drill(
        Technique.LIFT,
        N_("Lifting"),
        N_("Nothing lies over the blue stick: keep the button down on it, and it rises."),
        "blue -85,-30,7.5 85,30,7.5;"
        "red -45,-90,4.5 -45,90,4.5;green 45,-90,4.5 45,90,4.5;"
        "yellow -90,55,1.5 90,55,1.5;yellow -90,-55,1.5 90,-55,1.5",
        "lift 1",
    ),
    Drill(
        Technique.PULL,
        N_("Pulling"),
        N_("The red stick passes over the blue one without touching it: pull the blue out along its length."),
        "blue -50,25,1.5 130,25,1.5;red 0,-93,1.5 0,86.91,7.31;yellow -110,0,1.5 70,0,1.5",
        "pull 1 b",
    ),
    Drill(
        Technique.ROLL,
        N_("Rolling aside"),
        N_("Both ends of the blue stick are blocked: roll it aside, out from under the red tips."),
        "blue -90,50,1.5 90,50,1.5;"
        "red -35,-115,1.5 -35,64.92,6.9;red 35,-115,1.5 35,64.92,6.9;yellow -90,-15,1.5 90,-15,1.5;"
        "green -98,-60,1.5 -98,120,1.5;green 98,-60,1.5 98,120,1.5",
        "roll 1 left",
    ),
    Drill(
        Technique.TILT,
        N_("Raising an end"),
        N_("The blue stick is boxed in: raise its free end over the green stick, then draw it out."),
        "blue -90,0,1.5 90,0,1.5;red -84,-130,1.5 -84,49.92,6.9;yellow -90,-30,1.5 90,-30,1.5;"
        "green -90,15,1.5 90,15,1.5;yellow -100,-90,1.5 -100,90,1.5;green 96,-90,1.5 96,90,1.5",
        "tilt 1 b",
    ),
    Drill(
        Technique.PRESS,
        N_("Pressing a tip"),
        N_(
            "Your fingers have no room on the blue stick: press the tip that juts out, and the far end rises."
        ),
        "blue -90,-60,1.5 90,-60,1.5;red -82.5,-53.8,4.5 97.5,-53.8,4.5;"
        "yellow -40,-56.4,1.5 -40,123.6,1.5;yellow 55,-56.4,1.5 55,123.6,1.5",
        "press 1 a",
    ),
    Drill(
        Technique.FLICK,
        N_("The lever"),
        N_("No finger can reach the blue stick, but you have won the Mikado: slip it under one end."),
        "blue -90,0,1.5 90,0,1.5;red -90,6.2,4.5 90,6.2,4.5;green -90,-6.2,4.5 90,-6.2,4.5;"
        "yellow -45,3.6,1.5 -45,183.6,1.5;yellow 45,3.6,1.5 45,183.6,1.5;"
        "yellow -45,-3.6,1.5 -45,-183.6,1.5;yellow 45,-3.6,1.5 45,-183.6,1.5;"
        "black 150,-90,1.5 150,90,1.5",
        "flick 1 a",
        opening=("lift 8",),
    ),
)
