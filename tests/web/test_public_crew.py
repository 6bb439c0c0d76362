"""The phones share one view of the crew, which must be what each would be given alone."""

import pytest

from eightbells.play import screens
from tests.playing import edit, launch


@pytest.mark.parametrize("hidden", [False, True])
def test_each_phone_is_given_its_own_view_and_hears_of_any_hand(tmp_path, hidden):
    with launch(tmp_path, crew=3) as campaign:
        edit(campaign, {"settings.hide_skills": hidden})
        first, second, third = (sailor["id"] for sailor in campaign.view()["crew"][:3])
        seats = campaign.seat(first), campaign.seat(second), campaign.seat()
        before = [screens.fingerprint(campaign, seat) for seat in seats]
        edit(campaign, {f"crew.{third}.hp": 1})
        for seat, known in zip(seats, before, strict=True):
            assert screens.view(campaign, seat) == campaign.view(seat)
            assert screens.fingerprint(campaign, seat) != known
