"""Games for tests: random ones, and ones built tile by tile."""

import math
from concurrent.futures import Executor, Future
from dataclasses import replace
from functools import cache
from random import Random

from hypothesis import strategies as st

from game.coach.advice import advise, advise_on_opener, luck
from game.coach.reasons import explain
from game.engine.actions import Turn
from game.engine.dealer import deal_next
from game.engine.match import Match
from game.engine.notation import parse_move, parse_tile
from game.engine.opening import Opening, OpeningReason
from game.engine.position import Position
from game.engine.setup import Seat, Setup
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.engine.view import View
from game.judging.questions import judge, rate_moves
from game.people.roster import Person
from game.play.hot_seat import HotSeat
from game.play.session import Session
from game.storage.formats.person_ids import id_of_name
from game.storage.formats.preferences import Preferences
from game.storage.formats.save import SavedGame
from game.storage.formats.series import Participant, PastGame
from game.storage.json_files import as_json, write_bytes

NAMES = ("Ana", "Toño", "Caridad", "Ramón")
TABLES = (Cuban(), Longana(seats=2), Longana(seats=3), Longana(seats=4))
TABLE_IDS = ("cuban", "longana-2", "longana-3", "longana-4")

seeds = st.integers(0, 2**32)


@st.composite
def house_rules(draw):
    base = draw(st.sampled_from((Cuban(), Cuban(), *TABLES)))
    rules = {rule: draw(st.sampled_from(values)) for rule, values in base.choices.items()}
    return base.with_house_rules(rules | {"target": draw(st.integers(1, 120))})


def to_act(match):
    position = match.hands[-1].position
    return position.choosers[0] if position.choosers else position.turn


def random_game(rules, seed):
    """Every (match, events) of a game of random legal play, from the first deal to the end."""
    rng, match = Random(seed), Match.new(rules)
    while not match.result:
        if not match.hands or match.last_result:
            match, events = deal_next(match, rng)
        else:
            seat = to_act(match)
            match, events = match.act(seat, rng.choice(match.view(seat).legal))
        yield match, events


def random_hand(rules, seed):
    """Every state of a first hand."""
    for match, _ in random_game(rules, seed):
        yield match
        if match.last_result:
            return


def find(rules, wanted, tries=3000):
    """The history of the first random game to reach a state that is `wanted`, up to that state."""
    for seed in range(tries):
        history = [Match.new(rules)]
        for match, _ in random_game(rules, seed):
            history.append(match)
            if wanted(match):
                return tuple(history)
    raise AssertionError("no such game")


def deal_with(rules, *racks):
    """A deal that starts with these tiles ("9-9 5-2"), filled up with the lowest non-doubles."""
    given = [[parse_tile(tile) for tile in rack.split()] for rack in racks]
    given += [[] for _ in range(rules.seats - len(given))]
    taken = {tile for rack in given for tile in rack}
    spare = (tile for tile in rules.tiles if tile not in taken and not tile.is_double)
    return tuple(
        (*rack, *(next(spare) for _ in range(rules.rack_size - len(rack)))) for rack in given
    )


def played(rules, deal, opener=None, moves=""):
    history = [Match.new(rules)]
    history.append(history[-1].deal(deal, opener)[0])
    for move in moves.split():
        history.append(history[-1].act(history[-1].turn, parse_move(move))[0])
    return tuple(history)


def who(name, *choices, **more):
    """Someone whose id is the same wherever a test gives that name."""
    return Person(name, id_of_name(name), *choices, **more)


def setup_of(rules, humans=(0,), names=NAMES, level="botagorda"):
    seats = (
        who(name).seat if seat in humans else Seat(name, level)
        for seat, name in zip(range(rules.seats), names, strict=False)
    )
    return Setup(rules, tuple(seats))


def past_game(sides, *outcome, computers=()):
    """A game of a series, whose sides are given by name."""
    players = (
        tuple(Participant(name, "" if name in computers else who(name).id) for name in side)
        for side in sides
    )
    return PastGame(tuple(players), *outcome)


def saved(history, humans=(0,), names=NAMES, **extras):
    return SavedGame(setup_of(history[-1].rules, humans, names), tuple(history), **extras)


def advance(hot_seat):
    """One step of a game with one person: a deal, their first legal move, or the computer's."""
    if hot_seat.view.result:
        hot_seat.next_hand()
    elif hot_seat.view.legal:
        hot_seat.act(hot_seat.view.legal[0])
    else:
        hot_seat.update(Preferences(), still_for=math.inf)


def take_turn(hot_seat):
    """One step of a game with any number of people, who each ask for their tiles."""
    if (seat := hot_seat.covered_for) is not None:
        hot_seat.uncover(seat)
    advance(hot_seat)


def hot_seat_of(saved_game, worker=None):
    """A game that is kept nowhere."""
    return HotSeat(Session(saved_game), worker or FakeWorker())


def turns_of(view):
    return [str(turn.move) for turn in view.position.turns]


def write_json(path, document):
    write_bytes(path, as_json(document))


def with_hidden_tiles_changed(match, viewer, seed):
    """The same position, with every tile that `viewer` can't see dealt afresh."""
    hand = match.hands[-1]
    board = hand.position.board
    known = {board.salida, *(tile for arm in board.arms for tile in arm.tiles)}
    known |= set(hand.racks[viewer]) if viewer is not None else set()
    hidden = [tile for tile in match.rules.tiles if tile not in known]
    Random(seed).shuffle(hidden)
    racks = tuple(
        rack if seat == viewer else tuple(hidden.pop() for _ in rack)
        for seat, rack in enumerate(hand.racks)
    )
    deal = tuple(
        (*(tile for tile in dealt if tile not in before), *after)
        for dealt, before, after in zip(hand.deal, hand.racks, racks, strict=True)
    )
    return replace(match, hands=(*match.hands[:-1], replace(hand, racks=racks, deal=deal)))


_SLOW = (advise, advise_on_opener, judge, rate_moves, explain, luck)


@cache
def _remembered(function, *args):
    """These give the same answer every time, and several tests ask the same of them."""
    return function(*args)


class FakeWorker(Executor):
    """An executor that answers at once or, when it isn't `prompt`, only when told to."""

    def __init__(self, prompt=True, remembers=True):
        self.prompt, self.remembers, self.asked = prompt, remembers, []

    def submit(self, function, *args):
        future = Future()
        future.set_running_or_notify_cancel()  # past cancelling, as real thinking would be
        self.asked.append((future, function, args))
        if self.prompt:
            self.answer(-1)
        return future

    def answer(self, index):
        future, function, args = self.asked[index]
        future.set_result(
            _remembered(function, *args)
            if self.remembers and function in _SLOW
            else function(*args)
        )


def some_turns(rules, seed, count):
    """A few matches from one random game, each with a seat that has more than one action."""
    matches = [match for match, _ in random_game(rules, seed) if not match.last_result]
    free = [match for match in matches if len(match.view(to_act(match)).legal) > 1]
    return Random(seed).sample(free, min(count, len(free)))


def seen(rack, opener, moves, scores=(0, 0), rules=TABLES[0]):
    """The view of the seat on turn after these moves, when it holds `rack`."""
    position = Position(rules, Opening(OpeningReason.DRAW, rules.seats_from(0)), opener)
    for move in map(parse_move, moves.split()):
        turn = Turn(position.turn, move)
        position = replace(position, board=position.after(*turn), turns=(*position.turns, turn))
    tiles = tuple(sorted(map(parse_tile, rack.split()), reverse=True))
    assert len(tiles) == position.counts[position.turn]
    racks = tuple(tiles if seat == position.turn else None for seat in range(rules.seats))
    return View(position.turn, position, racks, (), scores, None, ())


def won_by_seat_0(rules, wanted=lambda match: True):
    """A save just before seat 0's last tile wins the game, and that tile."""

    def ends(match):
        last = match.view(0).position.turns[-1:]
        return match.result and match.last_result.winner == last[0].seat == 0 and wanted(match)

    history = find(rules, ends)
    return saved(history[:-1]), history[-1].view(0).position.turns[-1].move
