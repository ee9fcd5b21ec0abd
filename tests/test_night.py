"""A run of games: the pad, rematches, new partners, the summary and the statistics."""

from dataclasses import replace

import pygame
import pytest

from game.engine.setup import Seat, Setup
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.play.series import PastGame, standings
from game.profile.profile import Profile
from game.profile.saved_games import SaveKind
from game.profile.statistics import Totals
from game.storage.formats.series import read_series
from tests.support.games import Desk, find, saved, setup_of


def won_by_seat_0(rules, wanted=lambda match: True):
    """A save just before seat 0's last tile wins the game, and that tile."""

    def ends(match):
        last = match.view(0).position.turns[-1:]
        return match.result and match.last_result.winner == last[0].seat == 0 and wanted(match)

    history = find(rules, ends)
    return saved(history[:-1]), history[-1].view(0).position.turns[-1].move


def to_the_end(rig):
    rig.play_hand()
    while "Next hand" in rig.buttons:
        rig.click("Next hand")
        rig.play_hand()
    rig.click("Final score")


def test_the_night_goes_through_new_partners_and_continue_to_its_summary(open_rig):
    game, move = won_by_seat_0(Cuban(target=1))
    rig = open_rig(save=game)
    rig.drag_play(move)
    to_the_end(rig)
    rig.click("Rematch")
    assert rig.session.tally == (2, 0)

    rig = open_rig()
    rig.click("Continue")
    assert {"games", "2"} <= set(rig.texts())
    to_the_end(rig)
    rig.click("Change partners")
    rig.click("Ana and Ramón against Toño and Caridad")
    assert (rig.session.setup.names[::2], rig.session.tally) == (("Ana", "Ramón"), (0, 0))
    to_the_end(rig)
    rig.click("End the night")
    first, *later = series = rig.session.series
    assert len(later) == 2
    assert {f"Ana and Caridad {first.scores[0]}", "Toño and Ramón 0"} <= set(rig.texts())
    anas = sum(2 for past in series if "Ana" in past.sides[past.winner])
    assert f"{anas} games won" in rig.texts()
    rig.click("Main menu")
    assert rig.scene == "MainMenuScene"


def test_games_are_credited_to_people_whoever_their_partner_and_from_a_bare_tally_too():
    series = (
        PastGame((("Ana", "Toño"), ("Caridad", "Ramón")), (112, 0), 0, 2, True),
        PastGame((("Ana", "Caridad"), ("Toño", "Ramón")), (64, 103), 1, 1, False),
    )
    won = standings(setup_of(Cuban()), series, tally=(5, 1))
    assert list(won.items()) == [(0, 7), (2, 5), (1, 3), (3, 1)]


def test_nonsense_in_the_evening_costs_only_that_game():
    good = {"sides": [["A"], ["B"]], "scores": [3, 100], "winner": 1, "games": 1}
    bad = [7, {}, good | {"winner": 2}, good | {"scores": [1]}, good | {"sides": [[], [1]]}]
    assert read_series([*bad, good]) == (PastGame((("A",), ("B",)), (3, 100), 1, 1, False),)


def test_the_pad_can_be_picked_up_and_has_every_hand(open_rig):
    rig = open_rig(save=saved(find(Cuban(target=1000), lambda match: len(match.results) == 23)))
    rig.click(rig.table.regions.pad.center)
    numbers = set()
    for _ in range(3):
        scene, rig.app.scenes[1].draw = rig.app.scene, lambda _: None  # only the pad in hand
        numbers |= set(rig.texts())
        rig.key(pygame.K_PAGEUP)
    assert {str(hand) for hand in range(1, 24)} <= numbers
    assert not rig.buttons["Previous"].press
    rig.key(pygame.K_p)
    assert scene not in rig.app.scenes


def figures(profile, game="cuban"):
    return {person.name: person.figures[game] for person in profile.saved_games.people()}


@pytest.fixture
def profile(tmp_path):
    return Profile(tmp_path, Desk())


def test_a_finished_game_counts_for_each_person(profile):
    game, move = won_by_seat_0(Cuban(target=5), lambda match: match.last_result.capicua)
    players = ("human", "human", "novato", "maestro")
    seats = tuple(map(Seat, ("Ana", "Toño", "C", "R"), players))
    session = profile.saved_games.open(
        replace(game, setup=Setup(game.setup.rules, seats), assisted=True)
    )
    session.uncover()
    session.act(move)
    rivals, his = {"human": 1, "maestro": 1}, {"human": 1, "novato": 1}
    assert figures(profile) == {
        "Ana": Totals(1, 1, 1, 1, 1, 1, capicuas=1, pollonas_given=1, met=rivals, beat=rivals),
        "Toño": Totals(1, 0, 1, 0, 1, 0, pollonas_taken=1, met=his),
    }
    assert figures(profile, "longana")["Ana"] == Totals()


def test_a_game_counts_once_however_it_is_reopened(profile, tmp_path):
    game, move = won_by_seat_0(Longana(target=5))
    session = profile.saved_games.open(game)
    session.arrange(())
    [autosave] = (tmp_path / "saves").iterdir()
    before = autosave.read_bytes()
    session.act(move)
    autosave.write_bytes(before)  # as if the program had died before the last autosave
    next(profile.saved_games.games(SaveKind.UNFINISHED)).resume().act(move)
    next(profile.saved_games.games(SaveKind.FINISHED)).resume()
    profile.saved_games.open_file(autosave)
    profile.saved_games.delete(next(profile.saved_games.games(SaveKind.FINISHED)))
    counted = figures(profile, "longana")["Ana"]
    assert (counted.games, counted.games_won, counted.hands, counted.assisted) == (1, 1, 1, 0)


def test_one_person_however_their_name_was_typed(profile):
    game, move = won_by_seat_0(Longana(seats=2, target=5))
    for name in ("ana ", "Ana", "You", "Tú"):
        setup = game.setup.with_seat(0, Seat(name, "human"))
        profile.saved_games.open(replace(game, setup=setup)).act(move)
    counted = figures(profile, "longana")
    assert {name.lower(): each.games for name, each in counted.items()} == {"ana": 2, "": 2}


def test_a_damaged_record_is_named_and_costs_no_other(profile, tmp_path):
    game, move = won_by_seat_0(Cuban(target=5))
    profile.saved_games.open(game).act(move)
    (tmp_path / "statistics" / "cut.json").write_text('{"format": "doble-nueve-record"')
    assert figures(profile)["Ana"].games == 1
    [(notice, _)] = profile.notices.waiting
    assert "cut.json" in notice


def test_a_version_1_record_opens(profile, tmp_path):
    (tmp_path / "statistics").mkdir()
    (tmp_path / "statistics" / "a.json").write_text("""
        {"format": "doble-nueve-record", "version": 1, "game": "cuban", "assisted": false,
         "hands": [{"name": "Cuca", "hand": 1, "won": true, "capicua": false}],
         "result": [{"name": "Cuca", "won": true, "pollona": false, "against": ["novato"]}]}""")
    met = {"novato": 1}
    assert figures(profile) == {"Cuca": Totals(1, 1, hands=1, hands_won=1, met=met, beat=met)}


def test_the_statistics_page_shows_a_game_that_used_undo_as_helped(open_rig):
    rig = open_rig(save=saved(find(Cuban(target=1), lambda match: match.view(0).legal[1:])))
    rig.drag_play(rig.plays[0])
    rig.key(pygame.K_z)
    to_the_end(rig)
    won = int(rig.view.game_result.side == 0)
    rig.choose("over.end", "pause.main_menu", "menu.statistics")
    texts = rig.texts()
    for line in ("Games won", "Games won with help", "Games won against Botagorda"):
        assert texts[texts.index(line) + 1] == f"{won} of 1"
