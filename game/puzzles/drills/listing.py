"""The table of which drill each game has."""

from game.puzzles.drills.drill import Drill
from game.puzzles.drills.guessing import GuessingDrill
from game.puzzles.drills.lacking import LackingDrill
from game.puzzles.drills.placing import PlacingDrill

DRILLS: dict[str, type[Drill]] = {"cuban": LackingDrill, "longana": PlacingDrill}
# What comes after a right answer.
SEQUELS: dict[str, type[Drill]] = {"cuban": GuessingDrill}
