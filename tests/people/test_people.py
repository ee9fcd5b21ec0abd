"""The roster in the database: joining the statistics, renaming, merging and recovery."""

import re
import sqlite3
from contextlib import closing

import pytest

from game.engine.variants.cuban import Cuban
from game.people.roster import Member, OwnColour
from game.profile.profile import Profile
from game.storage.database import schema
from tests.support.data_folders import DATABASE
from tests.support.games import NAMES, FakeWorker, find, saved, setup_of

*BEFORE_THE_END, END = find(Cuban(target=1), lambda match: match.result)
CUCA = Member("Cuca", OwnColour.GREEN, 77, "numerals", "large")


@pytest.fixture
def reopen(tmp_path):
    profiles = []

    def opened(**options):
        for profile in profiles:
            profile.close()
        profiles.append(Profile(tmp_path, FakeWorker(), **options))
        return profiles[-1]

    yield opened
    profiles[-1].close()


def finish_a_game(profile, name):
    """With that person in the seat that lays the last tile."""
    seat, move = END.hands[-1].position.turns[-1]
    game = saved(BEFORE_THE_END, (seat,), (*NAMES[:seat], name, *NAMES[seat + 1 :]))
    profile.saved_games.open(game).hot_seat.act(move)
    profile.people.refresh()


def games(profile):
    return {each.name: each.totals["cuban"].games for each in profile.statistics.people()}


def names(profile):
    return [member.name for member in profile.people.roster.members]


def test_a_database_of_version_1_gains_a_roster_of_everyone_with_results(reopen, tmp_path):
    profile = reopen()
    for name in ("Pepe", "Ángel", "pepe"):
        finish_a_game(profile, name)
    profile.close()
    with closing(sqlite3.connect(tmp_path / DATABASE)) as old:
        for table in re.findall(r"CREATE TABLE (\w+)", "".join(schema._STEPS[1:])):
            old.execute(f"DROP TABLE {table}")
        old.execute("PRAGMA user_version = 1")
    profile = reopen()
    profile.people.put(CUCA)
    assert (names(profile), games(profile)) == (["Ángel", "Cuca", "pepe"], {"pepe": 2, "Ángel": 1})
    assert schema.VERSION > 1


@pytest.mark.parametrize("name", ["José", "PEPE", "Robert'); DROP TABLE--"])
def test_a_new_name_keeps_the_results_and_takes_those_of_a_game_under_the_old(reopen, name):
    profile = reopen()
    finish_a_game(profile, "Pepe")
    profile.people.rename("Pepe", Member(name))
    assert games(profile) == {name: 1}
    finish_a_game(profile, "PEPE")
    assert (names(profile), games(profile)) == ([name], {name: 2})


def test_a_merge_adds_up_both_and_a_later_name_takes_them_all(reopen):
    profile = reopen()
    for name in ("Cuca", "Cuquita", "Cuquita", "You"):
        finish_a_game(profile, name)
    profile.people.rename("Cuquita", CUCA)
    profile.people.rename("", CUCA)
    assert (profile.people.roster.members, games(profile)) == ((CUCA,), {"Cuca": 4})
    profile.people.rename("Cuca", Member("Refugio"))
    finish_a_game(profile, "Cuquita")
    assert games(profile) == {"Refugio": 5}


def test_a_new_person_with_a_name_that_was_given_up_starts_from_nothing(reopen):
    profile = reopen()
    finish_a_game(profile, "Pepe")
    profile.people.rename("Pepe", Member("José"))
    profile.people.put(Member("Pepe"))
    finish_a_game(profile, "Pepe")
    assert games(profile) == {"José": 1, "Pepe": 1}


def test_someone_who_is_removed_keeps_their_results(reopen):
    profile = reopen()
    finish_a_game(profile, "Cuca")
    profile.people.remove(CUCA)
    assert (names(profile), games(profile)) == ([], {"Cuca": 1})


@pytest.mark.parametrize("with_results", [False, True])
def test_the_roster_comes_back_from_the_backup(reopen, tmp_path, with_results):
    profile = reopen()
    profile.people.put(Member("Cuquita"))
    profile.people.rename("Cuquita", CUCA)
    if with_results:
        finish_a_game(profile, "Cuquita")
    profile.close()
    (tmp_path / DATABASE).write_bytes(b"not a database" * 100)
    profile = reopen()
    assert profile.people.roster.members == (CUCA,)
    assert games(profile) == ({"Cuca": 1} if with_results else {})


def test_a_change_in_the_background_arrives_when_the_disk_is_polled(reopen):
    profile = reopen(in_background=True)
    profile.people.put(CUCA)
    assert names(profile) == []
    profile.disk.wait()
    profile.disk.poll()
    assert profile.people.roster.members == (CUCA,)


def test_a_change_that_cannot_be_written_is_told_and_not_made(reopen, tmp_path):
    with closing(sqlite3.connect(tmp_path / DATABASE)) as later:
        later.execute("PRAGMA user_version = 99")
    profile = reopen()
    profile.people.put(CUCA)
    assert names(profile) == []
    assert profile.notices.waiting[-1].text.startswith("That could not be done")


def test_a_seat_has_its_persons_tiles_and_text_and_otherwise_the_settings(reopen):
    profile = reopen()
    profile.prefer("tiles", "black")
    profile.people.put(CUCA)
    profile.people.put(Member("Luis", text="large"))
    setup = setup_of(Cuban(), (0, 1, 2), ("cuca", "Luis", "Stranger", "Cuca"))
    found = [profile.preferences_for(setup, seat) for seat in (0, 1, 2, 3, None)]
    assert [(each.tiles, each.text) for each in found] == [
        ("numerals", "large"),
        ("black", "large"),
        *[("black", "normal")] * 3,
    ]


def test_the_tables_that_were_set_up_follow_a_new_name(reopen):
    profile = reopen()
    profile.people.rename("", Member("Pepe"))
    profile.people.rename("Pepe", Member("José"))
    assert [profile.solo_setup_for(game).names[0] for game in ("cuban", "longana")] == ["José"] * 2
