"""The levels by name."""

from random import Random

from game.ai.simple import botagorda, novato
from game.engine.actions import Action
from game.engine.view import View

LEVELS = ("novato", "botagorda", "veterano", "maestro")  # weakest first


def decide(level: str, view: View, seed: int, seconds: float | None = None) -> Action:
    """The same level, view and seed always give the same action, unless `seconds` cut it short."""
    rng = Random(seed)
    # numpy takes a fifth of a second to load, so only a process that thinks with it does.
    match level:
        case "novato":
            return novato(view, rng)
        case "botagorda":
            return botagorda(view, rng)
        case "veterano":
            from game.ai.veterano import veterano

            return veterano(view)
        case "maestro":
            from game.ai.maestro.search import Effort, Search

            if len(legal := view.legal) == 1:
                return legal[0]
            return Search(view, seed, Effort(seconds=seconds)).best()
    raise ValueError(f"no such level: {level}")


def warm_up() -> None:
    """Load what the strong levels need, so that their first move is as quick as the rest."""
    import game.ai.maestro.search  # noqa: F401
