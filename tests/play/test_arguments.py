from contextlib import suppress

import pytest

from eightbells import Campaign, Invalid, Refused

NOT_NUMBERS = [
    *(float("nan"), float("inf"), "nan", "-inf", "1e999", 10**30, -1, True, [1], {}, b"1"),
    *("\ud800", "\0", "²", "9" * 5000, object(), pytest.param(10**5000, id="vast")),
]
each_oddity = pytest.mark.parametrize("value", NOT_NUMBERS, ids=lambda value: type(value).__name__)


@each_oddity
def test_what_is_not_a_fit_number_is_refused_by_name(campaign, value):
    for action, name in ("wait", "hours"), ("generate_crew", "count"), ("divide_watches", "groups"):
        with pytest.raises(Invalid) as refusal:
            campaign.do(action, {name: value})
        assert refusal.value.field == name
        assert len(str(refusal.value).encode()) < 300


@each_oddity
def test_an_odd_answer_is_refused_and_the_question_stays(campaign, value):
    questions = campaign.do("call_roll", sailor="Ada", skill="swim")["questions"]
    for how in ({"total": value}, {"pick": value}, {"dice": [value]}):
        with pytest.raises(Invalid):
            campaign.answer(**how)
    assert campaign.view()["questions"] == questions


@each_oddity
def test_whatever_is_accepted_leaves_a_file_that_opens(campaign, value):
    for arguments in ({"text": value}, {"text": "Land!", "secret": value}):
        with suppress(Refused):
            campaign.do("note", arguments)
    for how in ({"dice": value}, {"dice": [value]}, {"retry": value}):
        with suppress(Refused):
            campaign.do("note", text="Land!", **how)
    for path in ("settings.seed", "goal.text", "stores.water_pints", "crew.0.skills"):
        with suppress(Refused):
            campaign.do("set", path=path, value=value)
    with Campaign.open(campaign.path) as reopened:
        assert (reopened.view(), reopened.log()) == (campaign.view(), campaign.log())


def test_an_unknown_or_missing_argument_is_named(campaign):
    with pytest.raises(Invalid, match=r"no argument 'days'.*hours"):
        campaign.do("wait", days=1)
    with pytest.raises(Invalid, match="needs text"):
        campaign.do("note")


def test_text_in_any_script_comes_back_as_typed(campaign):
    text = "鯨 🐋 \u202eمرحبا $ship '; --"
    assert campaign.do("note", text=text)["events"][0]["text"] == text


def test_the_log_takes_any_limit(campaign):
    assert campaign.log(limit=10**30) == campaign.log() != []
    assert campaign.log(skip=10**30) == []
