"""The phones at the table, as the window sees them. Nothing here shows it a tile."""

from collections.abc import Callable
from enum import StrEnum, auto
from itertools import count
from typing import NamedTuple

from game.phones.addresses import parse_address
from game.phones.hosting import Hosting
from game.phones.memory import PhoneMemory
from game.phones.pages import Dismissal, OpenPages, Page, turn_away
from game.phones.pairings import Invitation, Pairings, digest_of, is_code
from game.phones.pairings_file import PairedPhones
from game.phones.remote_game import RemoteGame
from game.phones.reports import Asked, Closed, Connection, Failed, Listening, Message
from game.phones.requests import Join, Request, Say
from game.phones.seat_view import Looks
from game.play.session import Session
from game.text.translator import Translator


class RackPlace(StrEnum):
    """Where a person's tiles are."""

    LAPTOP = auto()
    INVITED = auto()
    PHONE = auto()
    AWAY = auto()  # on a phone that isn't connected


class News(NamedTuple):
    """Something for the table to announce: a phrase's key, and whom it is about."""

    key: str
    seat: int
    word: str | None = None  # of the table, if the seat said one


class Phones:
    """The server, the invitations and the open pages, from one game of a night to the next.

    A phone belongs to a person, and follows them to their seat in the next game. Everything here
    runs in the window's thread, which calls `update` on every frame.
    """

    def __init__(self, memory: PhoneMemory, looks_of: Callable[[str], Looks]) -> None:
        self._memory, self._looks_of = memory, looks_of
        self._pairings, self._pages = Pairings(), OpenPages()
        self._game: RemoteGame | None = None
        self._people: dict[str, int] = {}
        self._seats_held: dict[str, int] = {}  # the last that each had in this game
        self._view_numbers = count(1)
        self._paused = False
        self._listeners: list[Callable[[News | None], None]] = []
        self.hosting = Hosting()

    def listen(self, listener: Callable[[News | None], None]) -> None:
        """Add a listener, which hears of every change to the phones until the next game opens."""
        self._listeners.append(listener)

    # Games

    def open_game(self, session: Session, *, rematch: bool, rejoin: bool) -> None:
        """Serve a game. Phones stay for a rematch or a night, and otherwise may only `rejoin`."""
        game = RemoteGame(session, self._view_numbers)
        same_night = game.is_in_a_night and self._game and self._game.identity == game.identity
        if not (rematch or same_night):
            self.close_game()
        self._game = game
        self._people, self._seats_held, self._listeners = game.people, game.people, []
        game.listen(lambda _: self._follow(game))
        paired = self._memory.phones_of(game.identity)
        if paired and (rejoin or game.is_in_a_night) and not self.hosting.is_on:
            self._pairings = Pairings(paired.digests)
            self.hosting.prefer_address(parse_address(paired.address), only_there=paired.only_there)
            self._start()
        self._changed()

    def is_open(self, session: Session) -> bool:
        return self._game is not None and self._game.plays(session)

    def close_game(self) -> None:
        """Stop the server. The phones are remembered, in case the game is continued."""
        self._stop()
        self.hosting.prefer_address(None)
        self._game, self._people, self._pairings, self._listeners = None, {}, Pairings(), []

    def end_night(self, night_id: str) -> None:
        """Stop the server, and forget that night's phones."""
        self.close_game()
        self._memory.forget(digest_of(night_id))

    def close(self) -> None:
        self.close_game()
        self.hosting.wait_until_stopped()

    # Seats

    def place_of(self, seat: int) -> RackPlace:
        person = self._person_in(seat)
        if person is None or person not in self._pairings:
            return RackPlace.LAPTOP
        if person in self._pages:
            return RackPlace.PHONE
        return RackPlace.AWAY if person in self._pairings.digests else RackPlace.INVITED

    @property
    def seats(self) -> frozenset[int]:
        """The seats whose tiles are off the laptop."""
        return frozenset(seat for who, seat in self._people.items() if who in self._pairings)

    def invitation_for(self, seat: int) -> Invitation | None:
        return self._pairings.invitations.get(self._person_in(seat) or "")

    def link_for(self, seat: int) -> str | None:
        """Return a seat's link. Its invitation follows a #, so that no request's address has it."""
        invitation = self.invitation_for(seat)
        if invitation is None or self.hosting.listening is None:
            return None
        return f"http://{self.hosting.listening.address}/#{invitation.token}"

    def invite(self, seat: int) -> None:
        """Invite a seat's person, starting the server if need be. Their old phone is shut out."""
        if (person := self._person_in(seat)) is None:
            return
        had_a_phone = person in self._pairings.digests
        self._unpair(person)
        self._pairings.invite(person)
        self._start()
        self._changed(News("phones.shut_out", seat) if had_a_phone else None)

    def take_back(self, seat: int) -> None:
        if (person := self._person_in(seat)) is None:
            return
        had_a_phone = person in self._pairings.digests
        self._unpair(person)
        if not self._pairings.digests and not self._pairings.invitations:
            self._remember()
            self._stop()
        self._changed(News("phones.taken_back", seat) if had_a_phone else None)

    def invite_everyone(self) -> dict[int, str]:
        """Wait for the server, and return each person's link. Raises what stopped the server.

        A phone that has a seat keeps it until that seat's link is used.
        """
        for person in self._people:
            self._pairings.invite(person)
        self._start()
        self.hosting.wait_until_started()
        self.update()
        if self.hosting.failure:
            raise self.hosting.failure
        self._changed()
        return {seat: link for seat in self._people.values() if (link := self.link_for(seat))}

    # The pages

    def use_colours(self, colours: tuple[str, ...]) -> None:
        """Give each seat the colour that it has on the laptop."""
        if self._game and colours != self._game.colours:
            self._game.colours = colours
            self._pages.show(self._view_for)

    def update(self, *, paused: bool = False) -> None:
        """Act on what the server has heard. While the table is `paused`, the computer waits."""
        if paused != self._paused:  # settings change only meanwhile, so this sends those too
            self._paused = paused
            self._pages.show(self._view_for)
        for report in self.hosting.reports():
            match report:
                case Asked(connection, request):
                    self._answer(connection, request)
                case Closed(connection):
                    if self._pages.remove(connection):
                        self._changed()
                case Failed():
                    self._pages.dismiss_all("closed")
                    self._changed()
                case Listening():
                    self._changed()

    def _answer(self, connection: Connection, request: Request) -> None:
        page = self._pages.on(connection)
        if page is None and isinstance(request, Join):
            self._join(connection, request)
        elif page is None or isinstance(request, Join):
            connection.close()
        elif self._game and (seat := self._people.get(page.person)) is not None:
            if isinstance(request, Say):
                self._say(seat, self._game.setup.names, request.word)
            elif why := self._game.carry_out(seat, request, self._looks(page).language):
                connection.send({"type": "refused", "text": why})

    def _join(self, connection: Connection, join: Join) -> None:
        person, news = self._pairings.owner_of(join.key), None
        if person is None and join.invitation:
            had_phones = set(self._pairings.digests)
            if person := self._pairings.accept(join.invitation, join.key):
                self._pages.dismiss(person, "shut_out")
                key = "phones.replaced" if person in had_phones else "phones.joined"
                news = News(key, self._people[person]) if person in self._people else None
        if person is None:
            turn_away(connection, self._why_not(join))
        else:
            self._pages.add(Page(person, connection, join.language))
        self._changed(news)

    def _why_not(self, join: Join) -> Dismissal:
        if join.invitation is None:
            return "shut_out"
        if not is_code(join.invitation):
            return "used"
        return "locked" if self._pairings.codes_are_locked else "wrong_code"

    def _say(self, seat: int, names: tuple[str, ...], word: str) -> None:
        def message_for(page: Page) -> Message:
            words = Translator(self._looks(page).language, names)
            text = words("phones.said", seat=seat, said=words(f"word.{word}.said"))
            return {"type": "said", "text": text}

        self._pages.tell(message_for)
        self._changed(News("phones.said", seat, word))

    def _view_for(self, page: Page) -> Message:
        looks, seat = self._looks(page), self._people.get(page.person)
        if self._game is None or seat is None:
            return {"type": "no_seat", "language": looks.language}
        return self._game.view_for(seat, looks, paused=self._paused)

    def _looks(self, page: Page) -> Looks:
        looks = self._looks_of(page.person)
        return looks._replace(language=page.language or looks.language)

    def _person_in(self, seat: int) -> str | None:
        return next((person for person, own in self._people.items() if own == seat), None)

    def _unpair(self, person: str) -> None:
        self._pairings.remove(person)
        self._pages.dismiss(person, "shut_out")

    def _follow(self, game: RemoteGame) -> None:
        if game is not self._game:
            return
        before, self._people = self._people, game.people
        if before == self._people:
            self._pages.show(self._view_for)
            return
        for person, seat in self._people.items():
            if self._seats_held.get(person, seat) != seat:  # their phone has seen another rack
                self._unpair(person)
        self._seats_held |= self._people
        self._changed()

    def _start(self) -> None:
        self.hosting.start(self._looks_of("").language)

    def _stop(self) -> None:
        self._pages.dismiss_all("closed")
        self.hosting.stop()

    def _remember(self) -> None:
        address, only_there = self.hosting.address, self.hosting.only_there
        if self._game and address:
            game, digests = self._game.identity, dict(self._pairings.digests)
            self._memory.remember(PairedPhones(game, str(address), only_there, digests))

    def _changed(self, news: News | None = None) -> None:
        if self.hosting.is_on:
            self._remember()
        self._pages.show(self._view_for)
        for listener in self._listeners:
            listener(news)
