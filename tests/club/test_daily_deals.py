"""The deals of a day, and the regulars' turns at them."""

import hashlib
from datetime import date, timedelta

import pytest

from game.ai.levels import decide
from game.club import daily_regulars
from game.club.conditions import conditions_of
from game.club.daily_deals import deal_of, draw_of, hosts_of
from game.club.queries import RegularsAttempt
from game.engine.match import Match
from game.engine.setup import HUMAN, Regular, Seat
from game.play.session import Session
from game.storage.formats.save import SavedGame
from game.storage.formats.series import DAILY_RULES, DailyGame
from tests.support.club import DAY

# The first opener, the other three seats, the player's first rack, and a digest of every rack.
PINNED = {
    "2026-12-24": (
        3,
        "wilfredo lazaro yami",
        "8-4 2-0 3-0 8-8 8-3 2-2 9-6 3-1 3-3 4-1",
        "1b9d22f8",
    ),
    "2028-02-29": (1, "nena yami wilfredo", "6-0 9-5 4-3 8-1 5-4 8-3 9-1 3-1 6-3 1-0", "1d552ded"),
    "2050-01-01": (3, "lazaro nena chucho", "4-0 9-5 3-0 9-2 6-1 8-7 5-5 9-3 3-3 7-2", "e02e82fc"),
}


def written(racks):
    return " ".join(str(tile) for rack in racks for tile in rack)


@pytest.mark.parametrize("day", PINNED)
def test_no_release_changes_the_deals(day):
    on = date.fromisoformat(day)
    racks = [rack for hand in (1, 2, 3, 4) for rack in deal_of(on, hand)]
    digest = hashlib.sha256(written(racks).encode()).hexdigest()[:8]
    assert (draw_of(on).seat, " ".join(hosts_of(on)), written(racks[:1]), digest) == PINNED[day]


def test_every_hand_of_a_year_is_a_different_legal_deal():
    deals = {deal_of(DAY + timedelta(days), hand) for days in range(365) for hand in (1, 2, 3, 4)}
    assert len(deals) == 365 * 4
    assert all(len({tile for rack in deal for tile in rack}) == 40 for deal in deals)


@pytest.fixture(scope="module")
def cuca():
    return daily_regulars.play_day(DAY, Regular.CUCA)


def test_a_person_who_plays_as_a_regular_did_meets_the_same_tiles_and_replies(cuca):
    setup = daily_regulars.table_of(DAY, Seat("Ana", HUMAN))
    history, club = (Match.new(DAILY_RULES),), DailyGame("1", DAY)
    session = Session(
        SavedGame(setup, history, seed="any", club=club), conditions=conditions_of(club)
    )
    while session.deal():
        while (seat := session.to_act) is not None:
            player = setup.seats[seat].player if seat else Regular.CUCA
            session.act(seat, decide(player, session.view(seat), session.move_seed))
    match = session.saved.match
    assert [hand.deal for hand in match.hands] == [deal_of(DAY, hand) for hand in (1, 2, 3, 4)]
    assert [result.opener for result in match.results] == [3, 0, 1, 2]
    assert match == daily_regulars.replayed(DAY, cuca).match
    assert sum(cuca.margins) == match.scores[0] - match.scores[1]


def test_the_contenders_are_the_nine_who_are_not_at_the_table():
    contenders = daily_regulars.contenders_of(DAY)
    assert len(contenders) == 9
    assert {*contenders, *hosts_of(DAY)} == set(Regular)


def test_the_average_of_each_hand_and_whose_play_is_offered():
    attempts = [
        RegularsAttempt(Regular.OFELIA, (10, -20), ()),
        RegularsAttempt(Regular.YUNI, (10, 31), ()),
        RegularsAttempt(Regular.CUCA, (-30, 0), ()),
    ]
    assert daily_regulars.averages(attempts) == [-3, 4]
    assert daily_regulars.strongest(attempts).regular == Regular.OFELIA
