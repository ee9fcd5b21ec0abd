"""A person's ladder on disk: counting once, copies, kills, damage and renaming."""

import shutil
from unittest.mock import patch

import pytest

from game.club.queries import GameOutcome
from game.engine.setup import Regular
from game.people.roster import Person
from game.saves.export import export
from game.saves.save_folder import SaveFolder
from game.storage.formats.save import read_save
from game.storage.json_files import read_json
from tests.support.club import play_on
from tests.support.data_folders import DATABASE, full_disk
from tests.support.games import advance, turns_of, who


def standing(profile, name="Ana", game="cuban"):
    return profile.challenges.standing(who(name), game)


def deal(profile, name="Ana", game="cuban", partner=None):
    now = standing(profile, name, game)
    return profile.challenges.play(now, now.next_table, partner).hot_seat


def finish(hot_seat):
    play_on(hot_seat)
    return GameOutcome.WON if hot_seat.view.game_result.side == 0 else GameOutcome.LOST


def outcomes(profile, name="Ana", game="cuban"):
    challenges = standing(profile, name, game).challenges
    return [each.outcome for challenge in challenges for each in challenge.games]


@pytest.mark.parametrize("game", ["cuban", "longana"])
def test_winning_a_challenge_opens_the_next_table_for_that_person_and_game(reopen, game):
    profile, played = reopen(), []
    while standing(profile, game=game).highest_won == 0:
        assert not standing(profile, game=game).may_challenge(2)
        played.append(finish(deal(profile, game=game)))
    profile = reopen()
    after = standing(profile, "ana", game)
    assert outcomes(profile, game=game) == played
    assert (after.next_table, after.may_challenge(1), after.may_challenge(3)) == (2, True, False)
    assert after.against(Regular.YUNI) == (played.count(GameOutcome.WON), len(played))
    assert after.against(Regular.OFELIA) == (0, 0)
    assert standing(profile, "Pepe", game).challenges == ()
    assert (
        sum(bool(each.challenges) for each in profile.challenges.standings(who("Ana")).values())
        == 1
    )


def test_a_challenge_resumes_at_the_same_move_and_keeps_its_partner(reopen):
    hot_seat = deal(reopen(), partner=Regular.PEPIN)
    for _ in range(6):
        advance(hot_seat)
    profile = reopen()
    resumed = standing(profile).unfinished.resume().hot_seat
    assert (turns_of(resumed.view), resumed.allows_aids) == (turns_of(hot_seat.view), False)
    won = finish(resumed) is GameOutcome.WON
    second = deal(profile, partner=Regular.OFELIA)
    assert (second.setup.seats[2].player, standing(profile).unfinished.club.number) == (
        Regular.PEPIN,
        2,
    )
    assert second.series.tally == (won, not won)
    assert standing(profile).with_partner(Regular.PEPIN) == (won, 1)


def test_there_is_no_undo_and_no_change_of_players(reopen):
    hot_seat = deal(reopen())
    while not hot_seat.view.position.laid_by(0):
        advance(hot_seat)
    before = (turns_of(hot_seat.view), hot_seat.setup)
    hot_seat.undo()
    hot_seat.reseat(hot_seat.setup.seats[::-1])
    assert (turns_of(hot_seat.view), hot_seat.setup) == before


def test_a_copy_is_free_play_however_it_was_made(reopen, tmp_path):
    profile = reopen()
    deal(profile)
    original = standing(profile).unfinished.path
    assert profile.saved_games.open_file(original).club is None
    shutil.copy(original, original.with_name("by hand.json"))
    profile = reopen()
    copy = profile.saved_games.find("by hand.json")
    assert copy.club is None
    finish(copy.resume().hot_seat)
    assert read_save(read_json(copy.path)).seed != read_save(read_json(original)).seed
    assert (outcomes(reopen()), standing(reopen()).unfinished.path) == ([None], original)


def test_a_win_after_a_copy_has_shown_the_tiles_is_void(reopen):
    profile, outcome = reopen(), None
    while outcome is not GameOutcome.WON:
        hot_seat = deal(profile)
        finish(profile.saved_games.open_file(standing(profile).unfinished.path).hot_seat)
        outcome = finish(hot_seat)
    assert outcomes(profile)[-1] == GameOutcome.VOID
    assert GameOutcome.WON not in outcomes(profile)


def test_putting_back_an_earlier_state_of_the_save_changes_no_result(reopen):
    profile = reopen()
    hot_seat = deal(profile)
    path = standing(profile).unfinished.path
    earlier, outcome = path.read_bytes(), finish(hot_seat)
    path.write_bytes(earlier)
    profile = reopen()
    assert (outcomes(profile), standing(profile).unfinished) == ([outcome], None)


def test_a_kill_between_the_save_and_the_database_loses_nothing(reopen):
    hot_seat = deal(reopen())
    with patch.object(SaveFolder, "record"):
        outcome = finish(hot_seat)
    assert outcomes(reopen()) == outcomes(reopen()) == [outcome]


def test_a_game_that_ends_on_a_full_disk_counts_once_there_is_room(reopen):
    profile = reopen()
    game = profile.challenges.play(standing(profile), 1)
    with full_disk():
        outcome = finish(game.hot_seat)
    profile.store.retry()
    assert outcomes(profile) == [outcome]


@pytest.mark.parametrize("with_backup", [True, False])
def test_a_damaged_database_gets_the_ladder_back_from_the_saves(reopen, tmp_path, with_backup):
    first = finish(deal(reopen()))
    profile = reopen()  # which makes the backup
    second = finish(deal(profile))
    deal(profile)
    before = standing(profile)
    profile.close()
    (tmp_path / DATABASE).write_text("damaged")
    if not with_backup:
        (tmp_path / "spare" / DATABASE).unlink()
    profile = reopen()
    assert outcomes(profile) == [first, second, None]
    assert standing(profile) == before


def test_giving_up_ends_the_challenge_and_outlasts_damage(reopen, tmp_path):
    profile = reopen()
    finish(deal(profile))
    deal(profile)
    path = standing(profile).unfinished.path
    profile.challenges.give_up(standing(profile))
    profile.close()
    (tmp_path / DATABASE).write_text("damaged")
    after = standing(reopen())
    assert (after.in_progress, after.may_challenge(1), path.exists()) == (None, True, False)


def test_deleting_the_save_is_no_way_to_deal_a_game_again(reopen):
    profile = reopen()
    deal(profile)
    profile.saved_games.delete(standing(profile).unfinished)
    after = standing(reopen())
    assert after.in_progress.unfinished
    assert (after.unfinished, after.may_challenge(1)) == (None, False)


@pytest.mark.parametrize("old", ["Ana", ""])
def test_a_challenge_follows_a_rename_made_in_mid_game(reopen, old):
    profile = reopen()
    hot_seat = deal(profile, old)
    profile.people.put(Person("Robert'); DROP--", who(old).id))
    profile.people.put(newcomer := Person("Ana"))
    outcome = finish(hot_seat)
    assert outcomes(reopen(), old) == [outcome]
    assert reopen().challenges.standing(newcomer, "cuban").challenges == ()


def test_a_merge_keeps_both_peoples_challenges(reopen):
    profile = reopen()
    played = [finish(deal(profile, name)) for name in ("Ana", "Anita")]
    profile.people.merge(who("Anita"), into=who("Ana"))
    assert outcomes(profile) == played


@pytest.mark.parametrize(
    "club",
    [
        7,
        {"id": "", "table": 1, "number": 1},
        {"id": "a", "table": 0, "number": 1},
        {"id": "a", "table": 1, "number": 10**30},
        {"id": "a", "day": "tomorrow"},
        {"id": "a", "day": "2026-12-24"},  # the rules are not those of a day's deal
    ],
)
def test_a_save_whose_club_key_makes_no_sense_is_free_play(reopen, club):
    profile = reopen()
    deal(profile)
    document = read_json(standing(profile).unfinished.path)
    assert read_save(document).club is not None
    assert read_save(document | {"club": club}).club is None


def test_a_game_can_be_exported_only_once_it_is_over(reopen, tmp_path):
    hot_seat = deal(profile := reopen())
    entry = standing(profile).unfinished
    with pytest.raises(AssertionError, match="other racks"):
        export(entry, tmp_path / "out.json")
    finish(hot_seat)
    export(profile.saved_games.find(entry.path.name), tmp_path / "out.json")
    assert read_save(read_json(tmp_path / "out.json")).is_over
