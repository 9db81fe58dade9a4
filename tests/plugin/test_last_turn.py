import pytest
from rasa.shared.core.events import ActionExecuted, BotUttered, Restarted, UserUtteranceReverted, UserUttered

from catrec_component.plugin.last_turn import Floor, floor_after

LISTEN, BACK = ActionExecuted("action_listen"), UserUtteranceReverted()
OURS = [UserUttered("a comedy"), ActionExecuted("action_catrec_recommend"), BotUttered("How about Up?")]
THEIRS = [UserUttered("my balance"), ActionExecuted("utter_balance"), BotUttered("Ten pounds.")]
TWO_STAGES = ActionExecuted("action_two_stage_fallback")


def said(intent):
    return UserUttered("zzz", {"name": intent})


def then(text):
    return [ActionExecuted("utter_more"), BotUttered(text)]


@pytest.mark.parametrize(
    ("events", "floor"),
    [
        (OURS, Floor.OURS),
        ([*OURS, LISTEN, *THEIRS], Floor.THEIRS),
        ([*OURS, *then("We can order it.")], Floor.OURS),
        ([*OURS, *then("Shall I call our staff?")], Floor.OURS_BUT_FOR_A_QUESTION),
        ([*OURS, *THEIRS, UserUttered("/back"), BACK, BACK], Floor.OURS),
        ([*THEIRS, *OURS, UserUttered("/back"), BACK, BACK], Floor.THEIRS),
        ([*THEIRS, ActionExecuted("action_session_start")], Floor.THEIRS),
        ([ActionExecuted("action_session_start")], Floor.OURS),
        ([*OURS, said("nlu_fallback"), *then("Please rephrase.")], Floor.OURS),
        ([*OURS, said("nlu_fallback"), TWO_STAGES, BotUttered("Did you mean that?")], Floor.OURS_BUT_FOR_A_QUESTION),
        ([*OURS, said("nlu_fallback"), TWO_STAGES, LISTEN, said("out_of_scope"), TWO_STAGES], Floor.OURS),
        ([*OURS, said("out_of_scope"), *then("I can't do that.")], Floor.THEIRS),
        ([*THEIRS, said("nlu_fallback"), *then("Please rephrase.")], Floor.THEIRS),
        ([*OURS, Restarted()], Floor.THEIRS),
    ],
)
def test_who_has_the_floor(events, floor):
    assert floor_after([*events, LISTEN]) is floor
