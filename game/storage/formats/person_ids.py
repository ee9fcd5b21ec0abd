"""The ids that people have in files, and those that stand in for names in earlier files.

Earlier releases knew a person by their name alone. Such a name gives the same id wherever it is
read, so the old database, saves, night and pairings agree without any save being rewritten.
"""

import hashlib
import secrets

from game.text.names import clean
from game.text.translator import UNNAMED


def new_person_id() -> str:
    return secrets.token_hex(8)


def listed_name(name: str) -> str:
    """Return a name as the roster has it, which is empty for someone who has given none."""
    return "" if name in UNNAMED else clean(name)


def name_key(name: str) -> str:
    """Return what two spellings of one name share, such as "ana" and "Ana"."""
    return listed_name(name).casefold()


def id_of_key(key: str) -> str:
    return hashlib.sha256(key.encode("utf-8", "surrogatepass")).hexdigest()[:16]


def id_of_name(name: str) -> str:
    """Return the id of the person whom an earlier release knew by this name."""
    return id_of_key(name_key(name))


# Whoever plays before giving a name. They keep this id when they give one.
FIRST_PLAYER = id_of_name("")
