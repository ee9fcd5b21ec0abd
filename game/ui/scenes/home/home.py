"""Home: the club as you walk in, with what you may have come for."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ai.regulars.listing import regular_in
from game.engine.setup import Regular
from game.people.roster import Person
from game.profile.news import News, news_for
from game.text.catalog import LANGUAGES, language_name
from game.text.names import shorten
from game.ui.paint.canvas import Canvas, Written
from game.ui.paint.home_room import HomeRoom
from game.ui.paint.portraits import Expression
from game.ui.paint.speech import draw_speech
from game.ui.players import draw_figure, picture_of, shown_name
from game.ui.reading.telling import Telling
from game.ui.scenes.club import wording
from game.ui.scenes.common.indexed_page import IndexedPage
from game.ui.scenes.home import openers
from game.ui.scenes.night.opener import open_night
from game.ui.scenes.saves.save_labels import note_on
from game.ui.widgets.boxes import FILL, column, row
from game.ui.widgets.button import MENU_INDENT, ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import BUTTON_HEIGHT, LABEL

_HOSTS = (Regular.EUSEBIO, Regular.NENA, Regular.OFELIA)  # until there is a usual table
_CHOICE_HEIGHT, _CHOICE_TEXT, _MENU_WIDTH = 88, 28, 500
_PLAYER_SIZE, _SHORT_NAME = (400, 64), 18


class _Choice(NamedTuple):
    """One of the main choices."""

    label: str
    note: str
    press: Callable[[], object]


class HomeScene(IndexedPage):
    """At most five choices and a quiet row, beside a table that has a chair for you."""

    _was_left = False

    def build(self, controls: Controls, canvas: Canvas) -> None:
        profile, room = self.app.profile, HomeRoom(canvas.page)
        person = profile.tables.solo_player
        news = self.read(news_for, profile, person)
        profile.disk.run(profile.store.refresh)  # another window may have changed it
        menu = room.menu.move_to(width=_MENU_WIDTH, height=room.menu.height + 14)
        choices, quiet = column(menu, [FILL, BUTTON_HEIGHT])
        if news:
            first, *others = self._choices(news)
            main, *places = column(choices, [_CHOICE_HEIGHT] * (1 + len(others)), gap=6)
            _add_choice(controls, main.move_to(width=room.menu.width), first, ButtonStyle.MENU_MAIN)
            for choice, place in zip(others, places, strict=True):
                _add_choice(controls, place, choice, ButtonStyle.QUIET)
        self._add_quiet_row(controls, quiet)
        self._add_player(controls, room, person)
        size = room.corner
        controls.name(
            size,
            self.words(
                "reading.text_size", size=self.words(f"preference.text.{profile.preferences.text}")
            ),
        )
        controls.button("Aa", size, self.app.next_text_size, size=44)
        self.add_progress(
            controls,
            FRect(0, 0, 660, 60).move_to(bottomright=canvas.page.move(-30, -10).bottomright),
        )

    def draw(self, canvas: Canvas) -> None:
        room, hosts = HomeRoom(canvas.page), self._hosts()

        def draw_hosts(canvas: Canvas) -> None:
            moods = (Expression.PLEASED, Expression.LAUGHING, Expression.CALM)
            for host, seat, mood in zip(hosts, room.seats, moods, strict=True):
                draw_figure(canvas, host, seat, mood)

        if room.draw(canvas, draw_hosts):
            person, speaker = self.app.profile.tables.solo_player, room.seats[1]
            key = "menu.sit_down" if person.name else "menu.welcome"
            tip = (speaker.centerx + 24, speaker.top + 34)
            draw_speech(canvas, self.words(key, name=self._short_name(person)), tip, canvas.page)

    def tell(self, loose: Sequence[Written]) -> Telling:
        title = (self.words("title"),)
        return Telling(
            title, title if self._was_left else (*title, self.words("reading.first_words"))
        )

    def covered(self) -> None:
        self._was_left = True

    def back(self) -> None:
        """Stay here, since Escape is pressed once too often on the way."""

    def _hosts(self) -> list[Regular]:
        """Return the regulars of the usual table as they sit facing you, from the left."""
        tables = self.app.profile.tables
        table = tables.solo_setup_for(tables.game)
        others = (table.seats[seat] for seat in table.rules.seats_from(table.you or 0)[:0:-1])
        return list(dict.fromkeys((*filter(None, map(regular_in, others)), *_HOSTS)))[: len(_HOSTS)]

    def _choices(self, news: News) -> list[_Choice]:
        app, words = self.app, self.words
        choices = [
            _Choice(words("menu.play"), words("menu.play_note"), partial(openers.open_play, app)),
            _Choice(
                words("club.title"),
                wording.news(words, news.standing, news.today),
                partial(openers.open_club, app, news.standing.ladder.rules.game),
            ),
            _Choice(
                words("menu.night"),
                self._note_on_the_night(),
                partial(open_night, app, news.tonights_game),
            ),
            _Choice(
                words("menu.learn"), self._note_on_learning(news), partial(openers.open_learn, app)
            ),
        ]
        return [first, *choices] if (first := self._straight_to_the_table(news)) else choices

    def _straight_to_the_table(self, news: News) -> _Choice | None:
        """Return the one click that deals in somebody who has been here before."""
        words, navigator, tables = self.words, self.app.navigator, self.app.profile.tables
        if game := news.to_continue:
            note = note_on(game, words)
            return _Choice(words("menu.continue"), note, partial(navigator.resume, game))
        table = tables.solo_setup_for(tables.game)
        if tables.should_offer_guided_hand(table):
            return None
        note = words("menu.deal_note", game=words(f"game.{tables.game}"), target=table.rules.target)
        return _Choice(words("menu.deal"), note, partial(navigator.start_game, table))

    def _note_on_the_night(self) -> str:
        tonight = self.app.profile.tonight
        if tonight.has_begun:
            return self.words("menu.night_on_note", number=len(tonight.night.games) + 1)
        return self.words("menu.night_note")

    def _note_on_learning(self, news: News) -> str:
        words = self.words
        if news.mistakes_due:
            return words("menu.mistakes_due", count=news.mistakes_due)
        if news.next_lesson:
            return words("menu.next_lesson", lesson=news.next_lesson.title[words.language])
        return words("menu.learn_note")

    def _add_quiet_row(self, controls: Controls, rect: FRect) -> None:
        app, words = self.app, self.words
        other = LANGUAGES[(LANGUAGES.index(words.language) + 1) % len(LANGUAGES)]
        entries: dict[str, Callable[[], None]] = {
            words("menu.record"): partial(openers.open_record, app),
            words("menu.settings"): partial(openers.open_settings, app),
            language_name(other): partial(app.set_language, other),
            words("menu.quit"): app.navigator.quit,
        }
        widths = [app.canvas.text_width(label, LABEL) + MENU_INDENT + 12 for label in entries]
        places = row(rect.move_to(width=sum(widths)), widths, gap=0)
        for (label, press), place in zip(entries.items(), places, strict=True):
            controls.button(label, place, press, ButtonStyle.QUIET)

    def _add_player(self, controls: Controls, room: HomeRoom, person: Person) -> None:
        """Add the one place where it is chosen who is playing."""
        card = FRect((0, 0), _PLAYER_SIZE).move_to(topright=room.corner.move(-10, 4).topleft)
        ask = partial(openers.open_players, self.app)
        label = self._short_name(person) if person.name else self.words("club.who")
        note = self.words("menu.change_player" if person.name else "menu.give_name")
        controls.button(label, card, ask, ButtonStyle.PLAIN, 20, note, picture_of(person))

    def _short_name(self, person: Person) -> str:
        return shorten(shown_name(self.words, person), _SHORT_NAME)


def _add_choice(controls: Controls, rect: FRect, choice: _Choice, look: ButtonStyle) -> None:
    size = _CHOICE_TEXT + 6 * controls.canvas.large_text
    controls.button(choice.label, rect, choice.press, look, size, choice.note)
