"""Which games an evening can play, and who meets whom in each."""

from collections.abc import Sequence
from random import Random

from jeux import catalog
from jeux.database.scoring import Evening, Heat, Round

FEWEST_MEMBERS, MOST_MEMBERS = 2, 8  # every odd number between them is prime, which `_ring` needs
Pair = tuple[int, int]


def games() -> list[str]:
    """All but those for one player."""
    return [game for game in catalog.GAMES if catalog.game(game).most_players > 1]


def can_play(game_id: str, count: int) -> bool:
    """Whether that many can play it, together or two by two."""
    most = catalog.game(game_id).most_players
    return count >= FEWEST_MEMBERS and (most == 2 or count <= most)


def heats_of(game_id: str, count: int) -> int:
    """How many matches it takes for that many to play it."""
    if count <= catalog.game(game_id).most_players:
        return 1
    return count if count % 2 else count // 2


def drawn_game(evening: Evening, random: Random, refused: str = "") -> str:
    """One of those played least, and not the one just turned down. The more heats, the less likely."""
    played = [one.game for one in evening.rounds]
    offered = [game for game in games() if game != refused and can_play(game, len(evening.present))]
    fewest = min(map(played.count, offered))
    least_played = [game for game in offered if played.count(game) == fewest]
    return random.choices(least_played, [1 / heats_of(game, len(evening.present)) for game in least_played])[
        0
    ]


def next_round(evening: Evening, game_id: str) -> Round:
    members = [member.number for member in evening.present]
    in_pairs = sum(len(one.heats) > 1 for one in evening.rounds)
    tables: Sequence[tuple[int, ...]]
    if len(members) <= catalog.game(game_id).most_players:
        first = (len(evening.rounds) - in_pairs) % len(members)  # the start goes round
        tables = [(*members[first:], *members[:first])]
    elif len(members) % 2:
        tables = _ring(members, in_pairs)
    else:
        tables = _circle(members, in_pairs)
    number = len(evening.rounds)
    return Round(number, game_id, tuple(Heat(number, index, seats) for index, seats in enumerate(tables)))


def _circle(members: Sequence[int], turn: int) -> list[Pair]:
    """Double round robin by the circle method: each plays once, and meets all before anyone again.

    As in Berger's tables, the starts alternate, and two who meet again change sides.
    """
    fixed, *others = members
    cycle, turn = divmod(turn, len(others))
    circle = [*others[turn:], *others[:turn]]
    pairs = [_turned((fixed, circle[0]), turn + cycle)]
    for index in range(1, len(members) // 2):
        pairs.append(_turned((circle[index], circle[-index]), index + cycle))
    return pairs


def _turned(pair: Pair, times: int) -> Pair:
    return (pair[1], pair[0]) if times % 2 else pair


def _ring(members: Sequence[int], turn: int) -> list[Pair]:
    """An odd number needs no bye if each plays twice: once starting, and once not.

    They stand in a ring and meet those some places away on each side, further away at each turn.
    """
    count = len(members)
    stride = 1 + turn % (count - 1)
    starters = (2 * stride * index + turn for index in range(count))  # so that each has a rest in between
    return [(members[first % count], members[(first + stride) % count]) for first in starters]
