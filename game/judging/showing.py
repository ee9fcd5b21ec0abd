"""Show me: an imagined deal, played on from either of two moves, under the engine's rules."""

from dataclasses import replace

from game.coach.causes import who_passes
from game.coach.reasons import Explanation
from game.engine.actions import Move, Pass, Play
from game.engine.events import Events, GameWon
from game.engine.hand import Hand
from game.engine.match import Match
from game.engine.tiles import doubles, weight
from game.engine.view import View
from game.judging.reason_text import name_of
from game.text import narration
from game.text.translator import Translator


class Showing:
    """One of an explanation's two moves being played on. It knows nothing of the real deal."""

    def __init__(self, told: Explanation, play: Play) -> None:
        """`play` is the best move or its rival, on either of two equal ends."""
        assert told.example is not None, "nothing was imagined"
        assert told.other is not None, "there was no choice"
        self.told, self.play, self._start = told, play, told.advice.view
        position, moves = self._start.position, (told.advice.best, told.other)
        which = moves.index(position.canonical(play))
        self.rival = moves[1 - which]
        line = told.example.lines[which]
        self._to_come = list(line if play == line[0] else map(_on_the_other_end, line))
        racks = told.example.racks
        self._match = Match(position.rules, (Hand(racks, racks, position),), self._start.scores)
        self.view = self._start

    @property
    def is_over(self) -> bool:
        return not self._to_come

    def take_turn(self) -> Events:
        start = self._start
        self._match, events = self._match.act(self._match.turn or 0, self._to_come.pop(0))
        seen = self._match.view(start.seat)
        results, finished = start.results + seen.results, start.finished + seen.finished
        self.view = replace(seen, results=results, finished=finished, game_result=None)
        return tuple(event for event in events if not isinstance(event, GameWon))

    def heading(self, words: Translator) -> str:
        return words("show.after", move=name_of(words, self._start, self.play, self.rival))

    def outcome(self, words: Translator) -> str:
        """Say what came of it, as far as the reason goes. It is empty until the last turn."""
        view, cause = self.view, self.told.cause
        if not self.is_over:
            return ""
        passer = who_passes(view, cause.kind) if cause else None
        if passer is not None:
            since = view.position.turns[len(self._start.position.turns) :]
            if (passer, Pass()) in since:
                return words("show.passes", seat=passer)
            if view.result is None:
                return words("show.plays_on", seat=passer)
        if view.result is None:
            return words("show.left", seat=view.seat, count=weight(view.rack))
        kind = cause.kind if cause else ""
        return f"{narration.verdict(words, view.result)} {_left(words, view, kind)}".strip()


def _left(words: Translator, view: View, kind: str) -> str:
    if kind.endswith("double_dies") and (dead := doubles(view.rack)):
        return words("show.dead", seat=view.seat, tiles=dead)
    return words("show.left", seat=view.seat, count=weight(view.rack)) if view.rack else ""


def _on_the_other_end(move: Move) -> Move:
    if isinstance(move, Play) and move.arm is not None:
        return Play(move.tile, 1 - move.arm)
    return move
