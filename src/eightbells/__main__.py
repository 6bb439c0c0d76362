"""`python -m eightbells` is the `eightbells` command."""

from eightbells.cli import main

if __name__ == "__main__":
    main(prog_name="eightbells")
