"""Every change reaching the disk, and games being found again."""

import os
import shutil
from dataclasses import replace

import pytest

from game.engine.setup import Seat
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.profile.profile import Profile
from game.saves.saved_games import SaveKind
from game.storage.formats.save import read_save, write_save
from game.storage.json_files import read_json
from tests.soak.kills import kill_and_resume
from tests.support.data_folders import full_disk
from tests.support.games import (
    FakeWorker,
    advance,
    deal_with,
    played,
    saved,
    setup_of,
    who,
    won_by_seat_0,
    write_json,
)

RULES = Cuban()
DEAL = deal_with(RULES, "9-5 9-1", "9-4 8-5", "9-8 8-8", "9-7 8-7")


@pytest.fixture
def profile(tmp_path):
    return Profile(tmp_path, FakeWorker(), seed=7)


def unfinished(profile):
    profile.indexer.refresh()
    return profile.saved_games.games(SaveKind.UNFINISHED)


def continued(profile):
    return next(unfinished(profile)).resume().hot_seat


def test_every_move_is_saved_in_one_file_and_continue_resumes_there(profile, tmp_path):
    hot_seat = profile.start(setup_of(Longana(seats=3))).hot_seat
    for move in range(40):
        if hot_seat.view.game_result:
            break
        hot_seat.arrange(hot_seat.rack_order[::-1])
        elsewhere = shutil.copytree(tmp_path / "saves", tmp_path / str(move) / "saves").parent
        resumed = continued(Profile(elsewhere, FakeWorker()))
        assert (resumed.view, resumed.rack_order) == (hot_seat.view, hot_seat.rack_order)
        advance(resumed)
        advance(hot_seat)
        assert resumed.view == hot_seat.view, "it goes on as it would have"
    assert len(hot_seat.view.results) >= 1
    assert len(list((tmp_path / "saves").iterdir())) == 1


def test_a_new_game_keeps_the_unfinished_one(profile, tmp_path):
    first = profile.start(setup_of(Cuban())).hot_seat
    second = profile.start(setup_of(Longana(target=1))).hot_seat
    assert next(unfinished(profile)).setup == second.setup
    while not second.view.game_result:
        advance(second)
    assert continued(profile).view == first.view


def test_playing_on_from_a_file_never_changes_it_even_if_it_is_an_autosave(profile, tmp_path):
    profile.start(setup_of(Cuban()))
    [file] = (tmp_path / "saves").iterdir()
    before = file.read_bytes()
    advance(profile.saved_games.open(read_save(read_json(file))).hot_seat)
    assert file.read_bytes() == before


def test_an_id_in_a_file_cannot_choose_where_it_is_saved(profile, tmp_path):
    write_json(
        tmp_path / "saves" / "a.json", write_save(saved(played(RULES, DEAL, 0), game_id="../b"))
    )
    advance(continued(profile))
    assert [path.name for path in tmp_path.rglob("*.json")] == ["a.json"] * 2


def test_the_same_seed_deals_the_same_game_and_no_seed_never_does(tmp_path):
    def first_rack(seed):
        hot_seat = Profile(tmp_path, FakeWorker(), seed).start(setup_of(Cuban())).hot_seat
        return hot_seat.view.rack

    assert first_rack(0) == first_rack(0) != first_rack(1)
    assert first_rack(None) != first_rack(None)


def test_a_damaged_autosave_is_reported_once_and_set_aside(profile, tmp_path):
    profile.start(setup_of(Cuban()))
    os.utime(next((tmp_path / "saves").iterdir()), (0, 0))
    (tmp_path / "saves" / "cut.json").write_text("{")
    assert next(unfinished(profile)).setup == next(unfinished(profile)).setup == setup_of(Cuban())
    [(notice, _)] = profile.notices.waiting
    assert "cut.json" in notice
    assert (tmp_path / "saves" / "cut.json.unreadable-1").read_text() == "{"


def test_play_goes_on_with_one_notice_when_nothing_can_be_saved(profile, tmp_path):
    (tmp_path / "saves").write_text("in the way")
    hot_seat = profile.start(setup_of(Cuban())).hot_seat
    for _ in range(5):
        advance(hot_seat)
    assert len(hot_seat.view.position.turns) == 5
    [(notice, _)] = profile.notices.waiting
    assert "nothing is reaching the disk" in notice


def test_each_seat_keeps_its_level_in_the_save(profile, tmp_path):
    game = saved(played(RULES, DEAL, 1))
    seats = (game.setup.seats[0], *[Seat("M", "maestro")] * 3)
    advance(
        profile.saved_games.open(replace(game, setup=replace(game.setup, seats=seats))).hot_seat
    )
    assert len(continued(profile).view.position.turns) == 1
    assert next(unfinished(profile)).setup.seats == seats


def test_a_save_from_a_later_release_is_left_where_it_is(tmp_path):
    write_json(file := tmp_path / "saves" / "a.json", {"format": "doble-nueve", "version": 2})
    profile = Profile(tmp_path, FakeWorker())
    assert [
        *unfinished(profile),
        *profile.saved_games.games(SaveKind.FINISHED),
    ] == []
    [(notice, restore)] = profile.notices.waiting
    assert ("update Doble Nueve" in notice, restore, file.exists()) == (True, None, True)


def test_a_full_disk_is_one_notice_and_saving_resumes_when_there_is_room(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    profile = Profile(tmp_path, FakeWorker(), seed=1)
    hot_seat = profile.start(setup_of(Cuban(target=1000))).hot_seat
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        profile.prefer("tiles", "black")
        profile.courses.note_done("cuban/deal", who("Ana"))
        while not hot_seat.view.result:
            advance(hot_seat)
    [(notice, _)] = profile.notices.waiting
    assert "No space left on device" in notice
    advance(hot_seat)
    assert continued(profile).view == hot_seat.view


@pytest.mark.parametrize("taking_turns", [True, False], ids=["at once", "from a stale menu"])
def test_two_windows_that_continue_one_game_each_keep_their_own(tmp_path, taking_turns):
    Profile(tmp_path, FakeWorker(), seed=1).start(setup_of(Cuban()))
    profiles = [Profile(tmp_path, FakeWorker()) for _ in range(2)]
    listed = [next(unfinished(profile)) for profile in profiles]
    hot_seats = [game.resume().hot_seat for game in listed]
    for window in (0, 1, 0, 1, 0) if taking_turns else (0, 0, 0, 1, 1):
        advance(hot_seats[window])
    kept = {game.resume().hot_seat.view for game in unfinished(profiles[0])}
    assert kept == {hot_seat.view for hot_seat in hot_seats}
    assert len(kept) == 2
    assert [len(profile.notices.waiting) for profile in profiles] == [0, 1]


def test_killed_at_random_moments_the_game_resumes_at_its_last_move(tmp_path):
    assert kill_and_resume(tmp_path, kills=4).moves > 4


def test_a_move_is_on_disk_and_counted_before_the_screen_hears_of_it(profile):
    game, last_move = won_by_seat_0(Cuban(target=5))
    hot_seat, found = profile.saved_games.open(game).hot_seat, []

    def look_at_the_disk(_):
        [entry] = profile.saved_games.games(SaveKind.FINISHED)
        [(_, totals)] = profile.people.results()
        found.append((entry.scores, totals["cuban"].games_won))

    hot_seat.listen(look_at_the_disk)
    hot_seat.act(last_move)
    assert found == [(hot_seat.view.scores, 1)]


def test_a_game_that_another_window_renames_goes_on_in_its_file_with_that_name(profile, tmp_path):
    hot_seat, other = profile.start(setup_of(Cuban())).hot_seat, Profile(tmp_path, FakeWorker())
    for title in ("Domingo", "Nochebuena"):
        other.saved_games.rename(next(unfinished(other)), title)
        advance(hot_seat)
        advance(hot_seat)
        [game] = unfinished(other)
        assert (game.title, game.resume().hot_seat.view) == (title, hot_seat.view)
    assert profile.notices.waiting == []


def test_continue_opens_the_game_played_last_whatever_the_times_of_the_files(profile, tmp_path):
    first = profile.start(setup_of(Cuban())).hot_seat
    profile.start(setup_of(Longana()))
    advance(first)
    for time, entry in enumerate(unfinished(profile)):
        os.utime(entry.path, (time, time))
    assert continued(Profile(tmp_path, FakeWorker())).view == first.view


def test_a_game_that_could_not_be_written_can_still_be_continued(profile):
    with full_disk():
        advance(hot_seat := profile.start(setup_of(Cuban())).hot_seat)
        assert continued(profile).view == hot_seat.view
