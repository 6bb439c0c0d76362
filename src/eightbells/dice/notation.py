"""Reading dice as people type them.

sum     = product (("+" | "-") product)*
product = signed (("x" | "*" | "/") signed)*
signed  = ("+" | "-")* (number | dice | "db" | "(" sum ")")
dice    = [number] "d" (number | "%") [("kh" | "kl" | "k") [number]]
"""

import re
from functools import lru_cache
from typing import NamedTuple

from eightbells.dice.expression import Expression
from eightbells.dice.faces import MOST_SIDES
from eightbells.dice.terms import Number, Pool, Product, Sum, Term, scaled_range
from eightbells.dice.typed import plain, quoted
from eightbells.errors import Invalid

MOST_CHARACTERS = 1_000
MOST_DICE = 1_000
MOST_BRACKETS = 50
LARGEST_TOTAL = 10**15  # Still exact as a JavaScript number.

# Each match is (token, count, sides, keep word, keep count); the last four are for dice.
_TOKEN = re.compile(r"(([0-9]*)d([0-9]+|%)(?:\s*(k[hl]?)([0-9]*))?|[0-9]+|db|\S)")
_END = ("", "", "", "", "")
_SANITY = re.compile(r"/\s*[0-9]*d[0-9%]|^\s*0\s*/")
_EXAMPLES = "Write dice like 2d6+1, 4d6kh3 or (2D4+1)x50."


class SanityLoss(NamedTuple):
    """What a Sanity roll costs when it is passed, and when it is failed."""

    success: Expression
    failure: Expression

    def __str__(self) -> str:
        return "/".join(f"({loss})" if "/" in str(loss) else str(loss) for loss in self)


@lru_cache(maxsize=1024)
def parse(text: str, db: str | None = None) -> Expression:
    """Read a dice expression. `db` is the damage bonus that `DB` stands for."""
    pools: list[Pool] = []
    return Expression(_Parser(text, db, pools).whole(), pools)


def is_sanity(text: str) -> bool:
    """Whether a slash here parts two Sanity losses: bare dice follow it, or a lone 0 leads."""
    return "/" in (typed := _within_length(text)) and _SANITY.search(typed) is not None


@lru_cache(maxsize=256)
def parse_sanity(text: str) -> SanityLoss:
    """Read a Sanity loss such as 0/1D4: the loss on a success, a slash, the loss on a failure."""
    depth = 0
    slashes = []
    for place, character in enumerate(_within_length(text)):
        depth += (character == "(") - (character == ")")
        if character == "/" and depth == 0:
            slashes.append(place)
    if len(slashes) == 1:
        success, failure = text[: slashes[0]], text[slashes[0] + 1 :]
        if success.strip() and failure.strip():
            loss = SanityLoss(parse(success), parse(failure))
            if len(loss.success.sides) + len(loss.failure.sides) > MOST_DICE:
                raise _too_many_dice()
            return loss
    raise Invalid(
        f"{quoted(text)} is not a Sanity loss. Write the loss on a success, one slash and the "
        "loss on a failure, like 0/1D4. To divide by dice, bracket them: 12/(1d4)."
    )


def _within_length(text: str) -> str:
    if len(text) > MOST_CHARACTERS:
        raise Invalid(f"Dice may be {MOST_CHARACTERS:,} characters long at most. Roll in parts.")
    return plain(text)


def _too_many_dice() -> Invalid:
    return Invalid(f"One roll may have {MOST_DICE:,} dice at most. Roll fewer.")


def _too_large() -> Invalid:
    return Invalid(f"Numbers and totals may not pass {LARGEST_TOTAL:,}. Use smaller ones.")


class _Parser:
    """Recursive descent over one text. Dice join `pools` in the order they are written."""

    __slots__ = ("at", "db", "depth", "pools", "text", "tokens")

    def __init__(self, text: str, db: str | None, pools: list[Pool]) -> None:
        if is_sanity(text):
            raise Invalid(
                f"{quoted(text)} reads as a Sanity loss (on a success / on a failure), not one "
                "roll. Give one side of it, or, to divide by dice, bracket them: 12/(1d4)."
            )
        self.text = text
        self.db = db
        self.pools = pools
        self.tokens: list[tuple[str, str, str, str, str]] = [*_TOKEN.findall(plain(text)), _END]
        self.at = 0
        self.depth = 0

    def whole(self) -> Term:
        term = self.sum()
        if self.tokens[self.at] is not _END:
            raise self.not_understood()
        return term

    def sum(self) -> Term:
        terms = [(1, self.product())]
        while (token := self.tokens[self.at][0]) in ("+", "-"):
            self.at += 1
            terms.append((1 if token == "+" else -1, self.product()))
        if len(terms) == 1:
            return terms[0][1]
        total = Sum(terms)
        if total.high > LARGEST_TOTAL or total.low < -LARGEST_TOTAL:
            raise _too_large()
        return total

    def product(self) -> Term:
        first = self.signed()
        low, high = first.low, first.high
        factors = []
        while (token := self.tokens[self.at][0]) in ("x", "*", "/"):
            self.at += 1
            divides, factor = token == "/", self.signed()
            if divides and factor.low <= 0 <= factor.high:
                raise Invalid(
                    f"Cannot divide by {quoted(str(factor))}. "
                    "Divide by something that is always above zero, or always below."
                )
            low, high = scaled_range(low, high, divides, factor)
            if high > LARGEST_TOTAL or low < -LARGEST_TOTAL:
                raise _too_large()
            factors.append((divides, factor))
        return Product(first, factors) if factors else first

    def signed(self) -> Term:
        negative = False
        while (token := self.tokens[self.at][0]) in ("+", "-"):
            self.at += 1
            negative ^= token == "-"
        term = self.operand()
        return Sum([(-1, term)]) if negative else term

    def operand(self) -> Term:
        token, count, sides, keep_word, keep = self.tokens[self.at]
        term: Term
        if sides:
            term = self.pool(count, sides, keep_word, keep)
        elif token.isdigit() and token.isascii():
            term = Number(int(token))
            if term.high > LARGEST_TOTAL:
                raise _too_large()
        elif token == "db":
            term = self.damage_bonus()
        elif token == "(":
            term = self.bracketed()
        else:
            raise self.not_understood()
        self.at += 1
        return term

    def pool(self, typed_count: str, typed_sides: str, keep_word: str, typed_keep: str) -> Pool:
        count = int(typed_count) if typed_count else 1
        sides = 100 if typed_sides == "%" else int(typed_sides)
        keep = int(typed_keep or 1) if keep_word else count
        start = self.pools[-1].places.stop if self.pools else 0
        if start + count > MOST_DICE:
            raise _too_many_dice()
        if count == 0:
            raise Invalid("That rolls no dice. Roll at least one, or write a plain 0.")
        if not 1 <= sides <= MOST_SIDES:
            raise Invalid(f"There is no such die. Give it from 1 to {MOST_SIDES:,} sides.")
        if not 1 <= keep <= count:
            dice = quoted(self.tokens[self.at][0])
            raise Invalid(f"{dice} cannot keep that many dice. Keep from 1 to {count}.")
        pool = Pool(start, count, sides, keep, keep_word != "kl")
        self.pools.append(pool)
        return pool

    def damage_bonus(self) -> Term:
        if self.db is None:
            raise Invalid(
                "DB stands for a damage bonus, and none was given. "
                "Give one (--db 1D4), or write its dice in place of DB."
            )
        bonus = plain(self.db).strip()
        if bonus == "none":  # As character sheets print it.
            return Number(0)
        if "db" in bonus:
            raise Invalid("A damage bonus cannot contain DB. Give dice or a number, like 1D4.")
        try:
            return _Parser(self.db, None, self.pools).whole()
        except Invalid as refusal:
            raise Invalid(f"In the damage bonus: {refusal}") from None

    def bracketed(self) -> Term:
        self.depth += 1
        if self.depth > MOST_BRACKETS:
            raise Invalid(f"Brackets may go {MOST_BRACKETS} deep at most. Take some out.")
        self.at += 1
        term = self.sum()
        if self.tokens[self.at] is _END:
            raise Invalid(f"{quoted(self.text)} leaves a bracket open. Close it with ')'.")
        if self.tokens[self.at][0] != ")":
            raise self.not_understood()
        self.depth -= 1
        return term

    def not_understood(self) -> Invalid:
        if len(self.tokens) == 1:
            return Invalid(f"No dice were given. {_EXAMPLES}")
        if self.tokens[self.at] is _END:
            return Invalid(f"{quoted(self.text)} ends too soon. Finish it with dice or a number.")
        # `plain` keeps every character in its place, so this is the user's own spelling.
        place = list(_TOKEN.finditer(plain(self.text)))[self.at].start()
        where = f" in {quoted(self.text)}" if self.at else " as dice"
        return Invalid(f"Cannot read {quoted(self.text[place:])}{where}. {_EXAMPLES}")
