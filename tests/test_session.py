"""A game in progress, and what is kept on disk around it."""

import os
import shutil
from dataclasses import replace

import pytest

from game.engine.actions import ChooseOpener, Pass
from game.engine.refusals import IllegalActionError
from game.engine.setup import Seat
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.play import pace, rack_order
from game.play.session import Session
from game.profile.profile import Profile
from game.profile.saved_games import SaveKind
from game.storage.formats.preferences import Preferences
from game.storage.formats.save import read_save, write_save
from game.storage.json_files import read_json
from tests.support.games import Desk, advance, deal_with, find, played, saved, setup_of, write_json

RULES, USUAL = Cuban(), Preferences()
DEAL = deal_with(RULES, "9-5 9-1", "9-4 8-5", "9-8 8-8", "9-7 8-7")


@pytest.fixture
def profile(tmp_path):
    return Profile(tmp_path, Desk(), seed=7)


def session_with(desk):
    return Session(saved(played(RULES, DEAL, 0)), desk, keep=lambda _: None)


def turns(session):
    return [str(turn.move) for turn in session.view.position.turns]


def test_a_seat_is_asked_once_and_gets_only_its_own_view():
    session = session_with(desk := Desk(prompt=False))
    advance(session)
    for _ in range(3):
        session.ask()
    [(_, _, (_, view, _, _))] = desk.asked
    assert [rack is not None for rack in view.racks] == [False, True, False, False]
    assert turns(session) == ["9-5"]
    desk.answer(0)
    session.step()
    assert len(turns(session)) == 2


def test_an_answer_to_an_older_position_is_dropped():
    session = session_with(desk := Desk(prompt=False))
    advance(session)
    session.ask()
    session.undo()
    session.act(session.view.legal[1])
    desk.answer(0)
    session.step()
    session.ask()
    assert turns(session) == ["9-1"]
    desk.answer(1)
    session.step()
    assert turns(session) == ["9-1", "9-4@0"]


def test_undo_and_redo_move_the_cursor_and_a_new_move_drops_what_was_undone():
    session = session_with(Desk())
    for _ in range(3):
        advance(session)
    before = session.view
    session.undo()
    assert turns(session) == []
    session.redo()
    assert session.view == before
    session.undo()
    session.act(session.view.legal[1])
    session.redo()
    assert turns(session) == ["9-1"]


def test_an_illegal_action_changes_nothing_and_tells_nobody():
    heard = []
    session = Session(saved(played(RULES, DEAL, 0)), Desk(), keep=heard.append)
    session.listen(heard.append)
    before = session.view
    with pytest.raises(IllegalActionError):
        session.act(Pass())
    assert (session.view, heard) == (before, [])


def test_a_computer_waits_its_time_even_with_an_answer_ready():
    session = session_with(Desk())
    assert pace.due(session, USUAL, still_since=10) is None
    advance(session)
    pace.keep_going(session, USUAL, still_since=10, now=10 + pace.THINKING["normal"] - 0.01)
    assert len(turns(session)) == 1
    pace.keep_going(session, USUAL, still_since=10, now=10 + pace.THINKING["normal"])
    assert len(turns(session)) == 2


def test_a_human_chooses_the_opener_even_if_their_partner_won():
    rules = Cuban(next_opener="winning-team")
    history = find(rules, lambda match: match.view(None).position.choosers == (2, 0))
    session = Session(saved(history), Desk(), keep=lambda _: None)
    assert pace.due(session, USUAL, 0) is None
    session.act(ChooseOpener(0))
    assert session.view.position.turn == 0


def test_every_move_is_saved_in_one_file_and_continue_resumes_there(profile, tmp_path):
    session = profile.start(setup_of(Longana(seats=3)))
    session.deal()
    for move in range(40):
        if session.view.game_result:
            break
        session.arrange(session.rack_order[::-1])
        elsewhere = shutil.copytree(tmp_path / "saves", tmp_path / str(move) / "saves").parent
        resumed = next(Profile(elsewhere, Desk()).saved_games.games(SaveKind.UNFINISHED)).resume()
        assert (resumed.view, resumed.rack_order) == (session.view, session.rack_order)
        advance(resumed)
        advance(session)
        assert resumed.view == session.view, "it goes on as it would have"
    assert len(session.view.results) >= 1
    assert len(list((tmp_path / "saves").iterdir())) == 1


def test_a_new_game_keeps_the_unfinished_one(profile, tmp_path):
    first = profile.start(setup_of(Cuban()))
    first.deal()
    os.utime(next((tmp_path / "saves").iterdir()), (0, 0))
    second = profile.start(setup_of(Longana(target=1)))
    second.deal()
    assert next(profile.saved_games.games(SaveKind.UNFINISHED)).setup == second.setup
    while not second.view.game_result:
        advance(second)
    assert next(profile.saved_games.games(SaveKind.UNFINISHED)).resume().view == first.view


def test_playing_on_from_a_file_never_changes_it_even_if_it_is_an_autosave(profile, tmp_path):
    profile.start(setup_of(Cuban())).deal()
    [file] = (tmp_path / "saves").iterdir()
    before = file.read_bytes()
    advance(profile.saved_games.open(read_save(read_json(file))))
    assert file.read_bytes() == before


def test_an_id_in_a_file_cannot_choose_where_it_is_saved(profile, tmp_path):
    write_json(
        tmp_path / "saves" / "a.json", write_save(saved(played(RULES, DEAL, 0), game_id="../b"))
    )
    advance(next(profile.saved_games.games(SaveKind.UNFINISHED)).resume())
    assert [path.name for path in tmp_path.rglob("*.json")] == ["a.json"] * 2


def test_the_same_seed_deals_the_same_game_and_no_seed_never_does(tmp_path):
    def first_rack(seed):
        session = Profile(tmp_path, Desk(), seed).start(setup_of(Cuban()))
        session.deal()
        return session.view.rack

    assert first_rack(0) == first_rack(0) != first_rack(1)
    assert first_rack(None) != first_rack(None)


def test_a_damaged_autosave_is_reported_once_and_set_aside(profile, tmp_path):
    profile.start(setup_of(Cuban())).deal()
    os.utime(next((tmp_path / "saves").iterdir()), (0, 0))
    (tmp_path / "saves" / "cut.json").write_text("{")
    assert (
        next(profile.saved_games.games(SaveKind.UNFINISHED)).setup
        == next(profile.saved_games.games(SaveKind.UNFINISHED)).setup
        == setup_of(Cuban())
    )
    [(notice, _)] = profile.notices.waiting
    assert "cut.json" in notice
    assert (tmp_path / "saves" / "cut.json.unreadable-1").read_text() == "{"


def test_play_goes_on_with_one_notice_when_nothing_can_be_saved(profile, tmp_path):
    (tmp_path / "saves").write_text("in the way")
    session = profile.start(setup_of(Cuban()))
    session.deal()
    for _ in range(5):
        advance(session)
    assert len(turns(session)) == 5
    [(notice, _)] = profile.notices.waiting
    assert "nothing is being saved" in notice


def test_a_name_given_for_one_game_serves_for_the_other(profile):
    profile.remember(setup := setup_of(Cuban()))
    assert profile.start(profile.setup_for("longana")).setup.names[0] == setup.names[0] != "You"


def test_settings_are_remembered_and_damaged_ones_set_aside(profile, tmp_path):
    setup = setup_of(Longana(seats=2, blocked="void"))
    profile.remember(setup)
    profile.set_language("es")
    again = Profile(tmp_path, Desk())
    assert (again.setup_for("longana"), again.words.language, again.notices.waiting) == (
        setup,
        "es",
        [],
    )

    (tmp_path / "settings.json").write_text("oops")
    again = Profile(tmp_path, Desk())
    again.remember(setup)
    assert "settings.json.unreadable-1" in again.notices.waiting[0].text
    assert (tmp_path / "settings.json.unreadable-1").read_text() == "oops"


def test_each_seat_keeps_its_level_in_the_save(profile, tmp_path):
    game = saved(played(RULES, DEAL, 1))
    seats = (game.setup.seats[0], *[Seat("M", "maestro")] * 3)
    advance(profile.saved_games.open(replace(game, setup=replace(game.setup, seats=seats))))
    assert (
        len(next(profile.saved_games.games(SaveKind.UNFINISHED)).resume().view.position.turns) == 1
    )
    assert next(profile.saved_games.games(SaveKind.UNFINISHED)).setup.seats == seats


def test_sorting_alternates_between_by_number_and_by_suit():
    by_number = rack_order.next_sort(((1, 4), (9, 2), (4, 4), (7, 4), (2, 0)))
    assert by_number == ((9, 2), (7, 4), (4, 4), (4, 1), (2, 0))
    assert rack_order.next_sort(by_number) == ((4, 7), (4, 4), (4, 1), (2, 9), (2, 0))
