"""The `eightbells` command."""

import click

from eightbells.cli.root import Root

COMMANDS = {
    "roll": "eightbells.cli.dice:roll",
    "check": "eightbells.cli.dice:check",
    "odds": "eightbells.cli.odds:odds",
}
"""Where each subcommand lives, in the order of `--help`. Only the one that runs is imported."""


@click.group(cls=Root, table=COMMANDS, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="eightbells", message="Eight Bells %(version)s")
def main() -> None:
    """Eight Bells: the game master's table for tabletop campaigns at sea."""
