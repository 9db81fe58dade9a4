"""The English by which people show what they make of a title. Patterns see lower case without apostrophes."""

import re


def _any(phrases: str) -> str:
    """A pattern for any of the phrases, with `_` for a space inside one."""
    return rf"\b(?:{'|'.join(phrases.split()).replace('_', ' ')})\b"


_NOT = _any("""
    not no never nothing none neither nor hardly barely cannot dont didnt doesnt isnt wasnt werent arent cant couldnt
    wont wouldnt havent hasnt hadnt aint dint didn don
""")
_LIKES = _any(r"""
    lov(?:e|es|ed|ing) luv(?:ed)? lik(?:e|es|ed|ing) enjoy(?:s|ed|ing)? ador(?:e|es|ed) dig dug fans? into fond
    prefer(?:s|red)? fav\w* obsessed car(?:e|ed)_(?:\w+_)?for crazy_(?:about|over|for) wild_about big_on in_love_with
    interest(?:ed)?_in interests?_me interested$ keen impressed appreciated? (?:cant|cannot)_get_enough
    similar(?:_to)? such_as along_the_lines? (?:vein|style|spirit|lines?)_of reminds?_me close_to comparable akin
    resembl\w+ same_(?:\w+_)?as based_on vibes? blown_away
""")
_HATES = _any(r"""
    hat(?:e|es|ed|ing) dislik(?:e|es|ed) detest(?:ed)? despised? loathed? (?:sick|tired|had_enough)_of
    bored_(?:of|by|with) fed_up walked_out fell_asleep turn(?:ed|s)_(?:it_|me_)?off lost_(?:my_)?interest
    (?:cant|cannot|couldnt|can_not|could_not)_(?:stand|bear|finish|stomach|get_through|sit_through)
    (?:didnt|did_not|never)_finish(?:ed)? pass_on (?:stay|steer)(?:ed)?_(?:away|clear) uninterested annoys?_me
    (?:couldnt|cant)_(?:even_)?(?:watch|get_in_?to) not_(?:really_)?up_for (?:wouldnt|would_not|dont|do_not)_recommend
    (?:not|doesnt|dont)_include never_(?:really_)?got_in_?to gave_up regret(?:ted)? avoid unlike least_fav\w* let_down
    skip ma(?:de|kes)_no_sense slept_through burned_by stop_with freaks?_me_out losing_interest
""")
_GOOD = _any(r"""
    good great awesome amazing excellent fantastic wonderful brilliant best perfect hilarious funny fun cool nice
    incredible superb masterpiece classic beautiful terrific outstanding epic rocks rocked rules delicious tasty lovely
    entertaining enjoyable cute gripping phenomenal better interesting blew_me_away up_my_alley do_(?:it|much)_for_me
    my_(?:\w+_)?(?:thing|style|type|kind|cup|taste|jam|speed) for_me(?=\W*$) blew_my_mind worth the_goat
""")
_NO_FAULT_AFTER_TOO = _any(
    "funny good cute cool and but i it its like that so as if is was the not when lol you have do by with many thanks? "
    "though fond into crazy keen big great impressed sure interested thrilled"
)
_BAD = _any(rf"""
    bad+ terrible awful horrible boring bored dull stupid dumb lame worst worse suck(?:s|ed)? over_?rated trash garbage
    rubbish crap(?:py)? diss?app?oint\w+ annoying meh waste letdown dreadful mediocre bland disgusting gross stunk
    stinks
    yuck ugh unwatchable pointless tedious atrocious a_mess a_drag put_me_to_sleep predictable forgettable badly poorly
    underwhelm\w+ overhyped unfunny pretentious confusing dragged flop a_dud a_snooze\w* ridiculous lousy horrid corny
    cheesy
    a_(?:bit|little|tad)_(?:much|too?|\w+y|\w+ish|slow|long|weird|strange|young|old|mature|dated|odd|off)(?<!funny)
    yucky torture gimmicky (?:just|really|kinda|kind_of|sort_of)_(?:weird|strange|goofy|silly|slow) bothered_me
    (?<!it_)too_(?!{_NO_FAULT_AFTER_TOO})\w+
""")
_SEES = _any("seen saw watched rewatched finished read viewed caught know tried made(?!_me) cooked had ate played own")
_ASKS = _any(r"""
    who whos when tell_me how_(?:long|good|old|about) (?:what|whats)_about (?:have|did|do|would)_(?:you|u)
    (?:is|was)_(?:it|that|this) you_(?:\w+_)?(?:like|love|enjoy) heard_of to_(?:know|hear|ask)
    (?:to|will|ill|should|gonna)_(?:see|watch|try|check|read)
    (?:havent|have_not|didnt|did_not|never|not)_(?:yet_)?(?:seen?|saw|watch(?:ed)?|read)
""")
_EXCEPTS = _any("except besides? other_than apart_from aside_from (?:anything|everything)_but instead_of without than")

# Sentences, clauses and lists.
APOSTROPHE = re.compile("['’`]")
SENTENCE_END = re.compile(r"[.!?;\n]+")
CLAUSE_END = re.compile(r"[,:]| - |\b(?:but|though|although|however|because|so(?= i)|and(?= i)|(?=i ))\b")
LIST_GLUE = re.compile(rf"(?:[\s,/&+\"“”]|{_any('and or nor also plus the even maybe as_well_as both then')})*")

# Within a clause.
CUE = re.compile(
    rf"(?P<asks>{_ASKS})|(?P<hates>{_HATES})|(?P<likes>{_LIKES})|(?P<excepts>{_EXCEPTS})"
    rf"|(?P<bad>{_BAD})|(?P<good>{_GOOD})|(?P<sees>{_SEES})"
)
NEGATION = re.compile(_NOT)
FALSE_NEGATION = re.compile(
    _any("""
        not_(?:only|just|sure) (?:dont|do_not|wouldnt)_(?:mind|know) (?:cant|cannot)_(?:go_wrong|beat|wait)
        nothing_(?:beats|tops) never_gets?_(?:old|tired_of|sick_of) who_doesnt why_not my_bad so_bad_its
        no_(?:doubt|wonder) ^no(?=_(?:i|but|im|ive|its?|is|not|something|more_like)\\b)
    """)
)
DOUBT = re.compile(  # "I don't think I'd like" comes to "I don't like"
    r"(?:dont|do not|not) (?:think|sure|know) (?:that |if )?(?:id|ill|(?:i|we|he|she|they) (?:would|will)) (?:be )?"
)

# Before a title.
YARDSTICK = re.compile(r"\bas (?:good|great|funny|much) as(?: the \w+)?$")
WISH = re.compile(_any(r"(?:something|somthing|one|more)_(?:(?!not)\w+_)?(?:like|similar) ala"))
REFUSES_WISH = re.compile(
    r"\b(?:not|no|nothing|hate|avoid|(?:dont|not) (?:\w+ )?(?:want|like|need|me|for|suggest|recommend)) $"
)
REFUSES_KIND = re.compile(rf"(?:{_NOT}.* (?:{_LIKES}|in the mood|want)|{_HATES}) \w")
POINTS_AT_TITLE = re.compile("(?:like|similar to|such as)$")
_FILLER = _any(r"""
    more so_much really the a any another recommend\w* suggest\w* show give offer me please in mood for movies? films?
    big huge much of again (?:want|wanna)(?:_to)?(?:_see|_watch|_read)?
""")
BARE_REFUSAL = re.compile(rf"{_any('not no nor neither dont that_isnt stop')}(?: {_FILLER})*\W*$")
INSISTS = re.compile("want|please|again")
NOT_YET_SEEN = re.compile(r"\b(?:seen|heard of)\b.* but not\W*$")
ASKS_WHETHER = re.compile(r"(?:^|[.!?,] *)(?:is|was|isnt|are|does|would|will) (?:the )?$")

# After a title.
_ADVERB = _any("""
    movies? films? series ones? i_think i_thought too also though however both all really just totally kinda still
    always probably definitely actually
""")
_VERB = _any("""
    is was isnt wasnt has s sucks sucked rocks rocked rules bored blew put did didnt doesnt does annoys? seems seemed
    sounds looks looked felt might may got gets dragged stinks stunk made makes scared
    to_be bothered freaks?
""")
PREDICATE = re.compile(rf"[\s\"”)]*(?:{_ADVERB} )*(?:{_VERB}|(?P<plural>{_any('are were arent werent suck')}))")
NOT_SO_MUCH = re.compile(rf"\W*{_any('not_so_much not_really no_thanks? no_way nope not_for_me not_a_fan')}\W*$")
GUESSES = re.compile(_any("sounds? looks? looked seems? might may"))
SUPPOSES = re.compile(_any("heard hear want wanna would will ill id if"))

_IT = _any("it that this them those these both either all")
_IS = _any(r"is was were are isnt wasnt werent suck\w* bored didnt ended felt seem\w+ got dragged")
_LETDOWN = _any(r"""
    diss?app?ointed impressed bored lost_(?:my_)?interest fell_asleep walked_out underwhelmed interest_me
    not_(?:\w+_)?(?:interested$|recommend|as_good) interested_in_(?:it|that)
    (?:not|wasnt|never)_(?:really_|much_of_)?(?:(?:a|the)_(?:big_|huge_|biggest_)?fan(?!_of_\w)|my|for_me)
""")
_ABOUT_THE_TITLE = (
    rf"{_IT}(?: one| movie| film)? (?:\w+ )?{_IS}",  # "that one was"
    _any("its thats which"),
    rf"(?:{_LIKES}|{_HATES}|{_SEES}|{_any('found thought find finish stand')})(?: (?:of|about|on|by|with|during))? "
    rf"{_IT}(?! (?:kind|type|sort|genre))",  # "hated it"
    rf"^\W*(?:(?:i|im|was|am|so|very|really|what|a|pretty|way|{_NOT}) )*(?:{_GOOD}|{_BAD}|(?:big |huge )?fan)"
    r"(?: (?:movie|film|one|stuff|though|for me))*\W*$",  # "so boring"
    rf"^\W*(?:i )?(?:{_NOT} |did not |really )*(?:{_LIKES}|{_HATES}|seen)(?: (?:much|already|at all))?\W*$",
    _LETDOWN,
)
REJECTS = re.compile(  # plain enough to outweigh praise that came before it
    rf"{_any('didnt dont did_not do_not wasnt was_not')} (?:\w+ ){{0,2}}(?:like|enjoy|care for|love)"
    r"(?: (?:it|that one|them))?(?: (?:that|as|very|so|too|much|at all))*\W*$|\bhated (?:it|that)\b"
)
AFTERTHOUGHT = re.compile("|".join(_ABOUT_THE_TITLE))
