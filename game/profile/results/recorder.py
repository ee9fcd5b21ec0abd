"""Writing each hand's result to the statistics as it ends."""

import time

from game.engine.events import Events, HandEnded
from game.play.session import Session
from game.profile.autosave import Autosave
from game.profile.results.game_record import record_of
from game.profile.statistics import Statistics
from game.storage.database.records import Report
from game.storage.save_folder import origin_of


class ResultRecorder:
    """A session's listener that keeps its game's record, which has the same id as its save."""

    def __init__(self, session: Session, autosave: Autosave, statistics: Statistics) -> None:
        self._session, self._autosave, self._statistics = session, autosave, statistics

    def __call__(self, events: Events) -> None:
        if self._session.setup.humans and any(isinstance(event, HandEnded) for event in events):
            saved, game_id = self._session.saved, self._autosave.claim_file().path.stem
            record = record_of(saved, first_hand=len(saved.match.hands))
            self._statistics.count(Report(game_id, origin_of(saved), time.time_ns(), record))
        else:
            self._statistics.catch_up()
