"""Programs written against a release keep working: the public API only ever grows."""

import pytest

from tests.public.surface import of_function, offered, promised


@pytest.mark.parametrize("part", ["python", "route", "command", "action"])
def test_nothing_promised_is_removed_or_changed(part):
    kept = {line for line in promised() if line.startswith(f"{part} ")}
    assert kept
    assert sorted(kept - offered()) == []


@pytest.mark.parametrize(
    ("later", "breaks"),
    [
        (lambda heading, days=1, oars=False, *, auto=False, seat=None: None, False),
        (lambda course, days=1, *, auto=False: None, True),
        (lambda heading, days=2, *, auto=False: None, True),
        (lambda heading, oars=False, days=1, *, auto=False: None, True),
        (lambda heading, *, days=1, auto=False: None, True),
        (lambda heading, days=1, *, auto=False, seat: None, True),
        (lambda heading, days=1: None, True),
    ],
)
def test_only_an_optional_addition_keeps_a_signatures_promises(later, breaks):
    first = set(of_function("sail", lambda heading, days=1, *, auto=False: None))
    assert bool(first - set(of_function("sail", later))) == breaks
