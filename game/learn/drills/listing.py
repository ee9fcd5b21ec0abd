"""Each game's drill."""

from game.learn.drills.drill import Drill
from game.learn.drills.lacking import LackingDrill
from game.learn.drills.placing import PlacingDrill

DRILLS: dict[str, type[Drill]] = {"cuban": LackingDrill, "longana": PlacingDrill}
