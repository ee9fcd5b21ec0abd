"""What is waiting for whoever plays here, which Home tells them."""

from typing import NamedTuple

from game.club.challenges import Standing
from game.club.daily import DayResult
from game.lessons.lessons import Lesson
from game.lessons.themes import LESSONS
from game.people.roster import Person
from game.profile.profile import Profile
from game.saves.saved_game_list import latest_unfinished
from game.saves.saved_games import SavedGameEntry


class News(NamedTuple):
    """What a person may have come for."""

    to_continue: SavedGameEntry | None
    tonights_game: SavedGameEntry | None  # if it is unfinished
    standing: Standing  # on the ladder that has a live challenge, or else on their usual game's
    today: DayResult
    mistakes_due: int
    next_lesson: Lesson | None


def news_for(profile: Profile, person: Person) -> News:
    """Gather a person's news. It is for the disk's thread."""
    game, standings = profile.tables.game, profile.challenges.standings(person)
    live = [each for each in standings.values() if each.in_progress]
    today = profile.daily.result(person, profile.daily.today())
    tonights = profile.saved_games.unfinished_in_night(profile.tonight.night.game_in_play)
    # Something is at stake in these, so they come before a free game that was walked away from.
    at_stake = filter(None, (tonights, today.save, *(each.unfinished for each in live)))
    latest = max(at_stake, key=lambda entry: entry.played_at, default=None)
    courses = sorted(profile.courses.of(person), key=lambda course: course.game != game)
    return News(
        latest or latest_unfinished(profile.saved_games),
        tonights,
        next(iter(live), standings.get(game) or next(iter(standings.values()))),
        today,
        sum(len(profile.exercises.mistakes_due(person, each).today) for each in LESSONS),
        next(filter(None, (course.upcoming for course in courses)), None),
    )
