"""A review's findings in words, for the window and the command line."""

from game.coach.advice import RatedMove
from game.coach.counting import passed_on
from game.engine.view import View
from game.judging.reason_text import why
from game.judging.review.review import Judged, ReviewProgress
from game.text.moves import move
from game.text.translator import Translator


def summary(words: Translator, progress: ReviewProgress) -> str:
    """Say how far the review has got or, once it is done, what the mistakes cost."""
    if progress.failed:
        return words("review.failed")
    if not progress.done:
        return words("review.progress", done=len(progress.judged), all=progress.choices)
    if not progress.mistakes:
        return words("review.clean" if progress.choices else "review.no_choice")
    lost = round(sum(each.weighed.cost for each in progress.mistakes))
    return words("review.mistakes", count=len(progress.mistakes), points=lost)


def what_was_played(words: Translator, judged: Judged) -> str:
    view = judged.advice.view
    return words("review.played", seat=view.seat, move=move(words, view.position, judged.played))


def verdict(words: Translator, judged: Judged, cost: str) -> str:
    """Say whether another move was better, and why.

    `cost` is the difference as it is to be written.
    """
    advice = judged.advice
    best = move(words, advice.view.position, judged.best)
    # A reason speaks to whoever is on turn.
    reason = words("review.in_their_place", seat=advice.view.seat, reason=why(words, advice))
    if judged.weighed.is_worse:
        return f"{words('review.worse', move=best, cost=cost)} {reason}"
    if judged.best != judged.played:
        return words(f"review.{judged.weighed.standing}", move=best, cost=cost)
    is_explained = advice.reason and advice.of(judged.played).play == advice.best
    return f"{words('review.best')} {reason}" if is_explained else words("review.best")


def second_try(words: Translator, weighed: RatedMove) -> str:
    if not weighed.cost:
        return words("review.found")
    return words(f"review.try_{weighed.standing}", count=round(weighed.cost))


def revealed(words: Translator, view: View) -> list[str]:
    """Say what the other seats' passes had shown by then, in a sentence for each."""
    others = [
        (seat, shown) for seat, shown in enumerate(passed_on(view.position)) if seat != view.seat
    ]
    lines = [
        words("review.had_passed", seat=seat, numbers=sorted(shown))
        for seat, shown in others
        if shown
    ]
    return lines or [words("review.no_passes")]
