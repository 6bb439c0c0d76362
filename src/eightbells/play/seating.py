"""Coming aboard with no account: the GM's token, the join code, and the players' seats."""

import secrets

from eightbells.errors import Illegal, Invalid
from eightbells.play.campaign import Campaign
from eightbells.store.berths import Berths, holder_of
from eightbells.views.seat import GM_SEAT, Seat, View

GM_TOKEN, JOIN_CODE = "gm token", "join code"
CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
"""Nothing that could be misread across a table."""
CODE_LENGTH = 8


def new_token() -> str:
    return secrets.token_hex(24)


def _new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def same(given: str, kept: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), kept.encode())


class Seating:
    def __init__(self, campaign: Campaign) -> None:
        self._file = campaign.file
        self._berths = Berths(campaign.file.database.sql)
        if not (self._secret(GM_TOKEN) and self._secret(JOIN_CODE)):
            with self._file.writing():
                self._berths.keep_secret(GM_TOKEN, self._secret(GM_TOKEN) or new_token())
                self._berths.keep_secret(JOIN_CODE, self._secret(JOIN_CODE) or _new_code())

    def _secret(self, name: str) -> str:
        with self._file.reading():
            return self._berths.secret(name) or ""

    @property
    def gm_token(self) -> str:
        return self._secret(GM_TOKEN)

    @property
    def join_code(self) -> str:
        return self._secret(JOIN_CODE)

    def admits(self, code: str) -> bool:
        return same("".join(filter(str.isalnum, code)).upper(), self.join_code)

    def renew_code(self) -> None:
        """Players keep their seats. Shared screens, having no name to free, must join again."""
        with self._file.writing():
            self._berths.keep_secret(JOIN_CODE, _new_code())
            # One whose character has left the crew is no more than a screen.
            for id in self._berths.holders().keys() - {each["id"] for each in self.roster()}:
                self._berths.free(id)
            self._berths.forget_screens()

    def seat_of(self, token: str) -> Seat | None:
        with self._file.reading() as world:
            if same(token, self.gm_token):
                return GM_SEAT
            holder = holder_of(token)
            if not self._berths.knows(holder):
                return None
            held = (id for id, by in self._berths.holders().items() if by == holder)
            return Seat(tuple(id for id in held if id in world.crew and world.crew[id].player))

    def roster(self) -> list[View]:
        """The players' characters, and whether each is taken."""
        with self._file.reading() as world:
            taken = self._berths.holders()
            return [
                {"id": id, "name": sailor.name, "role": sailor.role, "taken": id in taken}
                for id, sailor in world.crew.items()
                if sailor.player and (id in taken or not sailor.dead)
            ]

    def join(self, sailors: list[str], token: str | None) -> str:
        """Seat a newcomer, or add to what a token already holds. Returns the token."""
        with self._file.writing():
            if token is None or not self._berths.knows(holder_of(token)):
                token = new_token()
            holder, holders = holder_of(token), self._berths.holders()
            names = {each["id"]: each["name"] for each in self.roster()}
            for id in sailors:
                if id not in names:
                    raise Invalid("That is not one of the players' characters.", field="sailors")
                if holders.get(id, holder) != holder:
                    raise Illegal(f"{names[id]} is taken. Ask the GM to free the seat.")
            self._berths.seat(holder, sailors)
            return token

    def free(self, sailor: str) -> None:
        with self._file.writing():
            if sailor not in self._berths.holders():
                raise Illegal("Nobody holds that seat.")
            self._berths.free(sailor)

    def leave(self, token: str) -> None:
        with self._file.writing():
            self._berths.forget(holder_of(token))
