"""A long run of the bot: `python -m tests.random_play.soak ACTIONS [FIRST_SEED]`."""

import gc
import sys
import traceback
from collections import Counter
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from eightbells.rules import book
from tests.random_play.bot import bot_for
from tests.random_play.openings import CAMPAIGNS

MOVES = 500


def soak(actions, first_seed=1):
    carried_out, taken, runs, failed = Counter(), Counter(), 0, 0
    for seed in count(first_seed):
        for name in CAMPAIGNS:
            if carried_out.total() >= actions:
                print(f"{carried_out.total():,} actions in {runs} runs: {dict(carried_out)}")
                missed = sorted(book.actions.keys() - taken.keys())
                print(f"{len(taken)} of {len(book.actions)} kinds were taken; not {missed}")
                print(f"{failed} runs failed")
                return failed
            with TemporaryDirectory() as folder:
                bot = bot_for(Path(folder), name, seed)
                try:
                    bot.play(MOVES)
                except Exception:
                    failed += 1
                    print(f"EIGHTBELLS_MOVES={MOVES} EIGHTBELLS_SEED={seed} -k {name}")
                    print(traceback.format_exc(), flush=True)
            carried_out, taken, runs = carried_out + bot.carried_out, taken + bot.taken, runs + 1
        print(f"Seed {seed}: {carried_out.total():,} so far, {failed} runs failed", flush=True)
    raise AssertionError


if __name__ == "__main__":
    gc.set_threshold(50_000)  # As the command does. Snapshots make the usual searches slow.
    sys.exit(bool(soak(*map(int, sys.argv[1:]))))
