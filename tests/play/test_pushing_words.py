def test_the_stake_is_quoted_only_once_it_has_been_named(campaign):
    campaign.do("call_roll", sailor="Ada", skill="swim", dice=[90])
    (stake,) = campaign.answer(pick="push")["questions"]
    assert (stake["name"], stake["detail"]) == ("stake", "")
    (dare,) = campaign.answer(pick="The current takes her")["questions"]
    assert dare["detail"].endswith("The current takes her")
