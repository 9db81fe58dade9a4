"""The orders that everyone knows: sizes, levels, and age certificates."""

import re
from collections.abc import Collection

# A scale's steps are parted by "<", and the spellings of a step by "=".
_SCALES = (
    "none < mild < moderate < strong",
    "xxs=2xs < xs=x small=extra small < s=small < m=medium=regular < l=large < xl=x large=extra large "
    "< xxl=2xl=xx large < xxxl=3xl < 4xl < 5xl",
    "none < very low < low=light=mild=minimal < medium=moderate=average=normal=mid < high=heavy=strong=severe=intense "
    "< very high=extreme",
    "none=not spicy < mild < medium < hot=spicy < very hot=extra hot",
    "very easy < easy=simple < medium=moderate=intermediate=average < hard=difficult=challenging < very hard=expert",
    "beginner=novice=introductory < intermediate < advanced < expert",
    "very slow < slow < steady=medium=moderate < fast < very fast",
    "very poor < poor=bad < fair=average=acceptable < good < very good < excellent=like new < outstanding=new=mint",
    "$ < $$ < $$$ < $$$$ < $$$$$",
    "£ < ££ < £££ < ££££",
    "€ < €€ < €€€ < €€€€",
    "budget=cheap=inexpensive < moderate=mid range < expensive=premium < very expensive=luxury",
    "bone dry < dry < off dry < medium dry=semi dry < medium < medium sweet=semi sweet < sweet",
    "light=light bodied < medium=medium bodied < full=full bodied",
    "light < medium light < medium < medium dark < dark",
    "short < medium < long",
    "overwhelmingly negative < very negative < negative < mostly negative < mixed < mostly positive < positive "
    "< very positive < overwhelmingly positive",
)
_STEPS = [[step.split("=") for step in scale.split(" < ")] for scale in _SCALES]
# The youngest age that each certificate suits, in the order of strictness. Parental guidance counts as 10: such films
# can frighten a small child.
_CERTIFICATES = {
    0: "tv y, tv g, u, uc, g, ec, e, everyone, all, all ages, al",
    7: "tv y7, tv y7 fv",
    10: "tv pg, pg, gp, e10+, e10, everyone 10+",
    12: "12a, ua, u/a",
    13: "pg 13, pg13, t, teen",
    14: "tv 14, 14a",
    15: "ma15+, ma 15+",
    17: "m, m/pg, mature, mature 17+, r, r+, tv ma",
    18: "nc 17, nc17, 18a, r18, r18+, a, x, rx, ao, adults only, adults only 18+, adult",
}
_AGES = {name: age for age, names in _CERTIFICATES.items() for name in names.split(", ")}
_NUMBERED = re.compile(r"(?:pegi|fsk|usk|ab|ua|ages?)? ?(\d\d?)(?:\.0)?\+?")
_FILM_CERTIFICATES = ("G", "PG", "PG-13", "R", "NC-17")
UNRATED = {"nr", "ur", "unrated", "not rated", "not yet rated", "approved", "passed", "rp", "rating pending", "exempt"}


def _key(value: str) -> str:
    return value.lower().replace("-", " ").replace("_", " ")


def known_order(values: Collection[str]) -> tuple[str, ...]:
    """The values from low to high, if they are all of one scale. The first scale is always given whole."""
    for scale in _STEPS if 1 < len(values) <= 20 else ():
        places = {spelling: place for place, step in enumerate(scale) for spelling in step}
        if all(_key(value) in places for value in values):
            absent = [name for name in places if scale is _STEPS[0] and name not in map(_key, values)]
            return tuple(sorted([*values, *absent], key=lambda value: (places[_key(value)], value)))
    return ()


def certificate_age(value: str) -> int | None:
    key = _key(value.split(" - ")[0]).removeprefix("rated ")  # as in "R - 17+ (violence)"
    if numbered := _NUMBERED.fullmatch(key):
        return int(numbered[1]) if int(numbered[1]) <= 21 else None
    return _AGES.get(key)


def certificate_order(values: Collection[str]) -> tuple[str, ...]:
    """Certificates from the mildest. The American film ratings come whole, since people name them as limits."""
    present = {_key(value) for value in values}
    american = present & {"pg 13", "r", "nc 17"}
    absent = [name for name in _FILM_CERTIFICATES if american and _key(name) not in present]
    places = {name: place for place, name in enumerate(_AGES)}
    return tuple(sorted([*values, *absent], key=lambda one: (certificate_age(one), places.get(_key(one), 0), one)))
