"""Folders that earlier releases wrote in real play, against what those releases made of them.

Beside each folder in tests/data is a file of what its own release showed. Neither ever changes.
"""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import asdict
from datetime import date, datetime

import pytest

from game.club.ladder import LADDERS
from game.coach.reasons import explain
from game.engine.variants import GAMES
from game.judging.reason_text import why
from game.saves.saved_game_list import latest_unfinished
from game.saves.saved_games import SaveKind
from game.text.translator import Translator
from tests.support.data_folders import DATABASE, contents, open_profile, play_hands, told
from tests.support.games import NAMES
from tests.support.paths import DATA
from tests.support.phones import LOOPBACK, Client

FOLDERS = ("07d9512", "07d9512-killed", "07d9512-outage", "da2c4cb-friends")


def expected_of(name):
    return json.loads((DATA / f"{name}.expected.json").read_text("utf-8"))


@pytest.fixture
def migrate(tmp_path, closing):
    def opened(name="07d9512"):
        if not (folder := tmp_path / "data").exists():
            shutil.copytree(DATA / name, folder, copy_function=shutil.copy)
        profile = closing(open_profile(folder))
        profile.clock = lambda: datetime(2026, 12, 22, 12)
        return profile, expected_of(name)

    return opened


def statistics(profile):
    return [
        {"name": person.name, "totals": {game: vars_of(totals[game]) for game in GAMES}}
        for person, totals in profile.people.results()
    ]


def vars_of(totals):
    return {name: getattr(totals, name) for name in totals.__slots__}


def by_name(people):
    return {each["name"]: each for each in people}


@pytest.mark.parametrize("name", FOLDERS)
def test_every_figure_comes_through_at_the_first_launch_and_the_next(migrate, name):
    for _ in range(2):
        profile, expected = migrate(name)
        assert (by_name(statistics(profile)), told(profile)) == (
            by_name(expected["statistics"]),
            [],
        )
        assert profile.tables.solo_player.name == expected["usual_player"]
        for kind in (SaveKind.UNFINISHED, SaveKind.COPY, SaveKind.FINISHED):
            listed = [entry.path.name for entry in profile.saved_games.games(kind)]
            assert sorted(listed) == sorted(expected["lists"][kind])
            if kind is not SaveKind.COPY:
                assert listed[::-1] == [f for f in expected["order_of_play"] if f in listed]
        profile.close()


@pytest.mark.parametrize("name", FOLDERS)
def test_so_do_the_roster_the_ladders_the_days_the_exercises_and_the_progress(migrate, name):
    profile, expected = migrate(name)
    for member in expected["roster"]:
        person = profile.people.roster.called(member["name"])
        assert asdict(person).items() >= member.items()
        for game in LADDERS:
            standing, was = (
                profile.challenges.standing(person, game),
                expected["ladders"][person.name][game],
            )
            assert (standing.highest_won, standing.next_table) == (
                was["highest_won"],
                was["next_table"],
            )
            assert [[each._asdict() for each in c.games] for c in standing.challenges] == [
                challenge["games"] for challenge in was["challenges"]
            ]
            record, was = (
                profile.exercises.records(person)[game],
                expected["exercises"][person.name][game],
            )
            assert (*record[:3], list(record.recent_drills)) == tuple(was.values())[:4]
            assert [mistake.key for mistake in record.mistakes.today] == was["mistakes_due"]
            progress, was = (
                profile.judging.hands.progress(person, game),
                expected["progress"][person.name][game],
            )
            assert (progress.report.hands, progress.waiting) == (was["hands"], was["waiting"])
        for day, was in expected["daily"][person.name].items():
            result = profile.daily.result(person, date.fromisoformat(day))
            assert (list(result.attempt.margins), result.score) == (was["margins"], was["score"])
    assert profile.courses.done_by(profile.tables.solo_player) == set(expected["lessons"]["done"])
    assert sorted(filter(profile.courses.was_offered, GAMES)) == expected["lessons"]["offered"]


def test_no_file_but_the_database_changes(migrate):
    profile, _ = migrate()
    before = {
        path: data for path, data in contents(DATA / "07d9512").items() if path.name != DATABASE
    }
    assert contents(profile.folder).items() >= before.items()


def test_the_night_goes_on_with_its_phones(migrate, closing):
    profile, expected = migrate()
    was, tonight = expected["night"], profile.tonight
    assert [person.name for person in tonight.here] == was["people"]
    assert {each.who.name: (each.won, each.played) for each in tonight.scores()} == {
        each["name"]: (each["won"], each["played"]) for each in was["standings"]
    }
    entry = profile.saved_games.unfinished_in_night(tonight.night.game_in_play)
    assert entry.path.name == was["continue"]

    profile.phones.hosting.fix_address(LOOPBACK)
    profile.attend(game := entry.resume())
    profile.update = profile.phones.update
    for phone in expected["phones"]:
        view = closing(Client(profile)).join(key=phone["key"])
        rack = game._session.view(phone["seat"]).rack
        assert sorted(tile["id"] for tile in view["rack"]) == sorted(map(str, rack))
    for phone in expected["phones"]:
        profile.phones.take_back(game.hot_seat.setup.seats[phone["seat"]].person)
    play_hands(game.hot_seat)
    assert (tonight.night.counted, len(tonight.here)) == ((1, 2, 3), 5)


def test_the_ladder_game_and_the_days_deal_go_on(migrate):
    profile, expected = migrate()
    ana = profile.people.roster.called("Ana")
    play_hands(profile.challenges.standing(ana, "cuban").unfinished.resume().hot_seat)
    assert profile.challenges.standing(ana, "cuban").challenges[-1].games[-1].outcome

    entry = latest_unfinished(profile.saved_games)
    assert entry.path.name == expected["continue"]
    play_hands(entry.resume().hot_seat, 3)
    player = profile.people.roster.at(entry.setup.seats[0])
    assert profile.daily.result(player, entry.club.day).attempt.is_finished


def test_a_first_release_table_of_four_is_offered_for_a_night(migrate):
    profile, _ = migrate("da2c4cb-friends")
    assert [person.name for person in profile.tonight.here] == ["Toño", "Ana", "Luis", "Caridad"]


@pytest.mark.parametrize("name", ["07d9512", "da2c4cb-friends"])
@pytest.mark.parametrize("statements", [12, 40, 75, 200])
def test_a_kill_in_mid_migration_loses_nothing(migrate, tmp_path, name, statements):
    folder = shutil.copytree(DATA / name, tmp_path / "data")
    script = f"""
import itertools, os, pathlib, sys
from game.profile.profile import Profile
from game.storage.database.transaction import Transaction
count, rows = itertools.count(), Transaction.rows
Transaction.rows = lambda *args: os._exit(9) if next(count) == {statements} else rows(*args)
Profile(pathlib.Path(sys.argv[1]), None)
"""
    assert subprocess.run([sys.executable, "-c", script, folder]).returncode == 9
    profile, expected = migrate(name)
    assert (by_name(statistics(profile)), told(profile)) == (by_name(expected["statistics"]), [])
    assert len(profile.tonight.here) == (len(expected["night"]["people"]) or 4)


def test_an_old_folder_copied_over_that_of_a_killed_run_is_opened_whole(migrate, tmp_path):
    """The killed run's write-ahead log belongs to another database."""
    folder = shutil.copytree(DATA / "07d9512-killed", tmp_path / "data")
    shutil.rmtree(folder / "saves")
    shutil.copytree(DATA / "07d9512", folder, dirs_exist_ok=True, copy_function=shutil.copy)
    profile, expected = migrate()
    assert by_name(statistics(profile)) == by_name(expected["statistics"])


def test_a_damaged_old_database_comes_back_from_its_backup_and_the_saves(migrate, tmp_path):
    folder = shutil.copytree(DATA / "07d9512", tmp_path / "data")
    os.truncate(folder / DATABASE, 5000)
    profile, expected = migrate()
    [notice] = told(profile)
    games = {p["name"]: [t["games"] for t in p["totals"].values()] for p in statistics(profile)}
    for was in expected["statistics"]:
        assert sum(games[was["name"]]) == sum(each["games"] for each in was["totals"].values())
    assert "was damaged" in notice


def test_a_stored_verdict_keeps_its_figures_and_gets_a_reason_of_today(migrate):
    profile, _ = migrate()
    hands, people = profile.judging.hands, profile.people.roster.listed
    row = next(row for person in people for game in GAMES for row in hands.mistakes(person, game))
    judged = hands.rebuild(row).judged
    assert (judged.kind, judged.weighed.cost) == (row.kind, pytest.approx(row.cost))
    seats = judged.advice.view.rules.seats
    said = why(Translator("en", NAMES), explain(judged.advice, judged.played, ("human",) * seats))
    assert (str(judged.best.tile) in said, "%" in said) == (True, False)
