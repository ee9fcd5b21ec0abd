"""A puzzle's theme, which is the kind of the coach's reason, and the lesson that teaches it."""

from game.coach.reasons import Reason
from game.lessons.lessons import Lesson, lessons_of

# By game and theme. Themes with the same lesson are practised together.
LESSONS = {
    "cuban": {
        "double_dies": "weight",
        "pips_left": "weight",
        "i_pass": "counting",
        "we_go_out": "counting",
        "partner_passes": "partner",
        "next_passes": "passes",
        "previous_passes": "passes",
        "they_go_out": "passes",
        "tranca_won": "closing",
        "tranca_lost": "closing",
    },
    "longana": {
        "double_dies": "doubles",
        "pips_left": "scoring",
        "i_pass": "string",
        "we_go_out": "string",
        "next_passes": "blocking",
        "previous_passes": "blocking",
        "they_go_out": "blocking",
        "tranca_won": "blocking",
        "tranca_lost": "blocking",
    },
}


def theme_of_kind(kind: str) -> str | None:
    """Return the theme of a kind of reason or mistake, or None if it names no one cause."""
    theme = kind.removeprefix("that_")  # the one double, of several
    return theme if any(theme in lessons for lessons in LESSONS.values()) else None


def theme_of(reason: Reason | None) -> str | None:
    return theme_of_kind(reason.cause.kind) if reason and reason.cause else None


def lesson_for(game: str, theme: str) -> Lesson:
    name = f"{game}/{LESSONS[game][theme]}"
    return next(lesson for lesson in lessons_of(game) if lesson.name == name)


def title_key(game: str, theme: str) -> str:
    """Return the key of the phrase that names a theme, which its lesson's other themes share."""
    return f"themes.{LESSONS[game][theme]}"


def themes_on_offer(game: str) -> list[str]:
    """Return one theme for each of the game's lessons that has any."""
    return list({lesson: theme for theme, lesson in LESSONS[game].items()}.values())
