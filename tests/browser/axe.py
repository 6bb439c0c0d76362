"""axe-core, run on a page as it stands."""

import os
from functools import cache
from pathlib import Path

import pytest

SCRIPT = Path(__file__).resolve().parents[2] / "node_modules" / "axe-core" / "axe.min.js"

# Preloading would fetch our style sheets again, which the exports' CSP forbids.
RUN = """async (within) => {
  const options = { resultTypes: ["violations"], preload: false };
  const { violations } = await axe.run(within, options);
  return violations.map(({ id, impact, nodes }) => ({
    rule: id,
    impact,
    places: nodes.map((node) => `${node.html.slice(0, 200)}\\n${node.failureSummary}`),
  }));
}"""


@cache
def source():
    if not SCRIPT.is_file():
        reason = "axe-core is not installed. Install Node.js, and scripts/test will fetch it."
        if os.environ.get("CI", "").lower() in ("true", "1"):
            pytest.fail(reason)
        pytest.skip(reason)
    return SCRIPT.read_text(encoding="utf-8")


def faults(page, within="html"):
    """What axe finds, each with its `rule`, `impact` and `places`."""
    if not page.evaluate("'axe' in window"):
        # Unlike a script element, this needs no hole in the page's CSP.
        page.evaluate(f"() => {{ {source()} }}")
    return page.evaluate(RUN, within)
