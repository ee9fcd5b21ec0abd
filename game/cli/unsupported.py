"""Refusing a level, a regular or the coach, for a game that doesn't have it."""

from game.ai.levels import computers_for
from game.ai.variants import MODEL_LOADERS
from game.coach.advice import can_advise
from game.engine.rules import Rules
from game.engine.setup import Computer, Level, Regular
from game.storage.errors import Fault, FileError


def require_level(level: Computer, rules: Rules, option: str) -> None:
    """Raise `FileError`, naming the option that asked for it, if the game lacks this level."""
    allowed = computers_for(rules.game)
    lacking = {*Level, *Regular} - set(allowed)
    if level in lacking:
        raise FileError(Fault.NOT_A_CHOICE, field=option, value=level, allowed=allowed)


def require_coach(rules: Rules) -> None:
    """Raise `FileError`, naming the games that would do, if this one can't be analysed."""
    if not can_advise(rules):
        allowed = tuple(MODEL_LOADERS)
        raise FileError(Fault.NOT_A_CHOICE, field="game", value=rules.game, allowed=allowed)
