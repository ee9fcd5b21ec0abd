"""The night as it is kept: through new names, changes of seat, restarts and a full disk."""

from dataclasses import replace

import pytest

from game.engine.variants.cuban import Cuban
from game.people.roster import Person
from game.text import narration
from game.ui.players import Players
from tests.support.data_folders import full_disk, open_profile, totals
from tests.support.games import setup_of, take_turn, who

FRIENDS = [who(name) for name in ("Luis", "Marta", "Yolanda", "Pepe", "Cuca")]


@pytest.fixture
def profile(tmp_path):
    profile = open_profile(tmp_path, seed=1)
    profile.tonight.set_people(FRIENDS)
    return profile


def deal(profile):
    profile.attend(game := profile.start_tonight(profile.tonight.table))
    return game.hot_seat


def play(hot_seat, hands=None):
    while not hot_seat.view.game_result and len(hot_seat.view.results) != hands:
        take_turn(hot_seat)


def played(profile):
    return {each.who.name: each.played for each in profile.tonight.scores()}


def continued(profile):
    return profile.saved_games.unfinished_in_night(profile.tonight.night.game_in_play)


def test_a_rename_in_an_unfinished_game_keeps_its_continue_and_one_person(profile, tmp_path):
    play(deal(profile), hands=1)
    profile.leave_game()
    profile.people.put(replace(FRIENDS[0], name="Luis Sr"))
    profile = open_profile(tmp_path)
    play(continued(profile).resume().hot_seat)
    assert played(profile) == dict.fromkeys(("Luis Sr", "Marta", "Yolanda", "Pepe"), 1)
    assert (len(profile.tonight.here), continued(profile)) == (5, None)


def test_any_number_of_unfinished_solo_games_do_not_hide_it(profile):
    hot_seat = deal(profile)
    for _ in range(11):
        profile.start(setup_of(Cuban()))
    assert continued(profile).setup == hot_seat.setup


def test_someone_who_left_keeps_their_hands_their_game_and_their_lines_in_the_log(profile):
    play(hot_seat := deal(profile), hands=1)
    while len(hot_seat.view.position.laid_by(0)) < 2 or hot_seat.view.result:
        take_turn(hot_seat)
    hot_seat.reseat(hot_seat.setup.with_seat(0, FRIENDS[4].seat).seats)
    hot_seat = continued(profile).resume().hot_seat
    while len(hot_seat.view.position.laid_by(0)) < 3:
        take_turn(hot_seat)
    words = Players("en", hot_seat.setup, earlier=hot_seat.seating.changes_in(2)).words
    lines = [
        line for seat, line in narration.hand_so_far(words, hot_seat.view.position) if seat == 0
    ]
    assert [line.split()[0] for line in lines if "-" in line][-3:] == ["Luis", "Luis", "Cuca"]
    play(hot_seat)
    assert played(profile) == {person.name: 1 for person in FRIENDS}
    luis, marta = (totals(profile)[name]["cuban"] for name in ("Luis", "Marta"))
    assert (luis.hands, luis.games, marta.games, marta.assisted) == (1, 0, 1, 0)


def test_moving_to_another_seat_in_mid_hand_is_help(profile):
    hot_seat = deal(profile)
    first, second, *others = hot_seat.setup.seats
    hot_seat.reseat((second, first, *others))
    play(hot_seat)
    assert totals(profile)["Pepe"]["cuban"].assisted == 1


def test_a_game_and_five_answers_outlast_a_full_disk_that_is_freed(profile, tmp_path):
    with full_disk():
        play(deal(profile))
        for _ in range(5):
            puzzle = profile.exercises.next_puzzle(FRIENDS[0], "cuban")
            profile.exercises.begin(FRIENDS[0], puzzle).attempt(puzzle.advice.best)
        profile.people.put(Person("Nuevo"))
        night = profile.tonight.night
    profile.close()
    later = open_profile(tmp_path)
    assert (later.tonight.night, len(night.games)) == (night, 1)
    assert later.exercises.records(FRIENDS[0])["cuban"].solved == 5
    assert later.people.roster.called("Nuevo")


def names(people):
    return [person.name for person in people]


def test_a_leaver_is_not_dealt_into_the_next_game_and_nobodys_win_is_helped(profile):
    tonight = profile.tonight
    tonight.leave(FRIENDS[4])
    take_turn(hot_seat := deal(profile))
    tonight.give_up_seat(FRIENDS[1])
    assert hot_seat.setup.humans == (0, 2, 3)
    play(hot_seat)
    assert [totals(profile)[name]["cuban"].assisted for name in ("Luis", "Pepe")] == [0, 0]
    again = profile.rematch(hot_seat.series, hot_seat.setup).hot_seat.setup
    assert "Marta" not in (*again.names, *names(tonight.here))
    assert FRIENDS[1].id not in [seat.person for seat in again.seats]


def test_someone_who_leaves_after_the_last_tile_is_not_in_the_rematch(profile):
    profile.tonight.leave(FRIENDS[4])
    play(hot_seat := deal(profile))
    profile.tonight.give_up_seat(FRIENDS[0])
    assert "Luis" not in profile.rematch(hot_seat.series, hot_seat.setup).hot_seat.setup.names


def test_a_leavers_tiles_go_to_the_next_in_line_who_has_seen_no_other_rack(profile):
    tonight, hot_seat = profile.tonight, deal(profile)
    tonight.give_up_seat(FRIENDS[0])
    assert hot_seat.setup.names[0] == "Cuca"
    tonight.join(FRIENDS[0])
    tonight.give_up_seat(FRIENDS[1])
    assert (hot_seat.setup.humans, names(tonight.waiting)) == ((0, 2, 3), ["Luis"])
    assert not tonight.has_a_seat_for(FRIENDS[0].id)
    tonight.join(FRIENDS[1])
    assert (hot_seat.setup.humans, hot_seat.setup.names[1]) == ((0, 1, 2, 3), "Marta")


def test_someone_who_left_while_the_game_was_closed_has_no_seat_when_it_goes_on(profile):
    deal(profile)
    profile.leave_game()
    profile.tonight.give_up_seat(FRIENDS[2])
    profile.attend(game := continued(profile).resume())
    assert game.hot_seat.setup.humans == (0, 1, 3)
    assert "Yolanda" not in names(profile.tonight.here)


def test_an_ended_night_is_kept_with_its_day_its_moments_and_who_played_with_whom(
    profile, tmp_path
):
    play(hot_seat := deal(profile))
    night_id, winner = profile.tonight.night_id, hot_seat.view.game_result.side
    profile.tonight.end()
    profile.people.put(replace(FRIENDS[winner + 2], name="Renamed"))
    tonight = open_profile(tmp_path).tonight
    (night,) = tonight.past_nights(FRIENDS[0])
    assert (night.night_id, night.day) == (night_id, profile.now().date())
    assert tonight.past_nights(FRIENDS[4]) == []
    assert tonight.best_partner(FRIENDS[winner]) == (("Renamed", FRIENDS[winner + 2].id), 1, 0)
    assert tonight.best_partner(FRIENDS[1 - winner]) is None
    (biggest,) = (each for each in tonight.moments(night_id) if each.kind == "hand")
    assert biggest.count == max(result.points for result in hot_seat.view.results)
