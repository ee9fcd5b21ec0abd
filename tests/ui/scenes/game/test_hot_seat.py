"""Several people at one screen: the handover, looking out of turn, and changing players."""

import zlib
from datetime import datetime

import pygame
import pytest

from game.engine.actions import Pass
from game.engine.match import Match
from game.engine.notation import parse_move, parse_tile
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.people.roster import Person
from game.play.hot_seat import Waiting
from game.saves.saved_games import SaveKind
from game.storage.formats.save import read_save
from game.storage.json_files import read_json
from tests.support.friends import give_chair
from tests.support.games import NAMES, deal_with, find, played, saved

EVERYONE = (0, 1, 2, 3)
RACKS = ("9-9 9-5", "9-4 8-5", "9-8 8-8", "9-7 8-7")
DEAL = deal_with(Cuban(), *RACKS)


def after(moves, humans=EVERYONE, **extras):
    return saved(played(Cuban(), DEAL, 0, moves), humans, **extras)


def asked(driver):
    """The seat that is being told to ask for its tiles, if any is."""
    return driver.snapshot.state.covered_for


def film(launch_app, monkeypatch, rules, moves, deal):
    """Every frame of a deal and a round, with the seat of whoever has asked for the screen."""
    monkeypatch.setattr("game.play.session.deal_next", lambda match, _: match.deal(deal, 0))
    # Or the films would differ in their prompts, as each one's plays are counted.
    monkeypatch.setattr("game.profile.profile.Profile.is_practised", lambda *_: True)
    driver, frames, holder = launch_app(size=(1024, 640)), [], None
    driver.profile.clock = lambda: datetime(2026, 1, 1)  # the turn of an hour draws a frame
    driver.app.prefer("undo", "always")

    def watch():
        show = driver.window.show
        shoot = lambda: frames.append((holder, zlib.crc32(driver.window.surface.get_buffer())))  # noqa: E731
        driver.window.show = lambda: (show(), shoot())

    def hand_to(seat, *, on_turn=True):
        nonlocal holder
        driver.wait(1.4, step=0.2)
        assert (asked(driver) == seat) == on_turn
        if not on_turn:
            driver.click_at(driver.at_plate(seat))
        holder = seat
        if on_turn:
            driver.click_at(driver.at_plate(seat))
        else:
            driver.click("look.mine", seat=seat)
        driver.wait(0.7)

    def let_go(how):
        nonlocal holder
        holder = None
        how()
        driver.app.frame()

    watch()
    driver.app.navigator.open_game(
        driver.profile.saved_games.open(saved([Match.new(rules)], EVERYONE))
    )
    driver.wait(6, step=0.4)
    for seat in (1, 2, 3):
        hand_to(seat, on_turn=False)
        driver.key(pygame.K_RIGHT)
        let_go(lambda: driver.key(pygame.K_RETURN))
    for seat, move in enumerate(map(parse_move, moves.split())):
        hand_to(seat)
        target = driver.at_target(move)
        driver.lift(driver.at_tile(move.tile), target)
        driver.wait(0.2)  # it turns to fit its place
        let_go(lambda target=target: driver.release(target))
    hand_to(3)
    for key in (pygame.K_ESCAPE, pygame.K_F1):  # pause, and the rules
        let_go(lambda key=key: driver.key(key))
        driver.key(pygame.K_ESCAPE)
        hand_to(3)
    let_go(lambda: driver.key(pygame.K_z))
    hand_to(2)
    let_go(lambda: driver.key(pygame.K_ESCAPE))
    driver.click("pause.main_menu", "menu.continue")
    hand_to(2)
    return frames


@pytest.mark.parametrize(
    ("rules", "moves"),
    [(Cuban(), "9-9 9-4@0 9-8@1"), (Longana(), "9-9 9-4@1 9-8@2")],
    ids=["cuban", "longana"],
)
def test_a_rack_changes_no_frame_but_those_its_owner_asked_for(
    launch_app, monkeypatch, rules, moves
):
    deal = deal_with(rules, *RACKS)
    usual = film(launch_app, monkeypatch, rules, moves, deal)
    assert len(usual) > 45
    for owner in (0, 2, 3):  # at the bottom; undone and reloaded; and pausing
        racks = [
            (*rack[:-1], parse_tile("9-6")) if s == owner else rack for s, rack in enumerate(deal)
        ]
        other = film(launch_app, monkeypatch, rules, moves, tuple(racks))
        changed = {ours[0] for ours, theirs in zip(usual, other, strict=True) if ours != theirs}
        assert changed == {owner}


def ready(launch_app, moves="9-9", **extras):
    driver = launch_app(save=after(moves, **extras))
    driver.wait(1)
    return driver


def hold(driver, key):
    driver.send(pygame.KEYDOWN, key=key, mod=0, unicode="")
    driver.wait(0.7)


def let_go_of(driver, key):
    driver.send(pygame.KEYUP, key=key, mod=0)
    driver.wait(0.7)


@pytest.mark.parametrize(("key", "seat"), [(pygame.K_v, 1), (pygame.K_2, 1), (pygame.K_4, 3)])
def test_a_held_key_shows_a_rack_until_it_is_let_go(launch_app, key, seat):
    driver = ready(launch_app)
    hold(driver, key)
    if seat != driver.hot_seat.to_act:
        driver.key(pygame.K_RETURN)
    assert (set(driver.rack), driver.snapshot.home) == (set(DEAL[seat]), 0)
    let_go_of(driver, key)
    assert (driver.rack, driver.snapshot.home) == ((), 0)


@pytest.mark.parametrize("rules", [Cuban(), Longana()], ids=["cuban", "longana"])
def test_seats_zones_and_laid_tiles_keep_their_places_as_the_laptop_goes_round(launch_app, rules):
    def still(play):
        snapshot = driver.snapshot
        assert laid.items() <= snapshot.layout.laid.items()
        laid.update(snapshot.layout.laid)
        seen.add((snapshot.chairs, snapshot.layout.zones, snapshot.regions))
        lookers.add(driver.view.seat)
        driver.drag_play(play)

    driver = launch_app(save=saved(find(rules, lambda match: match.turn is not None), EVERYONE))
    laid, seen, lookers = {}, set(), set()
    driver.play_hand(still)
    assert (len(seen), lookers) == (1, set(EVERYONE))


def test_the_tray_asks_for_the_next_person_and_explains_the_keys_once(launch_app):
    driver = ready(launch_app)
    assert (
        "Press your name at your seat to see your tiles. Or hold V, or your number, 2."
        in driver.texts()
    )
    driver.uncover()
    assert driver.texts().count("Toño") == 2, "on his plate, and on the tray"
    driver.drag_play(driver.plays[0])
    driver.until_needed()
    assert "Press your name at your seat to see your tiles." in driver.texts()
    assert driver.texts().count("Caridad") == 2


@pytest.mark.parametrize("seat", EVERYONE)
def test_the_last_player_clicking_where_they_did_before_shows_no_rack(launch_app, seat):
    history = find(
        Cuban(),
        lambda m: (
            m.turn == seat
            and m.view(seat).plays
            and m.act(seat, m.view(seat).plays[0])[0].view((seat + 1) % 4).plays
        ),
    )
    driver = launch_app(save=saved(history, EVERYONE))
    driver.uncover()
    play, regions = driver.plays[0], driver.snapshot.regions
    places = (driver.at_plate(seat), driver.at_tile(play.tile), driver.at_target(play))
    driver.drag_play(play)
    driver.until_needed()
    for at in (*places, regions.looker.center, regions.card.center):
        driver.click_at(at)
        assert (asked(driver), driver.rack) == ((seat + 1) % 4, ())


def test_a_click_just_beside_where_a_tile_was_let_go_takes_a_second_press(launch_app):
    driver = ready(launch_app, "9-9 9-4@0 9-8@1")
    driver.uncover()
    edge = (driver.at_plate(0)[0], driver.snapshot.regions.felt.bottom - 8)
    driver.drag(driver.at_tile(parse_tile("8-7")), edge)
    driver.until_needed()
    assert asked(driver) == 0
    driver.click_at(driver.at_plate(0))
    assert driver.rack == ()
    driver.click("look.mine", seat=0)
    assert driver.view.seat == 0


def test_a_press_on_the_name_on_the_tray_leads_to_the_tiles_by_a_second(launch_app):
    driver = launch_app(save=saved(find(Cuban(), lambda m: m.turn == 1), humans=range(4)))
    driver.wait(1)
    driver.wait(1)
    driver.click_at(driver.snapshot.regions.rack_tray.center)
    assert driver.hot_seat.showing is None
    driver.click("look.mine", seat=1)
    assert driver.hot_seat.showing == 1


def test_someone_looking_out_of_turn_is_told_who_is_next(launch_app):
    driver = ready(launch_app)
    driver.look(3)
    assert f"{NAMES[1]} is next" in driver.texts()


@pytest.mark.parametrize("rules", [Cuban(), Longana()], ids=["cuban", "longana"])
@pytest.mark.parametrize("text", ["normal", "large"])
def test_the_second_press_of_a_look_is_well_away_from_every_plate(launch_app, rules, text):
    history = find(rules, lambda match: match.turn is not None and not match.view(match.turn).plays)
    driver = launch_app(save=saved(history, EVERYONE), size=(1024, 640))
    driver.app.prefer("passing", "by_hand")
    driver.app.prefer("text", text)
    driver.wait(1)
    plates = [driver.app.scene._cover.plate(seat) for seat in EVERYONE]
    for seat in EVERYONE:
        driver.click_at(driver.at_plate(seat))
        offer = driver.button("look.mine", seat=seat).rect
        assert offer.inflate(36, 36).collidelist([*plates, driver.snapshot.regions.felt]) < 0


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda driver: driver.wait(7),
        lambda driver: driver.click_at(driver.app.scene.regions.rack.center),
        lambda driver: driver.key(pygame.K_RIGHT),
        lambda driver: [driver.key(pygame.K_ESCAPE) for _ in range(2)],
        lambda driver: driver.wait(4, step=0.5),
    ],
    ids=["time", "click", "arrow", "menu", "handover"],
)
def test_the_offer_of_a_look_lapses(launch_app, meanwhile):
    driver = launch_app(save=after("", humans=(1, 3)))
    driver.wait(0.7)
    driver.key(pygame.K_4)
    assert driver.button("look.mine", seat=3)
    meanwhile(driver)
    assert not driver.button("look.mine", seat=3)
    driver.key(pygame.K_RETURN)
    assert driver.rack == ()


@pytest.mark.parametrize(
    "leave",
    [lambda driver: driver.wait(7), lambda driver: driver.send(pygame.WINDOWFOCUSLOST)],
    ids=["untouched", "other window"],
)
def test_a_look_out_of_turn_ends_when_it_is_left_but_a_turn_does_not(launch_app, leave):
    driver = ready(launch_app)
    driver.look(3)
    leave(driver)
    assert driver.rack == ()
    driver.uncover()
    leave(driver)
    assert driver.view.seat == 1


def test_a_key_that_stays_down_after_a_move_does_not_show_the_next_rack(launch_app):
    driver = ready(launch_app)
    hold(driver, pygame.K_v)
    driver.drag_play(driver.plays[0])
    for _ in range(5):
        hold(driver, pygame.K_v)
    assert (asked(driver), driver.rack) == (2, ())


@pytest.mark.parametrize(
    "cover",
    [
        lambda driver: driver.click("look.hide"),
        lambda driver: driver.click_at(driver.at_plate(1)),
        lambda driver: driver.key(pygame.K_v),
    ],
    ids=["button", "plate", "key"],
)
def test_a_rack_can_be_covered_again_without_playing(launch_app, cover):
    driver = ready(launch_app)
    driver.click_at(driver.at_plate(1))
    driver.wait(1)
    assert driver.view.seat == 1
    cover(driver)
    assert (asked(driver), driver.rack, driver.scene) == (1, (), "GameScene")


def test_a_menu_covers_the_rack_and_takes_its_buttons_away(launch_app):
    driver = ready(launch_app)
    driver.look(3)
    assert driver.phrase("table.hide") in driver.texts()
    driver.key(pygame.K_ESCAPE)
    assert driver.phrase("table.hide") not in driver.texts()


def test_leaving_the_window_with_a_key_held_covers_the_rack(launch_app):
    driver = ready(launch_app)
    hold(driver, pygame.K_v)
    driver.send(pygame.WINDOWFOCUSLOST)
    assert driver.rack == ()


def test_a_look_out_of_turn_holds_up_the_computer_and_plays_nothing(launch_app):
    driver = launch_app(save=after("", humans=(1, 3)))
    driver.wait(0.7)
    driver.look(3)
    for _ in range(6):
        driver.wait(5)
        driver.move(driver.at_tile(driver.rack[0]))
    driver.drag(driver.at_tile(driver.rack[0]), driver.app.scene.regions.felt.center)
    assert (driver.view.seat, driver.view.position.turns) == (3, ())
    driver.click("table.hide")
    driver.until_needed()
    assert (len(driver.view.position.turns), asked(driver)) == (1, 1)


def test_a_turn_can_be_one_press_from_the_plate_to_a_tile_to_the_felt(launch_app):
    driver, move = ready(launch_app), parse_move("9-4@1")
    driver.slide_play(1, lambda _: move)
    assert (driver.view.position.turns[-1], driver.rack) == ((1, move), ())


def test_a_slide_takes_the_tile_where_it_turned_upward_and_can_put_it_back(launch_app):
    driver = ready(launch_app)
    driver.press(driver.at_plate(1))
    driver.app.frame()
    order, (x, y) = driver.rack, driver.at_tile(driver.rack[2])
    for at in ((x - 60, y), (x, y), (x + 60, y - 30), (x + 120, y - 150)):
        driver.move(at)
    assert driver.snapshot.dragged_tile == order[2]
    driver.move((x + 120, y))
    driver.release((x + 120, y))
    assert (driver.rack, driver.snapshot.selection) == (order, None)


@pytest.mark.parametrize("later", [0.2, 1, 3])
def test_a_stray_click_after_playing_shows_no_rack(launch_app, later):
    driver = ready(launch_app)
    driver.uncover()
    play = driver.plays[0]
    places = (driver.at_tile(play.tile), driver.at_target(play))
    driver.click_play(play)
    for at in places:
        driver.wait(later)
        driver.click_at(at)
    assert driver.rack == ()


def test_an_only_move_is_announced_and_laid_with_no_rack_shown(launch_app):
    history = find(Cuban(), lambda match: len(match.view(1).plays) == 1)
    driver = launch_app(save=saved(history, EVERYONE))
    driver.app.prefer("only_play", "automatic")
    turns = driver.view.position.turns
    driver.wait(0.1)
    assert "Toño has only one move, so it is laid for them." in driver.texts()
    driver.wait(2)
    assert (len(driver.view.position.turns), driver.rack) == (len(turns) + 1, ())


@pytest.mark.parametrize("seat", [0, 2])
def test_i_open_is_always_on_the_left(launch_app, seat):
    rules = Cuban(next_opener="winning-team", target=1000)
    history = find(rules, lambda match: seat in match.view(0).position.choosers)
    driver = launch_app(save=saved(history, humans=(seat,)))
    assert driver.hot_seat.waiting_for is Waiting.CHOICE_OF_OPENER
    mine, theirs = driver.button("table.i_open"), driver.button("table.they_open", seat=2 - seat)
    assert mine.rect.right < theirs.rect.left


def test_a_forced_pass_needs_no_handover(launch_app):
    history = find(Cuban(), lambda match: match.view(1).legal == (Pass(),))
    driver = launch_app(save=saved(history, EVERYONE))
    turns = driver.view.position.turns
    for _ in range(6):
        assert asked(driver) is None
        assert driver.view.rack == ()
        driver.wait(0.5)
    assert driver.view.position.turns == (*turns, (1, Pass()))


def test_a_lone_person_is_never_asked(launch_app):
    driver = launch_app(save=after("", humans=(2,)))
    while not driver.plays:
        assert driver.view.seat == 2
        assert (asked(driver), driver.button("look.hide")) == (None, None)
        driver.wait(0.5)


@pytest.mark.parametrize("apart", [0.1, 0.3, 1.0])
def test_enter_pressed_again_and_again_stops_at_the_handover(launch_app, apart):
    driver = launch_app(save=after("9-9"))
    driver.uncover()
    driver.key(pygame.K_RIGHT)
    for _ in range(12):
        driver.key(pygame.K_RETURN)
        driver.wait(apart)
    assert (len(driver.view.position.turns), driver.view.rack) == (2, ())
    driver.uncover()
    assert driver.view.seat == 2


@pytest.mark.parametrize("seat", EVERYONE)
def test_a_double_click_on_a_plate_shows_a_rack_only_on_its_turn(launch_app, seat):
    driver = ready(launch_app)
    plate = driver.at_plate(seat)
    for _ in range(2):
        driver.click_at(plate)
        driver.wait(0.25)
    assert (driver.view.seat, driver.snapshot.selection) == (1 if seat == 1 else None, None)


def test_names_stand_for_you_and_us(launch_app):
    driver = launch_app(save=after("9-9", humans=(0, 1)))
    driver.uncover()
    texts = set(driver.texts())
    assert {"Ana/Caridad", "Toño: drag a bright tile to the table."} <= texts
    assert not any("You" in text or text == "Us" for text in texts)


def change_players(driver, **sitters):
    driver.click("table.menu", "pause.players")
    for chair, name in sitters.items():
        give_chair(driver, NAMES[("ana", "tono", "caridad", "ramon").index(chair)], name)
    driver.click("setup.done")


def test_a_friend_takes_over_in_mid_hand(launch_app):
    driver = launch_app(save=after("9-9 9-4@0 9-8@1", humans=(0,), names=("You", *NAMES[1:])))
    turns = driver.view.position.turns
    change_players(driver, tono="Toño")
    assert "Toño takes over from the computer." in driver.texts()
    assert driver.view.rack == (), "now that there are two"
    driver.wait(0.7)
    driver.look(1)
    assert (driver.view.seat, driver.view.position.turns) == (1, turns)
    [game] = driver.profile.saved_games.games(SaveKind.UNFINISHED)
    assert (game.setup.humans, game.setup.names) == ((0, 1), NAMES)
    assert read_save(read_json(game.file.path)).assisted


def test_a_seat_handed_to_the_computer_plays_on_and_the_table_turns_to_whoever_comes(launch_app):
    driver = launch_app(save=after("9-9", humans=(0, 1)))
    change_players(driver, ana="Nena", tono="Yuni")
    driver.wait(3, step=0.5)
    assert len(driver.view.position.turns) > 2
    assert "Nena now plays for Ana. Yuni now plays for Toño." in driver.texts()
    change_players(driver, ramon="Ramón")
    assert driver.view.rack == (), "until they have the laptop"
    driver.uncover()
    assert (driver.view.seat, driver.snapshot.home) == (3, 3)
    driver = launch_app()
    driver.click("menu.continue")
    assert (driver.view.seat, driver.snapshot.home) == (3, 3)


def test_whoever_stays_is_counted_at_the_bottom_under_their_own_name(launch_app):
    driver = launch_app(save=after("9-9", humans=(0, 1)))
    change_players(driver, ana="Yuni")
    driver.play_hand()
    assert (driver.view.seat, driver.snapshot.home) == (1, 1)


def test_the_last_person_left_is_asked_once_and_never_again(launch_app):
    driver = launch_app(save=after("9-9", humans=(0, 1)))
    change_players(driver, tono="Yuni")
    driver.wait(9, step=3)
    assert (driver.view.rack, len(driver.view.position.turns)) == ((), 1)
    driver.uncover()
    for _ in range(8):
        driver.wait(0.5)
        assert driver.view.seat == 0
    assert len(driver.view.position.turns) > 1


def test_a_new_name_a_change_between_hands_and_a_cancelled_one_are_not_help(launch_app):
    driver = launch_app(save=after("9-9", humans=(0, 1)))
    driver.click("table.menu", "pause.players")
    give_chair(driver, "Ana", "Nena")
    driver.click("notice.cancel", "pause.players")
    give_chair(driver, "Toño", "Toño Jr")
    driver.click("setup.done")
    assert (driver.hot_seat.setup.names[1], driver.hot_seat.setup.humans) == ("Toño Jr", (0, 1))
    assert not driver.saved.assisted

    driver = launch_app(save=saved(find(Cuban(target=1000), lambda match: match.last_result)))
    driver.click("table.menu", "pause.players")
    give_chair(driver, "Caridad", "Toño Jr")
    driver.click("setup.done")
    assert (driver.hand_is_over, driver.hot_seat.setup.humans) == (True, (0, 2))
    assert not driver.saved.assisted


def test_the_name_lent_to_someone_unnamed_takes_nothing_from_whoever_has_it(launch_app):
    driver = launch_app(save=after("9-9 9-4@0 9-8@1", humans=(0,), names=("You", *NAMES[1:])))
    change_players(driver, tono="Toño")
    driver.profile.people.put(Person("Ana"))
    driver.play_hand()
    assert {person.name for person, _ in driver.profile.people.results()} == {"", "Toño"}
