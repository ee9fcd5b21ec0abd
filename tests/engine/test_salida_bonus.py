"""The salida's bonus: who gets it, and what it does to the end of a game."""

from game.cli.replay import score_sheet, summary
from game.engine.events import GameWon
from game.engine.outcome import GameResult, HandResult, Verdict
from game.engine.tiles import Tile
from game.engine.variants.cuban import Cuban
from game.text import narration
from game.text.translator import Translator
from tests.support.games import NAMES, deal_with, played, saved
from tests.support.rule_cases import case

RULES = Cuban(salida_bonus=20)
FIRST_TO_THE_TARGET = "C6 the bonus reaches the target first"


def test_a_salida_that_blocks_the_hand_is_not_passed_on():
    result = played(RULES, deal_with(RULES, "9-9 0-0 1-1 2-2 3-3"), 0, "9-9")[-1].last_result
    assert result.bonus == 0


def test_the_bonus_is_not_written_until_the_hand_ends():
    history = case("C6 salida bonus, the hand lost").history
    assert [match.scores for match in history[-2:]] == [(0, 0), (68, 20)]


def test_a_drawn_hand_can_win_the_game_by_its_bonus():
    hand = case("C6 salida bonus in a drawn hand").match.hands[0]
    *moves, last = hand.position.turns
    written = " ".join(str(turn.move) for turn in moves)
    before = played(Cuban(salida_bonus=20, target=20), hand.deal, 3, written)[-1]
    after, events = before.act(*last)
    assert after.last_result.winner is None
    assert events[-1] == GameWon(GameResult(side=1, pollona=True, games=2))


def test_of_two_sides_past_the_target_the_openers_wins_with_the_lower_score():
    match = case(FIRST_TO_THE_TARGET).match
    assert (match.scores, match.result) == ((49, 20), GameResult(side=1))


def test_the_losers_bonus_saves_them_from_a_pollona():
    last = case("C6 salida bonus, the hand lost").match.last_result
    assert Cuban(target=50).game_result(RULES.points_by_side(last), last) == GameResult(side=0)


def test_without_partners_it_is_the_openers_alone():
    left = ((Tile(1, 0),), (Tile(2, 0),), (Tile(3, 0),), ())
    result = HandResult(Verdict.WENT_OUT, 1, 3, left, counted=(0, 1, 2), bonus=20)
    alone = Cuban(salida_bonus=20, teams=False)
    assert alone.points_by_side(result) == (0, 20, 0, 6)
    assert narration.pad_entries(alone, result) == ["", "20", "", "6"]
    assert narration.net_points(alone, result, seat=1) == 18


def test_it_is_written_out_apart_from_the_hands_own_points():
    result = case("C6 salida bonus, and the hand too").match.last_result
    words = Translator("en", NAMES, you=1)
    assert narration.pad_entries(RULES, result) == ["", "20+64"]
    assert narration.award(words, RULES, result) == "64 points for you and Ramón"
    assert narration.bonus(words, RULES, result) == "Salida bonus: 20 for you and Ramón."
    assert narration.net_points(RULES, result, seat=0) == -84


def test_replay_gives_it_a_line_before_the_hands_own():
    game = saved(case(FIRST_TO_THE_TARGET).history)
    _, _, bonus, hand, total, won = score_sheet(game, "en")
    assert bonus.split(maxsplit=3) == ["1", "-", "20", "Salida bonus: 20 for Toño and Ramón."]
    assert (hand.split()[:3], total.split()) == (["1", "49", "-"], ["Total", "49", "20"])
    assert won == "Toño and Ramón win the game!"
    assert summary(game.match)["bonuses"] == [{"hand": 1, "side": 1, "points": 20}]
