"""The club as the window has it."""

from typing import TYPE_CHECKING

from game.club.challenges import Challenges
from game.club.daily import Daily
from game.engine.variants import GAMES
from game.people.roster import listed_name
from game.profile.club.records import ClubRecords
from game.storage.database.database import Database

if TYPE_CHECKING:
    from game.profile.profile import Profile


class Club:
    """The ladders and the deal of the day, for anyone who plays here."""

    def __init__(self, profile: "Profile", database: Database) -> None:
        self._profile = profile
        records = ClubRecords(database, profile.notices)
        self.challenges, self.daily = Challenges(profile, records), Daily(profile, records)

    @property
    def usual_player(self) -> str:
        """Whoever plays alone here. It is empty if they have given no name."""
        setups = map(self._profile.solo_setup_for, GAMES)
        name = next((each.names[each.you] for each in setups if each.you is not None), "")
        return self.present_name(name)

    def present_name(self, name: str) -> str:
        return listed_name(self._profile.people.roster.present_name(name))

    def player_of(self, saved_name: str) -> str:
        """Whose a game is. Someone who began it without a name may have given one since."""
        return self.present_name(saved_name) or self.usual_player
