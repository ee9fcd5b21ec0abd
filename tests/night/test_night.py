"""Who sits, who waits and who gets up in a night with friends."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.engine.setup import Level, Seat
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.night import night as nights
from game.night.night import Night
from game.people.roster import Person, Roster
from game.people.seating import with_person
from game.storage.formats.series import Participant, PastGame

CUBAN = Cuban()
ROSTER = Roster({letter: Person(letter, letter) for letter in "ABCDEFGHI"})


def night_of(people, rules=CUBAN):
    """Each letter is a person."""
    return nights.with_rules(nights.with_people(Night(), tuple(people)), rules)


def seated(night):
    table = "".join(seat.person if seat.is_human else "." for seat in night.table.seats)
    return table, "".join(night.waiting)


def won(night, side):
    night = replace(night, dealt=night.dealt + 1)
    seats, rules = night.table.seats, night.table.rules
    sides = tuple(tuple(Participant.at(seats[seat]) for seat in each) for each in rules.sides)
    game = PastGame(sides, (0,) * len(sides), side, games=1, pollona=False)
    return nights.with_game(night, night.dealt, game)


@pytest.mark.parametrize(
    ("people", "after_one", "after_two"),
    [
        ("ABCD", ("ABCD", ""), ("ABCD", "")),
        ("ABCDE", ("AECD", "B"), ("AECB", "D")),
        ("ABCDEF", ("AECF", "BD"), ("ABCD", "EF")),
        ("ABCDEFG", ("AECF", "GBD"), ("AGCB", "DEF")),
    ],
)
def test_the_losers_get_up_for_those_who_have_waited_longest(people, after_one, after_two):
    night = won(night_of(people), side=0)
    assert (seated(night), seated(won(night, side=0))) == (after_one, after_two)


def test_in_longana_everyone_but_the_winner_may_have_to_get_up():
    assert seated(won(night_of("ABCDEFGH", Longana()), side=1)) == ("EBFG", "HACD")


@pytest.mark.parametrize("people", ["ABCDE", "ABCDEFGHI"])
def test_nobody_is_lost_doubled_or_left_waiting(people):
    night, rng, waited = night_of(people), Random(1), Counter()
    for _ in range(60):
        night = nights.with_rules(night, rng.choice((Cuban(), Longana())))
        night = won(night, rng.randrange(2))
        table, waiting = seated(night)
        assert sorted(table + waiting) == list(people)
        waited = Counter({name: waited[name] + 1 for name in waiting})
        assert max(waited.values()) <= (len(waiting) + 1) // 2


def test_a_game_counts_once_and_an_earlier_one_moves_nobody():
    night = won(night_of("ABCDEF"), side=0)
    assert nights.with_game(night, 1, night.games[0]) == night
    late = nights.with_game(replace(night, dealt=3), 2, night.games[0])
    assert (len(late.games), seated(late)) == (2, seated(night))


def test_people_come_and_go():
    night = night_of("AB")
    assert seated(night) == ("AB..", "")
    assert seated(night := nights.with_people(night, "ABCDE")) == ("ABCD", "E")
    assert seated(nights.with_people(night, "BDE")) == ("EB.D", "")


def test_with_fewer_seats_the_computer_gets_up_first():
    night = night_of("ABC")
    assert seated(night := nights.with_rules(night, Longana(seats=3))) == ("ABC", "")
    assert seated(night := nights.with_rules(night, Longana(seats=2))) == ("BC", "A")
    assert seated(nights.with_rules(night, Cuban())) == ("BCA.", "")


def test_picking_someone_who_has_a_seat_swaps_them_and_the_computer_gives_up_their_name():
    table = ROSTER.labelled(night_of("ABC").table.with_seat(3, Seat("d", Level.NOVATO)))
    assert with_person(table, 0, ROSTER.person("C")).names == ("C", "B", "A", "d")
    assert with_person(table, 0, ROSTER.person("D")).names == ("D", "B", "C", "")


def test_a_new_name_reaches_every_part_of_the_night_and_a_merge_frees_a_seat():
    night = won(night_of("ABCDE"), side=0)
    renamed = nights.as_now(night, ROSTER.with_person(Person("Z", "A")))
    assert renamed.table.names == tuple("ZECD")
    assert [each.name for each in renamed.games[0].sides[0]] == ["Z", "C"]
    assert seated(nights.as_now(night, ROSTER.merged("A", into="D"))) == ("DEC.", "B")
