"""The drill "Where may this tile go?", on Longana's zones."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from random import Random
from typing import ClassVar, Self

from game.engine.actions import Play
from game.engine.refusals import Reason
from game.engine.tiles import Tile
from game.puzzles.drills.drill import Drill, watched_turns
from game.puzzles.shipped import SOLVER, ShippedPuzzle
from game.text.translator import Translator


class Ruling(StrEnum):
    """Why a tile may or may not go in a zone. Each has a phrase `drill.placing.RULING`."""

    OWN = auto()
    OPEN = auto()
    DOUBLE = auto()
    NO_MATCH = auto()
    CLOSED = auto()
    LATER = auto()


# Each question turns on one of these, and each is as likely, however rare it is in play.
TAUGHT = (Ruling.OPEN, Ruling.DOUBLE, Ruling.CLOSED, Ruling.LATER)


@dataclass(frozen=True)
class PlacingDrill(Drill):
    """In which zones may the learner, who is on turn, lay one of their tiles?"""

    name: ClassVar[str] = "placing"
    tile: Tile

    @classmethod
    def draw(cls, puzzles: Sequence[ShippedPuzzle], rng: Random) -> Self:
        taught = rng.choice(TAUGHT)
        for turns in watched_turns([each for each in puzzles if each.hand.rules.seats > 2], rng):
            on_turn = (each for each in turns[1:] if each.view.position.turn == SOLVER)
            drills = (cls((each,), tile) for each in on_turn for tile in each.view.rack)
            if found := [each for each in drills if taught in map(each.ruling, each.options)]:
                return rng.choice(found)
        raise LookupError(f"no tile in these hands meets the ruling {taught}")

    @property
    def options(self) -> Sequence[int]:
        return range(self.view.rules.seats)

    @property
    def plays(self) -> list[Play]:
        return [play for play in self.view.plays if play.tile == self.tile]

    @property
    def answer(self) -> frozenset[int]:
        return frozenset(zone for zone in self.options if Play(self.tile, zone) in self.plays)

    @property
    def worth_explaining(self) -> frozenset[int]:
        return frozenset(zone for zone in self.options if self.ruling(zone) is not Ruling.NO_MATCH)

    @property
    def ring(self) -> str:
        return str(self.tile)

    def ruling(self, zone: int) -> Ruling:
        board = self.view.position.board
        if board.ends[zone] not in self.tile:
            return Ruling.NO_MATCH
        if refusal := self.view.refusal(Play(self.tile, zone)):
            return Ruling.LATER if refusal.reason is Reason.PASSED_LATER else Ruling.CLOSED
        if zone == SOLVER:
            return Ruling.OWN
        return Ruling.DOUBLE if self.tile.is_double else Ruling.OPEN

    def question(self, words: Translator) -> str:
        return words("drill.placing.question", tile=self.tile)

    def label(self, words: Translator, option: int) -> str:
        return words("drill.placing.zone", seat=option)

    def solution(self, words: Translator) -> str:
        key = "drill.placing.solution" if self.answer else "drill.placing.nowhere"
        return words(key, tile=self.tile, count=len(self.answer))

    def explain(self, words: Translator, option: int) -> str:
        board, ruling = self.view.position.board, self.ruling(option)
        first = board.ahead_of(option)[0] if ruling is Ruling.LATER else option
        key = "later_than_you" if ruling is Ruling.LATER and first == SOLVER else ruling
        return words(f"drill.placing.{key}", seat=option, number=board.ends[option], first=first)
