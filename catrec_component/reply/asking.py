"""The bot's own questions. Each can be answered by a button, in words, or by the number of an answer."""

from dataclasses import dataclass

from catrec_component import types
from catrec_component.conversation import Command
from catrec_component.profile.questions import MOST_QUESTIONS, Question
from catrec_component.profile.wishes import as_wanted
from catrec_component.reply.wording import Wording, listed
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
    """Here a plain "yes" takes the offered item, so no answer is proposed."""
    if question is None:
        return Asking(say("ask_taste"))
    buttons = _answers(say, question)
    opening = say("ask_taste") if question.fact == types.CATEGORIES else _question(say, question)
    return Asking(f"{opening} {_numbered(say, buttons)}", buttons, tuple(button.command for button in buttons))


def in_a_quiz(say: Wording, question: Question, number: int) -> Asking:
    buttons = (*_answers(say, question), say.button(Command("skip", question.answers[0].key)))
    choices, asked = tuple(button.command for button in buttons), _question(say, question)
    text = say("quiz", number=number, most=MOST_QUESTIONS, question=asked, answers=_numbered(say, buttons))
    text += f" {say('quiz_help')}" if number == 1 else ""
    return Asking(text, (*buttons, say.button(Command("pick"))), choices, choices[0] if question.is_yes_or_no else None)


def _question(say: Wording, question: Question) -> str:
    key = "question_flag" if question.is_yes_or_no else _OWN_WORDING.get(question.fact, "question_other")
    return say(key, name=question.fact)


def _answers(say: Wording, question: Question) -> tuple[Button, ...]:
    """The question has named the fact, so the answers leave it out."""
    labels = [wish.label.removeprefix(f"{question.fact} ") for wish in question.answers]
    labels = [say("fact_yes"), say("fact_no")] if question.is_yes_or_no else labels
    named = zip(labels, question.answers, strict=True)
    return tuple(Button(label[:1].upper() + label[1:], Command("want", wish.key)) for label, wish in named)


def _numbered(say: Wording, buttons: tuple[Button, ...]) -> str:
    answers = (say("answer", place=place, name=button.title) for place, button in enumerate(buttons, 1))
    return say("answers", names=listed(answers, " or "))
