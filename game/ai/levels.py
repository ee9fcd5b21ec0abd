"""Which levels and regulars can play a game, and the move that each makes."""

from random import Random
from typing import assert_never

from game.ai.botagorda import botagorda
from game.ai.novato import novato
from game.ai.opener_choice import choose_opener
from game.ai.regulars.listing import regulars_for
from game.ai.variants import MODEL_LOADERS, has_model
from game.engine.actions import Action
from game.engine.rules import Rules
from game.engine.setup import Computer, Level, Regular
from game.engine.view import View


def levels_for(game: str) -> tuple[Level, ...]:
    """Return the levels that can play this game, weakest first."""
    return tuple(Level) if has_model(game) else (Level.NOVATO, Level.BOTAGORDA)


def computers_for(game: str) -> tuple[Computer, ...]:
    """Return the levels and then the regulars that can play this game."""
    return *levels_for(game), *regulars_for(game)


def default_level(game: str) -> Level:
    """Return the level that plays a seat until somebody chooses another."""
    return Level.VETERANO if Level.VETERANO in levels_for(game) else Level.BOTAGORDA


def first_companions(rules: Rules) -> tuple[Computer, ...]:
    """Return who joins a newcomer, in the order of play: beginners, and a partner who helps."""
    if not has_model(rules.game):
        return (default_level(rules.game),) * (rules.seats - 1)
    across = Regular.NENA if rules.has_partners else Regular.PEPIN
    return (Regular.YUNI, across, Regular.CUCA)[: rules.seats - 1]


def decide(player: Computer, view: View, seed: int, seconds: float | None = None) -> Action:
    """Return the action that a level or a regular takes in this view.

    The same player, view and seed always give the same action, unless `seconds` cuts the search
    short.
    """
    rng = Random(seed)
    # numpy takes a fifth of a second to load, so only a process that thinks with it does.
    match player:
        case Level.NOVATO:
            return novato(view, rng)
        case Level.BOTAGORDA:
            return botagorda(view, rng)
        case Level.VETERANO:
            from game.ai.veterano import veterano

            return veterano(view)
        case Level.MAESTRO:
            from game.ai.maestro.search import Effort, Search

            if len(legal := view.legal) == 1:
                return legal[0]
            return Search(view, seed, Effort(seconds=seconds)).best()
        case Regular():
            from game.ai.regulars.play import regular_action

            return regular_action(player, view, seed, seconds)
    assert_never(player)


def wants_the_salida(player: Computer, view: View) -> bool:
    """Return whether a computer partner asks to open when the winners choose.

    It takes no search.
    """
    doubles_wanted = 1 if player in (Level.NOVATO, Level.BOTAGORDA) else 2
    return choose_opener(view, doubles_wanted).opener == view.seat


def warm_up() -> None:
    """Load what the strong levels need, so that their first move is as quick as the rest."""
    import game.ai.maestro.search
    import game.ai.regulars.play  # noqa: F401

    for load_model in MODEL_LOADERS.values():
        load_model()
