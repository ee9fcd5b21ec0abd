"""The save format, version 1 (docs/files.md). Loading replays every move through the engine."""

import gc
import hashlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from game.engine.match import Match
from game.engine.setup import Setup
from game.engine.tiles import RackOrder
from game.storage import validation
from game.storage.errors import Fault, FileError
from game.storage.formats.hand import first_end_by_number, read_hand
from game.storage.formats.help import Help, HelpKind, read_help, write_help
from game.storage.formats.old_record import UncountedHand, read_uncounted
from game.storage.formats.seating import (
    EarlierSeats,
    Seating,
    read_earlier_seats,
    write_earlier_seats,
)
from game.storage.formats.series import (
    DAILY_HANDS,
    ClubGame,
    DailyGame,
    NightGame,
    PastGame,
    read_club_game,
    read_night_game,
    read_past_games,
    write_club_game,
    write_night_game,
    write_past_game,
)
from game.storage.formats.setup import read_setup, write_setup

FORMAT = "doble-nueve"
VERSION = 1
# Every state lists the hands before it, so memory grows with the square of their number. The
# longest kind of game, Longana for two to 1000 with blocked hands void, takes about 300.
MAX_HANDS = 1000
_LATEST_TIME = 2**34  # in the year 2514, which every system can still turn into a date


@dataclass(frozen=True, slots=True)
class SavedGame:
    """A game as a save holds it: its setup, every state so far, and the optional keys."""

    setup: Setup
    history: tuple[Match, ...]  # from before the first deal to now, one step at a time
    game_id: str = ""
    seed: str = ""
    tally: tuple[int, ...] = ()  # games each side had won tonight before this one
    rack_orders: Mapping[int, RackOrder] = field(default_factory=dict)
    assisted: bool = False  # by undo, a hint, or a change of player during a hand
    past_games: tuple[PastGame, ...] = ()
    night: NightGame | None = None
    club: ClubGame | None = None
    home: int | None = None  # the seat at the bottom, once the players have changed
    title: str = ""
    date: datetime | None = None
    copy: bool = False  # saved by hand, and never played over
    uncounted: tuple[UncountedHand, ...] = ()  # only an earlier release wrote any
    help: tuple[Help, ...] = ()  # what made it `assisted`, in order
    earlier_seats: tuple[EarlierSeats, ...] = ()
    # The first hand to end in this file: any before it were played elsewhere, and count there.
    counts_from: int | None = None  # None in a save from an earlier release or another program
    played_at: float | None = None  # when it was last written, in seconds since 1970

    @property
    def match(self) -> Match:
        return self.history[-1]

    @property
    def seating(self) -> Seating:
        return Seating(self.setup, self.earlier_seats)

    def with_each_table(self, how: Callable[[Setup], Setup]) -> "SavedGame":
        seating = self.seating.with_each_table(how)
        return replace(self, setup=seating.now, earlier_seats=seating.earlier)

    def tables_of(self, hand: int) -> list[Setup]:
        """Return the table at which each turn of a hand was taken. Hands count from 1."""
        seating, turns = self.seating, self.match.hands[hand - 1].position.turns
        return [seating.at(hand, turn) for turn in range(len(turns))]

    @property
    def origin(self) -> str:
        """A digest of the first deal, which a game shares with its copies. It is empty before."""
        if not (hands := self.match.hands):
            return ""
        racks = [sorted(map(str, rack)) for rack in hands[0].deal]
        return hashlib.sha256(repr((self.setup.rules.game, racks)).encode()).hexdigest()[:20]

    @property
    def is_over(self) -> bool:
        """Whether the game is won, or is a deal of the day with all its hands played."""
        if isinstance(self.club, DailyGame) and len(self.match.results) >= DAILY_HANDS:
            return True
        return self.match.result is not None

    @property
    def all_help(self) -> tuple[Help, ...]:
        """The help that was given. Where an earlier release didn't list it, any hand had some."""
        if self.help or not self.assisted:
            return self.help
        return tuple(Help(HelpKind.OTHER, hand + 1) for hand in range(len(self.match.hands)))

    @property
    def margins(self) -> tuple[int, ...]:
        """For each finished hand, the first side's points less those of the others."""
        points = map(self.setup.rules.points_by_side, self.match.results)
        return tuple(first - sum(others) for first, *others in points)


def write_save(saved: SavedGame) -> dict[str, Any]:
    document = {"format": FORMAT, "version": VERSION, **write_setup(saved.setup), "hands": []}
    for hand in saved.match.hands:
        deal = [[str(tile) for tile in rack] for rack in hand.deal]
        if hand.position.opener is None:
            # A recorded hand needs its opener, so this deal waits outside the list.
            document["next_deal"] = deal
        else:
            moves = [str(turn.move) for turn in hand.position.turns]
            document["hands"].append({"deal": deal, "opener": hand.position.opener, "moves": moves})
    if saved.earlier_seats:
        document["earlier_seats"] = write_earlier_seats(saved.earlier_seats)
    if saved.help:
        document["help"] = write_help(saved.help)
    if saved.night:
        document["night"] = write_night_game(saved.night)
    if saved.club:
        document["club"] = write_club_game(saved.club)
    orders = {
        str(seat): [f"{upper}-{lower}" for upper, lower in order]
        for seat, order in saved.rack_orders.items()
    }
    return document | {
        "id": saved.game_id,
        "seed": saved.seed,
        "finished": saved.is_over,
        "tally": list(saved.tally),
        "rack_order": orders,
        "assisted": saved.assisted,
        "evening": [write_past_game(game) for game in saved.past_games],
        "home": saved.home,
        "title": saved.title,
        "date": saved.date and saved.date.isoformat(timespec="seconds"),
        "copy": saved.copy,
        "counts_from": saved.counts_from,
        "played_at": saved.played_at,
    }


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Pause the collector, which makes a replay quadratic because every state is kept."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_without_garbage_collection()
def read_save(document: object) -> SavedGame:
    """Read the game in a save's JSON. Raises `FileError`, which says where the trouble is."""
    save = validation.versioned(document, FORMAT, VERSION)
    setup = read_setup(save, is_own=bool(_text(save.get("id"))))
    computers = [seat.name for seat in setup.seats if not seat.is_human]
    entries = validation.required(save, "hands", list)
    if len(entries) > MAX_HANDS:
        raise FileError(Fault.TOO_MANY_HANDS, count=len(entries), most=MAX_HANDS)
    if "next_deal" in save:
        entries = [*entries, {"deal": save["next_deal"], "moves": []}]
    history = [Match.new(setup.rules)]
    by_number = first_end_by_number(setup, entries)
    for number, entry in enumerate(entries, 1):
        try:
            history += read_hand(history[-1], setup, entry, by_number)
        except FileError as error:
            error.hand, error.names = number, setup.names
            raise
    return SavedGame(
        setup,
        tuple(history),
        game_id=_text(save.get("id")),
        seed=_text(save.get("seed")),
        tally=_read_tally(save.get("tally"), len(setup.rules.sides)),
        rack_orders=_read_rack_orders(save.get("rack_order"), setup.rules.seats),
        assisted=save.get("assisted") is True,
        past_games=read_past_games(save.get("evening"), computers),
        night=read_night_game(save.get("night")),
        club=read_club_game(save.get("club"), setup),
        home=_read_seat_number(save.get("home"), setup.rules.seats),
        title=_text(save.get("title")),
        date=_read_date(save.get("date")),
        copy=save.get("copy") is True,
        uncounted=read_uncounted(save.get("uncounted")),
        help=read_help(save.get("help")),
        earlier_seats=read_earlier_seats(save.get("earlier_seats"), setup),
        counts_from=_read_hand_number(save.get("counts_from")),
        played_at=_read_time(save.get("played_at")),
    )


# The optional keys can't change the game, and another program may use the same names differently,
# so one that makes no sense is ignored.


def _text(value: object) -> str:
    return str(value) if isinstance(value, str | int) else ""


def _read_date(value: object) -> datetime | None:
    with suppress(ValueError):
        return datetime.fromisoformat(_text(value))
    return None


def _read_time(value: object) -> float | None:
    return float(value) if isinstance(value, int | float) and 0 < value < _LATEST_TIME else None


def _read_hand_number(value: object) -> int | None:
    number = validation.whole_number(value)
    return number if number is not None and number > 0 else None


def _read_seat_number(value: object, seats: int) -> int | None:
    number = validation.whole_number(value)
    return number if number in range(seats) else None


def _read_tally(value: object, sides: int) -> tuple[int, ...]:
    if isinstance(value, list) and len(value) == sides:
        numbers = map(validation.whole_number, value)
        tally = tuple(games for games in numbers if games is not None and games >= 0)
        return tally if len(tally) == sides else ()
    return ()


def _read_rack_orders(value: object, seats: int) -> dict[int, RackOrder]:
    orders = {}
    for seat in range(seats):
        if isinstance(value, dict) and isinstance(written := value.get(str(seat)), list):
            with suppress(FileError):
                orders[seat] = tuple(map(validation.halves, written))
    return orders
