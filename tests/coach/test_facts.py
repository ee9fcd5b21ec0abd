"""Every fact that a hint can give is checked against the engine, with all the racks in view."""

from collections import Counter
from itertools import permutations

import pytest

from game.coach import counting
from game.coach.facts import comparisons, facts_of
from game.coach.planning import longest_string, plan
from game.engine.actions import Pass
from game.engine.outcome import End
from game.engine.tiles import weight
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.lessons.lessons import lessons_of
from game.text.catalog import LANGUAGES, phrases
from game.text.translator import Translator
from tests.support.games import NAMES, played, random_hand, seen


def turns(rules, hands):
    for seed in range(hands):
        yield from (match for match in random_hand(rules, seed) if match.turn is not None)


def strung(rack, end):
    """The longest string, found the slow way."""
    return max((1 + strung(set(rack) - {t}, t.other(end)) for t in rack if end in t), default=0)


class Witness:
    """One method for each kind of reason, true if the engine bears it out."""

    def __init__(self, match, play):
        self.me, self.play, self.before = match.turn, play, match.hands[-1]
        self.after = match.act(self.me, play)[0].hands[-1]
        self.rules, self.ends = match.rules, self.after.position.board.ends
        self.kept = self.after.racks[self.me]
        self.partner, self.next = (self.me + 2) % 4, (self.me + 1) % 4

    def holds(self, seat, number):
        return sum(number in tile for tile in self.after.racks[seat])

    def passed(self, seat, number):
        steps = self.before.position.steps()
        offered = any(turn == (seat, Pass()) and number in at.board.ends for at, turn, _ in steps)
        return offered and not self.holds(seat, number)

    def repeated(self, seat, number):
        times = sum(
            number in (move.tile if move.arm is None else [then.board.ends[move.arm]])
            for _, (by, move), then in self.before.position.steps()
            if by == seat and move != Pass()
        )
        return times > 1

    def covers(self, number):
        return number in self.before.position.board.ends and number not in self.ends

    def out(self):
        return self.after.result.end is End.DOMINO and self.after.result.winner == self.me

    def closes(self, count):
        return self.after.result.end is End.TRANCA and weight(self.kept) == count

    def shuts_out(self, seat, first, number):
        stuck = not self.after.position.plays(seat, self.after.racks[seat])
        both = self.passed(seat, first) and self.passed(seat, number)
        return seat == self.next and stuck and both and set(self.ends) == {first, number}

    def squares(self, seat, first, number):
        return self.shuts_out(seat, first, number) and self.ends == (number, number)

    def door(self, number):
        accounted = {*self.after.position.laid, *self.kept}
        return self.answer(number) and accounted >= set(self.rules.suit(number))

    def keeps_up(self, seat, number):
        return (
            seat in self.rules.opponents_of(self.me)
            and self.passed(seat, number)
            and number in self.ends
        )

    def relieves(self, seat, number):
        return seat == self.partner and self.passed(seat, number) and self.covers(number)

    def feeds(self, seat, number):
        return seat == self.partner and self.repeated(seat, number) and number in self.ends

    def salida(self, seat, number):
        leader, lead = self.before.position.turns[0]
        return seat == self.partner == leader and number in lead.tile and number in self.ends

    def kills(self, seat, number):
        return (
            seat in self.rules.opponents_of(self.me)
            and self.repeated(seat, number)
            and self.covers(number)
        )

    def long_suit(self, number, count):
        return number in self.ends and self.holds(self.me, number) == count

    def answers(self, first, number):
        return self.answer(first) and self.answer(number) and first != number

    def answer(self, number):
        return number in self.ends and self.holds(self.me, number) > 0

    def both_ends(self, number):
        return self.answer(number) and self.ends == (number, number)

    def leads_string(self, count):
        return self.play.arm is None and strung(self.kept, self.ends[self.me]) == count

    def spare(self, count):
        end = self.ends[self.me]
        whole = strung(self.before.racks[self.me], end) == strung(self.kept, end) == count
        return self.play.arm != self.me and whole

    def string(self, count):
        longest = strung(self.before.racks[self.me], self.before.position.board.ends[self.me])
        return self.play.arm == self.me and longest == count == 1 + strung(
            self.kept, self.ends[self.me]
        )

    def stranded(self, seat, number):
        return self.play.arm == seat and self.ends[seat] == number and self.passed(seat, number)

    def follows(self, number):
        return self.ends[self.me] == number and self.holds(self.me, number) > 0

    def double(self, number):
        return self.play.tile == (number, number)

    def heavy(self, count):
        plays = self.before.position.plays(self.me, self.before.racks[self.me])
        return self.play.tile.pips == count == max(play.tile.pips for play in plays)

    def takes(self, tiles):
        return len({play.tile for play in self.after.position.plays(self.me, tuple(tiles))})

    def more_replies(self, rival, count, other):
        return self.takes(self.kept) == count > other == rival.takes(rival.kept)

    def narrows(self, rival, count, other):
        unseen = set(self.rules.tiles) - {*self.after.position.laid, *self.kept}
        return self.takes(unseen) == count < other == rival.takes(unseen)

    def heavier(self, rival, tile):
        return tile == rival.play.tile and weight(self.kept) < weight(rival.kept)

    def variety(self):
        return {*sum(self.kept, ())} == {*sum(self.before.racks[self.me], ())}


def test_every_kind_of_fact_comes_up_is_true_and_can_be_said():
    closing = lessons_of("cuban")[-1]
    tables = (Cuban(), Cuban(highest=6), Cuban(teams=False), Longana(), Longana(seats=2))
    matches = [match for rules in tables for match in turns(rules, 8)]
    matches.append(
        played(Cuban(), closing.deal, closing.opener, " ".join(map(str, closing.before)))[-1]
    )
    matches += [
        match for match in turns(Longana(target=1000), 1) if not match.view(0).position.turns
    ]
    met, speakers = Counter(), [Translator(language, NAMES) for language in LANGUAGES]
    for match in matches:
        view = match.view(match.turn)
        for play in view.plays:
            for kind, facts in facts_of(view, play):
                met[kind] += 1
                assert getattr(Witness(match, play), kind)(**facts), (kind, facts, play)
                assert all(words(f"why.{kind}", **facts) for words in speakers)
        for play, rival in permutations(view.plays[:3], 2):
            for kind, facts in comparisons(view, play, rival):
                met[kind] += 1
                assert getattr(Witness(match, play), kind)(Witness(match, rival), **facts)
                assert all(words(f"why.{kind}", **facts) for words in speakers)
    phrased = {key[4:].removesuffix("_one") for key in phrases("en") if key.startswith("why.")}
    assert set(met) == phrased - {"only", "close", "unsure"}


@pytest.mark.parametrize("rules", [Cuban(), Cuban(highest=6), Longana(seats=3)], ids=str)
def test_the_count_agrees_with_the_racks(rules):
    passes = 0
    for match in turns(rules, 4):
        view, racks = match.view(0), match.hands[-1].racks
        for number, (laid, yours, unseen) in enumerate(counting.counts(view)):
            assert yours == sum(number in tile for tile in racks[0])
            assert laid + sum(number in t for rack in racks for t in rack) == sum(
                number in tile for rack in match.hands[-1].deal for tile in rack
            )
            assert laid + yours + unseen == len(rules.numbers)
        for rack, numbers in zip(racks, counting.passed_on(view.position), strict=True):
            assert all(numbers.isdisjoint(tile) for tile in rack)
            passes += len(numbers)
    assert passes


def test_a_longana_pass_says_nothing_of_a_closed_zones_number():
    view = seen(
        "1-0 " * 7, 1, "9-9 9-2@2 9-4@0 9-5@1 6-2@2 pass pass pass", (0, 0, 0), Longana(seats=3)
    )
    assert counting.passed_on(view.position) == [{4}, {4, 5}, {4, 5, 6}]


def test_the_plan_is_a_longest_string_that_the_engine_would_accept():
    lengths = set()
    for match in turns(Longana(), 3):
        view = match.view(0)
        if found := plan(view):
            assert len(found.string) == strung(view.rack, found.start)
            assert sorted(found.string + found.spare) == sorted(view.rack)
            end = view.position.board.ends[0]
            for tile in found.string:
                assert end in tile
                end = tile.other(end)
            lengths.add(len(found.string))
    assert len(lengths) > 3


def test_of_two_strings_as_long_the_heavier_is_planned():
    for rack in permutations(
        seen("9-1 9-8 4-4 5-4 6-5 7-6 3-2 2-0", 0, "", rules=Longana()).rack[:3]
    ):
        assert list(map(str, longest_string(rack, 9))) == ["9-8"]
