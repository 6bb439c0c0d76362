"""The user's data folder, where the Start page keeps campaigns."""

import os
import re
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from eightbells.errors import FileTrouble

SUFFIX = ".8bells"


def data_folder() -> Path:
    chosen = os.environ.get("EIGHTBELLS_HOME")
    return Path(chosen) if chosen else user_data_path("eightbells", appauthor=False)


def saved_campaigns() -> list[Path]:
    """The latest played first."""
    paths = (path for path in data_folder().glob(f"*{SUFFIX}") if path.is_file())
    return sorted(paths, key=lambda path: path.stat().st_mtime, reverse=True)


def stem(name: str) -> str:
    return "-".join(re.findall(r"\w+", name.lower()))[:40] or "voyage"


def free_path(name: str) -> Path:
    folder = data_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileTrouble(
            f"{folder} cannot be made: {error.strerror}. Set EIGHTBELLS_HOME to another folder."
        ) from None
    # The number also keeps clear of the names that Windows reserves.
    paths = (folder / f"{stem(name)}-{number}{SUFFIX}" for number in count(1))
    return next(path for path in paths if not path.exists())
