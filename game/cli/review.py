"""`doble-nueve review`: what each real choice cost, judged on what the seat knew then."""

from collections.abc import Iterable, Iterator
from typing import Any

from tqdm import tqdm

from game.cli.print_answers import answer_each
from game.cli.unsupported import require_coach
from game.coach.accuracy import Accuracy, accuracy
from game.coach.reasons import Explanation, explain
from game.judging.questions import NO_ONE_CAUSE, Judged, rate_moves
from game.judging.reason_text import why
from game.judging.review import review_text
from game.play.replay import Decision, Replay
from game.storage.errors import Fault, FileError
from game.storage.formats.save import SavedGame
from game.text.translator import Translator

_Explained = tuple[Judged, Explanation | None]  # only a mistake is explained


def review(
    files: Iterable[str], words: Translator, seat: int | None, seed: int, *, as_json: bool
) -> int:
    def answer(saved: SavedGame) -> dict[str, Any] | str:
        require_coach(saved.setup.rules)
        seats = saved.setup.rules.seats_from(0)
        if seat is not None and seat not in seats:
            raise FileError(Fault.NOT_A_SEAT, field="--seat", value=seat, most=seats[-1])
        hands = Replay(saved).hands
        decisions = [
            d for hand in hands for d in hand.decisions(seats if seat is None else (seat,))
        ]
        # With disable=None, the bar shows only on a terminal.
        bar = tqdm(decisions, unit=words("review.unit"), leave=False, disable=None)
        judged = [_judge(decision, saved, seed) for decision in bar]
        table = Translator(words.language, saved.setup.names, saved.setup.you)
        scores = [_accuracy(saved.setup.rules.game, each, judged) for each in seats]
        if as_json:
            return {
                "decisions": [_as_json(each, told, table) for each, told in judged],
                "accuracy": [each and each.score for each in scores],
            }
        return "\n".join(_lines(judged, scores, table)) if hands else words("review.no_hand")

    return answer_each(files, words, answer, as_json=as_json)


def _judge(decision: Decision, saved: SavedGame, seed: int) -> _Explained:
    advice = rate_moves(decision.view, seed)
    judged = Judged(decision.step, decision.played, advice)
    if not judged.weighed.is_worse:
        return judged, None
    table = saved.seating.at(decision.view.hand_number, decision.step)
    return judged, explain(advice, decision.played, [each.player for each in table.seats], seed)


def _accuracy(game: str, seat: int, judged: list[_Explained]) -> Accuracy | None:
    return accuracy(
        game, (each.weighed.cost for each, _ in judged if each.advice.view.seat == seat)
    )


def _as_json(judged: Judged, told: Explanation | None, words: Translator) -> dict[str, Any]:
    view, weighed = judged.advice.view, judged.weighed
    reason = {"reason": _reason_as_json(judged, told, words)} if told else {}
    return {
        "seat": view.seat,
        "played": str(judged.played),
        "best": str(judged.best),
        "loss": round(weighed.cost, 2),
        "loss_error": round(weighed.error, 2),
        "mistake": weighed.is_worse,
        "hand": view.hand_number,
        "move": judged.step + 1,
    } | reason


def _reason_as_json(judged: Judged, told: Explanation, words: Translator) -> dict[str, Any]:
    kind, best, played = NO_ONE_CAUSE, judged.advice.moves[0].points, judged.weighed.points
    if told.cause:
        kind, best, played, *_ = told.cause
    return {
        "kind": kind,
        "best": round(best, 3),
        "played": round(played, 3),
        "text": why(words, told),
    }


def _lines(
    judged: list[_Explained], scores: list[Accuracy | None], words: Translator
) -> Iterator[str]:
    mistakes = sum(each.weighed.is_worse for each, _ in judged)
    yield words("review.tally", choices=len(judged), mistakes=mistakes)
    for each, told in judged:
        view, weighed = each.advice.view, each.weighed
        cost = f"{weighed.cost:.1f} ± {weighed.error:.1f}"
        said = [review_text.what_was_played(words, each), review_text.comparison(words, each, cost)]
        said += [review_text.reason(words, told)] if told else []
        place = words("place.move", hand=view.hand_number, move=each.step + 1, cause=" ".join(said))
        yield f"{'?' if weighed.is_worse else ' '} {place}"
    for seat, score in enumerate(scores):
        if score:
            yield f"{words.names[seat]}: {review_text.accuracy_line(words, score)}"
