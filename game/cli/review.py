"""`doble-nueve review`: what each real choice cost, judged on what the seat knew then."""

from collections.abc import Iterable, Iterator
from typing import Any

from tqdm import tqdm

from game.cli.print_answers import answer_each
from game.cli.unsupported import require_coach
from game.judging.reason_text import why
from game.judging.review import review_text
from game.judging.review.review import Judged, judge
from game.play.replay import Replay
from game.storage.errors import Fault, FileError
from game.storage.formats.save import SavedGame
from game.text.translator import Translator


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
        judged = [judge(decision, seed) for decision in bar]
        table = Translator(words.language, saved.setup.names, saved.setup.you)
        if as_json:
            return {"decisions": [_as_json(each, table) for each in judged]}
        return "\n".join(_lines(judged, table)) if hands else words("review.no_hand")

    return answer_each(files, words, answer, as_json=as_json)


def _as_json(judged: Judged, words: Translator) -> dict[str, Any]:
    view, weighed = judged.advice.view, judged.weighed
    reason = {"reason": _reason_as_json(judged, words)} if weighed.is_worse else {}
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


def _reason_as_json(judged: Judged, words: Translator) -> dict[str, Any]:
    advice = judged.advice
    kind, best, played = "points", advice.moves[0].points, judged.weighed.points
    if advice.reason and (cause := advice.reason.cause):
        kind, best, played = cause.kind, cause.best, cause.other
    return {
        "kind": kind,
        "best": round(best, 3),
        "played": round(played, 3),
        "text": why(words, advice),
    }


def _lines(judged: list[Judged], words: Translator) -> Iterator[str]:
    mistakes = sum(each.weighed.is_worse for each in judged)
    yield words("review.tally", choices=len(judged), mistakes=mistakes)
    for each in judged:
        view, weighed = each.advice.view, each.weighed
        cost = f"{weighed.cost:.1f} ± {weighed.error:.1f}"
        said = (review_text.what_was_played(words, each), review_text.verdict(words, each, cost))
        place = words("place.move", hand=view.hand_number, move=each.step + 1, cause=" ".join(said))
        yield f"{'?' if weighed.is_worse else ' '} {place}"
