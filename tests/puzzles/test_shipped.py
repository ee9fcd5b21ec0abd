"""What the shipped puzzles must be like, however they were mined."""

from collections import Counter
from functools import cache

import pytest

from game.coach.advice import choices
from game.lessons.themes import LESSONS, lesson_about, lesson_for, theme_of_kind, title_key
from game.puzzles.choosing import is_decoy
from game.puzzles.level import HARDEST
from game.puzzles.mining.miner import CLEAR_POINTS
from game.puzzles.puzzle_file import path_of, shipped_puzzles
from game.puzzles.rules_of_thumb import chances_of_solving
from game.text.catalog import LANGUAGES, phrases

each_game = pytest.mark.parametrize("game", LESSONS)


@cache
def seen(game):
    return [puzzle.as_seen() for puzzle in shipped_puzzles(game)]


def shares(things):
    counts = Counter(things)
    return Counter({thing: count / counts.total() for thing, count in counts.items()})


def test_there_are_five_hundred_different_ones_in_little_room():
    assert len({puzzle.id for game in LESSONS for puzzle in seen(game)}) >= 500
    assert sum(path_of(game).stat().st_size for game in LESSONS) < 400_000


def test_an_id_never_changes():
    """People's answers are stored by it."""
    assert shipped_puzzles("longana")[0].hand.id == "longana-99ce1d5b"


@each_game
def test_every_other_move_is_clearly_worse_and_has_a_reason_against_it(game):
    for puzzle in seen(game):
        best, *others = puzzle.advice.moves
        assert {move.play for move in (best, *others)} == set(choices(puzzle.view))
        assert all(move.is_worse and move.cost >= CLEAR_POINTS for move in others)
        assert puzzle.rival in {move.play for move in others}
        assert not any(puzzle.view.racks[1:])
    for puzzle in shipped_puzzles(game):
        assert theme_of_kind(puzzle.cause.kind) == puzzle.theme
        assert lesson_about(puzzle.explained())


@each_game
def test_the_heaviest_tile_solves_a_quarter_at_most_and_no_other_rule_half(game):
    solved = Counter()
    for puzzle in seen(game):
        solved.update(chances_of_solving(puzzle.view, puzzle.advice.best))
    assert 0 < solved["heaviest"] <= len(seen(game)) / 4
    assert max(solved.values()) < len(seen(game)) / 2


@each_game
def test_no_theme_swamps_the_rest_and_every_lesson_has_its_share(game):
    themes = [puzzle.theme for puzzle in seen(game)]
    lessons = shares(LESSONS[game][theme] for theme in themes)
    assert max(shares(themes).values()) <= 0.3
    assert max(lessons.values()) <= 0.4
    assert min(lessons[lesson] for lesson in LESSONS[game].values()) >= 0.05


def test_closing_the_game_is_about_as_often_wrong_as_right():
    themes = shares(puzzle.theme for puzzle in seen("cuban"))
    assert 0.06 <= themes["tranca_lost"] <= themes["tranca_won"] < 2 * themes["tranca_lost"]


def test_longana_has_its_string_and_its_blocking():
    lessons = shares(LESSONS["longana"][puzzle.theme] for puzzle in seen("longana"))
    assert min(lessons["string"], lessons["blocking"] + lessons["reading"]) >= 0.25


@pytest.mark.parametrize(
    ("game", "lesson"),
    [("cuban", "weight"), ("longana", "timing"), ("longana", "spares"), ("longana", "string")],
)
def test_a_theme_that_suggests_a_move_has_decoys(game, lesson):
    assert sum(is_decoy(puzzle, lesson) for puzzle in shipped_puzzles(game)) >= 15


@each_game
def test_there_are_easy_middling_and_hard_ones(game):
    thirds = shares(3 * puzzle.difficulty // (HARDEST + 1) for puzzle in seen(game))
    assert set(thirds) == {0, 1, 2}
    assert min(thirds.values()) >= 0.03  # few clear moves are missed by most of the regulars
    assert thirds[0] < 0.65


@each_game
def test_every_theme_has_a_lesson_and_a_name(game):
    for theme in LESSONS[game]:
        assert lesson_for(game, theme).rules.game == game
        assert all(title_key(game, theme) in phrases(language) for language in LANGUAGES)
