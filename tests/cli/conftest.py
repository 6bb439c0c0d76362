"""A terminal, in a folder of its own."""

import json
import shlex

import pytest
from click.testing import CliRunner

from eightbells.cli import main


class Terminal:
    def __init__(self, folder):
        self.folder = folder

    def run(self, line, typed=None):
        return CliRunner().invoke(main, shlex.split(line), input=typed, catch_exceptions=False)

    def text(self, line, typed=None):
        result = self.run(line, typed)
        assert (result.exit_code, result.stderr) == (0, "")
        return result.stdout

    def json(self, line):
        return json.loads(self.text(f"{line} --json"))

    def refusal(self, line):
        """The message, once it is sure that nothing was printed or changed."""
        before = self.files()
        result = self.run(line)
        assert result.exit_code != 0
        assert result.stdout == ""
        assert "Traceback" not in result.stderr
        assert self.files() == before
        return result.stderr

    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}


@pytest.fixture
def terminal(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    return Terminal(tmp_path)


@pytest.fixture
def aboard(terminal):
    """A terminal with the sample voyage in the file `v`."""
    terminal.json("new v --sample --seed 1")
    return terminal
