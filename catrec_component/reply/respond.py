"""Carries out each move: ranks where it must, and puts the answer together."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

import numpy as np

from catrec_component.catalog.masks import Masks
from catrec_component.conversation import MAX_CHARACTERS, Command, CommandName, Turn
from catrec_component.explain import Reason, reasons
from catrec_component.explain.reasons import PREFERRED
from catrec_component.profile.choice import choose, query_of
from catrec_component.profile.profile import Profile
from catrec_component.profile.wants import Wants
from catrec_component.rank.ranker import Ranker
from catrec_component.reply import remarks as offer
from catrec_component.reply.because import reasons_text, shares_text
from catrec_component.reply.facts import facts_text
from catrec_component.reply.wording import Wording, listed, with_percentages
from catrec_component.result import DIGITS, Act, Answer, Button, Move, Recommendation, Result
from catrec_component.types import Floats, Mask, Ranked

MOST_SHOWN = 5  # categories or titles in a sentence on the profile
MOST_CATEGORIES = 30  # that the help names


class Responder:
    def __init__(self, ranker: Ranker, masks: Masks, rating_scale: int | None) -> None:
        self._ranker = ranker
        self._masks = masks
        self._catalog = masks.catalog
        self._rating_scale = rating_scale
        self._preferences = lru_cache(maxsize=64)(self._corrected)

    def preferences(self, wants: Wants) -> dict[str, float]:
        shares = self._preferences(wants).astype(float).round(DIGITS).tolist()
        return dict(zip(self._catalog.categories, shares, strict=True))

    def answer(self, say: Wording, profile: Profile, move: Move) -> Answer:
        if move == "recommend":
            return self.recommend(say, profile)
        if move == "profile":
            return self._answer("profile", profile, self._taste(say, profile.wants))
        if move in ("explain", "inform"):
            return self._about_items(say, profile, move)
        return self._small_talk(say, profile, move)

    def recommend(self, say: Wording, profile: Profile, count: int | None = None) -> Answer:
        wants, reading = profile.wants, profile.heard.reading
        count, asked = (count, count) if count else (profile.count, reading.count or profile.count)
        choice = choose(profile, count, self._masks)
        unmet = list(offer.beyond_us(say, reading))
        sentences = [self._facts(say, profile, row)[1] for row in profile.heard.judged("asked")[:1] if reading.facts]
        sentences += offer.noted(say, profile.heard, wants.wishes)
        if not choice.allowed.any():
            unmet.append(offer.nothing_fits(say, choice, wants.wishes, self._masks))
            proposal = Command("drop", choice.obstacle.key) if choice.obstacle else None
            text = _joined([*sentences, *(one.sentence for one in unmet)])
            buttons = [proposal, Command("reset")] if proposal else [Command("reset")]
            return self._answer("none_found", profile, text, (), unmet, _buttons(say, buttons), proposal)
        ranked = self._rank(wants, choice.allowed, count)
        unmet += offer.shortfalls(say, choice, asked, count, len(ranked))
        preferences = self.preferences(wants)
        entries, why = zip(*(self._entry(say, one, wants, preferences) for one in ranked), strict=True)
        sentences += [one.sentence for one in unmet]
        wishes = [wish for wish in wants.wishes if wish.stance == "want" and wish.kind not in ("category", "topic")]
        met = say("met", wishes=say.wishes(wishes, entries[0].item.creators)) if wishes else ""
        closing = [met, say("ask_taste") if wants.is_blank and not profile.last_offer else ""]
        if len(entries) == 1:
            item = entries[0].item
            text = _joined([*sentences, say("offer", title=item.label, explanation=entries[0].explanation), *closing])
            names: tuple[CommandName, ...] = ("seen", "like", "why")
            commands = [Command("another"), *(Command(name, item.id) for name in names)]
        else:
            lines = [
                say(
                    "offer_line",
                    place=place,
                    title=entry.item.label,
                    reasons=reasons_text(say, given, preferences, True),
                )
                for place, (entry, given) in enumerate(zip(entries, why, strict=True), 1)
            ]
            text = _joined([_joined([*sentences, say("offer_list", count=len(lines))]), *lines, _joined(closing)], "\n")
            commands = [Command("another")]
        return self._answer("recommend", profile, text, entries, unmet, _buttons(say, commands))

    def _about_items(self, say: Wording, profile: Profile, move: Move) -> Answer:
        reading = profile.heard.reading
        rows = profile.heard.rows or (() if reading.references or reading.unknown else profile.focus)
        unmet = list(offer.beyond_us(say, reading))
        sentences = [one.sentence for one in unmet]
        if not rows and not reading.unknown:
            return Answer(_joined([*sentences, say("no_target")]), Turn("system", act="help"))
        found = [self._why(say, profile, row) if move == "explain" else self._facts(say, profile, row) for row in rows]
        text = _joined([*sentences, _joined((text for _, text in found), "\n")])
        act: Act = "explain" if move == "explain" else "inform"
        entries = [entry for entry, _ in found]
        return self._answer(
            act if rows else "none_found", profile, text, entries, unmet, _buttons(say, [Command("another")])
        )

    def _why(self, say: Wording, profile: Profile, row: int) -> tuple[Recommendation, str]:
        """An item is explained by what was wanted when it was offered."""
        made = profile.offer_of(row)
        wants = made.wants if made else profile.wants
        preferences = self.preferences(wants)
        (ranked,) = self._rank(wants, np.arange(len(self._catalog)) == row, 1)
        entry, given = self._entry(say, ranked, wants, preferences)
        why, shares = reasons_text(say, given, preferences), shares_text(say, ranked.contributions)
        return entry, say("why" if made else "why_unoffered", title=entry.item.label, reasons=why, shares=shares)

    def _facts(self, say: Wording, profile: Profile, row: int) -> tuple[Recommendation, str]:
        reading = profile.heard.reading
        entry = Recommendation(self._catalog[row], rating_scale=self._rating_scale)
        text = facts_text(say, entry, reading.facts or ("about",), reading.asked)
        asked = [condition for condition in reading.asked if condition.kind != "rating"]
        if "whether" in reading.facts and asked:
            holds = all(self._masks.condition(condition)[row] for condition in asked)
            text = _joined([say("whether_yes" if holds else "whether_no"), text])
        elif "whether" in reading.facts and not reading.asked and not reading.unsupported:
            text = _joined([say("whether_unknown"), text])
        return entry, text

    def _taste(self, say: Wording, wants: Wants) -> str:
        if wants.is_blank and not wants.wishes and not wants.disliked:
            return say("profile_blank")
        preferences = self.preferences(wants)
        best = sorted(preferences, key=lambda name: -preferences[name])[:MOST_SHOWN]
        best = best[:1] + [name for name in best[1:] if preferences[name] >= PREFERRED / 2]
        sentences = [] if wants.is_blank else [say("profile_preferences", names=with_percentages(best, preferences))]
        if wants.wishes:
            sentences.append(say("profile_wishes", wishes=say.wishes(wants.wishes)))
        for key, rows in (("profile_liked", wants.liked), ("profile_disliked", wants.disliked)):
            if rows:
                sentences.append(say(key, names=listed(self._catalog[row].label for row in rows[-MOST_SHOWN:])))
        return _joined([*sentences, say("profile_change")])

    def _small_talk(self, say: Wording, profile: Profile, move: Move) -> Answer:
        if move == "accept":
            items = [self._catalog[row] for row in profile.heard.rows]
            text = say("accept", title=items[0].label) if len(items) == 1 else say("accept_any")
            return Answer(text, Turn("system", items=tuple(item.id for item in items), act=move))
        text = say(_small_talk_key(profile, move), limit=f"{MAX_CHARACTERS:,}")
        if move == "help" and len(self._catalog.categories) <= MOST_CATEGORIES:
            text = _joined([text, say("categories", names=listed(self._catalog.categories, " or "))])
        return Answer(text, Turn("system", act=move))

    def _corrected(self, wants: Wants) -> Floats:
        return wants.corrected(self._ranker.preferences(wants.evidence), self._catalog.categories)

    def _rank(self, wants: Wants, allowed: Mask, count: int) -> list[Ranked]:
        return self._ranker.rank(query_of(wants, self._preferences(wants), allowed), count)

    def _entry(
        self, say: Wording, ranked: Ranked, wants: Wants, preferences: Mapping[str, float]
    ) -> tuple[Recommendation, tuple[Reason, ...]]:
        given = () if wants.is_blank else reasons(ranked.contributions, preferences, wants.quotable)
        explanation = say("because", reasons=reasons_text(say, given, preferences))
        item = self._catalog[ranked.row]
        return Recommendation(item, ranked.score, ranked.contributions, explanation, self._rating_scale), given

    def _answer(
        self,
        act: Act,
        profile: Profile,
        text: str,
        entries: Iterable[Recommendation] = (),
        unmet: Iterable[offer.Unmet] = (),
        buttons: tuple[Button, ...] = (),
        proposal: Command | None = None,
    ) -> Answer:
        result = Result(act, self.preferences(profile.wants), tuple(entries), tuple(one.label for one in unmet))
        ids = tuple(entry.item.id for entry in result.items)
        return Answer(text, Turn("system", items=ids or None, command=proposal, act=act), result, buttons)


def _small_talk_key(profile: Profile, move: Move) -> str:
    reading = profile.heard.reading
    if move == "greet" and reading.does("how_are_you"):
        return "how_are_you"
    if move != "off_topic" or profile.heard.move != move or reading.does("off_topic"):
        return move
    if reading.does("keep", "chat", "remark"):
        return "keep" if reading.does("keep") else "chat"
    if profile.on_offer:
        return "unseen" if reading.does("unseen") else "filler_on_offer"
    return "filler"


def _joined(parts: Iterable[str], space: str = " ") -> str:
    return space.join(filter(None, parts))


def _buttons(say: Wording, commands: Iterable[Command]) -> tuple[Button, ...]:
    return tuple(Button(say(f"button_{command.name}"), command) for command in commands)
