"""The drills' answers against the real racks and the engine, and their explanations."""

from collections import Counter
from random import Random

import pytest

from game.coach.counting import passed_on
from game.engine.actions import Pass, Play
from game.engine.refusals import IllegalActionError
from game.engine.variants.cuban import Cuban
from game.puzzles.drills.drill import WatchedTurn
from game.puzzles.drills.drilling import Drilling
from game.puzzles.drills.guessing import GuessingDrill
from game.puzzles.drills.lacking import LackingDrill
from game.puzzles.drills.listing import DRILLS
from game.puzzles.drills.placing import TAUGHT, PlacingDrill
from game.puzzles.puzzle_file import shipped_puzzles
from game.text.catalog import LANGUAGES
from game.text.translator import SPARE_NAMES, Translator
from tests.support.games import find

WORDS = Translator("en", SPARE_NAMES, you=0)


def drawn(game, count):
    """Drills, each with the whole state of its game."""
    hands = [puzzle.hand for puzzle in shipped_puzzles(game)]
    for seed in range(count):
        drill = DRILLS[game].draw(shipped_puzzles(game), Random(seed))
        moves = tuple(move for _, move in drill.view.position.turns)
        alike = (hand for hand in hands if hand.moves[: len(moves)] == moves)
        states = (list(hand.states())[len(moves)][0] for hand in alike)
        yield drill, next(match for match in states if match.view(0) == drill.view)


@pytest.fixture(scope="module")
def lacking():
    return list(drawn("cuban", 40))


def test_nobody_holds_a_number_that_they_are_said_not_to(lacking):
    for drill, match in lacking:
        held = {number for tile in match.hands[-1].racks[drill.seat] for number in tile}
        assert drill.answer
        assert held.isdisjoint(drill.answer)


def test_every_pass_is_watched_with_no_other_rack_showing(lacking):
    for drill, _ in lacking:
        earlier = drill.turns[0].view.position.turns
        assert (drill.seat, Pass()) in drill.view.position.turns[len(earlier) :]
        assert (drill.seat, Pass()) not in earlier
        assert all(moment.view.racks[1:] == (None,) * 3 for moment in drill.turns)


@pytest.mark.parametrize("way", ["are on the table and you hold", "The only unseen"])
def test_counting_can_rule_out_a_number_that_was_never_passed_on(way):
    def about(match):
        return LackingDrill((WatchedTurn(match.view(0), ()),), seat=1)

    def counted_out(match):
        drill = about(match)
        return {n for n in drill.answer if way in drill.explain(WORDS, n)}

    match = find(Cuban(), lambda m: m.turn == 0 and len(m.view(0).rack) < 4 and counted_out(m))[-1]
    for number in counted_out(match):
        assert number not in passed_on(match.view(0).position)[1]
        assert not any(number in tile for tile in match.hands[-1].racks[1])


def test_a_tile_goes_just_where_the_engine_takes_it():
    rulings = Counter()
    for drill, match in drawn("longana", 40):
        for zone in drill.options:
            rulings[drill.ruling(zone)] += 1
            try:
                match.act(0, Play(drill.tile, zone))
            except IllegalActionError:
                assert zone not in drill.answer
            else:
                assert zone in drill.answer
    assert min(rulings[ruling] for ruling in TAUGHT) >= 5


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", DRILLS)
def test_each_wrong_option_is_explained_and_the_answer_counts_once(game, language):
    words = Translator(language, SPARE_NAMES, you=0)
    for drill, _ in drawn(game, 15):
        results = []
        drilling = Drilling(drill, results.append)
        for option in set(drill.options) - drill.answer:
            drilling.toggle(option)
        drilling.check()
        drilling.check()
        assert results == [False]
        solution, marks, *reasons = drilling.explanation(words)
        assert solution == drill.solution(words)
        assert all(drill.label(words, option) in marks for option in drilling.marked)
        assert len(set(reasons)) == len(drill.options)


@pytest.mark.parametrize("kind", [LackingDrill, PlacingDrill])
def test_hands_with_nothing_to_ask_are_refused(kind):
    with pytest.raises(LookupError):
        kind.draw([], Random(0))


def test_a_zone_that_matches_and_refuses_is_explained_after_a_right_answer():
    words, refusing = Translator("en", SPARE_NAMES, you=0), 0
    for drill, _ in drawn("longana", 15):
        drilling = Drilling(drill, lambda _: None)
        drilling.marked = drill.answer
        for zone in set(drill.options) - drill.answer:
            matches = drill.view.position.board.ends[zone] in drill.tile
            assert (drill.explain(words, zone) in drilling.explanation(words)) == matches
            refusing += matches
    assert refusing


def test_a_guess_rests_on_a_play_that_is_watched_and_is_usually_true():
    puzzles, true = [each for each in shipped_puzzles("cuban") if each.guess], 0
    for puzzle in puzzles:
        drill, read = GuessingDrill.draw([puzzle], Random(0)), puzzle.guess.read
        assert len(drill.turns[0].view.position.turns) <= max(1, read.step)
        assert (len(set(drill.options)), drill.answer) == (3, {read.number})
        true += read.is_true_of(puzzle.hand.replayed().hands[-1].racks[read.seat])
    assert len(puzzles) >= 100
    assert true >= 0.85 * len(puzzles)
