# The reader's English. Phrases are separated by commas, with contractions spelled out; "(a|b|)" is a choice.
# Words in capitals are symbols: ITEM is the catalogue's noun, WATCH what one does with an item, SEEN its past.

# Words that become a symbol.
symbols:
  ITEM: item, suggestion, recommendation, title, option, rec
  ITEMS: items, suggestions, recommendations, titles, options, picks, recs, ideas, choices, results
  SEEN: seen, saw, tried
  MAKER: creator, creators, created, author, authors, wrote, written, writer
  # Said in so many words, these ask for a range of years, lengths or ratings.
  recent: >-
    new,
    recent, recently (made|released), (made|released|came out) recently, (fairly|pretty|relatively|kind of) new, newish,
    last (few|several) years, past (few|several) years, current, (recent|modern) (times|years), contemporary
  latest: latest, newest, most recent, brand new, new (release|releases), just (came out|released), newly released
  modern: modern, this (century|millennium), 21st century, twenty first century
  old: old, classic, classics, oldie, oldies, vintage, old (school|fashioned|timey), golden (age|era), retro, oldest, ancient
  newer: newer, more (recent|modern|current), too (old|dated), less old, (is|looks|seems) (ancient|dated), not (recent|new) enough
  older: older, too (new|recent|modern), less (recent|modern), not old enough
  short: >-
    short, quick, brief, shortish, shortest, quickest, in a (hurry|rush), short on time, (quick|fast) to make,
    not (have|got) (much|a lot of|lots of|all) (time|night|day), not (too|very|that|so|super|overly) (long|lengthy), not much time
  long: long, lengthy, longest
  shorter: shorter, quicker, faster, too (long|lengthy), less long, (not|less) as long, less time
  longer: longer, too short
  best: >-
    best, greatest, finest, (top|best|highest|highly|well|high|higher|better) (rated|reviewed|ranked|regarded|scoring|rating),
    (critically|) acclaimed, (good|great|high|top|best|highest|excellent|better|higher) (rating|ratings|reviews|score|scores),
    masterpiece, masterpieces, top notch, rated (highly|well|best|highest), by rating, all time (great|greats)
  obscure: >-
    obscure, underrated, hidden (gem|gems), (lesser|less|little|not well) known, less (popular|famous|mainstream|obvious),
    overlooked, under the radar, off the beaten (path|track), too (mainstream|popular|obvious), not mainstream, niche
  # Phrases that only look like one of the above, or like a category or topic.
  plain: >-
    new (friend|to|one|ones|genre|category|start|suggestion|suggestions|ideas), merry christmas, happy halloween,
    how (long|old|recent|short|new), (year|years) old, long (time|day|week|night|ago|while|weekend|flight|story|shift|trip),
    as long as, so long, no longer, any longer, best (friend|friends|part|guess|bet|regards|wishes), (your|my|the) best (guess|shot),
    (you|they|those|that|it) (are|is) the best, all the best, quick question, real quick, (in|for) short, good old, same old, old (friend|man|lady|pal),
    new (york|orleans|zealand|year|years|here|search|request|conversation|chat|session|topic), my (taste|profile|history),
    oh boy, just kidding, (go|going|went) back, (sounds|looks|seems) (fun|exciting), have fun, for fun, no (clue|idea),
    good (morning|evening|night|afternoon), real quick, short list, long list

# Symbols for a catalogue whose vocabulary names no nouns or verbs. With a vocabulary, the nouns are other subjects.
any_catalogue:
  ITEM: >-
    movie, film, recipe, dish, meal, book, novel, game, song, album, podcast, product, restaurant, hotel, wine,
    course, article, gift, place, app
  ITEMS: >-
    movies, films, recipes, dishes, meals, books, novels, games, songs, albums, podcasts, products, restaurants, hotels,
    wines, courses, articles, gifts, places, apps
  SEEN: watched, cooked, baked, eaten, ate, played, heard, visited, bought, (have|already|i) read, (have|already|i) made
  WATCH: watch, watching, read, reading, cook, cooking, bake, eat, eating, play, playing, listen to, buy, visit, drink

# What comes before the thing that it is about. A "negate" turns the next cue round: "not want", "not hate".
cues:
  negate: >-
    no, not, never, nothing, none, neither, nor, non, not (too|so|that|as|very), no more, not (a|much of a) fan, not one for,
    not (in the mood|up|care) for, not feel like, could (do|live) without, rather not, no interest in, not interested in
  refuse: >-
    than,
    had it with, (through|finished) with, over it with, (gone|went) off, no (time|patience|stomach) for, can not be bothered with, wary of, (take|have) a break from, break from, (stop|quit) WATCH, (ruled|ruling|leaving) out, omit, excl, barring, free from, (grown|getting) out of, anti, (hard|big) no (to|on), veto, screw, to hell with, (fuck|damn) all, traumatized by, (annoyed|irritated) by, last thing i (want|need) is, (rather|sooner) die than,
    without, except, excluding, exclude, besides, apart from, aside from, other than, instead of, rather than, minus, sans,
    (anything|everything|whatever|any ITEM|any genre|any kind|all) but, hate, hates, hated, hating, dislike, dislikes,
    disliked, despise, despises, detest, detests, loathe, loathes, (sick|tired|bored|scared|afraid|terrified) (of|with|by),
    fed up (with|of), can not (stand|bear|handle|stomach|do|take|deal with), had enough (of|), enough (of|with|), avoid,
    avoids, avoiding, skip, ditch, ban, block, (stay|keep|steer) (away|clear) (from|of), (leave|keep|cut|rule|filter|take) out,
    stop (with|giving|suggesting|recommending|showing|offering), quit (giving|suggesting|recommending), allergic to, done with,
    (burned|burnt) out on, i am (so|) over, too (many|), spare me, (pass|hard pass) on, lay off, hold the, zero, nix, free (of|from),
    too (tired|sleepy|stressed|sad|old|young|upset) for, refuse to, (SEEN|had) (enough|too many), anyone but, anybody but, not stand, put off by, get rid of, away with, worst
  allow: >-
    not mind, never mind about, (no|not have a|not a) (problem|issue) with, nothing against, (fine|ok|okay|alright|cool) with,
    open to, allow, unblock, unban, (bring|put|add) back, not (opposed|averse) to, not against, can (handle|live with|include),
    (changed|change) my mind (about|on), take back what i said about, no longer (hate|mind|dislike), not bothered by,
    (remove|lift|drop|forget|cancel|undo|scrap) (the|my|that) (ban on|block on|no), forget (that|) i (said no|hate|dislike),
    forget what i said about no
  drop: >-
    forget, forget about, forget what i said about, drop, remove, scrap, scratch, cancel, ignore, disregard, never mind,
    nevermind, not care (about|if|whether), not (have|need) to be, no need for, not necessarily, not matter (if|whether),
    forget (that|) i (liked|like|love|loved|said|asked for|mentioned), no matter, regardless of, lose the, not (have|need) to (have|CAST)
  less: >-
    less, fewer, too much, not (so|as|too) (much|many), lower, reduce, (tone|dial|turn|cut|scale) (down|back), ease (up|off),
    (easy|light|lighter) on, decrease, cut back on
  more: more, raise, increase, boost, (turn|dial|ramp|crank|bump) up, extra, heavier on, lean (toward|towards|into)
  want: >-
    who does not (love|like|enjoy|want),
    interested in, hoping for, seeking, after a, no (idea|clue) but,
    want, wants, wanted, need, needs, (would|do you|to) (like|love|enjoy), prefer, prefers, rather, (looking|look|searching) for,
    (give|show|find|get|tell|send|bring|hit) (me|us), recommend, suggest, (how|what) about, mood for, feel like, feeling like,
    fancy, craving, up for, (go|going) (for|with), make it, try, let us, maybe, perhaps, only, just, switch to, change to,
    something, anything, (has|have|needs) to be, (must|should) be, is for, not sure, not know, no idea, no clue, why not,
    (do|can|could|would|will) not you, do you not, (is|are) not there, nothing (but|beats|like a|better than),
    not (only|just), (not|never) (say no to|turn down|refuse), can not (go wrong|beat|wait|decide|choose|think|find), (not|never) (SEEN|been),
    i (said|asked|meant|mean), if not, not picky,
    no preference, (not|never) heard, now, tonight, today, this time, no wait, no (a|an|just|give|make|something|let us|maybe|actually), or not, know (of|any), got any
  like: >-
    (mad|nuts|passionate) about, weakness for, thing for, addicted to,
    (i|we|they|also|do|both|all) like, likes, love, loves, loved, liked, adore, adores, enjoy, enjoys, enjoyed, into, dig,
    fan of, fans of, (favorite|favourite|fave) (genre|genres|kind|CAST|MAKER|) (is|are|), (usually|mostly|normally|often) WATCH,
    (not|never) get enough, sucker for, obsessed with, partial to, keen on, fond of, crazy about, soft spot for, big on, only WATCH,
    (never|not) (get|) tired of
  remark: >-
    not (usually|normally|often|generally), (usually|normally) (hate|avoid|not),
    (i|we) (have|had|) (just|recently|) SEEN, (i|we) (was|were), (i|we) have been WATCH, used to, yesterday, last (night|week|weekend|month),
    the other (day|night), as a, when i was, (that|it|he|she|this|which|one) was, i (think|thought|heard|hear|remember|bet)

# What a clause that begins so is: a remark on something, not a wish.
openings:
  remark: >-
    (that|it|this|he|she) (is|was|has|had|sounds|looks|seems), (they|those|these|both) (are|were), (that|this) (one|ITEM) (is|was),
    TITLE (is|was|has|had), (what|such) a, SEEN, my (life|job|boss|day|week), i (work|live|study|have a), (do|did|have) you (like|enjoy|SEEN)
  want: >-
    it (is|was) for, it has to, (that|this|it) (is|was) not (a|an), (they|those|these) are not

# What comes after the thing that it is about.
verdicts:
  refuse: >-
    (no|nope|nah|never) END, (is|are) a (hard|firm|definite) (no|pass), (is|are) (horrible|dreadful|bland|cheesy|corny|pointless|unwatchable|a waste|a bore|a drag), (is|are) the last thing,
    (does|do) nothing for me, (is|are) (a|) (turn off|dealbreaker|deal breaker|no go|no no), (is|are) off (limits|the table), (is|are) (cringe|tedious|dull|rubbish|unbearable|insufferable), (upset|upsets|disgust|disgusts|frighten|frightens) (me|her|him|us), (drive|drives) me (crazy|nuts|mad), excluded, can go END,
    (is|are|do|does|would|will) not, (is|are|) (boring|awful|terrible|annoying|overrated|dumb|stupid|lame|gross|trash|garbage),
    (is|are) (out|off|banned|bad|the worst|a no), (bore|bores|annoy|annoys|scare|scares|freak|freaks|depress|depresses) me,
    (creep|creeps|gross|grosses|stress|stresses|irritate|irritates|terrify|terrifies) me, (give|gives) me (nightmares|the creeps),
    (give|gives) (me|her|him|us) MOOD, CATEGORY (me|her|him|us) (END|too much|to death),
    (put|puts) me (to sleep|off), (make|makes) me (sick|cringe), (get|gets) on my nerves, suck, sucks, stinks, free, not for me,
    not my (thing|style|cup|favorite|favourite|jam), not so much, no (thanks|way), yuck, i (hate|can not stand|do not like|dislike) END,
    (have|has) never been my, never again, (is|are) too, (leave|leaves) me cold
  allow: >-
    (is|are|) (fine|ok|okay|alright|allowed|acceptable), (is|are) (back|welcome|all right|no problem), (is|are) not (a problem|bad),
    (does|do) not bother, (is|are) (good|cool) (now|again|too|after all), i do not mind, can stay, after all
  drop: (does|do) not matter, (is|are) not (important|necessary|required|a must), (is|are) optional
  like: >-
    (fan|fans|buff|lover|junkie|nerd|geek), (is|are) (great|awesome|amazing|the BEST|brilliant|fantastic|good),
    (is|are) my (favorite|favourite|favorites|favourites|thing|jam), rock END, rule END
  remark: >-
    (is|are) (asleep|away|in bed|sleeping|gone|at), (was|were), (have|has) gone, went, last (night|week|weekend), yesterday
  enough: enough
  out: out, off, away, aside, behind

# Someone of the item under discussion, by role.
its_people:
  creators: (same|that|this|its) MAKER, (by|from) (him|her)
  people: (same|that|this) (CAST|lead|guy), CAST (him|her), with (him|her) (in it|again)

# How a message relates to the request before it. The first heading that is found decides.
links:
  fresh: >-
    (completely|totally|entirely|very) (different|else), change of pace, different (genre|category|direction|kind|type),
    (another|other|new) (genre|category), change (the|) (genre|category), mix it up
  add: also, as well, too END, too please, in addition, additionally, on top of, same, add, (throw|mix) in, keep the, still
  swap: instead, make (it|that) (a|an), rather, meant, START or
  new: now, change of (plan|plans|mind), changed my mind, new (request|topic), switch, on second (thought|thoughts), for a change, moving on
  narrow: >-
    START (and|but|only|with|from|for|preferably|ideally|plus|starring|CAST|MAKER|by|set|about|featuring|that is),
    (has|have|needs) to (be|have), (must|should) (be|have), one (with|that|by|starring|CAST|MAKER|for|about), of those,
    make (sure|it|them), narrow, with (some|a bit of|a little), (is|suitable|ok|okay|safe|appropriate) for, CATEGORY (one|ones)
  vary: (what|how) about, something, anything, one, ones, maybe, another, any with
  request: ITEM, ITEMS, COUNT, give, want, recommend, suggest, looking, need, show, find, mood, would like, some, any, actually

# A whole kind of wish, where the user lets it go: "any year is fine".
kinds:
  years: year, years, decade, decades, era, date, dates, period, age, time period, how old, when it
  length: length, runtime, duration, running time, how long, time limit
  category: genre, genres, category, categories, kind, type
  person: CAST, MAKER, person, people, who is in
  rating: rating, ratings
  topic: topic, subject, theme
  all: filters, wishes, restrictions, constraints, limits, requirements

# Words that name the fact which a question asks for.
facts:
  ask_people: CAST, who (is|was|else is) in, who plays
  ask_creators: MAKER, who made
  ask_year: how long ago, (what|which) year, release (date|year), how old, when (did|was|is), and (the|) year, and when
  ask_length: how long, runtime, running time, duration, length, how many minutes
  ask_rating: the score, rating, ratings, how good, reviews
  ask_about: plot, synopsis, summary, premise, storyline
  ask_categories: (what|which) (genre|genres|category|categories)
  ask_link: link, url

# What comes before a name. After a "maybe" it must also look like one.
frames:
  title: >-
    (something|anything|ITEM|ITEMS|more|one|ones|stuff|CATEGORY|else|nothing|things|is) like, similar to, along the lines of,
    in the (vein|style|spirit) of, who (MAKER|made|is in|was in|CAST in), (ITEM|one) (called|named|titled), (CAST|MAKER) of,
    (favorite|favourite) ITEM is
  maybe_title: >-
    loved, liked, enjoyed, hated, adored, SEEN, (i|we) (love|like), tell me about, how (long|good|old) is, when (was|did),
    what year (was|did|is), fan of, heard of
  person: CAST, MAKER by, MAKER
  maybe_person: with, by, featuring
  topic: (ITEM|ITEMS|CATEGORY|something|anything|one|story|stories) (about|involving), set (in|on|at|during), takes place (in|on|at)
  refused: no, without, nothing, (nothing|not) (too|very|with), allergic to, (hate|dislike|avoid), not (like|want|WATCH)
  maybe_topic: involving, nothing about, that (has|have), lots of, full of, based on, deals with, (ITEM|ITEMS|CATEGORY) (on|in)

# Where a new clause begins, although no mark says so.
starters:
  clause: >-
    i, (give|show|find|tell) me, (can|could|would|do) you, (what|how) about, got (any|anything|something), what else, anything else,
    (and|so|ok|okay|also) (who|what|when|how|why|is it|where), let us, bye, goodbye, thanks, thank you, why, but, though, although,
    however, (and|then) (give|show|find|recommend|suggest), because, cause, unless, whereas
  # After one of these, too.
  after: >-
    (SEEN|loved|liked|hated) (it|that|them|those|both) (one|) (all|) (already|too|before|), start (over|again),
    (forget|scratch|undo) (that|it|everything), START (nope|nah|no thanks), START (hi|hello|hey) (there|again|)
  # But not inside these.
  whole: (forget|scratch|undo) (it|that) all, forget (that|what) i (liked|like|said|love|loved|hate|asked|mentioned), (nothing|anything|everything|anyone|all|ITEM|genre) but

# Words that acts.py may treat alike.
classes:
  good: >-
    good great awesome amazing excellent fantastic wonderful brilliant perfect nice cool lovely superb terrific fab fabulous
    interesting intriguing promising fun exciting solid splendid marvelous marvellous outstanding incredible delightful neat
    sweet ideal delicious tasty yummy appealing enjoyable entertaining decent phenomenal epic rad dope
  bad: >-
    bad awful terrible horrible boring dull lame rubbish trash garbage crap crappy shit shitty dreadful meh bland tedious
    overrated cheesy corny gross disgusting mediocre weak poor lousy atrocious unappealing uninteresting disappointing
  rude: >-
    stupid dumb useless idiot idiotic moron worthless pathetic hopeless clueless incompetent fool jerk asshole dumbass loser
    bitch fuck fucking fucked damn bloody stfu
  liked: loved liked enjoyed adored dug
  hated: hated disliked detested despised loathed
  hate: hate dislike detest despise loathe
  pick: pick choose select suggest recommend offer propose
  picked: picked chose chosen selected suggested recommended offered proposed picking choosing suggesting recommending
  want: want need fancy crave wish prefer craving seeking wanting needing
  give: give show find get send bring throw toss shoot fetch hand list name
  it: it that this NTH
  them: them those these they both
  we: i we
  us: me us
  is: is was are were
  can: can could would will might may shall
  seems: sounds looks seems sound look seem sounded looked feels
  very: very really so pretty quite super kinda rather totally absolutely definitely fairly truly
  taste: taste tastes preferences preference profile likes interests
  wipe: reset restart clear wipe erase delete
  hello: hi hello hey heya hiya howdy yo greetings hii heyy helo hallo hola ahoy
  thanks: thanks thank thx ty cheers thanx thnx tysm
  yes: yes yeah yep yup ya yea yah aye
  nope: nope nah naw
  oh: oh ooh ah aw aww wow whoa hmm hm hmmm um umm uh er erm eh well lol haha hahaha omg ok okay alright

words:
  # With one of these before it, "out" or "away" after a thing refuses it.
  removing: leave keep take cut rule count filter put throw leaving keeping
  # Keywords that describe rather than name a subject. Those with an adjective's ending need no entry.
  vague: >-
    sweet epic strong unique entire quirky clean surprise strange weird special eerie secret ultimate mature regular rare odd
    total moral lovely proper smart clever cheesy campy cheap dumb slow fast big small hard soft true cult offbeat unknown
    younger female male adult chance substance heart depth series fact examples jokes opening screen plot message twist
    beautiful pure raw wild crazy strong solid straight standard plain major minor cool hot rough mindless different
  # These stand in some phrase above, but may also be what the user is after.
  content: >-
    nuts jam cup cold table sleep rock light lighter soft spot morning mad crazy stomach nightmares
    gem gems golden school path track radar rush hurry birthday christmas halloween york orleans zealand
    trip flight boy lady man hell trash dial lean burnt heavier wine drink classic vintage retro ancient modern
  # A request in no other words than these says nothing on taste.
  bland: >-
    a an the some any something anything one ones me us my i we you your it is are am be can could would will should shall do
    does have has got to for of on in with and or so just please want need like looking look find give show get pick choose
    decide recommend recommended suggest tell help know what which whatever good great nice decent tonight today now mood up
    open surprise random hit let see try fine goes really maybe there that this idea not sure no other else go ahead name
    list favorite favourite kind worth right at all about how make
  preamble: ok okay and but so oh hmm wait also well please um yes yeah cool nice now then
  # A question about an item begins with one of these.
  asking: >-
    is was are were does did do has have would will can could who whom whose what which when where why how tell explain
    UNSUPPORTED whether any anyone
  # Cues that end in one of these reach only over the next few words.
  near: than too zero enough non less more no minus extra lower free only just now as worst
  # A refusal that follows one of these describes it: "something not scary with Tom Hanks".
  heads: something anything ITEM ITEMS one ones
  # Left out when cues are looked for.
  often_misspelt: something anything recommend another suggest similar
  filler: >-
    really actually absolutely totally definitely honestly literally seriously particularly especially generally kinda
    quite always even ever simply truly big huge please um uh hmm well already pretty super
  # These join a clause to the one before, so no new clause begins after them.
  joining: >-
    you
    think know guess say said reckon believe hope wish suppose mean sure today tonight now maybe kind genres sort like
    that which what if when as than do did can could should would will shall may might have has am ITEM ITEMS one ones
    something anything nothing CATEGORY TOPIC MOOD and but so no everything stuff where how why who forget me
  # A refusal reaches over these, from one thing to the next: "no horror films or anything with zombies".
  bridging: >-
    plus
    or nor and , ITEM ITEMS a an any anything the with stuff things one ones too either by from about CAST MAKER
    of kind type those other very really even especially overly super
  never_first: >-
    being something anything more part parts
    it that this those these them him her you me my your i we they he she how when what a an to all both some any one in of
    NTH PERSON TITLE CATEGORY MOOD TOPIC YEARS ITEM ITEMS COUNT WATCH is was so very too and or but with for by
  ends_name: >-
    series franchise trilogy saga before already as type like scene scenes
    and or but please that which so because i it is was with from about come came released made out yesterday last tonight
    very too though if what can could recently lately again SEEN WATCH MAKER CAST lol
  # Words that are never a name, a keyword or a misspelling.
  common: >-
    a about above actually after again against ago all almost alone along already alright also although always am amazing
    among an and another any anybody anymore anyone anything anyway anyways anywhere are around as ask asked at available away awesome
    awful back bad based be because been before being believe below better between bit bored boring both but by call called came
    can care certain change check choice choose close come comes coming cool could couple course day days decent did different do
    does doing done down during each earlier either else end ending enough evening every everyone everything exactly excellent fan
    fantastic far favorite favourite feel feeling feels few find fine first for found friday friend friends from full further genre
    genres get gets getting give given gives go goes going gone good got great guess guy guys had haha half happen has have having he
    hear heard hello help her here hers hey hi him his hope hour hours how i idea if in instead interested interesting into is it
    just keep kind kinds knew know last lately later least leave left less let like liked list little ll lol look looking looks
    lot lots made main make makes making many matter may maybe me mean might mind mine minute minutes mood more morning most much
    must my myself name need never new next nice night no none nope not nothing now number of off often oh ok okay on once one ones
    only or other others our out over own part particular people perfect perhaps person pick please plenty popular possible pretty
    probably put rather real really right said same saturday say second see seem seems seen set several shall she should show
    similar since so some somebody someone something sometimes somewhere soon sorry sort sound sounds start still stories story
    stuff style such sunday suppose sure take takes tell than thank thanks that the their them then there these they thing things
    think third this those though thought three through till time times to today together told tomorrow tonight too top try trying
    two type types under until up upon us use used usual usually very vibe vibes want was way we week weekend well went were what
    whatever when where whether which while who whole whom whose why will wish with within without wonderful work works worth would
    wow wrong yeah year years yep yes yet you your yours yourself solid famous random specific husband wife boyfriend girlfriend
    partner mom mum dad mother father brother sister parents roommate home house dinner four five six seven eight nine ten
    acting ending plot characters character scene scenes soundtrack effects visuals twist lead leads version sequel original
    starts started tired rainy lazy easy simple fresh happy quality recommend recommended suggest suggested suggesting
  # Surnames that are ordinary words: alone, they name a person only after "by" or a role, or with a capital.
  name_words: >-
    ford cage law bridges foster bacon grant phoenix crystal stone brooks black carpenter close bay hill diesel berry butler
    hunter singer candy irons wood woods hurt fox hopper rush woo lee chase bloom moss walker fisher wilder bean craven bird garner
    field hunt hardy guest wise marshall pine cube reed short banks holland stern shire smart peck west gray urban green york judge
    young frost lane lord spade curry bell mason driver waltz torn page pike rock archer long king day love hope price hall white
    brown hart snow park may march rose strong moon summer winter little best good english french london washington sellers
    chow ho li oz wan blunt keener slater weaver miller baker cook rice lamb fish sweet ginger pepper sage wells swift
    marks power powers story child christmas noble rich wild dance bond martin james thomas david jane paul scott ryan jr
