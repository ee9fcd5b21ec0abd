"""Play: a table for one person and the regulars, at either game."""

from functools import partial

from pygame import FRect

from game.engine.rules import Rules
from game.engine.variants import GAMES
from game.profile.setup_editor import SetupEditor
from game.ui.paint.canvas import Canvas
from game.ui.scenes.common.choices import add_buttons, options_of
from game.ui.scenes.common.game_tabs import add_game_cards
from game.ui.scenes.common.indexed_page import IndexedPage
from game.ui.scenes.saves.save_labels import note_on
from game.ui.scenes.setup.chairs import Chairs, Occasion
from game.ui.scenes.setup.house_rules import add_house_rules_button
from game.ui.widgets.boxes import FILL, centred, column, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import BODY, CONTROL_HEIGHT

_SIDE_WIDTH, _GAME_HEIGHT, _RULES_HEIGHT = 360, 92, 76


class PlayScene(IndexedPage):
    """The game and its house rules on the left, and the table on the right."""

    @property
    def rules(self) -> Rules:
        return self._editor.setup.rules

    @property
    def _editor(self) -> SetupEditor:
        return SetupEditor(self.app.profile, self.app.profile.tables.game)

    def build(self, controls: Controls, canvas: Canvas) -> None:
        app, words, editor = self.app, self.words, self._editor
        body, footer = self.add_frame(controls, canvas, words("menu.play"))
        side, table = row(body, [_SIDE_WIDTH, FILL], gap=16)
        self._add_choices(controls, side, editor)
        controls.paragraph(
            words("setup.how"), BODY, side.move_to(height=90, bottom=side.bottom), "center"
        )
        Chairs(app, editor.setup, editor.set_seats, Occasion.ALONE).build(controls, table)
        footer.add_left(words("setup.back"), self.back)
        game = self.read(app.profile.saved_games.latest_free_game, editor.game)
        if game and game.setup.rules.game == editor.game:
            note = note_on(game, words)
            place = centred(footer.middle, 460, footer.middle.height + 8)
            controls.button(
                words("menu.continue"), place, partial(app.navigator.resume, game), note=note
            )
        footer.add_right(words("setup.deal"), partial(app.navigator.start_game, editor.setup))

    def _add_choices(self, controls: Controls, rect: FRect, editor: SetupEditor) -> None:
        words, rules = self.words, editor.setup.rules
        heights = [len(GAMES) * _GAME_HEIGHT, _RULES_HEIGHT, CONTROL_HEIGHT]
        games, house_rules, seats = column(rect.move(0, 16), heights, gap=24)
        add_game_cards(controls, games, words, editor.game, self.app.profile.tables.choose_game)
        add_house_rules_button(self.app, controls, house_rules, editor)
        if len(rules.seat_counts) > 1:
            counts = {count: words("setup.seat_count", count=count) for count in rules.seat_counts}
            add_buttons(controls, seats, options_of(counts, rules.seats, editor.set_seat_count))
