"""Small heaps that each need one technique. In each, the blue stick is to be won before the others."""

from dataclasses import dataclass

from jeux.games.mikado.model.moves import Technique


@dataclass(frozen=True)
class Drill:
    technique: Technique
    position: str
    solution: str  # a set gesture that wins the stick
    opening: tuple[str, ...] = ()  # moves that are played first
    stick: int = 0


DRILLS = (
    Drill(
        Technique.LIFT,
        "blue -85,-30,7.5 85,30,7.5;"
        "red -45,-90,4.5 -45,90,4.5;green 45,-90,4.5 45,90,4.5;"
        "yellow -90,55,1.5 90,55,1.5;yellow -90,-55,1.5 90,-55,1.5",
        "lift 1",
    ),
    Drill(
        Technique.PULL,
        "blue -50,25,1.5 130,25,1.5;red 0,-93,1.5 0,86.91,7.31;yellow -110,0,1.5 70,0,1.5",
        "pull 1 b",
    ),
    Drill(
        Technique.ROLL,
        "blue -90,50,1.5 90,50,1.5;"
        "red -35,-115,1.5 -35,64.92,6.9;red 35,-115,1.5 35,64.92,6.9;yellow -90,-15,1.5 90,-15,1.5;"
        "green -98,-60,1.5 -98,120,1.5;green 98,-60,1.5 98,120,1.5",
        "roll 1 left",
    ),
    Drill(
        Technique.TILT,
        "blue -90,0,1.5 90,0,1.5;red -84,-130,1.5 -84,49.92,6.9;yellow -90,-30,1.5 90,-30,1.5;"
        "green -90,15,1.5 90,15,1.5;yellow -100,-90,1.5 -100,90,1.5;green 96,-90,1.5 96,90,1.5",
        "tilt 1 b",
    ),
    Drill(
        Technique.PRESS,
        "blue -90,-60,1.5 90,-60,1.5;red -82.5,-53.8,4.5 97.5,-53.8,4.5;"
        "yellow -40,-56.4,1.5 -40,123.6,1.5;yellow 55,-56.4,1.5 55,123.6,1.5",
        "press 1 a",
    ),
    Drill(
        Technique.FLICK,
        "blue -90,0,1.5 90,0,1.5;red -90,6.2,4.5 90,6.2,4.5;green -90,-6.2,4.5 90,-6.2,4.5;"
        "yellow -45,3.6,1.5 -45,183.6,1.5;yellow 45,3.6,1.5 45,183.6,1.5;"
        "yellow -45,-3.6,1.5 -45,-183.6,1.5;yellow 45,-3.6,1.5 45,-183.6,1.5;"
        "black 150,-90,1.5 150,90,1.5",
        "flick 1 a",
        opening=("lift 8",),
    ),
)
