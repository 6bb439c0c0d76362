"""Make and keep the checkout's own Python environment, for `start` and `test`.

These three files keep to syntax that Python 3.6 can read, so that an old Python gets as far
as the message below.
"""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Eight Bells needs Python 3.11 or newer, and this is "
        f"{sys.version_info[0]}.{sys.version_info[1]}. "
        "Install a newer Python and run this script with it."
    )

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
STAMP = VENV / "eightbells-stamp.json"
WINDOWS = os.name == "nt"


def say(message: str) -> None:
    """Standard output is left to the command, whose JSON may be piped."""
    print(message, file=sys.stderr, flush=True)


def program(name: str) -> Path:
    """Where the environment keeps one of its commands."""
    return VENV / "Scripts" / f"{name}.exe" if WINDOWS else VENV / "bin" / name


def prepare(*, dev: bool) -> None:
    """Bring the environment up to date. When it already is, this needs no network."""
    try:
        stamp = _read_stamp()
        if stamp.get("root") != str(ROOT) or not _works():
            _create()
            stamp = {}
        recipe = _recipe()
        if stamp.get("recipe") != recipe or (dev and not stamp.get("dev")):
            _install(dev=dev)
            # Written last, so that an interrupted set-up is never taken for a finished one.
            STAMP.write_text(json.dumps({"root": str(ROOT), "recipe": recipe, "dev": dev}))
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(
            f"Could not set up {VENV}: {error}\n"
            "Check that the checkout is whole, writable and on a disk with room, then try again."
        )
    except KeyboardInterrupt:
        sys.exit("Set-up was interrupted. Run this again to finish it.")


def _read_stamp() -> dict[str, object]:
    try:
        return dict(json.loads(STAMP.read_text()))
    except (OSError, TypeError, ValueError):
        return {}


def _recipe() -> str:
    """A digest of the files that decide what is installed."""
    files = (ROOT / "pyproject.toml", ROOT / "constraints.txt")
    return hashlib.sha256(b"\0".join(file.read_bytes() for file in files)).hexdigest()


def _works() -> bool:
    """An environment breaks when the Python it was made from is upgraded or removed."""
    if not (program("python").exists() and program("eightbells").exists()):
        return False
    probe = "import importlib.metadata as installed; installed.distribution('eightbells')"
    return subprocess.call([program("python"), "-I", "-c", probe], stderr=subprocess.DEVNULL) == 0


def _create() -> None:
    try:
        import ensurepip  # noqa: F401
        import venv
    except ImportError as error:
        sys.exit(
            f"This Python lacks its {error.name} module, which set-up needs. On Debian or Ubuntu, "
            f"run `sudo apt install python3.{sys.version_info[1]}-venv`, then try again."
        )
    say(f"Making a Python environment in {VENV}")
    # A link may lead to an environment that is used for something else: never empty that one.
    if VENV.is_symlink() or VENV.is_file():
        VENV.unlink()
    elif VENV.exists():
        shutil.rmtree(VENV)
    venv.create(VENV, with_pip=True, symlinks=not WINDOWS)


def _install(*, dev: bool) -> None:
    say("Installing Eight Bells" + (" and its development tools" if dev else ""))
    pip = [program("python"), "-I", "-m", "pip", "--disable-pip-version-check", "--quiet"]
    wanted = ["--constraint", "constraints.txt", "--editable", ".[dev]" if dev else "."]
    status = subprocess.call(
        [*pip, "install", *wanted], cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr
    )
    if status != 0:
        sys.exit(
            "The install failed; pip's reason is above. Set-up needs the internet the first time "
            "and after an update, so check the connection and try again."
        )
