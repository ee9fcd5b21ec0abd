"""The longest things that a puzzle can say fit its panel, in large text."""

import pytest

from game.lessons.themes import LESSONS
from game.puzzles import puzzle_text
from game.puzzles.puzzle import Solving
from game.puzzles.puzzle_file import shipped_puzzles
from game.text.catalog import LANGUAGES
from game.text.translator import SPARE_NAMES, Translator
from game.ui.scenes.puzzles.puzzle import PuzzleScene
from tests.support.games import who

LONGEST = 4


def after(puzzle, play):
    solving = Solving(puzzle, lambda _: None)
    solving.attempt(play)
    return solving


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_passes_and_the_reason_are_never_left_out(launch_app, language):
    driver, words = launch_app(language=language), Translator(language, SPARE_NAMES, 0)
    driver.app.prefer("text", "large")
    puzzles = [puzzle.as_seen() for game in LESSONS for puzzle in shipped_puzzles(game)]
    tries = [after(each, each.rival) for each in puzzles]
    told = {each.hand.id: each.explained() for game in LESSONS for each in shipped_puzzles(game)}
    for is_over in (False, True):
        for solving in tries:
            solving.is_over = is_over
        tries.sort(
            key=lambda each: (
                -len("".join(puzzle_text.paragraphs(words, each, told[each.puzzle.id], None)))
            )
        )
        for solving in tries[:LONGEST]:
            driver.app.home(scene := PuzzleScene(driver.app, who(""), solving.puzzle, lambda: None))
            scene.solving = solving
            driver.wait(0)
            said = puzzle_text.paragraphs(scene.words, solving, scene.show_me.told, None)
            needed = said[:2] if is_over else said  # a read may give way
            assert set(needed) <= set(driver.texts())
