"""A forecast's findings in plain words, and laid out for its charts."""

from collections import Counter
from math import ceil

from eightbells.views.seat import View

PHRASES = {
    "kill": "a whale is taken",
    "escape": "no whale is taken",
    "arrived": "she arrives",
    "astray": "she fetches up elsewhere",
    "at sea": "she is still at sea",
    "sunk": "a ship is sunk",
    "sinks": "she sinks",
    "gets lost": "she gets lost",
    "water runs out": "the water runs out",
    "food runs out": "the food runs out",
    "whole": "she is made whole",
    "jury-rigged": "she is left jury-rigged",
    "unfinished": "the work is left unfinished",
    "caught": "the ships come alongside",
    "escaped": "the chase gets away",
    "struck": "a ship strikes",
    "broken off": "the battle is broken off",
}
PERILS = ("sinks", "we sink", "water runs out", "food runs out", "someone dies", "a boat is stove")
NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
MOST_COLUMNS = 24
FEWEST_RUNS = 30
"""With fewer, the interval of a mean is too narrow to tell two options apart by."""


def how_often(share: float) -> str:
    if share in (0, 1):
        return "in every run" if share else "in no run"
    if share > 0.95:
        return "nearly always"
    if share < 0.095:
        return f"one time in {round(1 / share):,}"
    fractions = ((times, of) for of in range(2, 11) for times in range(1, of))
    times, of = min(fractions, key=lambda pair: round(abs(pair[0] / pair[1] - share), 9))
    return f"{NUMBERS[times]} time{'s' if times > 1 else ''} in {NUMBERS[of]}"


def _phrase(name: str, option: View) -> str:
    return PHRASES.get("sinks" if name == "sunk" and option["kind"] != "battle" else name, name)


def _shares(option: View) -> dict[str, float]:
    return dict(option["outcomes"] | option["chances"])


def headline(option: View) -> str:
    """The likeliest ending, and the two gravest perils that turned up."""
    shares = _shares(option)
    names = [max(option["outcomes"], key=shares.__getitem__)]
    names += [name for name in PERILS if shares.get(name)][:2]
    said = (f"{_phrase(name, option)} {how_often(shares[name])}." for name in names)
    return " ".join(dict.fromkeys(sentence.capitalize() for sentence in said))


def _share_row(name: str, options: list[View], clear: list[str]) -> View:
    cells = []
    for option in options:
        share, (low, high) = _shares(option)[name], option["intervals"][name]
        text = f"{share:.1%}" if 0 < min(share, 1 - share) < 0.01 else f"{share:.0%}"
        margin = ceil(100 * max(share - low, high - share))
        cells.append({"share": share, "low": low, "high": high, "text": f"{text} ± {margin}"})
    label = _phrase(name, options[0]).capitalize()
    return {"label": label, "peril": name in PERILS, "differs": name in clear, "cells": cells}


def _measure_row(name: str, options: list[View], aboard: float | None) -> View:
    """Every option's histogram is drawn to one scale. Places are shares of its width."""
    measures = [option["measures"].get(name) for option in options]
    present = [measure for measure in measures if measure]
    values = [value for measure in present for value, _ in measure["histogram"]]
    low, high = min(values), max(values)
    grain = 1 if all(value == int(value) for value in values) else 0.5
    step = grain * ceil((high - low + grain) / grain / MOST_COLUMNS)
    span = step * ((high - low) // step + 1)

    def place(value: float) -> float:
        return float((value - low + grain / 2) / span)

    def cell(measure: View) -> View:
        counts: Counter[int] = Counter()
        for value, count in measure["histogram"]:
            counts[int((value - low) // step)] += count
        tallest = max(counts.values())
        marks = {"mean": place(measure["mean"]), "safe": place(measure["safe"])}
        if aboard is not None and low <= aboard <= high:
            marks["aboard"] = place(aboard)
        return {
            "columns": [(at * step / span, count / tallest) for at, count in counts.items()],
            "marks": marks,
            "mean": measure["mean"],
            "margin": measure["interval"][1] - measure["mean"],
            "safe": measure["safe"],
            "short": None if aboard is None else max(0, ceil(measure["safe"] - aboard)),
        }

    lows, highs = zip(*(measure["interval"] for measure in present), strict=True)
    enough = all(measure["runs"] >= FEWEST_RUNS for measure in present)
    return {
        "label": name.capitalize(),
        "low": low,
        "high": high,
        "width": step / span,
        "aboard": aboard,
        "differs": enough and max(lows) > min(highs),
        "cells": [measure and cell(measure) for measure in measures],
    }


def shown(state: View) -> View:
    if not (found := state["findings"]):
        return state
    options, best, clear = found["options"], found["best"], found["clear"]
    if state["study"] == "whale":
        options, best, clear = [options[best]], 0, []
    first, *others = _shares(options[0])
    seen = [name for name in others if any(_shares(each)[name] for each in options)]
    if options[0]["kind"] in ("voyage", "hunt"):
        # These say no more than another row does.
        seen = [name for name in seen if name not in ("sunk", "escape")]
    names = dict.fromkeys(name for option in options for name in option["measures"])
    return state | {
        "runs": options[0]["runs"],
        "best": best,
        "options": [{"title": each["title"], "headline": headline(each)} for each in options],
        "shares": [_share_row(name, options, clear) for name in (first, *seen)],
        "measures": [_measure_row(name, options, found["aboard"].get(name)) for name in names],
    }
