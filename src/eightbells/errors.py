"""The ways a request can be turned down. A refusal always leaves the campaign as it was."""


class Refused(Exception):
    """A request that was not carried out. The message names the cause and the mend."""

    def __init__(self, message: str, *, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field
        """The argument at fault, so that a form can show the message beside it."""


class Invalid(Refused):
    """The input makes no sense: bad dice, an unknown name, a number out of range."""


class Ambiguous(Invalid):
    """The input could mean more than one thing."""


class Illegal(Refused):
    """The input is sound, but the rules do not allow it now."""


class Stale(Illegal):
    """The question that was answered has closed."""


class Forbidden(Refused):
    """This seat may not do that."""


class FileTrouble(Refused):
    """A file cannot be read or written."""
