from tests.playing import at, edit, kinds, launch


def test_trying_out_stops_when_the_water_is_gone_and_can_be_taken_up_again(tmp_path):
    with launch(tmp_path, sample=True) as campaign:
        edit(campaign, {"stores.blubber": 100, "stores.water_pints": 240})
        assert kinds(campaign.do("try_out"))[-1] == "try_out.stops"
        assert (at(campaign, "stores.barrels"), at(campaign, "stores.blubber")) == (24, 76)
        campaign.do("restock")
        campaign.do("try_out")
        assert at(campaign, "stores.barrels") == 100
