"""The hull and what stands on her deck."""

from eightbells.views.drawing.pen import circle, group, spar, spokes
from eightbells.views.drawing.svg import line, path
from eightbells.views.profile.state import Profile

_TOPSIDES = "M122 320Q430 352 738 314Q716 345 712 390H158Q154 366 130 354z"
_BOTTOM = "M157 384H712Q709 422 676 426H164z"
_RUDDER = "M153 366l7 60h-27q-7-26 9-42l3-22z"


def draw_deck() -> str:
    """Drawn before the hull, so that her bulwarks hide the foot of each thing."""
    afterhouse = (
        path("house", "M130 326v-29l64 3v30z")
        + path("seam", "M130 304l64 3M130 311l64 3M130 318l64 3")
        + path("iron", "M139 304h9v9h-9zM157 305h9v9h-9zM175 306h9v9h-9z")
        + spar(125 + 296j, 200 + 299j, 5)
    )
    wheel = path("fitting", circle(213 + 314j, 9) + spokes(213 + 314j, 14) + "M213 314v18")
    try_works = (
        path("iron", "M539 316v-15h7v15zM561 316v-15h7v15z")
        + path("brick", "M530 338v-25h47v25z")
        + path(
            "seam", "M530 319h47M530 325h47M538 313v6m10-6v6m10-6v6m10-6v6M543 319v6m10-6v6m10-6v6"
        )
    )
    pumps = path("fitting", "M380 338v-20m10 20v-20M374 314l22 6")
    windlass = path("wood", circle(690 + 313j, 8)) + path("fitting", spokes(690 + 313j, 11))
    headgear = (
        path("rope", "M868 262L792 322 718 346M812 282L792 322M780 295L714 366")
        + spar(770 + 295j, 872 + 260j, 5)
        + spar(712 + 322j, 796 + 290j, 9)
        + spar(788 + 293j, 792 + 323j, 3)
    )
    return afterhouse + wheel + try_works + pumps + windlass + headgear


def draw_hull(ship: Profile) -> str:
    planks = "".join(
        f"M{131 + n * 6} {352 + n * 7}Q430 {377 + n * 3} {717 - n} {351 + n * 7}" for n in range(5)
    )
    copper = "".join(f"M164 {y}H{712 - (y - 384) ** 2 // 75}" for y in range(391, 426, 7))
    # Whalers painted false gunports on a white band.
    ports = "".join(
        f"M{x} {351.5 - ((x - 405) / 300) ** 2 * 14.5:.1f}h11v7h-11z" for x in range(150, 710, 36)
    )
    chains = "".join(
        line([complex(x + n * 9, y), complex(x + n * 9 + 1, y + 11)])
        for x, y in ((240, 331), (394, 336), (562, 331))
        for n in range(4)
    )
    rudder = group("rudder", path("wood", _RUDDER) + path("fitting", "M143 394h14M140 414h19"))
    return (
        path("topsides", _TOPSIDES)
        + path("copper", _BOTTOM)
        + path("seam", copper)
        + path("planks", planks + chains)
        + path("band", "M127 333Q430 366 727 331l-5 12Q430 378 129 345z")
        + path("ports", ports)
        + path("wood", "M119 318Q430 350 740 312v4Q430 354 119 322z")
        + path("gilt", "M706 326q20-1 33-9q9-4 8 3q-2 5-6 2")
        + ("" if ship.rudder_lost else rudder)
    )


def draw_lost_rudder(ship: Profile) -> str:
    return path("ghost lost-rudder", _RUDDER) if ship.rudder_lost else ""
