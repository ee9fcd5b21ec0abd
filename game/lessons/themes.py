"""A puzzle's theme, which is the kind of the coach's reason, and the lesson that teaches it."""

from game.coach.reasons import Explanation
from game.lessons.lessons import Lesson, lessons_of

# By game and theme. Themes with the same lesson are practised together.
LESSONS = {
    "cuban": {
        "double_dies": "weight",
        "pips_left": "weight",
        "i_pass": "repeating",
        "we_go_out": "repeating",
        "partner_passes": "partner",
        "next_passes": "passes",
        "previous_passes": "passes",
        "they_go_out": "passes",
        "tranca_won": "closing",
        "tranca_lost": "closing",
    },
    "longana": {
        "double_dies": "timing",
        "pips_left": "spares",
        "i_pass": "string",
        "we_go_out": "string",
        "next_passes": "reading",
        "previous_passes": "reading",
        "they_go_out": "reading",
        "tranca_won": "blocking",
        "tranca_lost": "blocking",
    },
}
# By game and lesson: the kinds of fact that it is about.
_FACTS_TAUGHT = {
    "cuban": {
        "counting": "lone_double door opens_double guards_double",
        "weight": "double heavier much_heavier",
        "partner": "feeds_repeated feeds_led relieves widens",
        "passes": "shuts_out keeps_up stops_out hinders_out narrows",
        "closing": "closes stays_open chokes unchokes",
        "salida": "leads_double leads_long",
        "repeating": "long_suit answers a_reply more_replies keeps_last leaves saves",
        "squaring": "squares squares_salida",
        "reading": "read_keeps_up read_kills read_feeds read_relieves kills_repeated kills_led",
        "second": "seconds helps_out",
        "score": "score must_win",
    },
    "longana": {
        "string": "string longer_string follows a_reply more_replies keeps_last leaves_home saves",
        "spares": "spare visits less_loose heavier much_heavier score must_win",
        "blocking": "closes stays_open chokes unchokes stranded stops_out hinders_out",
        "reading": "read_stranded read_spoils scarce_zone leaves_zone",
        "timing": "double lone_double keeps_double opens_double guards_double",
    },
}


def theme_of_kind(kind: str) -> str | None:
    """Return the theme of a kind of reason or mistake, or None if it names no one cause."""
    theme = kind.removeprefix("that_")  # the one double, of several
    return theme if any(theme in lessons for lessons in LESSONS.values()) else None


def lesson_about(told: Explanation) -> Lesson | None:
    """Return the lesson that teaches a reason: the one on its fact, or else on its consequence."""
    game = told.advice.view.rules.game
    for name, kinds in _FACTS_TAUGHT[game].items():
        if told.fact and told.fact.kind in kinds.split():
            return _lesson(game, name)
    theme = theme_of_kind(told.cause.kind) if told.cause else None
    return lesson_for(game, theme) if theme else None


def lesson_for(game: str, theme: str) -> Lesson:
    return _lesson(game, LESSONS[game][theme])


def title_key(game: str, theme: str) -> str:
    """Return the key of the phrase that names a theme, which its lesson's other themes share."""
    return f"themes.{LESSONS[game][theme]}"


def themes_on_offer(game: str) -> list[str]:
    """Return one theme for each of the game's lessons that has any."""
    return list({lesson: theme for theme, lesson in LESSONS[game].items()}.values())


def _lesson(game: str, name: str) -> Lesson:
    return next(lesson for lesson in lessons_of(game) if lesson.name == f"{game}/{name}")
