"""Each person's results, as they are recorded and added up."""

from dataclasses import replace

import pytest

from game.engine.setup import Seat, Setup
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.people.totals import Totals
from game.profile.profile import Profile
from game.saves.saved_games import SaveKind
from tests.support.games import FakeWorker, saved, won_by_seat_0
from tests.support.rule_cases import case


def totals(profile, game="cuban"):
    profile.indexer.refresh()
    return {person.name: by_game[game] for person, by_game in profile.people.results()}


@pytest.fixture
def profile(tmp_path):
    return Profile(tmp_path, FakeWorker())


def test_a_finished_game_counts_for_each_person(profile):
    game, move = won_by_seat_0(Cuban(target=5), lambda match: match.last_result.capicua)
    players = ("human", "human", "novato", "maestro")
    seats = tuple(map(Seat, ("Ana", "Toño", "C", "R"), players))
    game = replace(game, setup=Setup(game.setup.rules, seats), assisted=True)
    hot_seat = profile.saved_games.open(game).hot_seat
    hot_seat.uncover(hot_seat.to_act)
    hot_seat.act(move)
    rivals, his = {"human": 1, "maestro": 1}, {"human": 1, "novato": 1}
    assert totals(profile) == {
        "Ana": Totals(1, 1, 1, 1, 1, 1, capicuas=1, pollonas_given=1, met=rivals, beat=rivals),
        "Toño": Totals(1, 0, 1, 0, 1, 0, pollonas_taken=1, met=his),
    }
    assert totals(profile, "longana")["Ana"] == Totals()


def test_a_game_won_by_the_salidas_bonus_goes_to_those_who_lost_its_last_hand(profile):
    *history, end = case("C6 the bonus reaches the target first").history
    hot_seat = profile.saved_games.open(saved(history, humans=range(4))).hot_seat
    hot_seat.uncover(hot_seat.to_act)
    hot_seat.act(end.hands[-1].position.turns[-1].move)
    won = {name: (each.games_won, each.hands_won) for name, each in totals(profile).items()}
    assert won == {"Ana": (0, 1), "Caridad": (0, 1), "Toño": (1, 0), "Ramón": (1, 0)}


def test_a_game_counts_once_however_it_is_reopened(profile, tmp_path):
    game, move = won_by_seat_0(Longana(target=5))
    hot_seat = profile.saved_games.open(game).hot_seat
    hot_seat.arrange(())
    [autosave] = (tmp_path / "saves").iterdir()
    before = autosave.read_bytes()
    hot_seat.act(move)
    autosave.write_bytes(before)  # as if the program had died before the last autosave
    profile.indexer.refresh()
    next(profile.saved_games.games(SaveKind.UNFINISHED)).resume().hot_seat.act(move)
    next(profile.saved_games.games(SaveKind.FINISHED)).resume()
    profile.saved_games.open_file(autosave)
    profile.saved_games.delete(next(profile.saved_games.games(SaveKind.FINISHED)))
    counted = totals(profile, "longana")["Ana"]
    assert (counted.games, counted.games_won, counted.hands, counted.assisted) == (1, 1, 1, 0)


def test_one_person_however_their_name_was_typed(profile):
    game, move = won_by_seat_0(Longana(seats=2, target=5))
    for name in ("ana ", "Ana", "You", "Tú"):
        setup = game.setup.with_seat(0, Seat(name, "human"))
        profile.saved_games.open(replace(game, setup=setup)).hot_seat.act(move)
    counted = totals(profile, "longana")
    assert {name.lower(): each.games for name, each in counted.items()} == {"ana": 2, "": 2}


def test_a_damaged_record_is_named_and_costs_no_other(profile, tmp_path):
    game, move = won_by_seat_0(Cuban(target=5))
    profile.saved_games.open(game).hot_seat.act(move)
    (tmp_path / "statistics").mkdir()
    (tmp_path / "statistics" / "cut.json").write_text('{"format": "doble-nueve-record"')
    assert totals(profile)["Ana"].games == 1
    [(notice, _)] = profile.notices.waiting
    assert "cut.json" in notice


def test_a_version_1_record_opens(profile, tmp_path):
    (tmp_path / "statistics").mkdir()
    (tmp_path / "statistics" / "a.json").write_text("""
        {"format": "doble-nueve-record", "version": 1, "game": "cuban", "assisted": false,
         "hands": [{"name": "Cuca", "hand": 1, "won": true, "capicua": false}],
         "result": [{"name": "Cuca", "won": true, "pollona": false, "against": ["novato"]}]}""")
    met = {"novato": 1}
    assert totals(profile) == {"Cuca": Totals(1, 1, hands=1, hands_won=1, met=met, beat=met)}
