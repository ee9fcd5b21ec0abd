"""Following a game, so that people's choices are judged while it is played."""

from collections.abc import Iterator

from game.coach.advice import choices
from game.engine.actions import Play
from game.engine.events import Events
from game.engine.match import Match
from game.engine.view import View
from game.play.replay import Decision
from game.play.session import Session


class Follower:
    """Finds what there is to judge in the present hand. It passes on each seat's own view alone."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._seen: tuple[Match, ...] = ()
        self._has_news = True
        session.listen(self._note)

    def news(self) -> Iterator[Decision | View]:
        """Yield the choices made since the last call, and then the view of a person who has one."""
        if not self._has_news:
            return
        self._has_news = False
        history, seen = self._session.saved.history, self._seen
        self._seen, first_new = history, len(history) - 1
        while first_new > 0 and len(history[first_new].hands) == len(history[-1].hands):
            if first_new < len(seen) and history[first_new] is seen[first_new]:
                break
            first_new -= 1
        for place in range(first_new, len(history)):
            if (view := self._choice_in(history[place])) is None:
                continue
            if place == len(history) - 1:
                yield view
            elif isinstance(move := history[place + 1].hands[-1].position.turns[-1].move, Play):
                yield Decision(len(view.position.turns), view, move)

    def _choice_in(self, match: Match) -> View | None:
        if match.turn not in self._session.setup.humans:
            return None
        view = match.view(match.turn)
        return view if len(choices(view)) > 1 else None

    def _note(self, _: Events) -> None:
        self._has_news = True
