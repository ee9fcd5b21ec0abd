"""Every fact that a hint can give is checked against the engine, with all the racks in view."""

from itertools import permutations

import pytest

from game.coach import counting
from game.coach.advice import choices
from game.coach.facts import facts_for
from game.coach.planning import longest_string, plan
from game.coach.reads import Read, Tell
from game.coach.reasons import BEARINGS
from game.engine.actions import Pass, Play
from game.engine.notation import parse_move
from game.engine.outcome import End
from game.engine.tiles import Tile, weight
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.text.catalog import LANGUAGES, phrases
from game.text.translator import Translator
from tests.support.games import NAMES, random_hand, seen
from tests.support.reviews import with_move


def turns(rules, hands):
    for seed in range(hands):
        yield from (match for match in random_hand(rules, seed) if match.turn is not None)


def strung(rack, end):
    """The longest string, found the slow way."""
    return max((1 + strung(set(rack) - {t}, t.other(end)) for t in rack if end in t), default=0)


class Witness:
    """One move as the engine has it, with every rack in view."""

    def __init__(self, match, play):
        self.me, self.play, self.before = match.turn, play, match.hands[-1]
        self.after = match.act(self.me, play)[0].hands[-1]
        self.rules, self.ends = match.rules, self.after.position.board.ends
        self.kept, self.scores = self.after.racks[self.me], match.scores
        self.blocks = bool(self.after.result and self.after.result.end is End.TRANCA)
        self.string = strung(self.kept, self.ends[self.me]) if len(self.ends) > self.me else 0

    def holds(self, number, seat=None):
        return sum(number in tile for tile in self.after.racks[self.me if seat is None else seat])

    def passed(self, seat, number):
        steps = self.before.position.steps()
        offered = any(turn == (seat, Pass()) and number in at.board.ends for at, turn, _ in steps)
        return offered and not self.holds(number, seat)

    def put_up(self, seat, number):
        return sum(
            number in (move.tile if move.arm is None else [then.board.ends[move.arm]])
            for _, (by, move), then in self.before.position.steps()
            if by == seat and move != Pass()
        )

    def led(self, seat, number):
        return seat == self.before.position.opener and number in self.before.position.laid[0]

    def can_lay(self, seat):
        return len({play.tile for play in self.after.position.plays(seat, self.after.racks[seat])})

    def others_fit(self):
        racks = (rack for seat, rack in enumerate(self.after.racks) if seat != self.me)
        return sum(not set(self.ends).isdisjoint(tile) for rack in racks for tile in rack)


def is_borne_out(kind, a, b, seat=None, number=None, count=None, other=None, **more):
    """Whether a fact is true of move `a`, and not of its rival `b`."""
    shows, avoids = (number in x.ends and number not in y.ends for x, y in ((a, b), (b, a)))
    is_partner, shed = seat in a.rules.team_of(a.me), a.play.tile.pips - b.play.tile.pips
    double, in_zone = (
        Tile.of(number or 0, number or 0),
        seat is not None and a.ends[seat % len(a.ends)],
    )
    has_one = seat is not None and len(a.after.racks[seat]) == 1
    return {
        "out": lambda: not a.kept,
        "closes": lambda: a.blocks and weight(a.kept) == count,
        "stays_open": lambda: b.blocks and weight(b.kept) == count,
        "stops_out": lambda: has_one and not is_partner and not a.can_lay(seat),
        "hinders_out": lambda: has_one and not is_partner and count < other,
        "helps_out": lambda: has_one and is_partner and count > other,
        "score": lambda: a.rules.target - count in a.scores and shed == more["pips"],
        "must_win": lambda: (
            a.rules.target - count in a.scores and count <= weight(b.kept) and shed < 0
        ),
        "door": lambda: (
            number in a.ends
            and a.holds(number) == sum(a.holds(number, each) for each in range(4)) == count
        ),
        "leads_double": lambda: a.play == Play(double) and a.holds(number) == count - 1,
        "leads_long": lambda: number in a.play.tile and a.holds(number) == count - 1,
        "squares": lambda: a.ends == (number, number) != b.ends and a.holds(number) == count,
        "squares_salida": lambda: a.ends == (number, number) != b.ends and a.led(a.me, number),
        "long_suit": lambda: shows and a.holds(number) == count,
        "answers": lambda: all(map(a.holds, a.ends)) and not all(map(b.holds, b.ends)),
        "a_reply": lambda: a.can_lay(a.me) and not b.can_lay(a.me),
        "more_replies": lambda: a.can_lay(a.me) == count > other == b.can_lay(a.me),
        "keeps_last": lambda: (a.holds(number), b.holds(number)) == (1, 0),
        "double": lambda: a.play.tile == double,
        "lone_double": lambda: (
            a.play.tile == double
            and sum(a.holds(number, s) for s in a.rules.seats_from(a.me)[1:]) <= count
        ),
        "opens_double": lambda: shows and double in a.kept,
        "guards_double": lambda: double in b.kept and (a.holds(number), b.holds(number)) == (2, 1),
        "keeps_double": lambda: double in a.kept and b.play.tile == double,
        "heavier": lambda: shed == count,
        "much_heavier": lambda: shed == count,
        "shuts_out": lambda: seat == (a.me + 1) % 4 and not a.can_lay(seat),
        "keeps_up": lambda: shows and not is_partner and a.passed(seat, number),
        "relieves": lambda: avoids and is_partner and a.passed(seat, number),
        "kills_repeated": lambda: avoids and not is_partner and a.put_up(seat, number) > 1,
        "kills_led": lambda: avoids and not is_partner and a.led(seat, number),
        "feeds_repeated": lambda: shows and is_partner and a.put_up(seat, number) > 1,
        "feeds_led": lambda: shows and is_partner and a.led(seat, number),
        "seconds": lambda: shows and is_partner and len(a.after.racks[seat]) < len(a.kept),
        "read_keeps_up": lambda: shows and not is_partner and not a.holds(number, seat),
        "read_kills": lambda: avoids and not is_partner and a.holds(number, seat),
        "read_feeds": lambda: shows and is_partner and a.holds(number, seat),
        "read_relieves": lambda: avoids and is_partner and not a.holds(number, seat),
        "read_stranded": lambda: in_zone == number != b.ends[seat] and not a.holds(number, seat),
        "read_spoils": lambda: in_zone != number == b.ends[seat] and a.holds(number, seat),
        "chokes": lambda: a.others_fit() <= count < other,
        "narrows": lambda: a.others_fit() <= count < other,
        "unchokes": lambda: b.others_fit() <= other < count,
        "widens": lambda: b.others_fit() <= other < count,
        "string": lambda: a.play.arm == a.me and a.string == count - 1,
        "spare": lambda: a.play.arm != a.me and a.string == count > b.string,
        "longer_string": lambda: a.string == count > other == b.string,
        "follows": lambda: a.string > 0 == b.string,
        "less_loose": lambda: count < other and count <= weight(a.kept),
        "visits": lambda: a.play.arm in a.before.position.board.open_zones - {a.me},
        "stranded": lambda: in_zone == number != b.ends[seat] and a.passed(seat, number),
        "scarce_zone": lambda: in_zone == number != b.ends[seat] and a.holds(number, seat) <= count,
        "leaves": lambda: shows,
        "leaves_home": lambda: a.ends[a.me] == number != b.ends[a.me],
        "leaves_zone": lambda: in_zone == number != b.ends[seat],
        "saves": lambda: Tile(more["first"], number) in set(a.kept) - set(b.kept),
    }[kind]()


def true_reads(match):
    """A read of every number for every other seat, each of them right."""
    return [
        Read(seat, number, any(number in tile for tile in rack), 0, Tell.LED)
        for seat, rack in enumerate(match.hands[-1].racks)
        for number in match.rules.numbers
        if seat != match.turn
    ]


def test_every_kind_of_fact_comes_up_is_true_and_can_be_said():
    tables = (Cuban(), Cuban(highest=6, target=20), Cuban(teams=False), Longana(), Longana(seats=2))
    met, speakers = set(), [Translator(language, NAMES) for language in LANGUAGES]
    for match in (match for rules in tables for match in turns(rules, 12)):
        view = match.view(match.turn)
        for play, rival in permutations(choices(view)[:4], 2):
            both = Witness(match, play), Witness(match, rival)
            for kind, blanks, _ in facts_for(view, play, rival, true_reads(match)):
                met.add(kind)
                assert is_borne_out(kind, *both, **blanks), (kind, blanks, play, rival)
                assert all(words(f"why.{kind}", move="", **blanks) for words in speakers)
    phrased = {key[4:].removesuffix("_one") for key in phrases("en") if key.startswith("why.")}
    assert met == BEARINGS.keys() == phrased - {"only", "either", "beats_plan", "plans_string"}


def test_tiles_that_nobody_can_hold_are_not_counted():
    view = with_move("cuban", "closing", "")[-1].view(0)  # the other three have passed on 9s
    assert any(9 in tile for tile in counting.unseen(view))
    facts = facts_for(view, parse_move("9-8@1"), parse_move("9-8@0"))
    [count] = (fact.blanks["count"] for fact in facts if fact.kind == "unchokes")
    assert count == sum(8 in tile and 9 not in tile for tile in counting.in_other_racks(view))
    assert not any(9 in tile for tile in counting.in_other_racks(view))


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
