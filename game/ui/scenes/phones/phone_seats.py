"""What the table says of the seats that are on phones."""

from game.phones.phones import News, Phones, RackPlace
from game.play.hot_seat import HotSeat, Waiting
from game.ui.scenes.common.table_scene import TableScene

_SAID_FOR = 5  # seconds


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
        words, places = (
            self._scene.words,
            map(self._phones.place_of, range(self._scene.rules.seats)),
        )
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
        is_here = self._phones.place_of(seat) is RackPlace.PHONE
        return self._scene.words("phones.their_turn" if is_here else "phones.waiting", seat=seat)

    def update(self) -> None:
        """News that came while a dialog covered the table is told now that it can be read."""
        if self._phones:
            colours = map(self._scene.players.colour, range(self._scene.rules.seats))
            self._phones.use_colours(tuple(f"#{bytes(colour).hex()}" for colour in colours))
        if self._unannounced:
            sentences = (self._scene.words(each.key, seat=each.seat) for each in self._unannounced)
            self._scene.say(" ".join(sentences), lasting=True)
            self._unannounced = []

    def _hear(self, news: News | None) -> None:
        if news and news.word:
            self._said[news.seat] = news.word, self._scene.app.clock() + _SAID_FOR
        elif news:
            self._unannounced = [*self._unannounced[-1:], news]
        self._scene.app.redraw()
