"""A review's findings in words, for the window and the command line."""

from game.coach.advice import RatedMove
from game.learn.review import Judged, ReviewProgress
from game.text.moves import move
from game.text.translator import Translator


def summary(words: Translator, progress: ReviewProgress) -> str:
    """How far the review has got or, once it is done, what the mistakes cost."""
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
    """Whether another move was better, and why. `cost` is the difference as it is to be written."""
    best = move(words, judged.advice.view.position, judged.best)
    if judged.weighed.is_worse:
        kind, facts = judged.advice.why(against=judged.played)
        return f"{words('review.worse', move=best, cost=cost)} {words(f'why.{kind}', **facts)}"
    return words("review.best" if judged.best == judged.played else "review.close", move=best)


def second_try(words: Translator, weighed: RatedMove) -> str:
    if weighed.is_worse:
        return words("review.still_worse", count=round(weighed.cost))
    return words("review.as_good" if weighed.cost else "review.found")
