"""What the table says of the seats that are on phones."""

from game.phones.phones import Phones, RackPlace
from game.phones.reception import News
from game.play.hot_seat import HotSeat, Waiting
from game.profile.profile import Profile
from game.storage.formats.person_ids import listed_name
from game.text.translator import Translator
from game.ui.players import shown_name
from game.ui.scenes.common.table_scene import TableScene
from game.ui.scenes.phones.table_looks import table_looks

_SAID_FOR = 5  # seconds


def news_in_words(profile: Profile, news: News | None) -> str:
    if news is None:
        return ""
    person = profile.phones.person(news.person)
    you = None if listed_name(person.name) else 0
    return Translator(profile.language, [shown_name(profile.words, person)], you)(news.key, seat=0)


class PhoneSeats:
    """The part of a game's scene that shows who is on a phone, who is away, and what they say."""

    def __init__(self, scene: TableScene, hot_seat: HotSeat, phones: Phones | None) -> None:
        self._scene, self._hot_seat, self._phones = scene, hot_seat, phones
        self._unannounced: list[News] = []
        self._said: dict[int, tuple[str, float]] = {}  # each seat's last word, and until when
        if phones:
            phones.listen(self._hear)

    def notes(self) -> tuple[str, ...]:
        """A word for each seat's plate, while a hand is played with phones."""
        if not self._phones or not self._phones.seats or self._hot_seat.view.result:
            return ()
        words, places = self._scene.words, map(self._place_of, range(self._scene.rules.seats))
        return tuple(
            "" if each is RackPlace.LAPTOP else words(f"phones.plate.{each}") for each in places
        )

    def sayings(self) -> tuple[tuple[int, str], ...]:
        now = self._scene.app.clock()
        return tuple((seat, word) for seat, (word, until) in self._said.items() if now < until)

    def prompt(self) -> str | None:
        """What the hand is waiting for, if that is a phone."""
        seat = self._hot_seat.to_act
        if self._hot_seat.waiting_for is not Waiting.PHONE or seat is None or not self._phones:
            return None
        is_here = self._place_of(seat) is RackPlace.PHONE
        return self._scene.words("phones.their_turn" if is_here else "phones.waiting", seat=seat)

    def update(self) -> None:
        """News that came while a dialog covered the table is told now that it can be read."""
        if self._phones and self._phones.are_in_use:
            self._phones.use_looks(table_looks(self._scene.players))
        if self._unannounced:
            sentences = (news_in_words(self._scene.app.profile, each) for each in self._unannounced)
            self._scene.say(" ".join(sentences), lasting=True)
            self._unannounced = []

    def _place_of(self, seat: int) -> RackPlace:
        if self._phones is None or seat not in self._phones.seats:
            return RackPlace.LAPTOP
        return self._phones.place_of(self._hot_seat.setup.seats[seat].person)

    def _hear(self, news: News | None) -> None:
        if news and news.word:
            seat = [each.occupant for each in self._hot_seat.setup.seats].index(news.person)
            self._said[seat] = news.word, self._scene.app.clock() + _SAID_FOR
        elif news:
            self._unannounced = [*self._unannounced[-1:], news]
        self._scene.app.redraw()
