"""Who won, by pairs and by points, and with and against whom a person has done best."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.storage.formats.series import Participant, PastGame


@dataclass(slots=True)
class PairScore:
    """How two partners have done together."""

    partners: tuple[Participant, ...]
    won: int = 0  # a pollona may be worth two
    played: int = 0
    points: int = 0


class Companion(NamedTuple):
    """Somebody else, and the games that a person has won and lost with them or against them."""

    who: Participant
    won: int
    lost: int


def pair_scores(games: Iterable[PastGame]) -> list[PairScore]:
    """Return every pair that has played, by games won and then by points."""
    pairs: dict[frozenset[str], PairScore] = {}
    for game in games:
        for number, side in enumerate(game.sides):
            if len(side) > 1:
                pair = pairs.setdefault(frozenset(who.key for who in side), PairScore(side))
                pair.won += game.games if number == game.winner else 0
                pair.played += 1
                pair.points += game.scores[number]
    return sorted(pairs.values(), key=lambda pair: (-pair.won, -pair.points))


def best_partner(games: Sequence[PastGame], person: str) -> Companion | None:
    """Return the person with whom someone has won the most games, and then lost the fewest."""
    partners = [each for each in _companions(games, person, as_partners=True) if each.won]
    return max(partners, key=lambda each: (each.won, -each.lost), default=None)


def rival(games: Sequence[PastGame], person: str) -> Companion | None:
    """Return the person who has beaten someone, or lost to them, most often and most evenly."""
    opponents = _companions(games, person, as_partners=False)
    return max(
        opponents, key=lambda each: (each.won + each.lost, min(each.won, each.lost)), default=None
    )


def _companions(games: Sequence[PastGame], person: str, *, as_partners: bool) -> list[Companion]:
    """Count the games of a person with each other person. Two who both lost Longana met nobody."""
    won, lost = Counter[Participant](), Counter[Participant]()
    for game in games:
        side_of = {who: number for number, side in enumerate(game.sides) for who in side}
        own = next((side for who, side in side_of.items() if who.person == person), None)
        for who, side in side_of.items():
            if own is None or who.person in ("", person) or (side == own) != as_partners:
                continue
            if own == game.winner:
                won[who] += 1
            elif as_partners or side == game.winner:
                lost[who] += 1
    return [Companion(who, won[who], lost[who]) for who in won + lost]
