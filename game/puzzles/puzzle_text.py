"""What is said of a puzzle. Nothing of its theme is said until it is over."""

from game.coach.counting import passed_on
from game.coach.reasons import Explanation
from game.judging.reason_text import clue, why
from game.judging.showing import Showing
from game.puzzles.puzzle import Solving
from game.text import narration
from game.text.moves import move
from game.text.translator import Translator


def heading(words: Translator, solving: Solving) -> str:
    if not solving.is_over:
        return words("puzzle.wrong" if solving.wrong else "puzzle.task")
    if solving.right is None:
        return words("puzzle.answer")
    return words("puzzle.right_at_last" if solving.wrong else "puzzle.right")


def paragraphs(
    words: Translator, solving: Solving, told: Explanation | None, showing: Showing | None
) -> tuple[str, ...]:
    """Return what to say under the heading, with the most needed paragraph first."""
    if showing and told:
        sequel = words(
            "show.imagined", after=showing.heading(words), outcome=showing.outcome(words)
        )
        return why(words, told), sequel.strip(), _played_then(words, solving), clue(words, told)
    return tuple(_solution(words, solving, told) if solving.is_over else _task(words, solving))


def _task(words: Translator, solving: Solving) -> list[str]:
    view = solving.puzzle.view
    passes = [
        narration.passes_of(words, seat, sorted(numbers))
        for seat, numbers in enumerate(passed_on(view.position))
        if numbers and seat != view.seat
    ]
    history = passes or [words("puzzle.no_passes")]
    if not solving.wrong:
        return [*history, words("puzzle.history")]
    tried, cost = move(words, view.position, solving.wrong[-1].play), solving.wrong[-1].cost
    return [words("puzzle.cost", move=tried, count=round(cost)), *history]


def _solution(words: Translator, solving: Solving, told: Explanation | None) -> list[str]:
    puzzle, advice = solving.puzzle, solving.advice
    position = puzzle.view.position
    found = advice.of(solving.right or advice.best)
    key = "puzzle.best" if found.play == advice.best else f"puzzle.{found.grade}"
    said = [words(key, move=move(words, position, advice.best))]
    if told:
        said += [why(words, told), clue(words, told)]
    return [*said, _played_then(words, solving)]


def _played_then(words: Translator, solving: Solving) -> str:
    position, mistake = solving.puzzle.view.position, solving.puzzle.mistake
    return words("puzzle.played_then", move=move(words, position, mistake)) if mistake else ""
