"""Each regular's habit and lapses. How well they judge a move is in `calibration`."""

from dataclasses import dataclass

from game.ai.regulars import habits
from game.ai.regulars.lapses import Lapse
from game.engine.setup import Regular


@dataclass(frozen=True, slots=True)
class Character:
    """What sets one regular's play apart."""

    habit: habits.Habit
    lapses: tuple[Lapse, ...] = ()
    habit_bonus: float = 3  # the points that they give up for the habit, even with no tolerance


# Ofelia has no entry: she plays exactly as `maestro` does.
CHARACTERS = {
    Regular.YUNI: Character(habits.saves_doubles, tuple(Lapse)),
    Regular.CUCA: Character(habits.keeps_every_number, tuple(Lapse)),
    Regular.PEPIN: Character(habits.hurries_doubles, (Lapse.OLD_PASSES, Lapse.COUNT)),
    Regular.MIRTA: Character(habits.plays_own_number, (Lapse.OLD_PASSES, Lapse.PARTNER)),
    Regular.LAZARO: Character(habits.covers_opponents, (Lapse.COUNT, Lapse.PARTNER)),
    Regular.YAMI: Character(habits.sheds_heaviest, (Lapse.OLD_PASSES, Lapse.COUNT)),
    Regular.CHUCHO: Character(habits.closes_when_light, (Lapse.PARTNER,), habit_bonus=6),
    Regular.NENA: Character(habits.feeds_partner, (Lapse.COUNT,)),
    Regular.WILFREDO: Character(habits.holds_back_a_number, (Lapse.OLD_PASSES,)),
    Regular.ODALYS: Character(habits.repeats_passes, habit_bonus=6),
    Regular.EUSEBIO: Character(habits.squares_the_ends),
}
