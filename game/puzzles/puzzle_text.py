"""What is said of a puzzle. Nothing of its theme is said until it is over."""

from game.coach.counting import passed_on
from game.judging.reason_text import why
from game.lessons.themes import title_key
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


def paragraphs(words: Translator, solving: Solving) -> tuple[str, ...]:
    """Return what to say under the heading, with the most needed paragraph first."""
    return tuple(_verdict(words, solving) if solving.is_over else _task(words, solving))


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


def _verdict(words: Translator, solving: Solving) -> list[str]:
    puzzle, advice = solving.puzzle, solving.advice
    position = puzzle.view.position
    found = advice.of(solving.right or advice.best)
    key = "puzzle.best" if found.play == advice.best else f"puzzle.{found.standing}"
    said = [words(key, move=move(words, position, advice.best)), why(words, advice)]
    if puzzle.mistake:
        said.append(words("puzzle.played_then", move=move(words, position, puzzle.mistake)))
    if solving.theme:
        said.append(words("puzzle.theme", theme=words(title_key(puzzle.game, solving.theme))))
    return said
