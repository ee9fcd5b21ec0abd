"""What the strong levels need for Cuban dominoes: its simulator, features and networks."""

from game.ai.features import FeatureRows, MoveFeatures
from game.ai.game_model import GameModel
from game.ai.simulator.table_batch import NumberUse, TableBatch
from game.ai.simulator.tile_sets import SUIT, Ints, TileSets
from game.engine.opening import Lead
from game.engine.rules import Rules


class CubanTables(TableBatch):
    """Simulated Cuban tables. Of two equal ends only the first is offered: both do the same."""

    def _reach(self) -> TileSets:
        reach: TileSets = SUIT[self.ends]
        reach[1] *= self.ends[0] != self.ends[1]
        return reach

    def _lay(self, at: Ints, tile: Ints, arm: Ints) -> None:
        self._note(NumberUse.SPARED, at, self.ends.reshape(-1)[(1 - arm) * len(self) + at])
        super()._lay(at, tile, arm)


class CubanFeatures(MoveFeatures):
    """The network's inputs for a move on the line."""

    def rows(self) -> FeatureRows:
        other = self.end(1 - self.moves.arm) if self.tables.turns else self.covered
        fitting = SUIT[self.exposed] | SUIT[other]
        yield from self.racks()
        yield from self.numbers(other)
        yield from self.ends(fitting, fitting)
        link = SUIT[self.exposed] & SUIT[other] * (self.exposed != other)  # squares the ends
        yield from (self.exposed == other, self.kept & link != 0, self.unseen & link != 0)
        house = self.tables.rules.house_rules()
        by_team = house["tranca_count"] == "team" and self.tables.rules.has_partners
        yield from self.flags(by_team, house["score"] == "all")


def _network_name(rules: Rules) -> str:
    if not rules.has_partners:
        return "cuban-alone"
    return "cuban" if rules.asleep else "cuban-six"


MODEL = GameModel(
    tables=CubanTables, features=CubanFeatures, network_name=_network_name, practice_lead=Lead.ANY
)
