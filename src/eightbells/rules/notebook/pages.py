"""The arguments that the notebook's actions share."""

from typing import Annotated

from eightbells.errors import Invalid
from eightbells.rules.core.arguments import Arg
from eightbells.world.kinds import Name, Text
from eightbells.world.pictures import PictureOrBlank
from eightbells.world.spelling import one_line

Title = Annotated[Name, Arg("Title")]
Body = Annotated[Text, Arg("Text", kind="text")]
Illustration = Annotated[PictureOrBlank, Arg("Picture (add one in the notebook)")]


def tidy(title: str) -> str:
    if not title.strip():
        raise Invalid("The title cannot be blank.", field="title")
    return one_line(title)
