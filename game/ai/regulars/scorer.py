"""How a regular chooses without searching, at one table or at thousands."""

from dataclasses import dataclass

import numpy as np

from game.ai.policy import network_policy
from game.ai.regulars.calibration import shipped_calibration
from game.ai.regulars.characters import CHARACTERS, Character
from game.ai.regulars.habits import Options
from game.ai.regulars.lapses import as_remembered
from game.ai.simulator.move_batch import MoveBatch
from game.ai.simulator.table_batch import TableBatch
from game.ai.simulator.tile_sets import TILES, Floats, Ints, TileSets, size
from game.engine.setup import Regular

LAST_TILES = 2  # with so few left, everybody drops their habit and looks for the best move


@dataclass(frozen=True, slots=True)
class RegularScorer:
    """A `MoveScorer` with a character.

    Moves within `tolerance` points of the best look alike to it. Of those it takes one that suits
    its habit, then one that leaves it a tile to play, and then the first in its sorted rack.
    """

    character: Character
    tolerance: float

    def __call__(self, tables: TableBatch, at: Ints, rack: TileSets, moves: MoveBatch) -> Floats:
        options = Options(tables, at, rack, moves)
        habitual = options.most_liked(self.character.habit(options))
        judged = network_policy(as_remembered(tables, self.character.lapses), at, rack, moves)
        worth = judged + np.float32(self.character.habit_bonus) * habitual
        alike = worth >= moves.top(worth) - self.tolerance
        keeps_a_play = options.kept & options.fitting != 0
        rank = (4 * alike + 2 * habitual + keeps_a_play) * len(TILES) - moves.tile
        return np.where(size(options.rack) <= LAST_TILES, judged, rank)


def scorer_for(regular: Regular, game: str) -> RegularScorer:
    return RegularScorer(CHARACTERS[regular], shipped_calibration().tolerances[game][regular])
