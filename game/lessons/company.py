"""The regulars who sit with a learner at a lesson, a puzzle or a drill."""

from game.engine.rules import Rules
from game.engine.setup import Regular, Seat, Setup

# In the order of play. The lessons' texts call them by name.
COMPANY = (Regular.CHUCHO, Regular.NENA, Regular.LAZARO)


def learners_table(rules: Rules, learner: Seat) -> Setup:
    """Seat the learner first, with the company after them. Nobody has been named yet."""
    others = (Seat("", regular) for regular in COMPANY[: rules.seats - 1])
    return Setup(rules, (learner, *others))
