"""The drawing's styles, for a file that must carry them itself."""

import re
from functools import cache
from importlib.resources import files

SHEETS = ("chart", "chart-voyage", "rose", "plate")
_VARIABLE = re.compile(r"(--[\w-]+):([^;]+);")
_INNERMOST = re.compile(r"(var|light-dark|color-mix|calc)\(([^()]*)\)")
_TRANSLUCENT = re.compile(r"(fill|stroke): (#[0-9a-f]{6})([0-9a-f]{2});")


@cache
def stylesheet() -> str:
    """The very sheets that the screens link to."""
    folder = files(__package__) / "styles"
    text = "".join((folder / f"{name}.css").read_text("utf-8") for name in SHEETS)
    return " ".join(re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL).split())


@cache
def plain_stylesheet() -> str:
    """In daylight colours, with every variable and function worked out, as SVG 1.1 needs."""
    variables: dict[str, str] = {
        name: value.strip() for name, value in _VARIABLE.findall(stylesheet())
    }

    def value(call: re.Match[str]) -> str:
        given = [part.strip() for part in call[2].split(",")]
        match call[1]:
            case "var":
                return variables[given[0]]
            case "light-dark":
                return given[0]
            case "calc":
                length, factor = given[0].split("px * ")
                return f"{float(length) * float(factor):g}px"
        first, percent = given[1].split()
        return _mix(first, given[2], float(percent.removesuffix("%")) / 100)

    text, found = _VARIABLE.sub("", stylesheet()), 1
    while found:
        text, found = _INNERMOST.subn(value, text)
    return _TRANSLUCENT.sub(
        lambda paint: f"{paint[1]}: {paint[2]}; {paint[1]}-opacity: {int(paint[3], 16) / 255:.2f};",
        " ".join(text.split()),
    )


def _mix(first: str, second: str, share: float) -> str:
    channels = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(one * share + other * (1 - share)) for one, other in channels).hex()
