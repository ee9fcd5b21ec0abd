"""A review's findings in words, for the window and the command line."""

from game.ai.regulars.listing import name_of
from game.coach.accuracy import Accuracy
from game.coach.advice import RatedMove
from game.coach.counting import passed_on
from game.coach.reasons import Explanation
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
    return words("review.mistakes", count=len(progress.mistakes), points=progress.points_lost)


def accuracy_line(words: Translator, found: Accuracy) -> str:
    return words("accuracy.like", score=found.score, name=name_of(found.regular))


def what_was_played(words: Translator, judged: Judged) -> str:
    view = judged.advice.view
    return words("review.played", seat=view.seat, move=move(words, view.position, judged.played))


def comparison(words: Translator, judged: Judged, cost: str) -> str:
    """Say whether another move was better. `cost` is the difference as it is to be written."""
    if judged.best == judged.played:
        return words("review.best")
    best = move(words, judged.advice.view.position, judged.best)
    return words(f"review.{judged.weighed.grade}", move=best, cost=cost)


def reason(words: Translator, told: Explanation) -> str:
    """Give a reason, which speaks to whoever was on turn, and say so if that is somebody else."""
    return words("review.in_their_place", seat=told.advice.view.seat, reason=why(words, told))


def second_try(words: Translator, weighed: RatedMove) -> str:
    if not weighed.cost:
        return words("review.found")
    return words(f"review.try_{weighed.grade}", count=round(weighed.cost))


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
