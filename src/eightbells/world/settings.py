"""The switches, and how the GM likes to play."""

from dataclasses import dataclass
from typing import Literal

from eightbells.world.kinds import Rolling

Preset = Literal["voyage", "written"]


@dataclass(slots=True)
class Settings:
    seed: int
    preset: Preset
    fumble_from_96: bool
    encounter_rolls: Literal["watch", "hex", "both"]
    reaching: bool
    storms_drift: bool
    gm_rolls: Rolling = "auto"
    hide_skills: bool = False
    """Players see another's result without the skill behind it."""
