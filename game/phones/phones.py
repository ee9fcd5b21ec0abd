"""The phones at the table, as the window sees them. Nothing here shows it a tile."""

from collections.abc import Callable, Iterator
from enum import StrEnum, auto
from itertools import count

from game.people.people import People
from game.people.roster import Person
from game.phones.addresses import parse_address
from game.phones.company import Company, Gathering
from game.phones.hosting import Hosting
from game.phones.looks import Looks, TableLooks
from game.phones.memory import PhoneMemory
from game.phones.pages import Page
from game.phones.pairings import Pairings, occasion_of_night
from game.phones.pairings_file import PairedPhones
from game.phones.reception import News, Reception
from game.phones.remote_game import RemoteGame
from game.phones.reports import Asked, Closed, Connection, Failed, Message, Moved
from game.phones.requests import Arrive, Join, Leave, NotMe, Request, Say, Sit
from game.play.session import Session
from game.text.translator import Translator


class RackPlace(StrEnum):
    """Where a person's tiles are."""

    LAPTOP = auto()
    INVITED = auto()  # by a link of `--phones` that hasn't been opened
    PHONE = auto()
    AWAY = auto()  # on a phone that isn't connected


class Phones:
    """The server and the open pages, from before a night's first deal to its last game.

    A phone belongs to a person, and follows them to their seat in the next game. Everything here
    runs in the window's thread, which calls `update` on every frame.
    """

    def __init__(
        self,
        memory: PhoneMemory,
        people: People,
        night: Gathering,
        looks_of: Callable[[str], Looks],
    ) -> None:
        self._memory, self._looks_of = memory, looks_of
        self._company = Company(people, night)
        self.reception = Reception(self._company, self._changed)
        self.door, self._pages = self.reception.door, self.reception.pages
        self.hosting = Hosting()
        self.news: News | None = None  # the latest, since the code was last put away
        self.changes = 0  # goes up whenever a page about phones should be laid out again
        self._view_numbers = count(1)
        self._paused = False
        self._seats: dict[str, int] = {}  # as they were at the last change
        self._listeners: list[Callable[[News | None], None]] = []

    def listen(self, listener: Callable[[News | None], None]) -> None:
        """Add a listener, which hears of every change to the phones until the next game opens."""
        self._listeners.append(listener)

    # Nights and games

    def gather(self) -> None:
        """Serve the night with friends, whether or not a game of it is open. Its phones rejoin."""
        if not self._company.is_a_night:
            self.close_game()
            self._company.occasion = occasion_of_night(self._company.night.night_id)
            self._recall()

    def open_game(self, session: Session, *, rematch: bool, rejoin: bool) -> None:
        """Serve a game. Phones stay for a rematch or a night, and otherwise may only `rejoin`."""
        game, company = RemoteGame(session, self._view_numbers), self._company
        before_the_deal = occasion_of_night("")
        same_night = game.is_in_a_night and company.occasion in (game.identity, before_the_deal)
        if not (rematch or same_night):
            self.close_game()
        company.game, company.occasion = game, game.identity
        self._seats, self._listeners = game.people, []
        game.listen(lambda _: self._follow(game))
        if rejoin or game.is_in_a_night:
            self._recall()
        self.put_code_away()

    @property
    def has_a_game(self) -> bool:
        return self._company.game is not None

    def close_game(self) -> None:
        """Stop the server. The phones are remembered, in case the game is continued."""
        self._stop()
        self.hosting.prefer_address(None)
        self._company.game, self._company.occasion = None, ""
        self.reception.pairings, self._listeners, self.news = Pairings(), [], None

    def end_night(self, night_id: str) -> None:
        """Stop the server, and forget that night's phones."""
        self.close_game()
        self._memory.forget(occasion_of_night(night_id))

    def close(self) -> None:
        self.close_game()
        self.hosting.wait_until_stopped()

    # The code

    def show_code(self) -> None:
        """Let phones in by the room's code, starting the server unless it has just failed."""
        self.door.show()
        if not self.hosting.failure:
            self._start()

    def put_code_away(self) -> None:
        """End the code. With no phone to serve, the server stops."""
        self.door.shut()
        self.news = None
        self._changed()
        if not self._pairings:
            self._stop()

    @property
    def link(self) -> str | None:
        """What the QR code holds. The secret follows a #, so that no request's address has it."""
        code, address = self.door.code, self.hosting.shown
        return f"http://{address}/#{code.token}" if code and address else None

    def invite_everyone(self) -> dict[int, str]:
        """Wait for the server, and return each seated person's link. Raises what stopped it.

        A phone that has a seat keeps it until that seat's link is used.
        """
        seats = self._company.seats
        for person in seats:
            self._pairings.make_link(person)
        self._start()
        self.hosting.wait_until_started()
        self.update()
        if self.hosting.failure:
            raise self.hosting.failure
        links, address = self._pairings.links, self.hosting.shown
        return {seat: f"http://{address}/#{links[person]}" for person, seat in seats.items()}

    # People

    @property
    def are_in_use(self) -> bool:
        return bool(self._pairings)

    @property
    def seats(self) -> frozenset[int]:
        """The seats whose tiles are off the laptop."""
        return frozenset(seat for who, seat in self._company.seats.items() if who in self._pairings)

    def person(self, person_id: str) -> Person:
        """Return who has that id, even if they are only in a save from another computer."""
        return self._company.person(person_id)

    def place_of(self, person: str) -> RackPlace:
        if person not in self._pairings:
            return RackPlace.LAPTOP
        if person in self._pages:
            return RackPlace.PHONE
        return RackPlace.AWAY if person in self._pairings.digests else RackPlace.INVITED

    def take_back(self, person: str) -> None:
        """Put someone's tiles back on the laptop, and shut their phone out."""
        had_a_phone = person in self._pairings.digests
        self.reception.unpair(person)
        self._changed(News("phones.taken_back", person) if had_a_phone else None)
        if not self._pairings and self.door.code is None:
            self._stop()

    # The pages

    def use_looks(self, looks: TableLooks) -> None:
        """Give each seat the colour and the face that it has on the laptop."""
        if (game := self._company.game) and looks != game.looks:
            game.looks = looks
            self.refresh()

    def refresh(self) -> None:
        """Send each page whatever has changed for it."""
        for person, page in self._pages:
            page.show(self._messages_for(person, page))
        for guest in self.door.guests:
            words = Translator(self._looks("", guest.page).language)
            guest.page.show([self._company.who_are_you(words, guest.claim, self._pairings)])

    def update(self, *, paused: bool = False) -> None:
        """Act on what the server has heard. While the table is `paused`, the computer waits."""
        if paused != self._paused:  # settings change only meanwhile, so this sends those too
            self._paused = paused
            self.refresh()
        for report in self.hosting.reports():
            match report:
                case Asked(connection, request):
                    self._answer(connection, request)
                case Closed(connection):
                    self.reception.forget(connection)
                case Failed():
                    self._pages.dismiss_all("closed")
                    self._changed()
                case Moved() if self._pairings:
                    self._changed(News("phones.moved"))
                case _:
                    self._changed()

    def _answer(self, connection: Connection, request: Request) -> None:
        person, guest = self._pages.owner_of(connection), self.door.guest_on(connection)
        if guest and isinstance(request, Sit):
            if why := self.reception.sit(guest, request):
                words = Translator(self._looks("", guest.page).language)
                connection.send({"type": "refused", "text": words(why)})
        elif guest and isinstance(request, NotMe):
            self.reception.answer(guest, guest.claim, agreed=False)
        elif person and not isinstance(request, Join):
            self._carry_out(person, request)
        elif isinstance(request, Join) and not (person or guest):
            self.reception.join(connection, request)
        else:
            connection.close()

    def _carry_out(self, person: str, request: Request) -> None:
        company, page = self._company, self._pages.of(person)
        game, seat = company.game, company.seats.get(person)
        match request:
            case Join() | Sit():
                pass  # a second tap on the name that has just been given
            case NotMe():
                self.reception.disown(person)
            case Leave() | Arrive():
                self.reception.come_or_go(person, arriving=isinstance(request, Arrive))
            case Say(word):
                if game and seat is not None:
                    for hearer, its_page in self._pages:
                        language = self._looks(hearer, its_page).language
                        its_page.connection.send(game.saying(seat, word, language))
                    self._changed(News("phones.said", person, word))
            case _ if game and seat is not None:
                if why := game.carry_out(seat, request, self._looks(person, page).language):
                    page.connection.send({"type": "refused", "text": why})

    def _messages_for(self, person: str, page: Page) -> Iterator[Message]:
        company, looks = self._company, self._looks(person, page)
        words = Translator(looks.language)
        if (game := company.game) is None:
            yield company.before_the_deal(words, person)
            return
        if game.looks.faces:
            yield {"type": "faces", "faces": game.looks.faces}
        seat = company.seats.get(person)
        away = {n for who, n in company.seats.items() if self.place_of(who) is RackPlace.AWAY}
        view = game.view_for(seat, looks, paused=self._paused, away=away)
        if seat is None and company.is_a_night and not company.night.is_here(person):
            view |= {
                "status": words("phone.watching"),
                "buttons": [company.presence(words, person)],
            }
        elif seat is None and company.is_a_night:
            view["status"] = f"{words('phone.in_line')} {view['status']}"
        yield view | {"presence": company.presence(words, person)}

    def _looks(self, person: str, page: Page) -> Looks:
        looks = self._looks_of(person)
        return looks._replace(language=page.language or looks.language)

    @property
    def _pairings(self) -> Pairings:
        return self.reception.pairings

    def _follow(self, game: RemoteGame) -> None:
        if game is not self._company.game:
            return
        before, self._seats = self._seats, game.people
        if before == self._seats:
            self.refresh()
            return
        for person in game.people_who_know_another_rack:
            self.reception.unpair(person)
        self._changed()

    def _recall(self) -> None:
        paired = self._memory.phones_of(self._company.occasion)
        if paired and not self.hosting.is_on:
            self.reception.pairings = Pairings(paired.digests)
            address = parse_address(paired.address)
            self.hosting.prefer_address(address, paired.also, only_there=paired.only_there)
            self._start()

    def _start(self) -> None:
        self.hosting.start(self._looks_of("").language)

    def _stop(self) -> None:
        self.door.shut()
        self._pages.dismiss_all("closed")
        self.hosting.stop()

    def _changed(self, news: News | None = None) -> None:
        hosting, occasion = self.hosting, self._company.occasion
        if hosting.is_on and hosting.address and occasion:
            where = str(hosting.address), hosting.only_there, dict(self._pairings.digests)
            self._memory.remember(PairedPhones(occasion, *where, hosting.also))
        if news and not news.word:
            self.news = news
        self.changes += 1
        self.refresh()
        for listener in self._listeners:
            listener(news)
