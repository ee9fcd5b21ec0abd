"""People keep their identity through new names, merges, removals and changes of seat."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from game.engine.setup import HUMAN, Seat
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.people.roster import OwnColour, Person
from game.profile.profile import Profile
from game.saves.saved_game_list import latest_unfinished
from game.storage.formats.person_ids import FIRST_PLAYER
from tests.support.data_folders import DATABASE, play_hands, told
from tests.support.games import FakeWorker, advance, setup_of

CUCA = Person("Cuca", "cuca", OwnColour.GREEN, 77, "numerals", "large")
SHORT = setup_of(Longana(seats=2, target=1))


@pytest.fixture
def reopen(tmp_path):
    profiles = []

    def opened(**options):
        for profile in profiles:
            profile.close()
        profiles.append(Profile(tmp_path, FakeWorker(), **{"seed": len(profiles)} | options))
        return profiles[-1]

    yield opened
    profiles[-1].close()


def deal(profile, seat):
    game = profile.start(SHORT.with_seat(0, seat))
    profile.attend(game)
    return game.hot_seat


def finish_a_game(profile, name):
    """As whoever has that name now, or else as a stranger."""
    play_hands(deal(profile, Seat(name, HUMAN)))
    return profile.people.roster.called(name)


def rename(profile, person, name):
    profile.people.put(replace(person, name=name))


def games(profile):
    return {person.name: totals["longana"].games for person, totals in profile.people.results()}


def names(profile):
    return [person.name for person in profile.people.roster.listed]


@pytest.mark.parametrize("name", ["José", "PEPE", "Robert'); DROP TABLE--"])
def test_a_new_name_keeps_the_results(reopen, name):
    profile = reopen()
    rename(profile, finish_a_game(profile, "Pepe"), name)
    finish_a_game(profile, name.lower())
    assert (names(reopen()), games(reopen())) == ([name], {name: 2})


@pytest.mark.parametrize("old", ["Pepe", ""])
@pytest.mark.parametrize("continued", [False, True])
def test_a_game_stays_its_players_when_a_newcomer_takes_their_old_name(reopen, old, continued):
    profile = reopen()
    player = finish_a_game(profile, old)
    hot_seat = deal(profile, player.seat)
    rename(profile, player, "José")
    profile.people.put(Person("Pepe"))
    if continued:
        profile = reopen()
        hot_seat = latest_unfinished(profile.saved_games).resume().hot_seat
    assert hot_seat.setup.names[0] == "José"
    play_hands(hot_seat)
    finish_a_game(profile, "Pepe")
    assert games(profile) == {"José": 2, "Pepe": 1}


def test_a_merge_adds_up_both_and_takes_in_a_game_that_was_under_way(reopen):
    profile = reopen()
    profile.people.put(CUCA)
    others = [finish_a_game(profile, name) for name in ("Cuquita", "Cuca", "")]
    hot_seat = deal(profile, others[0].seat)
    for person in others:
        profile.people.merge(person, into=CUCA)
    play_hands(hot_seat)
    assert (reopen().people.roster.listed, games(reopen())) == ((CUCA,), {"Cuca": 4})


def test_two_people_at_one_table_who_are_merged_keep_a_rack_each(reopen):
    profile = reopen()
    table = profile.people.seat(setup_of(Cuban(), humans=(0, 1)))
    profile.attend(game := profile.start(table))
    ana, tono = map(profile.people.roster.at, table.seats[:2])
    profile.people.merge(tono, into=ana)
    assert (game.hot_seat.setup.people, game.hot_seat.showing) == (table.people, None)
    assert profile.rematch(game.hot_seat.series, game.hot_seat.setup).hot_seat.setup.you == 0


def test_someone_who_is_removed_keeps_their_results_for_a_merge_to_bring_back(reopen):
    profile = reopen()
    profile.people.remove(first := finish_a_game(profile, "Cuca"))
    assert (names(profile), games(profile)) == ([], {"Cuca": 1})
    second = finish_a_game(profile, "Cuca")
    assert second.id != first.id
    profile.people.merge(second, into=first)
    assert (names(profile), games(profile)) == (["Cuca"], {"Cuca": 2})


def test_someone_unnamed_who_has_only_solved_a_puzzle_can_claim_their_record(reopen):
    profile = reopen()
    puzzle = profile.exercises.next_puzzle(profile.tables.solo_player, "cuban")
    profile.exercises.begin(profile.tables.solo_player, puzzle).attempt(puzzle.advice.best)
    [unnamed] = profile.people.roster.listed
    rename(profile, unnamed, "Pepe")
    profile = reopen()
    assert (unnamed.name, profile.tables.solo_player.name) == ("", "Pepe")
    assert profile.exercises.records(profile.tables.solo_player)["cuban"].solved == 1


def test_a_friends_first_player_is_not_taken_for_this_computers(reopen, tmp_path):
    theirs = Profile(tmp_path / "theirs", FakeWorker(), seed=1)  # some deals are blocked at once
    theirs.people.put(carlos := Person("Carlos", FIRST_PLAYER))
    advance(deal(theirs, carlos.seat))
    profile = reopen()
    profile.people.put(Person("Ana", FIRST_PLAYER))
    play_hands(profile.saved_games.open_file(latest_unfinished(theirs.saved_games).path).hot_seat)
    assert games(profile) == {"Carlos": 1}


def test_the_roster_comes_back_from_the_backup(reopen, tmp_path):
    profile = reopen()
    profile.people.put(CUCA)
    finish_a_game(profile, "Cuca")
    profile.close()
    (tmp_path / DATABASE).write_bytes(b"not a database" * 100)
    profile = reopen()
    assert (profile.people.roster.listed, games(profile)) == ((CUCA,), {"Cuca": 1})


def test_a_change_shows_at_once_though_it_is_written_behind_the_window(reopen):
    profile = reopen(in_background=True)
    with profile.store.lock:
        profile.people.put(CUCA)
        assert profile.people.roster.listed == (CUCA,)
    assert reopen().people.roster.listed == (CUCA,)


def test_a_change_that_cannot_be_written_is_told_and_holds_for_this_run(reopen, tmp_path):
    with closing(sqlite3.connect(tmp_path / DATABASE)) as later:
        later.execute("PRAGMA user_version = 99")
    profile = reopen()
    profile.people.put(CUCA)
    assert names(profile) == ["Cuca"]
    assert "nothing is reaching the disk" in told(profile)[-1]


def test_a_seat_has_its_persons_tiles_and_text_and_otherwise_the_settings(reopen):
    profile = reopen()
    profile.prefer("tiles", "black")
    profile.people.put(CUCA)
    profile.people.put(Person("Luis", text="large"))
    setup = profile.people.named(setup_of(Cuban(), (0, 1, 2), ("cuca", "Luis", "Stranger", "Cuca")))
    found = [profile.preferences_for(setup, seat) for seat in (0, 1, 2, 3, None)]
    assert [(each.tiles, each.text) for each in found] == [
        ("numerals", "large"),
        ("black", "large"),
        *[("black", "normal")] * 3,
    ]


def test_the_tables_that_were_set_up_follow_a_new_name(reopen):
    profile = reopen()
    profile.tables.set_solo_player(pepe := Person("Pepe"))
    rename(profile, pepe, "José")
    profile.people.put(Person("Pepe"))
    tables = reopen().tables
    assert [tables.solo_setup_for(game).names[0] for game in ("cuban", "longana")] == ["José"] * 2
