"""The scenes of a club game, which differ from free play in their title and in where they lead."""

from dataclasses import replace
from functools import partial

from game.club.ladder import LADDERS
from game.club.queries import Challenge
from game.engine.view import View
from game.play.series import Series
from game.saves.open_game import OpenGame
from game.storage.formats.series import ChallengeGame, DailyGame
from game.text.translator import Translator
from game.ui.app import App
from game.ui.scenes.club.club import ClubScene
from game.ui.scenes.club.daily import DailyScene
from game.ui.scenes.club.daily_titles import with_daily_titles
from game.ui.scenes.club.promotion import PromotionScene
from game.ui.scenes.club.wording import state_of_challenge
from game.ui.scenes.game.game import GameScene
from game.ui.scenes.game.game_over import GameOverScene
from game.ui.table.state import TableState
from game.ui.widgets.dialog import Answer


def scene_for(app: App, game: OpenGame) -> GameScene:
    if isinstance(game.club, DailyGame):
        return DailyGameScene(app, game, game.club)
    if game.club:
        return ChallengeScene(app, game, game.club)
    return GameScene(app, game.hot_seat, game.first_events, app.profile.phones)


class ChallengeScene(GameScene):
    """A game on the ladder."""

    def __init__(self, app: App, game: OpenGame, club: ChallengeGame) -> None:
        self._game = club
        super().__init__(app, game.hot_seat, game.first_events, app.profile.phones)

    def table_state(self) -> TableState:
        title = self.words("ladder.table", table=self._game.table)
        return replace(super().table_state(), title=title)

    def open_final_score(self) -> None:
        def show(challenge: Challenge | None) -> None:
            self.app.push(ChallengeOverScene(self.app, self.view, self.hot_seat.series, challenge))

        profile = self.app.profile
        profile.disk.ask(partial(profile.challenges.challenge, self._game.challenge_id), show)


class ChallengeOverScene(GameOverScene):
    """The final score of a game on the ladder, with how the challenge now stands."""

    def __init__(self, app: App, view: View, series: Series, challenge: Challenge | None) -> None:
        super().__init__(app, view, series)
        self._challenge, self._game = challenge, view.rules.game
        self._person = app.profile.people.roster.at(series.setup.seats[0])

    def tally_line(self, words: Translator) -> str:
        if self._challenge is None:
            return ""
        return state_of_challenge(words, LADDERS[self._game], self._challenge)

    def answers(self) -> list[Answer]:
        words = self.words
        return [(words("over.table"), self.back), (words("ladder.return"), self._go_to_the_club)]

    def _go_to_the_club(self) -> None:
        app, ladder, challenge = self.app, LADDERS[self._game], self._challenge
        app.navigator.main_menu(ClubScene(app, self._person, self._game))
        if challenge and ladder.is_won(challenge):
            app.push(PromotionScene(app, self._person, ladder, challenge.table))


class DailyGameScene(GameScene):
    """The four hands of a day. The regulars play them meanwhile, in the background."""

    def __init__(self, app: App, game: OpenGame, club: DailyGame) -> None:
        self._game = club
        super().__init__(app, game.hot_seat, game.first_events, app.profile.phones)

    def table_state(self) -> TableState:
        return with_daily_titles(super().table_state(), self.words)

    def update(self) -> None:
        self.app.profile.daily.comparison(self._game.day).poll()
        super().update()

    def open_final_score(self) -> None:
        app, person = self.app, self.app.profile.people.roster.at(self.setup.seats[0])
        app.navigator.main_menu(
            ClubScene(app, person, self.rules.game), DailyScene(app, person, self._game.day)
        )
