"""Moves from a phone, and what a phone is told."""

import json
import re
from dataclasses import replace
from itertools import pairwise

import pytest

from game.engine.actions import Play
from game.engine.tiles import Tile
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.layout.board import lay_out_board
from game.phones.looks import Looks
from game.phones.remote_game import RemoteGame
from game.play.session import Session
from game.storage.formats.preferences import Preferences
from game.text.catalog import LANGUAGES
from tests.support.games import (
    TABLE_IDS,
    TABLES,
    find,
    random_hand,
    saved,
    turns_of,
    with_hidden_tiles_changed,
)
from tests.support.phones import four_people, person_in


def a_play(laptop, seat=0):
    return str(laptop.session.view(seat).plays[0])


def view_of(match, seat, language="en", **preferences):
    game = RemoteGame(Session(saved([match], humans=range(match.rules.seats))))
    return game.view_for(seat, Looks(language, Preferences(**preferences)), paused=False)


@pytest.mark.parametrize("rules", TABLES, ids=TABLE_IDS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_tiles_that_a_seat_cannot_see_change_nothing_in_its_view(rules, language):
    in_play = [match for match in random_hand(rules, 3) if not match.last_result]
    assert len(in_play) > 10
    for number, match in enumerate(in_play):
        for seat in (*range(rules.seats), None):  # the last is waiting for a seat
            other = with_hidden_tiles_changed(match, seat, number)
            assert other.hands[-1].racks != match.hands[-1].racks
            assert json.dumps(view_of(other, seat, language)) == json.dumps(
                view_of(match, seat, language)
            )


@pytest.mark.parametrize("rules", [TABLES[0], TABLES[3]], ids=["cuban", "longana"])
def test_they_change_no_byte_that_the_server_sends(rules, open_laptop, seat_phone):
    def bytes_sent(game):
        laptop = open_laptop(game)
        phone, neighbour = seat_phone(laptop, 0), seat_phone(laptop, 1)
        neighbour.send("arrange", order=" ".join(map(str, laptop.session.view(1).rack[::-1])))
        neighbour.receive()
        for tile in rules.tiles:  # asking after a tile doesn't tell who has it
            if tile not in laptop.session.view(0).rack and tile.low == 4:
                phone.ask("move", view=1, move=f"{tile}@0")
        phone.ask("move", view=1, move=a_play(laptop))
        laptop.close()
        return phone.received

    game = four_people(rules, seed="one")
    other = replace(game, history=(with_hidden_tiles_changed(game.match, 0, 1),), seed="two")
    sent = bytes_sent(game)
    assert len(sent) > 4
    assert bytes_sent(other) == sent


@pytest.mark.parametrize("rules", TABLES, ids=TABLE_IDS)
def test_the_ticks_on_a_turn_are_the_engines_legal_plays(rules):
    for match in random_hand(rules, 5):
        if match.turn is not None:
            offers = [end for tile in view_of(match, match.turn)["rack"] for end in tile["ends"]]
            ticked = {offer["move"] for offer in offers if offer["fits"]}
            assert ticked == set(map(str, match.view(match.turn).plays))


def test_a_table_without_marks_or_guide_has_none_on_the_phone():
    match = four_people().match
    assert any(tile["dim"] for tile in view_of(match, 0)["rack"])
    rack = view_of(match, 0, marking="unmarked", guide="off")["rack"]
    assert not any(tile["dim"] for tile in rack)
    assert {key for tile in rack for end in tile["ends"] for key in end} == {"move"}


def test_a_move_reaches_the_game_and_every_phone(open_laptop, seat_phone):
    laptop = open_laptop(four_people())
    ana, tono = seat_phone(laptop, 0), seat_phone(laptop, 1)
    move = a_play(laptop)
    after = ana.ask("move", view=ana.view["number"], move=move)
    assert turns_of(laptop.session.view(None))[-1] == move
    assert (after["status"], len(after["rack"])) == ("Toño's turn", len(ana.view["rack"]) - 1)
    assert tono.receive()["plays"][-1]["text"].startswith(f"Ana played the {move[:3]} on the ")


def test_a_stale_or_repeated_move_changes_nothing(open_laptop, seat_phone):
    laptop = open_laptop(four_people())
    ana, move = seat_phone(laptop, 0), a_play(laptop)
    ana.ask("move", view=ana.view["number"], move=move)
    assert ana.ask("move", view=ana.view["number"], move=move)["type"] == "refused"
    for seat in (1, 2, 3):
        laptop.session.act(seat, laptop.session.view(seat).legal[0])
        ana.receive()
    before, legal_now = laptop.session.saved, str(laptop.session.view(0).legal[0])
    refusal = ana.ask("move", view=ana.view["number"], move=legal_now)
    assert refusal["text"] == "The table had moved on. Look again."
    assert laptop.session.saved == before


def test_a_refusal_is_the_engines_in_the_phones_language(open_laptop, connect):
    laptop = open_laptop(four_people())
    link, tono = laptop.phones.invite_everyone()[1], connect(laptop)
    view = tono.join(link.split("#")[1], language="es")
    assert view["status"] == "Le toca a Ana"
    assert "Ana" in tono.ask("move", view=view["number"], move=a_play(laptop))["text"]
    assert len(laptop.session.view(None).position.turns) == 4


def test_two_people_pressing_next_hand_deal_once_and_both_keep_the_count(open_laptop, seat_phone):
    history = find(Cuban(), lambda match: match.last_result and not match.result)
    laptop = open_laptop(saved(history, humans=(0, 1)))
    ana, tono = seat_phone(laptop, 0), seat_phone(laptop, 1)
    assert ana.ask("next_hand", view=ana.view["number"])["hand"] == 2
    assert tono.receive()["count"] == tono.view["count"]
    tono.send("next_hand", view=tono.view["number"])
    assert tono.ask("say", word="fresca")["type"] == "said"  # and no refusal before it
    assert len(laptop.session.saved.match.hands) == 2


def test_a_winner_chooses_the_opener_and_nobody_else_can(open_laptop, seat_phone):
    rules = Cuban().with_house_rules({"next_opener": "winning-team"})
    history = find(rules, lambda match: 0 in match.view(None).position.choosers)
    laptop = open_laptop(saved(history, humans=(0, 1)))
    ana, tono = seat_phone(laptop, 0), seat_phone(laptop, 1)
    assert {each["label"] for each in ana.view["buttons"]} == {"I open", "Caridad opens"}
    assert tono.view["buttons"] == []
    number = ana.view["number"]
    assert tono.ask("opener", view=number, seat=1)["type"] == "refused"
    for seat in (1, -1, 99):
        assert ana.ask("opener", view=number, seat=seat)["type"] == "refused"
    assert ana.ask("opener", view=number, seat=2)["status"] == "Caridad's turn"


def test_a_rack_is_rearranged_but_never_changed(open_laptop, seat_phone):
    laptop = open_laptop(four_people())
    ana = seat_phone(laptop, 0)
    turned = [f"{low}-{high}" for high, low in reversed(laptop.session.rack_order(0))]
    view = ana.ask("arrange", order=" ".join(turned))
    assert ["{}-{}".format(*tile["halves"]) for tile in view["rack"]] == turned
    assert view["number"] == ana.view["number"]
    for wrong in (turned[1:], [*turned, turned[0]], [str(laptop.session.view(1).rack[0])]):
        assert ana.ask("arrange", order=" ".join(wrong))["type"] == "refused"
    halves = [tile["halves"] for tile in ana.ask("sort")["rack"]]
    assert halves == sorted(halves, reverse=True)


def test_a_word_of_the_table_is_heard_by_all(open_laptop, seat_phone):
    laptop = open_laptop(four_people())
    ana, tono = seat_phone(laptop, 0), seat_phone(laptop, 1)
    ana.send("say", word="agachao")
    assert tono.receive() == {"type": "said", "text": "Ana: ¡Estás agachao!", "word": "agachao"}
    assert laptop.news[-1] == ("phones.said", person_in(laptop, 0), "agachao")


@pytest.mark.parametrize("rules", TABLES, ids=TABLE_IDS)
def test_the_board_is_the_laptops_layout_and_every_tile_on_it_is_named(rules):
    match = list(random_hand(rules, 5))[-2]
    position, view = match.view(None).position, view_of(match, 1)
    laid = lay_out_board(rules, position.board, 1).laid
    drawn = {Tile.of(*tile["halves"]): tile["at"] for tile in view["board"]["tiles"]}
    assert drawn == {tile: [*spot.near, *spot.far] for tile, spot in laid.items()}
    salida, *arms = [re.findall(r"(\d)-(\d)", line) for line in view["in_words"]]
    named = [Tile.of(int(a), int(b)) for line in (salida, *arms) for a, b in line]
    assert sorted(named) == sorted(position.laid)
    assert all(one[1] == other[0] for arm in arms for one, other in pairwise(arm))


def test_what_was_laid_since_a_seats_turn_says_who_laid_it():
    match = four_people(turns=8).match
    last_three = match.view(0).position.turns[-3:]
    expected = {move.tile: seat for seat, move in last_three if isinstance(move, Play)}
    view = view_of(match, 0)
    marked = {Tile.of(*t["halves"]): t["by"] for t in view["board"]["tiles"] if t["by"] is not None}
    assert marked == expected != {}
    assert {Tile.of(*p["laid"]): p["seat"] for p in view["seats"][1:] if p["laid"]} == expected


@pytest.mark.parametrize("rules", TABLES, ids=TABLE_IDS)
def test_a_tile_says_that_it_fits_when_it_may_be_played(rules):
    for match in list(random_hand(rules, 5))[1:-1]:
        playable = {str(play.tile) for play in match.view(match.turn).plays}
        rack = view_of(match, match.turn)["rack"]
        assert {tile["id"] for tile in rack if ", fits on the " in tile["spoken"]} == playable


def test_nobodys_own_zone_has_a_padlock():
    own, *others = view_of(four_people(Longana()).match, 0)["ends"]
    assert (own["title"], own["open"], own["locked"]) == ("Yours", False, False)
    assert [end["locked"] for end in others] == [not end["open"] for end in others]


def test_the_count_calls_a_pollona_and_turns_up_every_rack():
    match = find(Cuban(target=1), lambda match: match.result and match.result.pollona)[-1]
    view = view_of(match, 0)
    assert view["count"]["call"].endswith("¡Pollona!")
    assert [len(rack["tiles"]) for rack in view["count"]["racks"]] == list(
        map(len, match.last_result.left)
    )
    assert tuple(side["points"] for side in view["scores"]) == match.scores
