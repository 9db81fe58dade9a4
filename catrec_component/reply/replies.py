"""Puts the answer to one turn together: its text, its result, its buttons, and the turn to store."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from catrec_component.catalog.masks import Masks
from catrec_component.conversation import MAX_CHARACTERS, Command, Turn
from catrec_component.profile.choice import Choice
from catrec_component.profile.moves import asks
from catrec_component.profile.profile import Profile
from catrec_component.profile.questions import Question
from catrec_component.profile.state import State
from catrec_component.reply import asking, offers, shortfalls, watched
from catrec_component.reply.asking import Asking
from catrec_component.reply.because import Because, Clause
from catrec_component.reply.details import Details
from catrec_component.reply.highlights import highlights
from catrec_component.reply.shortfalls import Shortfall
from catrec_component.reply.wording import Wording, companion, joined, listed, with_percentages
from catrec_component.result import Answer, Move, Recommendation, Result, ResultAct, Taste
from catrec_component.types import Act, Explained, Stance, changed

_MOST_SHOWN = 5  # categories or titles in a sentence on the profile
_MOST_CATEGORIES = 30  # that the help names
_NOTHING_ASKED = Asking()


@dataclass(frozen=True, eq=False)
class Ranking:
    """Explained items, and the profile that they were ranked for."""

    items: Sequence[Explained]
    profile: Profile
    preferences: Mapping[str, float]


class Replies:
    def __init__(self, say: Wording, masks: Masks, state: State, taste: Taste) -> None:
        self._say, self._masks, self._state, self._taste = say, masks, state, taste
        self._catalog, self._profile, self._last = masks.catalog, state.profile, state.last
        self._details = Details(say, masks)

    def offer(self, ranking: Ranking, asked: int, sought: int, is_opening: bool, first: Question | None) -> Answer:
        """`asked` is how many items the user wanted, and `sought` how many were looked for. An opening with no taste
        ends with a question: the `first`, where the catalogue has one to ask."""
        say, masks, profile, details = self._say, self._masks, self._profile, self._details
        unmet = [
            *shortfalls.of_the_catalogue(say, self._last.reading, profile, masks),
            *shortfalls.of_the_age(say, self._last.reading, profile),
            *shortfalls.of_the_items(say, profile, ranking.items, masks),
            *shortfalls.of_the_count(say, asked, sought, len(ranking.items)),
        ]
        because = Because(say, masks, profile, ranking.preferences)
        clauses = [because.clauses(one) for one in ranking.items]
        entries = [self._entry(one, because, own) for one, own in zip(ranking.items, clauses, strict=True)]
        items, rows = [entry.item for entry in entries], [one.ranked.row for one in ranking.items]
        question = self._doubt() or (asking.after_an_opening(say, first) if is_opening else _NOTHING_ASKED)
        before = [*self._opening(), *(one.sentence for one in unmet)]
        before += [*watched.on_a_typed_wish(say, self._last.reading), *watched.noted(say, profile, rows)]
        assured = joined(offers.assurances(say, details, masks, profile, rows))
        commands = [Command("another")]
        if len(entries) == 1:
            offer = say("offer", title=items[0].label, explanation=entries[0].explanation)
            text = joined([*before, offer, assured, offers.about(say, details, profile, items[0]), question.text])
            commands += () if question.buttons else self._on_item(items[0].id)
        else:
            overall, own = because.of_a_list(clauses)
            heading = joined(
                [*before, overall and say("because_all", reasons=overall), say("offer_list", count=len(items))]
            )
            lines = offers.rows(say, details, profile, items, own)
            text = joined([heading, *lines, joined([assured, question.text])], "\n")
        return self._answer("recommend", text, entries, unmet, commands, question)

    def return_to(self, rankings: Sequence[Ranking]) -> Answer:
        entries = [self._explained(ranking)[0] for ranking in rankings]
        lines = (self._say("back", title=one.item.label, about=self._details.line(one.item)).strip() for one in entries)
        commands = [Command("accept", entries[0].item.id), Command("another"), Command("why", entries[0].item.id)]
        unmet = list(shortfalls.of_a_return(self._say, self._profile, list(self._last.returns_to), self._masks))
        text = joined([joined(lines, "\n"), *(one.sentence for one in unmet)])
        return self._answer("recommend", text, entries, unmet, commands)

    def none_found(self, choice: Choice) -> Answer:
        say = self._say
        unmet = [*shortfalls.of_the_catalogue(say, self._last.reading, self._profile, self._masks)]
        unmet.append(shortfalls.nothing_fits(say, choice, self._profile, self._masks))
        proposal = Command("drop", choice.obstacle.key) if choice.obstacle else None
        if choice.older is not None:
            proposal = Command("older", str(choice.older))
        text = joined([*self._opening(), *(one.sentence for one in unmet)])
        commands = [proposal, Command("reset")] if proposal else [Command("reset")]
        return self._answer("none_found", text, (), unmet, commands, Asking(proposal=proposal))

    def explain(self, rankings: Sequence[Ranking]) -> Answer:
        return self._about_items("explain", [self._explained(ranking) for ranking in rankings])

    def inform(self, rows: Sequence[int]) -> Answer:
        return self._about_items("inform", [(self._recommendation(row), self._facts(row)) for row in rows])

    def quiz(self, question: Question) -> Answer:
        asked = asking.in_a_quiz(self._say, question, len(self._state.quiz or ()) + 1)
        unmet = shortfalls.of_unknown(self._say, self._last.reading.unknown)
        return self._ask(Move.QUIZ, [*self._opening(), *(one.sentence for one in unmet)], asked)

    def profile(self, own: Iterable[str]) -> Answer:
        """`own` are the categories whose preferences the user has raised."""
        say, profile, preferences = self._say, self._profile, self._taste.preferences
        best = sorted(own, key=lambda name: (-preferences[name], name))[:_MOST_SHOWN]
        sentences = [say("profile_preferences", names=with_percentages(best, preferences)) if best else ""]
        sentences.append(say("profile_wishes", wishes=say.wishes(profile.wishes)) if profile.wishes else "")
        for whose in dict.fromkeys(one.whose for one in profile.liked):
            names = self._titles([one.row for one in profile.liked if one.whose == whose])
            sentences.append(
                say("profile_theirs" if whose else "profile_liked", names=names, who=companion(say, whose))
            )
        sentences.append(say("profile_disliked", names=self._titles(profile.disliked)) if profile.disliked else "")
        sentences.append(watched.summary(say, profile.seen) if profile.seen else "")
        return self._answer(
            "profile", joined([*sentences, say("profile_change" if any(sentences) else "profile_blank")])
        )

    def small_talk(self, move: Move) -> Answer:
        say = self._say
        if move is Move.CLARIFY and (doubt := self._doubt()):
            return self._ask(move, (), doubt)
        if move is Move.HISTORY:
            text = watched.received(say, self._profile.seen, self._last.brought)
            text = joined([text, *watched.on_a_typed_wish(say, self._last.reading)])
            return Answer(text, Turn("system", act=move.value), buttons=(say.button(Command("pick")),))
        if move is Move.ACCEPT:
            items = [self._catalog[row] for row in self._last.rows]
            text = say("accept", title=items[0].label) if len(items) == 1 else say("accept_any")
            return Answer(text, Turn("system", items=tuple(item.id for item in items), act=move.value))
        text = say(self._small_talk_key(move), limit=f"{MAX_CHARACTERS:,}")
        if move is Move.HELP and 1 < len(self._catalog.categories) <= _MOST_CATEGORIES:
            text = joined([text, say("categories", names=listed(self._catalog.categories, " or "))])
        buttons = (say.button(Command("quiz")),) if move is Move.HELP else ()
        return Answer(text, Turn("system", act=move.value), buttons=buttons)

    def _small_talk_key(self, move: Move) -> str:
        reading = self._last.reading
        if move is Move.RESET and self._profile.seen:
            return "reset_but_history"
        if move is Move.GREET and reading.does(Act.HOW_ARE_YOU):
            return "how_are_you"
        if move is Move.CLARIFY:
            return "filler"
        if move is not Move.OFF_TOPIC or self._last.move is not move or reading.does(Act.OFF_TOPIC):
            return move.value
        if self._last.declined or reading.does(Act.STORY, Act.TASTE):
            return "keep" if self._last.declined else "chat"
        if self._state.on_offer:
            return "unseen" if reading.does(Act.UNSEEN) else "filler_on_offer"
        return "filler"

    def _opening(self) -> list[str]:
        """The answer to a question beside a request, and what was noted."""
        asked = self._last.judged(Stance.ASK)[:1] if asks(self._last.reading) else ()
        on_facts = bool(self._last.reading.asked_facts or self._last.reading.asked)
        answers = [self._facts(row) for row in asked if on_facts]
        return [*answers, *offers.noted(self._say, self._last, self._profile, self._taste)]

    def _doubt(self) -> Asking | None:
        """The bot asks about one thing at a time, and about the next only where the user has answered."""
        reading = self._last.reading
        answered = any(wish.options == one.options for wish in reading.wishes for one in self._state.doubted)
        open_ones = [doubt for doubt in self._profile.doubts if answered or doubt in reading.doubts]
        return asking.about_a_doubt(self._say, open_ones[0]) if open_ones else None

    def _facts(self, row: int) -> str:
        reading = self._last.reading
        return self._details.answer(row, reading, self._profile.age if reading.age is None else reading.age)

    def _explained(self, ranking: Ranking) -> tuple[Recommendation, str]:
        (item,), because = ranking.items, Because(self._say, self._masks, ranking.profile, ranking.preferences)
        clauses = because.clauses(item)
        entry = self._entry(item, because, clauses)
        key = "why" if item.ranked.row in self._state.offered else "why_unoffered"
        text = self._say(key, title=entry.item.label, reasons=because.sentence(clauses), shares=because.shares(item))
        met = offers.assurances(self._say, self._details, self._masks, ranking.profile, [item.ranked.row])
        return entry, joined([text, *met])

    def _about_items(self, act: ResultAct, found: Sequence[tuple[Recommendation, str]]) -> Answer:
        unknown = self._last.reading.unknown
        unmet = list(shortfalls.of_unknown(self._say, unknown))
        sentences = [one.sentence for one in unmet]
        if not found and not unknown:
            return Answer(self._say("no_target"), Turn("system", act=Move.HELP.value))
        text = joined([*sentences, joined((text for _, text in found), "\n")])
        return self._answer(
            act if found else "none_found", text, [one for one, _ in found], unmet, [Command("another")]
        )

    def _entry(self, item: Explained, because: Because, clauses: Sequence[Clause]) -> Recommendation:
        ranked, explanation = item.ranked, self._say("because", reasons=because.sentence(clauses))
        return changed(
            self._recommendation(ranked.row),
            score=ranked.score,
            contributions=ranked.contributions,
            explanation=explanation,
        )

    def _recommendation(self, row: int) -> Recommendation:
        item, columns = self._catalog[row], self._catalog.facts
        facts = {name: value for name, value in item.facts.items() if not columns[name].fact.hidden}
        line = self._details.line(item)
        shown = highlights(self._say, self._details, self._masks, self._profile, row, item)
        return Recommendation(item, rating_scale=self._catalog.rating_scale, facts=facts, line=line, highlights=shown)

    def _titles(self, rows: Sequence[int]) -> str:
        return listed(map(self._catalog.label, rows[-_MOST_SHOWN:]))

    @staticmethod
    def _on_item(item_id: str) -> list[Command]:
        return [Command("seen", item_id), Command("like", item_id), Command("why", item_id)]

    def _ask(self, move: Move, before: Iterable[str], asked: Asking) -> Answer:
        turn = Turn("system", command=asked.proposal, act=move.value, choices=asked.choices)
        return Answer(joined([*before, asked.text]), turn, buttons=asked.buttons)

    def _answer(
        self,
        act: ResultAct,
        text: str,
        entries: Iterable[Recommendation] = (),
        unmet: Iterable[Shortfall] = (),
        commands: Iterable[Command] = (),
        asked: Asking = _NOTHING_ASKED,
    ) -> Answer:
        labels = tuple(dict.fromkeys(label for one in unmet for label in one.labels))
        result = Result(act, self._taste.preferences, tuple(entries), labels, self._taste.wishes)
        ids = tuple(entry.item.id for entry in result.items)
        turn = Turn("system", items=ids or None, command=asked.proposal, act=act, choices=asked.choices)
        return Answer(text, turn, result, (*asked.buttons, *map(self._say.button, commands)))
