"""What the speaker makes of each title: the cue before it, the verdict after it, and the list that it stands in."""

import re
from collections.abc import Sequence
from typing import Literal

Stance = Literal["liked", "disliked", "seen", "named"]

_REACH = 120  # characters on either side of a title


def _any(words: str) -> str:
    """A pattern for any of the words, with `_` for a space inside one."""
    return rf"\b(?:{'|'.join(words.split()).replace('_', ' ')})\b"


_NOT = _any(
    "not no never nothing none neither nor hardly barely cannot dont didnt doesnt isnt wasnt werent arent cant couldnt "
    "wont wouldnt havent hasnt hadnt aint dint didn don"
)
_LIKES = _any(
    r"lov(?:e|es|ed|ing) luv(?:ed)? lik(?:e|es|ed|ing) enjoy(?:s|ed|ing)? ador(?:e|es|ed) dig dug fans? into "
    r"fond prefer(?:s|red)? fav\w* obsessed car(?:e|ed)_(?:\w+_)?for crazy_about keen impressed appreciated? "
    r"similar(?:_to)? such_as along_the_lines? (?:vein|style|spirit|lines?)_of reminds?_me close_to comparable akin "
    r"resembl\w+ same_(?:\w+_)?as based_on vibes?"
)
_HATES = _any(
    r"hat(?:e|es|ed|ing) dislik(?:e|es|ed) detest(?:ed)? despised? loathed? (?:sick|tired|enough)_of bored_(?:of|by|with) "
    r"fed_up (?:cant|cannot|couldnt|can_not|could_not)_(?:stand|bear|finish|stomach|get_through|sit_through) "
    r"walked_out fell_asleep turned_(?:it_)?off gave_up regret(?:ted)? avoid unlike least_fav\w* let_down skip"
)
_GOOD = _any(
    r"good great awesome amazing excellent fantastic wonderful brilliant best perfect hilarious funny fun cool nice "
    r"incredible superb masterpiece classic beautiful terrific outstanding epic rocks rocked rules delicious tasty "
    r"lovely entertaining enjoyable cute gripping phenomenal better interesting blew_me_away "
    r"my_(?:\w+_)?(?:thing|style|type|kind|cup|taste|jam) for_me(?=\W*$) up_my_alley do_(?:it|much)_for_me"
)
_BAD = _any(
    r"bad terrible awful horrible boring bored dull stupid dumb lame worst worse suck(?:s|ed)? overrated trash garbage "
    r"rubbish crap(?:py)? disappoint\w+ annoying meh waste letdown dreadful mediocre bland disgusting gross stunk stinks "
    r"yuck ugh unwatchable pointless tedious atrocious a_mess a_drag put_me_to_sleep "
    r"(?<!it_)too_(?!funny|good|cute|cool|and|but|i|it|that|so|as|if|is|was|the|lol|you|have|do|thanks?|though)\w+"
)
_SEES = _any(r"seen saw watched rewatched finished read viewed caught know tried made cooked had ate played own")
_ASKS = _any(
    r"who whos when tell_me how_(?:long|good|old|about) (?:what|whats)_about (?:have|did|do|would)_(?:you|u) "
    r"(?:is|was)_(?:it|that|this) you_(?:\w+_)?(?:like|love|enjoy) (?:to|will|ill|should|gonna)_(?:see|watch|try|check|read) "
    r"heard_of"
)
_EXCEPT = _any(r"except besides other_than apart_from aside_from (?:anything|everything)_but instead_of without than")

_CUE = re.compile(
    rf"(?P<asks>{_ASKS})|(?P<hates>{_HATES})|(?P<likes>{_LIKES})|(?P<excepts>{_EXCEPT})"
    rf"|(?P<bad>{_BAD})|(?P<good>{_GOOD})|(?P<sees>{_SEES})"
)
_NEGATION = re.compile(_NOT)
_FALSE_NEGATION = re.compile(
    r"\b(?:not (?:only|just|sure)|(?:dont|do not|wouldnt) (?:mind|know)|(?:cant|cannot) (?:go wrong|beat|wait|get enough)"
    r"|nothing (?:beats|tops)|never gets? (?:old|tired of|sick of)|who doesnt|why not|no (?:doubt|wonder)"
    r"|^no(?= (?:i|but|im|ive|its?|something|more like)\b))"
)
_SENTENCE_END = re.compile(r"[.!?;\n]+")
_CLAUSE_END = re.compile(r"[,:]| - |\b(?:but|though|although|however|because|so(?= i)|and(?= i)|(?=i ))\b")
_LIST_GLUE = re.compile(r"(?:[\s,/&+\"“”]|\b(?:and|or|nor|also|plus|the|even|maybe|as well as|both|then)\b)*")
_BARE_REFUSAL = re.compile(
    rf"{_NOT}(?: (?:more|so much|really|the|a|any|another|want|wanna|recommend|suggest|show|give|offer|me|please|"
    r"interested|in|mood|for|to|see|watch|movies?|films?|again))*\W*$"
)
_PRONOUN = _any("it that this them those these both either all")
_OPENS_VERDICT = re.compile(
    r"[\s\"”)]*(?:(?:movies?|films?|series|one|too|also|though|however|both|all|really|just|totally|kinda|still|always) )*"
    r"(?P<verb>(?:is|was|isnt|wasnt|has|s|sucks|sucked|rocks|rocked|rules|bored|blew|put|did|didnt|stinks|stunk)\b"
    r"|(?P<plural>are|were|arent|werent|suck)\b)?"
)
_NOT_SO_MUCH = re.compile(r"\W*(?:not so much|not really|no thanks?|no way|nope|not for me|not a fan)\W*$")
_UNSEEN = re.compile(_any("sounds? looks? seems? heard hear want wanna would will ill id if"))
_AFTERTHOUGHT = re.compile(
    rf"{_PRONOUN}(?: one| movie| film)? (?:\w+ )?(?:is|was|were|are|isnt|wasnt|werent|suck\w*|bored|didnt)\b|\b(?:its|thats)\b"
    rf"|(?:{_LIKES}|{_HATES}|{_SEES})(?: (?:of|about|on|by|with|during))? {_PRONOUN}(?! (?:kind|type|sort|genre))"
    rf"|\bwhich\b|^\W*(?:(?:i|im|was|am|so|very|really|what|a|pretty|way|{_NOT}) )*(?:{_GOOD}|{_BAD}|(?:big |huge )?fan)"
    r"(?: (?:movie|film|one|stuff|though|for me))*\W*$"
    rf"|^\W*(?:i )?(?:{_NOT} |did not |really )*(?:{_LIKES}|{_HATES}|seen)(?: (?:much|already|at all))?\W*$"
)


def stances(text: str, spans: Sequence[tuple[int, int]]) -> list[Stance]:
    """The stance on each span. The spans are in order and do not overlap."""
    if not spans:
        return []
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    gaps = [re.sub("['’`]", "", text[start:end].lower()) for start, end in zip(edges[::2], edges[1::2], strict=True)]
    found: list[Stance] = []
    while (first := len(found)) < len(spans):
        last = first + 1
        while last < len(spans) and _LIST_GLUE.fullmatch(gaps[last][:_REACH]):
            last += 1
        cued = _cue_before(gaps[first][-_REACH:], found[-1] if found else None)
        verdict, only_last = _verdict_after(gaps[last][:_REACH], leads_on=last < len(spans))
        if verdict == "seen" and cued != "named":
            verdict = None
        others = cued if not verdict or (only_last and cued in ("liked", "disliked")) else verdict
        found += [others] * (last - first - 1) + [verdict or cued]
    return found


def _cue_before(gap: str, previous: Stance | None) -> Stance:
    *earlier, sentence = _SENTENCE_END.split(gap)
    clauses = _CLAUSE_END.split(sentence)
    for distance, clause in enumerate(reversed(clauses)):
        clause = _FALSE_NEGATION.sub("", clause.strip())
        if not distance and _BARE_REFUSAL.search(clause):
            return "named" if previous == "seen" and not earlier else "disliked"
        if stance := _judge(clause, previous):
            return stance
        if len(clause.split()) > 2:
            return "named"
    return previous if previous and not earlier and "but" not in sentence else "named"


def _verdict_after(gap: str, leads_on: bool) -> tuple[Stance | None, bool]:
    """The verdict that follows a list of titles, and whether it is on the last of them alone."""
    sentences = _SENTENCE_END.split(gap)
    clauses = [clause for sentence in sentences[:2] for clause in _CLAUSE_END.split(sentence)]
    if leads_on and len(sentences) <= 2 and len(clauses) > 1:
        clauses.pop()  # it is the next title's cue
    verdict, only_last = None, False
    opening = _OPENS_VERDICT.match(clauses[0])
    if _NOT_SO_MUCH.match(sentences[0]):
        return "disliked", True
    if opening and opening["verb"]:
        verdict, only_last = _judge(_FALSE_NEGATION.sub("", clauses[0]), None), not opening["plural"]
    for clause in [clause for clause in clauses if clause.strip()][:4]:
        if verdict in ("liked", "disliked") or _UNSEEN.search(clause):
            break
        if _AFTERTHOUGHT.search(clause) and not (leads_on and clause is clauses[-1] and len(sentences) == 1):
            verdict = _judge(_FALSE_NEGATION.sub("", clause.strip()), None) or verdict
    return (None if verdict == "named" else verdict), only_last


def _judge(clause: str, previous: Stance | None) -> Stance | None:
    """What the cues in one clause come to, or None where it has none."""
    stance: Stance | None = None
    negation = _NEGATION.search(clause)
    for cue in _CUE.finditer(clause):
        negated = bool(negation and negation.start() < cue.start())
        kind = cue.lastgroup
        if kind == "asks":
            stance = "disliked" if negated and "want" in clause else "named"
        elif stance == "named" and kind != "hates" and not cue[0].startswith(("like", "similar")):
            continue
        elif kind == "excepts":
            compares = cue[0] == "than"
            stance = ("liked" if stance == "liked" and not previous else "seen") if compares else "disliked"
        elif kind in ("hates", "bad"):
            stance = "seen" if negated else "disliked"
        elif kind == "sees":
            stance = stance or ("named" if negated else "seen")
        elif stance != "disliked":
            stance = "disliked" if negated else "liked"
    return stance
