"""Several people at one screen: the handover, the first look, and changing players."""

import zlib

import pygame
import pytest

from game.engine.actions import Pass
from game.engine.match import Match
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.profile.saved_games import SaveKind
from game.storage import validation
from game.ui.scenes.game.game import open_game
from tests.support.games import NAMES, deal_with, find, played, saved

EVERYONE = (0, 1, 2, 3)
RACKS = ("9-9 9-5", "9-4 8-5", "9-8 8-8", "9-7 8-7")
DEAL = deal_with(Cuban(), *RACKS)


def after(moves, humans=EVERYONE, **extras):
    return saved(played(Cuban(), DEAL, 0, moves), humans, **extras)


def asked(rig):
    return next(label for label in rig.buttons if label.endswith("my tiles"))


def film(open_rig, monkeypatch, rules, moves, deal):
    """Every frame of a deal and a round, with the seat of whoever has asked for the screen."""
    monkeypatch.setattr("game.play.session.deal_next", lambda match, _: match.deal(deal, 0))
    rig, frames, holder = open_rig(size=(1024, 640)), [], None
    rig.app.prefer("undo", "always")

    def watch():
        show = rig.window.show
        shoot = lambda: frames.append((holder, zlib.crc32(rig.window.surface.get_buffer())))  # noqa: E731
        rig.window.show = lambda: (show(), shoot())

    def hand_to(seat):
        nonlocal holder
        rig.wait(1.4, step=0.2)
        assert asked(rig).startswith(NAMES[seat])
        holder = seat
        rig.click(asked(rig))
        rig.wait(0.7)

    def let_go(how):
        nonlocal holder
        holder = None
        how()
        rig.app.frame()

    watch()
    open_game(rig.app, rig.profile.saved_games.open(saved([Match.new(rules)], EVERYONE)))
    rig.wait(6, step=0.4)
    for seat in (1, 2, 3):
        hand_to(seat)
        rig.key(pygame.K_RIGHT)
        let_go(lambda: rig.key(pygame.K_RETURN))
    for seat, move in enumerate(map(validation.move, moves.split())):
        hand_to(seat)
        target = rig.at_target(move)
        rig.lift(rig.at_tile(move.tile), target)
        rig.wait(0.2)  # it turns to fit its place
        let_go(lambda target=target: rig.release(target))
    hand_to(3)
    for key in (pygame.K_ESCAPE, pygame.K_p, pygame.K_F1):  # pause, the pad, the rules
        let_go(lambda key=key: rig.key(key))
        rig.key(pygame.K_ESCAPE)
        hand_to(3)
    let_go(lambda: rig.key(pygame.K_z))
    hand_to(2)
    let_go(lambda: rig.key(pygame.K_ESCAPE))
    rig.choose("pause.main_menu", "menu.continue")
    hand_to(2)
    return frames


@pytest.mark.parametrize(
    ("rules", "moves"),
    [(Cuban(), "9-9 9-4@0 9-8@1"), (Longana(), "9-9 9-4@1 9-8@2")],
    ids=["cuban", "longana"],
)
def test_a_rack_changes_no_frame_but_those_its_owner_asked_for(open_rig, monkeypatch, rules, moves):
    deal = deal_with(rules, *RACKS)
    usual = film(open_rig, monkeypatch, rules, moves, deal)
    assert len(usual) > 60
    for owner in (0, 2, 3):  # at the bottom; undone and reloaded; and pausing
        racks = [
            (*rack[:-1], validation.tile("9-6")) if s == owner else rack
            for s, rack in enumerate(deal)
        ]
        other = film(open_rig, monkeypatch, rules, moves, tuple(racks))
        changed = {ours[0] for ours, theirs in zip(usual, other, strict=True) if ours != theirs}
        assert changed == {owner}


def test_everyone_has_a_look_after_the_deal_and_the_computer_waits_for_them(open_rig):
    rig = open_rig(save=after("", humans=(1, 3)))
    for seat in (1, 3):
        rig.wait(30, step=10)
        assert (asked(rig), rig.view.rack) == (f"{NAMES[seat]}: show my tiles", ())
        rig.uncover()
        assert set(rig.view.rack) == set(DEAL[seat])
        assert {f"{NAMES[seat]}'s tiles", NAMES[seat]} & set(rig.texts())
        assert rig.view.position.turns == ()
        rig.click("Done: hide my tiles")
    rig.until_needed()
    assert (len(rig.view.position.turns), asked(rig)) == (1, "Toño: show my tiles")


def test_a_forced_pass_needs_no_handover(open_rig):
    history = find(Cuban(), lambda match: match.view(1).legal == (Pass(),))
    rig = open_rig(save=saved(history, EVERYONE))
    turns = rig.view.position.turns
    for _ in range(6):
        assert "Toño: show my tiles" not in rig.buttons
        assert rig.view.rack == ()
        rig.wait(0.5)
    assert rig.view.position.turns == (*turns, (1, Pass()))


def test_a_lone_person_is_never_asked(open_rig):
    rig = open_rig(save=after("", humans=(2,)))
    while not rig.plays:
        assert rig.view.seat == 2
        assert not any(label.endswith("my tiles") for label in rig.buttons)
        rig.wait(0.5)


@pytest.mark.parametrize("apart", [0.1, 0.3, 1.0])
def test_enter_pressed_again_and_again_stops_at_the_handover(open_rig, apart):
    rig = open_rig(save=after("9-9"))
    rig.uncover()
    rig.key(pygame.K_RIGHT)
    for _ in range(12):
        rig.key(pygame.K_RETURN)
        rig.wait(apart)
    assert (len(rig.view.position.turns), rig.view.rack) == (2, ())
    rig.uncover()
    assert rig.view.seat == 2


def test_a_double_click_neither_passes_the_handover_nor_picks_a_tile(open_rig):
    rig = open_rig(save=after(""))
    rig.wait(1)
    button = rig.buttons[asked(rig)].rect.center
    for _ in range(2):
        rig.click(button)
        rig.wait(0.25)
    assert (rig.view.seat, rig.table.selection) == (1, None)
    rig.wait(0.5)
    rig.click("Done: hide my tiles")
    rig.wait(0.25)
    rig.click(button)
    assert rig.view.rack == ()


def test_names_stand_for_you_and_us(open_rig):
    rig = open_rig(save=after("9-9", humans=(0, 1)))
    rig.uncover()
    texts = set(rig.texts())
    assert {"Ana/Caridad", "Toño's tiles", "Toño: drag a bright tile to the table."} <= texts
    assert not any("You" in text or text == "Us" for text in texts)


def change_players(rig, **players):
    rig.choose("table.menu", "pause.players")
    for name, player in players.items():
        rig.click(player, nth=("ana", "tono", "caridad", "ramon").index(name))
    rig.click("Done")


def test_a_friend_takes_over_in_mid_hand(open_rig):
    rig = open_rig(save=after("9-9 9-4@0 9-8@1", humans=(0,), names=("You", *NAMES[1:])))
    turns = rig.view.position.turns
    change_players(rig, tono="Person")
    assert "Toño takes over from the computer." in rig.texts()
    assert rig.view.rack == (), "now that there are two"
    rig.uncover()
    assert (rig.view.seat, rig.view.position.turns) == (1, turns)
    [game] = rig.profile.saved_games.games(SaveKind.UNFINISHED)
    assert (game.setup.humans, game.setup.names) == ((0, 1), NAMES)
    assert game.resume().saved.assisted


def test_a_seat_handed_to_the_computer_plays_on_and_the_table_does_not_turn(open_rig):
    rig = open_rig(save=after("9-9", humans=(0, 1)))
    change_players(rig, ana="Maestro", tono="Novato")
    rig.wait(3, step=0.5)
    assert len(rig.view.position.turns) > 2
    assert "Maestro now plays for Ana. Novato now plays for Toño." in rig.texts()
    change_players(rig, ramon="Person")
    assert rig.view.rack == (), "until they have the laptop"
    rig.uncover()
    assert (rig.view.seat, rig.table.home) == (3, 0)
    rig = open_rig()
    rig.click("Continue")
    assert (rig.view.seat, rig.table.home) == (3, 0)


def test_the_last_person_left_is_asked_once_and_never_again(open_rig):
    rig = open_rig(save=after("9-9", humans=(0, 1)))
    change_players(rig, tono="Novato")
    rig.wait(9, step=3)
    assert (rig.view.rack, len(rig.view.position.turns)) == ((), 1)
    rig.uncover()
    for _ in range(8):
        rig.wait(0.5)
        assert rig.view.seat == 0
    assert len(rig.view.position.turns) > 1


def test_set_up_says_when_a_named_seat_is_still_the_computers(open_rig):
    rig = open_rig()
    rig.click("Set up")
    rig.click(rig.fields[1].rect.center)
    rig.type("Cuca😀")
    reminder = "The computer will play as Cuca. For a friend, press Person beside the name."
    assert {reminder, "That can't be drawn"} <= set(rig.texts())
    rig.click("Person", nth=1)
    assert {reminder, "That can't be drawn"}.isdisjoint(rig.texts())


def test_a_new_name_a_change_between_hands_and_a_cancelled_one_are_not_help(open_rig):
    rig = open_rig(save=after("9-9", humans=(0, 1)))
    rig.choose("table.menu", "pause.players")
    rig.click("Maestro", nth=0)
    rig.choose("notice.cancel", "pause.players")
    rig.click(rig.fields[1].rect.move(60, 0).center)
    rig.type(" Jr")
    rig.click("Done")
    assert (rig.session.setup.names[1], rig.session.setup.humans) == ("Toño Jr", (0, 1))
    assert not rig.session.saved.assisted

    rig = open_rig(save=saved(find(Cuban(target=1000), lambda match: match.last_result)))
    change_players(rig, caridad="Person")
    assert (rig.scene, rig.session.setup.humans) == ("HandEndScene", (0, 2))
    assert not rig.session.saved.assisted


def test_partners_are_chosen_in_set_up(open_rig):
    rig = open_rig()
    rig.click("Set up", nth=0)
    rig.click("Person", nth=1)
    for label in ("Change partners", "Ana and Toño against Caridad and Ramón", "Deal"):
        rig.click(label)
    setup = rig.session.setup
    assert (setup.names, setup.humans) == (("Ana", "Caridad", "Toño", "Ramón"), (0, 2))
