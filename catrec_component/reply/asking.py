"""The bot's own questions. Each can be answered by a button, in words, or by the number of an answer."""

from dataclasses import dataclass

from catrec_component import types
from catrec_component.conversation import Command
from catrec_component.profile.questions import MOST_QUESTIONS, Question
from catrec_component.profile.wishes import as_wanted
from catrec_component.reply.wording import Wording, listed, short_label
from catrec_component.result import Button
from catrec_component.types import Wish

_OWN_WORDING = {types.CATEGORIES: "question_category", types.YEAR: "question_year", types.MINUTES: "question_length"}


@dataclass(frozen=True)
class Asking:
    text: str = ""
    buttons: tuple[Button, ...] = ()
    choices: tuple[Command, ...] = ()  # those that the text numbers
    proposal: Command | None = None  # what "yes" agrees to


def about_a_doubt(say: Wording, doubt: Wish) -> Asking:
    buttons = tuple(say.button(Command(name, as_wanted(doubt).key)) for name in ("want", "refuse"))  # type: ignore[arg-type]
    choices = tuple(button.command for button in buttons)
    return Asking(say("doubt", name=doubt.label), buttons, choices, choices[0])


def after_an_opening(say: Wording, question: Question | None) -> Asking:
    if question is None:
        return Asking(say("ask_taste"))
    buttons = _answers(question)
    opening = say("ask_taste") if question.fact == types.CATEGORIES else _question(say, question)
    return Asking(f"{opening} {_numbered(say, buttons)}", buttons, tuple(button.command for button in buttons))


def in_a_quiz(say: Wording, question: Question, number: int) -> Asking:
    buttons = (*_answers(question), say.button(Command("skip", question.answers[0].key)))
    text = say(
        "quiz", number=number, most=MOST_QUESTIONS, question=_question(say, question), answers=_numbered(say, buttons)
    )
    text += f" {say('quiz_help')}" if number == 1 else ""
    return Asking(text, (*buttons, say.button(Command("pick"))), tuple(button.command for button in buttons))


def _question(say: Wording, question: Question) -> str:
    return say(_OWN_WORDING.get(question.fact, "question_other"), name=question.fact)


def _answers(question: Question) -> tuple[Button, ...]:
    named = ((short_label(wish.conditions[0]), wish.key) for wish in question.answers)
    return tuple(Button(label[:1].upper() + label[1:], Command("want", key)) for label, key in named)


def _numbered(say: Wording, buttons: tuple[Button, ...]) -> str:
    answers = (say("answer", place=place, name=button.title) for place, button in enumerate(buttons, 1))
    return say("answers", names=listed(answers, " or "))
