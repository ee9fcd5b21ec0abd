"""`play --phones`: a game with every person invited to use a phone."""

import json
import sys

from game.engine.variants import GAMES
from game.phones.addresses import Address
from game.profile.profile import Profile
from game.saves.open_game import OpenGame
from game.saves.saved_game_list import latest_unfinished
from game.text.translator import Translator


def invite_phones(
    words: Translator, profile: Profile, game: OpenGame | None, address: Address
) -> OpenGame | None:
    """Print the links, and return the game. If it can't listen there, say why and return None."""
    game = game or _game_to_play(profile)
    profile.phones.hosting.fix_address(address)
    profile.attend(game, with_phones=True)
    try:
        links = profile.phones.invite_everyone()
    except OSError as error:
        print(words("phones.cannot_listen", address=address, why=error.strerror), file=sys.stderr)
        return None
    print(json.dumps({"join": links}), flush=True)
    return game


def _game_to_play(profile: Profile) -> OpenGame:
    """Open the game that Continue would open, or else a new one."""
    unfinished = latest_unfinished(profile.saved_games)
    continued = unfinished.resume() if unfinished else None
    return continued or profile.start(profile.tables.setup_for(next(iter(GAMES))))
