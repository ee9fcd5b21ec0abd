"""Which phone is whose: invitations, and the keys of the phones that took them up."""

import hashlib
import secrets
from collections.abc import Mapping
from typing import NamedTuple

from game.phones import limits

CODE_DIGITS = 6


class Invitation(NamedTuple):
    """One invitation in its two forms. Using either uses up both."""

    token: str  # in the QR code
    code: str | None  # to type; None once too many wrong ones have been tried


class Pairings:
    """The people, by their ids, who hold their tiles on a phone or are invited to.

    A phone makes up its own key, so it can ask again if the answer to its joining is lost. Only
    a digest of the key is kept.
    """

    def __init__(self, digests: Mapping[str, str] | None = None) -> None:
        self.digests = dict(digests or {})
        self.invitations: dict[str, Invitation] = {}
        self._wrong_codes = 0

    def __contains__(self, person: str) -> bool:
        return person in self.digests or person in self.invitations

    def invite(self, person: str) -> None:
        """Make someone an invitation, in place of any earlier one."""
        taken = {invitation.code for invitation in self.invitations.values()}
        code = _new_code()
        while code in taken:
            code = _new_code()
        self.invitations[person] = Invitation(secrets.token_urlsafe(16), code)
        self._wrong_codes = 0

    def remove(self, person: str) -> None:
        self.digests.pop(person, None)
        self.invitations.pop(person, None)

    def owner_of(self, key: str) -> str | None:
        digest = digest_of(key)
        return next((person for person, own in self.digests.items() if _same(own, digest)), None)

    def accept(self, secret: str, key: str) -> str | None:
        """Pair the key with the person whose token or code this is, if it is anyone's."""
        for person, invitation in self.invitations.items():
            if any(form and _same(form, secret) for form in invitation):
                del self.invitations[person]
                self.digests[person] = digest_of(key)
                return person
        if is_code(secret):
            self._count_wrong_code()
        return None

    @property
    def codes_are_locked(self) -> bool:
        return self._wrong_codes >= limits.WRONG_CODES

    def _count_wrong_code(self) -> None:
        self._wrong_codes += 1
        if self.codes_are_locked:
            for person, invitation in self.invitations.items():
                self.invitations[person] = invitation._replace(code=None)


def is_code(secret: str) -> bool:
    return len(secret) == CODE_DIGITS


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode("utf-8", "backslashreplace")).hexdigest()


def _new_code() -> str:
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"


def _same(one: str, other: str) -> bool:
    """Compare two secrets, in a time that doesn't tell where they differ."""
    return secrets.compare_digest(digest_of(one), digest_of(other))
