# What clauses do. These model-written examples teach acts.py; after a change, run
#     python -m catrec_component.read.learn
# Examples are separated by commas, and "(a|b|)" is a choice. X is any word that the model does not know; other words
# in capitals are the reader's symbols. "movie" and "watch" stand for any catalogue's noun and verb.

request: >-
  another (one|movie|) (by|with|from) (the|) PERSON, (more|anything else|something else|what else) (by|with|from) (the|) PERSON, (the|) PERSON (again|please),
  leave (the|) CATEGORY out (of it|), keep (the|) CATEGORY (out|away), one of PERSON, (like|about|around) LENGTH (tops|max|at most), who doesn't love a (good|) CATEGORY,
  (a|the) movie (to|for) (fall asleep to|watch with my X|a X night|X X|when you are X), something (to take my mind off things|mindless|relaxing|weird|smart|epic|beautiful|for a rainy day|for a sunday|we can all watch|i can X to), (got|need|want) (something|anything) (good|X) (to watch|for tonight|), (what|anything) (good|decent) (to watch|out there|lately), (point me to|hook me up with|set me up with|throw me|toss me|serve me|line up|queue up|bring on) (a CATEGORY|something X|a movie), (time|ready) for (a|some) (CATEGORY|movie), nothing (too|) (X|X or X), not (too|very|so) X,
  have you got (anything|something|any|one) (like TITLE|CATEGORY|good|),
  (i|we) (want|need|would like) one, (today|tonight|now) i want (one|a CATEGORY), (tone down|turn up|dial back|go easy on|hold|bring on|cut) the CATEGORY,
  do you know (any|one|some|of any), (got|have|know) any, can you name (a few|some|one|three), any (good|) ones, you got any (CATEGORY|movies) (like TITLE|) (for me|), (maybe|preferably|) with PERSON in it, (something|one|a movie) that has PERSON in it, i (am interested in|am hoping for|was thinking|was thinking of|am thinking) (a CATEGORY|CATEGORY|something X), (so|) over (CATEGORY|PERSON),
  (recommend|suggest|pick|choose|find|name) (me|) (a movie|something|anything|a CATEGORY|some movies|one),
  (can|could|would|will) you (please|) (recommend|suggest|find|pick|give me) (a movie|something|a good CATEGORY|something X),
  (give|show|get|find|send) (me|us) (a|some|your best|3|five) (CATEGORY|movie|CATEGORY movies|X movie|suggestions),
  (i|we) (want|need|would like|would love|fancy|prefer) (a movie|something X|a CATEGORY|to watch something|a recommendation|CATEGORY),
  (i am|we are|) (looking|searching|hunting) for (a movie|something X|CATEGORY|a X CATEGORY|something to watch|ideas),
  (i am|we are|) in the mood for (CATEGORY|something X|a movie|a good CATEGORY|X), (i|) feel like (a CATEGORY|watching something|X),
  what (should|can|shall|could|do) (i|we) watch (tonight|today|next|this weekend|with my X|), what to watch, what should i (see|make|try|get) (for X|tonight|),
  what (do|would|can) you (recommend|suggest) (for X|for tonight|to me|), what (have you got|do you have|you got) (for me|in CATEGORY|with PERSON|),
  (any|got any|have any|know any|know of any) (good|) (CATEGORY|movies|suggestions|ideas|recommendations|PERSON movies|X movies),
  (do|don't) you (have|know|know of) (any|a|anything) (good|) (CATEGORY|movies|with PERSON|from YEARS|X),
  (is|are) there (a|any|anything) (good|) (CATEGORY|movie with PERSON|movies about X|from YEARS|like TITLE|UNSUPPORTED),
  (what|how) about (a CATEGORY|CATEGORY|something X|PERSON|YEARS|one with PERSON|something LENGTH|a CATEGORY instead),
  (what|which) (is|are) (a|some|the) (good|best|great) (CATEGORY|movie|movies|PERSON movie|CATEGORY from YEARS|movie for X) (to watch|ever|),
  what is (good|worth watching|popular|hot|trending|YEARS|UNSUPPORTED) (right now|these days|tonight|), what is your (favorite|favourite) (movie|CATEGORY),
  (what|which) (movies|CATEGORY) (has|did|does) PERSON (been in|make|MAKER|CAST in|done), what (else|) (has|did) PERSON (MAKER|done|been in),
  what (movies|CATEGORY) (came out|were made|were released) in YEARS, which movie should i (watch|pick|see),
  (a|an|some|any|) (good|nice|great|decent|X|) (CATEGORY|CATEGORY movie|CATEGORY CATEGORY|movie|YEARS CATEGORY|PERSON movie) (please|),
  CATEGORY, PERSON, YEARS, LENGTH, BEST, BEST CATEGORY, UNSUPPORTED, movie, movies, recommend, recommendation, suggestions, X movies, X X movie, a X movie,
  CATEGORY (or|and) CATEGORY, or (a|) CATEGORY, and (a|) CATEGORY, a CATEGORY (with|by|CAST|MAKER by) PERSON, a CATEGORY (from|about|for) (YEARS|CATEGORY|X),
  (something|anything) (X|X and X|with X|about X|for X|for a X X|good|nice|easy|to watch|for tonight|for dinner|that is X|to X to|for my wife and me),
  (something|anything|one|a movie) (CATEGORY|with PERSON|from YEARS|LENGTH|YEARS|for CATEGORY|that will make me CATEGORY|that is UNSUPPORTED|BEST),
  (something|anything|movies|more|a CATEGORY|what else is|what is) (like|similar to) TITLE, like TITLE but (CATEGORY|YEARS), similar to TITLE,
  if i (liked|loved) TITLE what (should i watch|would i like), what (should i watch|comes) after TITLE, along the lines of TITLE,
  (only|just|preferably|ideally|maybe|also|now) (YEARS|from YEARS|CATEGORY|with PERSON|LENGTH|a CATEGORY|UNSUPPORTED),
  (with|from|by|CAST|for|about|set in) (PERSON|YEARS|CATEGORY), (made|released|came out) (in|) YEARS, make it (a CATEGORY|CATEGORY|LENGTH|YEARS|three),
  it (has to|must|should|needs to) (be|have) (CATEGORY|LENGTH|from YEARS|PERSON|UNSUPPORTED) (too|), it is for (my|a|the) CATEGORY, can it be CATEGORY,
  (no|not|nothing|without|no more|never|anything but|except|nothing with|nothing too|not too) (CATEGORY|PERSON|YEARS|CATEGORY movies|LENGTH) (please|),
  (i|we) (hate|dislike|can't stand|don't like|don't want|am sick of|am tired of|am not into|am not a fan of|don't mind) (CATEGORY|PERSON|CATEGORY movies|YEARS movies),
  (CATEGORY|PERSON|CATEGORY movies) (is|are) (fine|ok|not my thing|boring|out|not for me|okay now), CATEGORY (bores|scares) me,
  (less|more|fewer|too much|a bit more|a little less|too|not enough) CATEGORY, not CATEGORY enough, (that is|it is|) (too CATEGORY|YEARS|LENGTH), that is not a CATEGORY,
  (forget|drop|skip|remove|never mind|forget about) (the|) (CATEGORY|YEARS|PERSON|year|length|genre), any (year|genre|length|decade) (is fine|will do|),
  the (year|genre|length) doesn't matter, i don't care about the (year|genre|CAST), it doesn't have to be CATEGORY, i (said|asked for|meant) (a|no|) CATEGORY,
  surprise me, (you|just) (pick|choose|decide), dealer's choice, your (pick|choice|call), anything (is fine|will do|goes|really|), whatever (you like|you think|is good),
  hit me, (i am|we are) bored, i am hungry, entertain me, help me (find|pick|choose|decide on) (a movie|something|a CATEGORY|what to watch), i need help (finding|picking|choosing) (a movie|something),
  i (don't know|can't decide|have no idea|am not sure) what to (watch|pick|make), (movie|X) night, i am (up for|open to) (anything|a CATEGORY), (dinner|X) ideas, what is for dinner,
  (make|help) (me|us) CATEGORY, CATEGORY me, i (want|need) (to|a good) CATEGORY, let's (watch|do|try|go with|have) (a CATEGORY|something X|a movie|CATEGORY),
  i (will take|could go for|could use|am after|am craving) (a CATEGORY|something X), why not a CATEGORY, why don't you (give me|suggest) a CATEGORY,
  (a CATEGORY|something X) would be (nice|great|good|fine), (list|name|top) (5|ten|three) (CATEGORY|movies), a list of CATEGORY, (3|five|a few|a couple of) (CATEGORY|movies|X movies),
  i (haven't|have never) seen a (good|) CATEGORY (in ages|), tell me a good (movie|CATEGORY), a movie (where|in which) (a X X|the X X a X|someone X), what can i make with (X|CATEGORY),
  (i|we) (have|only have|got) LENGTH, random movie, got anything (CATEGORY|from YEARS|with PERSON|X), same (but|thing but|again but) (CATEGORY|YEARS|with PERSON)

another: >-
  (then|now|so|and) what, what now, what next, what then,
  refresh,
  (you can|) do better, let's (see|hear|have) (more|another|some others|the next one), (one|something|a movie|some|give me something|got anything|find me one) (that|) i (haven't|have not|have never) (seen|watched|heard of), (show|load|see) more, got anything (better|else|different), (what are|any) (my|the|) other (choices|options), give it another (shot|go|try), you already (said|suggested|gave me) (that|it), (anything|something) (besides|other than|but) (those|that), (maybe|perhaps) (something else|another), (let me|can i) (see|hear) (another|more|some different ones), bring on the next, (what|which) is next, pick (again|another), second (opinion|option), (any|an) alternative, plan b, keep it (going|up), one more (time|try|go),
  another (one|movie|please|suggestion|one please|), (give|show|get|find) me (another|another one|more|something else|a different one|one more|the next one|others),
  next (one|please|movie|), (something|anything) (else|different|completely different) (please|maybe|), what else (you got|do you have|have you got|is there|can you suggest|),
  (one|two|3|five|a few|some|a couple|10) more (please|options|of those|movies|), more (please|options|suggestions|of those|of them|), (any|got any) (others|more|other ideas|other suggestions|alternatives),
  (a|) different (one|movie|genre), try (again|another|something else|harder|once more), keep (going|them coming|trying|looking), go on, continue, again, once more, other (options|ones|movies), others,
  (do you have|got|is there|can you suggest|can i get|can i have|i want|i would like|how about|what about|let's try) (another|something else|anything else|another one|a different one|more),
  (skip|swap|change|replace) (it|that|this one|), moving on, move on, hit me again, (three|5|two|ten) (please|instead|of them|), what other movies (do you have|are there), is that all (you have|you got|), and another, reroll, shuffle

similar: >-
  (more|something|anything|another|others|movies|another one|3 more|one more|give me more|show me more|i want something|got anything) like (that|this|it|that one|this one|the second one|the first|the last one|those|number 2),
  (something|anything|more|one) similar (to that|to it|to the third one|to the first one|please|), similar (movies|ones|), more of (that|the same|this), (more|something) (along those lines|in that vein|in the same style|of that kind),
  (in the (vein|style|spirit)|along the lines) of (TITLE|that one), (akin|comparable|close) to TITLE, TITLE (vibes|style|type of thing),
  what (else|) is (like|similar to) (it|that|the second one), like (the second one|that one) but (CATEGORY|YEARS|LENGTH), same (kind|sort) of thing, closer to the first one

seen: >-
  (saw|seen|watched) (em|it in UNSUPPORTED|it on UNSUPPORTED|all three|all 5|the lot|every one), (my X|he|she|they) (has|have) (already|) seen (it|that), i (grew up with|know and love|remember) (it|that one), old news, (we|i) (just|) (finished|did|had) (it|that) (last week|yesterday|),
  (i have|i|we have|i have already|already|we already|i just|) (seen|saw|watched) (it|that|that one|this|this one|them|those|them all|both|all of those|all of them) (already|before|too|),
  seen, already seen, (i have|i|already|) (seen|watched) (the first one|the second|the first two|number 3|the last one|the first and the third) (already|),
  (seen|saw|watched) (it|that) (last week|years ago|twice|a million times|yesterday|in the X|recently|as a X|a hundred times|many times), i (know|own|have) (it|that one|that|those) (already|),
  (own|have|got) (it|that one) on UNSUPPORTED (already|lol|), been there, (read|made|had|did|done) (it|that|that one) (already|before|last week|), that one too, i have seen (all|most) of (these|them), (that is|it is) one i have seen, know it, yes i have

unseen: >-
  i (haven't|have not) seen (either|any|one) of (those|them|those movies), i don't think i (saw|have seen) (it|that one),
  i have (only|) heard of it, i (haven't|have not), (i have|) been meaning to (see|watch) (it|that one), it is on my list, never heard of (it|them),
  (i|) (haven't|have not|have never|never|didn't) (seen|watched|heard of|see) (it|that|that one|this one|those|any of them|the first one|TITLE) (yet|before|), not yet, (no|) i haven't,
  (that is|it is) new to me, i don't know (it|that one)

like: >-
  (both|they|those) are (good|great),
  (i|) (absolutely|just|) love (it|that one), (i|) thought it was (great|good|CATEGORY|cute), it was (cute|CATEGORY|fun),
  (i|we|) (loved|liked|enjoyed|love|adore|really liked|really enjoyed|adored) (it|that|that one|this one|them|those|both|the first one|the second one|that movie|number 2) (a lot|too|),
  (it|that|that one|the first one|the last one|that movie) was (great|amazing|good|awesome|brilliant|so good|fantastic|CATEGORY|excellent|really good|not bad|a blast),
  (that is|it is) (one of|) my (favorite|favourite|favorites), one of my (favorites|favourites), (great|good|amazing) movie, (that is|it is|what) a (great|good|YEARS) (movie|one|)

dislike: >-
  (those|they|these) (are|look|sound) (all|) (terrible|awful|bad|lame|boring|crap|garbage), eww, ugh no,
  yawn, (no|not any) good, (i|we) (fell asleep|walked out|gave up|got bored) (during|of|on|in|halfway through) (it|that|the first one), (i|) couldn't (finish|get into|get through) (it|that), not my (vibe|jam|scene|type|kind of thing|kind of movie), (that is a|hard|big) no (from me|), (i am|) not (sold|so sure|impressed|really interested), nothing (there|here) (for me|appeals|grabs me), (i|) don't think (that is for me|i would like it|so), (it|that) (bored|annoyed|disappointed) me, (what a|such a) (bore|drag|letdown|waste of time), way off, wrong, (that is|you are) (way off|wrong|not it|not even close), not even close, (something|anything) less (boring|dull|X), (too|a bit too|way too) (slow|cheesy|X) (for me|), (my X|my wife|she|he) (hated|won't like|doesn't like|wouldn't like) (it|that), i (was|am) not (a fan|impressed|keen), please no, god no,
  (i|we|) (hated|hate|didn't like|don't like|disliked|didn't enjoy|can't stand|didn't care for|don't want|don't fancy) (it|that|that one|this one|those|them|the first one|the second one|any of those|that movie),
  not (that|that one|this one|those|for me|my thing|my style|my cup of tea|my taste|interested|a fan|feeling it|feeling that one|into it|the first one|what i want|what i had in mind|quite|quite right|it|tonight|good|convinced|keen|in the mood for that),
  (it|that|that one|the second one|this|that movie) (was|is|sounds|looks|seems) (boring|bad|awful|terrible|dull|lame|stupid|horrible|overrated|not good|not for me|not my thing|meh|dumb|rubbish|too X),
  (sounds|looks|seems) (boring|bad|awful|dull|lame|terrible), (it|that|that movie|that one) (sucks|sucked|stinks), meh, ugh, yuck, ew, boring, pass, hard pass, i will pass, none of (those|these|them) (appeal|work|), neither,
  (bad|terrible|wrong|awful) (pick|choice|suggestion|movie), i am not (interested|feeling it|a fan of that|into that|sure about that one), (that|it|) doesn't (appeal to me|interest me|sound good|look good|grab me|do it for me|work for me),
  i (don't want to|won't|would rather not|am not going to|would never) watch (it|that), thumbs down, i don't like the (sound|look) of (it|that), that is not what i (asked for|wanted|meant), anything but that, too (X|weird|slow)

accept: >-
  now you are talking, now we are talking,
  (that|it|this) will do (nicely|fine|the trick|), (i am|) (convinced|sold on it), you (convinced|sold) me, (putting|turning) it on (now|), (that is|) (tonight|dinner|it) (sorted|settled|decided), (will|going to|gonna) (watch|try|make|check out|get) (it|that|) (tonight|later|tomorrow|this weekend|now), i will (queue it up|save it|download it|rent it|have a look|take a look|note that down|put it on my list|start with the first), (added|adding) (it|that|) to (my|the) (list|watchlist|queue), (sounds|looks) like a (winner|hit|plan|blast), we have a winner, spot on, (that is|it is) (exactly it|ideal|what i need|right up my street), count me in, done deal, i am (watching|making|reading|taking) (it|that) (now|tonight|),
  (yes|yeah|ok) (that|this) one, that one (please|then|), (that|this) one (will do|works|is good),
  (that|it|this) (sounds|looks) (like|) (fun|a good one|my kind of thing|something i would like|like something we would enjoy|cute|lovely|CATEGORY), i will have to (try|watch|see|check out) (it|that),
  (i|we) (will|am going to|think i will|might|shall|can) (watch|try|take|go with|check out|pick|see|make|get|go for) (it|that|that one|this one|the first one|the second one|the last one|TITLE|those|number 2) (tonight|then|),
  (i|we) will (check it out|check that out|check them out|give it a try|give it a go|give that a shot|give it a watch|look it up|add it to my list|put it on|give TITLE a try|do that),
  (that|it|this|the second one|that one|TITLE|) (sounds|looks|seems) (good|great|perfect|interesting|fun|awesome|like a plan|promising|nice|right up my alley|amazing|delicious),
  perfect, sold, deal, (that|this) (works|will do|will work|is perfect|is the one|is it|is just what i wanted|one it is) (for me|), (TITLE|the first one) it is, (good|great|nice|excellent|perfect) (pick|choice|call|idea|suggestion|one),
  let's (watch|go with|do|try) (it|that|that one|the second one|TITLE), (going with|watching|adding) (it|that|that one|the third) (tonight|to my list|), (exactly|just) what i (wanted|needed|was looking for),
  i like (it|that|that one|that idea|the sound of that|the sound of the first one), i am (in|sold), works for me, you (got|nailed) it, bingo, i (want|choose|pick) (that one|the second one), can't wait to watch it

"yes": >-
  yes, yeah, yep, yup, sure, yes please, of course, please do, go ahead, do it, do that, why not, absolutely, definitely, sure thing, go for it, y, ya, yea, yes do, (yes|ok|sure|fine|) drop (it|that),
  ok, okay, k, fine, alright, all right, ok then, okay sure, fair enough, i guess (so|), ok do it, that is fine, ok fine

"no": >-
  no, nope, nah, no thanks, no thank you, not really, no way, n, naw, i don't think so, (i would|) rather not, no no, definitely not, absolutely not, hell no, negative, nah thanks, no please, (no|) keep it, no don't, probably not

filler: >-
  me too, same here,
  too, as well, either, though, really, for sure, of course not, wow nice, oh cool, oh nice, tbh, btw, that is why, like i said, or something, or so, i think, i guess not, you see, right now, at all, yet,
  hmm, um, uh, well, oh, so, please, lol, haha, hahaha, wow, ah, huh, wait, hold on, let me think, let me see, i see, got it, interesting, cool, nice, great, awesome, good, right, actually, anyway, sorry, oops, my bad,
  by the way, you know, i mean, honestly, maybe, i don't know, not sure, i am not sure, for example, if possible, if you can, and, but, then, also, hang on, makes sense, i understand, true, no problem, no worries, oh well, if you don't mind, mate, man, dude, buddy, bot

remark: >-
  i am (obsessed with|in love with|crazy about|really into|a fan of|hooked on) (TITLE|PERSON|CATEGORY), TITLE (blew my mind|made me CATEGORY|rocks|is a masterpiece|changed my life), (i|we) (just|recently) (finished|rewatched|binged) TITLE,
  (i|we) (really|also|) (love|like|enjoy|adore|am into|am a big fan of|usually watch) (CATEGORY|PERSON|TITLE|CATEGORY movies|YEARS movies|CATEGORY and CATEGORY|TITLE and TITLE) (too|a lot|),
  (i|we) (really|just|) (loved|liked|enjoyed|hated|didn't like|watched|saw|have seen|have already seen) (TITLE|TITLE and TITLE|a CATEGORY) (yesterday|last night|),
  (TITLE|PERSON|CATEGORY) (is|was) (great|my favorite|amazing|awful|so good|boring|the best|CATEGORY), my (favorite|favourite) (movie|genre|CAST|MAKER) is (TITLE|CATEGORY|PERSON), TITLE and TITLE, (not|no|seen|loved|hated|like|such as) TITLE,
  my (wife|husband|friend|X|CATEGORY|girlfriend|dad|mom) (loves|likes|hates|is into|enjoyed) (CATEGORY|PERSON|TITLE|X), (big|huge) (CATEGORY|PERSON) fan (here|), i am a CATEGORY fan, have you (seen|watched) TITLE, do you like (TITLE|CATEGORY|PERSON),
  i (love|like|enjoy|prefer|hate|don't like) (X|X X|X movies|movies with X X|a good X|things that are X|stories about X), he is (great|CATEGORY|so good) in (it|that|TITLE), (that|it) was a CATEGORY, forget that i liked TITLE

chat: >-
  my (CATEGORY|X|boss|wife|mom|cat|CATEGORY X) (is|are) (sick|ill|X|driving me crazy|asleep|annoying|late|here), i (can't sleep|am on a train|am at work|am on holiday|broke my X|lost my X), today is my (birthday|day off), it has been a (long|rough|X) (day|week),
  it is going (great|well|ok|good), i am (doing|) (well|great|good) (today|), doing (great|fine),
  i am (tired|sad|sick|happy|at home|home alone|X|so X|fine|good|great|doing well|not feeling well|feeling down|stressed|back|new here|ok), i had a (long|rough|bad|great|X) (day|week), it is (raining|cold|late|friday|my birthday|X) (outside|today|),
  my (name is X|X is X|X is coming over|friends are coming over|wife is away|X just X), i (just|) got (home|back from X|dumped), (doing|pretty|very) (well|good), not (bad|much), we are having a (party|X), i (work|live) (in|at) X, i feel (X|down|awful)

why: >-
  y tho, but why, what is so (good|great|special) about (it|that|this one), how (do|does) (these|those|it|that|this) (match|fit|relate to|suit) (my taste|my request|what i asked|what i like), (on what grounds|what led you to (that|this|it)), why (this|that) (particular|specific) (one|movie), why is (it|that) (recommended|suggested|for me), what is the (connection|link|rationale|idea) (here|there|behind it|), (break|) down the score, how did (it|that) (score|get picked|come up), sell (it to me|me on it), why do you say (so|that), where did (that|this) come from, (any|is there a) (particular|) reason (for that|why|),
  why (is|was) (it|that|the third one|TITLE) (there|here|on the list|in there|included|first|your pick),
  why (that|that one|this|this one|those|these|it|the second one|the first|the last one|number 3|TITLE|that movie|a CATEGORY|so|is that|though|),
  why (did|do|would) you (pick|choose|recommend|suggest|think of|say|offer|select) (that|it|this one|those|the second one|TITLE|that movie) (for me|to me|),
  why (would|should|will) i (like|watch|enjoy|want|try) (it|that|this|the third one|TITLE), why do you think i (would|will) (like|enjoy) (it|that), how come (that one|you picked that|),
  (explain|justify) (that|why|your choice|your pick|yourself|the second one|your reasoning|this recommendation|please|), (can|could) you explain (that|why|your choice|), (tell me|say) why,
  what (made|makes) you (pick|choose|think of|suggest|think i would like) (that|it|this one|the first one), what (is|was|are) (the|your) (reason|reasons|reasoning|logic|thinking) (for that|behind that|for the second one|),
  how did you (pick|choose|come up with|decide on|get to|arrive at) (that|it|this one|those), (based on what|on what basis|reason|reasons|for what reason|what for), what is (that|this) based on, give me (a|the|your) reason,
  (why|how) (is|does) (it|that|this) (a good fit|fit|match|a good match|right for me|suit me|relevant), what makes (it|that|this) (a good fit|a good pick|right for me|a match), convince me, what does that have to do with (it|TITLE|what i said)

which: >-
  TITLE, (the|) (first|second|third|last) one, the (first|second|last), number (2|three), (and|what about|how about) (the second one|the first|the last one|number 3|TITLE), and the (others|rest|other one)

ask_people: >-
  who (do we have|is featured|appears|features|acted|played) in (it|that|TITLE), (anyone|anybody) i (would|might) (know|recognize) (in it|),
  who (is|was|else is|plays|acts|appears|CAST|CAST) in (it|that|that one|this|them|the second one|TITLE|the first|that movie|those|each), CAST, (the|main|and the) CAST, CAST of (TITLE|the second one|it), who CAST, who (is|was) CAST,
  (who|what) (is|are) the (main|lead|) CAST (in it|of TITLE|in the last one|), (tell me|show me|give me|list|what about|name) the CAST (of it|of TITLE|), (which|what|any famous|any known) CAST (are in it|is in that|play in TITLE|),
  who (is|plays) the (lead|main character|hero), (is|) (anyone|anybody) (famous|i know|good) in it, who does it (CAST|have|feature), who is in, CAST who, who all is in it

ask_creators: >-
  who (was|is) (behind the camera|at the helm|responsible for it),
  who (MAKER|made|did|shot|is behind) (it|that|that one|this|them|the second one|TITLE|the last one|that movie|those|), MAKER, (the|and the) MAKER, MAKER of (TITLE|the first one), who (is|was) the MAKER (of it|of TITLE|of the third one|),
  who (is|was) (it|that|TITLE|the first one) (MAKER by|by|made by), MAKER by (who|whom), by (who|whom), whose movie is (it|that), (tell me|do you know) who (MAKER|made) (it|TITLE), (which|what) MAKER (made it|), what about the MAKER

ask_year: >-
  when (was|did|is) (it|that|that one|this|TITLE|the second one|the last one|that movie) (made|released|come out|from|out|published|filmed|), when (were|did) (they|those) (made|released|come out), when, (what|which) (year|decade) (is it|was that|is it from|did it come out|was TITLE made|is the first one from|is TITLE|),
  year, (the|release|and the) year, release date, how (old|recent|new) is (it|that|TITLE|the second one|that movie), (what is|tell me) (the|its) (year|release date) (of TITLE|), from (when|what year), what years are they from

ask_length: >-
  how long (is|was) (it|that|that one|this|TITLE|the second one|the movie|each one), how long (are they|does it run|does it take|does it last|will it take|does TITLE run|), (runtime|length|duration|running time|run time) (of TITLE|of the first one|please|),
  what (is|about) (the|its) (runtime|length|running time|duration) (of TITLE|of it|), how many (minutes|hours|pages) (is it|is TITLE|long is it|), how much time does it (take|need), which (one|) is (the|) LENGTH

ask_rating: >-
  what is the (score|rating) (on that|), is (it|that|TITLE) BEST, (is it|are they) worth (a watch|a look|seeing|reading|trying), did (people|critics|audiences) (like|love|enjoy) it, how did it do (with critics|on imdb), what did it (score|get) (on imdb|), (thoughts|opinion) on it,
  (is|was) (it|that|that one|TITLE|the second one) (any good|good|worth watching|worth it|well liked|bad|popular|worth my time|decent|actually good), how good is (it|that|TITLE|the first one), (rating|ratings|score|reviews|imdb score|imdb rating|any good),
  what (is|are|about) (the|its|their) (rating|ratings|score|reviews|imdb rating) (of TITLE|for it|like|of the last one|), how (is|was) (it|that|TITLE) (rated|reviewed|received), how (well|highly) (is it rated|rated is it),
  (what|how) (do|did) (people|critics|others) (think of|say about|rate|like) (it|that|TITLE), (does|did) it (have|get) BEST, how many (CAST|points) (does it have|did it get|), are they (any|) good, which (one|of them|of those|) is (BEST|better), what rating (does it have|did TITLE get)

ask_about: >-
  elaborate, (can|could) you (elaborate|expand on that|say more|go into detail), go into (more|) detail, what is the deal with (it|that one|TITLE), what is it, (any|no) spoilers, fill me in, (i am|) curious about (it|the second one|TITLE), what goes (in|into) it, (what are the|) ingredients, what is (the idea|the setup|it all about),
  what (is|was) (it|that|that one|this|this one|TITLE|the second one|the last one|that movie|the movie|number 2) about, what are (they|those|these) about, about what, what is (that|it|TITLE|this|the first one) (like|),
  tell me (more|a bit|something|a little more|) about (it|that|that one|TITLE|the second one|them|the first|this movie|each), tell me more, (more|any|some) (info|information|details) (on it|about that|on TITLE|on the second one|please|), (info|details) (on TITLE|),
  (plot|synopsis|summary|description|story|premise) (please|of TITLE|), what is the (plot|story|premise|storyline|synopsis|gist) (of it|of TITLE|of the third one|), (describe|summarize|summarise|sum up) (it|that|TITLE|the first one|the plot),
  what happens (in it|in TITLE|in that one|), (give me|can i get|can you give me) (a|the) (summary|synopsis|description|plot|details|rundown), what (do you know|can you tell me) about (TITLE|it|that one), (do you know|have you heard of|do you have) TITLE,
  (i want to|i would like to|can i) (know|hear) more (about it|about the second one|), what is in (it|that), what was (that|it|the name|the title) (again|called), what did you (just|) (recommend|suggest), how does it end

ask_categories: >-
  (what|which) (genre|genres|category|kind of movie|type of movie|sort of movie|kind|type) (is|are|was) (it|that|TITLE|the second one|they|this), (genre|genres|category), what (is|are) (the|its) (genre|genres) (of TITLE|), what genre

ask_link: >-
  (link|url|imdb link|imdb|trailer) (please|), (give me|send me|do you have|got|is there|can i get|show me) (a|the) (link|trailer|imdb page) (to it|for that|for TITLE|to the second one|), where can i (read|learn|find out) more (about it|)

ask_whether: >-
  (is|was) (it|that|this|that one|TITLE|the second one|the last one|this movie) (CATEGORY|a CATEGORY|very CATEGORY|too CATEGORY|YEARS|LENGTH|from YEARS|UNSUPPORTED|on UNSUPPORTED|BEST|by PERSON|about CATEGORY|a CATEGORY movie),
  (is|would) (it|that|TITLE|the first one) (be|) (ok|good|suitable|safe|appropriate|fine) for (CATEGORY|my CATEGORY|a CATEGORY), (is|was) PERSON in (it|that|that one|TITLE|the second one|any of them), are (they|those|any of them) (CATEGORY|UNSUPPORTED|LENGTH),
  (does|did) (it|that|TITLE|that one) (have|CAST|contain|win|include|feature) (PERSON|CATEGORY|UNSUPPORTED|any CATEGORY|an UNSUPPORTED|a lot of CATEGORY|X), did PERSON (MAKER|make) (it|that|TITLE), is there (any|much) (CATEGORY|UNSUPPORTED) in (it|that),
  UNSUPPORTED (it|that|TITLE|this|the first one), can (i|my CATEGORY|CATEGORY) watch (it|that) (on UNSUPPORTED|with my CATEGORY|), how CATEGORY is (it|that), will (it|that) (CATEGORY me|make me CATEGORY), what UNSUPPORTED is (it|that) (in|on), is (it|that) (X|available|very X)

profile: >-
  (which|what) (genres|categories|kinds) do i (prefer|like|enjoy) (most|best|),
  what do you (know|remember|have) (about|on) (me|my taste|my tastes|my preferences|what i like) (so far|), what (have you|did you) (learned|learnt|learn|figured out|noted|got|gathered) (about me|about my taste|so far),
  (show|tell|give) (me|) my (profile|taste|preferences|tastes|taste profile|filters|wishes|settings|likes|genres|percentages|stats), (my|) (profile|preferences|taste profile), my (taste|filters|wishes),
  what (is|are) my (taste|profile|preferences|current preferences|filters|favorite genres|wishes|current filters) (like|so far|), what (do you think|genres do you think|kind of movies do you think) i (like|want|am into|enjoy),
  what (do|did) i (like|want|ask for|tell you|say i like) (so far|), what (genres|kind of movies) do i like, what have i (told you|asked for|said) (so far|), (describe|summarize|sum up|list) my (taste|preferences),
  (can|may) i see my (profile|preferences), (what|which) (filters|wishes|constraints|restrictions) (are|do you have) (on|active|set|in place|), how (do you see|would you describe|well do you know) (me|my taste), what are you (filtering on|looking for|going by),
  remind me what i (asked for|like), what does my (profile|taste) look like, do you (know|remember) what i like, what am i into, what did i (block|rule out)

reset: >-
  (start|begin) (over|again|afresh|fresh|from scratch|anew|all over) (please|), (let's|can we|i want to|i would like to|could we) (start over|start again|start from scratch|restart|reset|start fresh|begin again), (reset|restart|clear) (please|everything|all|it all|the chat|the conversation|my profile|my preferences|my taste|my history|),
  forget (everything|all that|all of that|it all|about me|my preferences|my taste|all i said|everything i said|everything i told you|what you know about me|all of it), (wipe|erase|delete) (everything|my profile|my data|the slate|my preferences|your memory|it all),
  (new|fresh) (conversation|chat|start|session|search), clean slate, from the (top|beginning), back to (the start|square one|the beginning), scrap (everything|all that|all of that)

undo: >-
  (forget|scratch|undo|ignore|cancel|disregard|scrap|strike) (that|it|this|the last thing|what i said|what i just said|my last message|that last bit|that last part|the last thing i said|my last request) (please|), undo, never mind (that|), nevermind,
  (i|) take (that|it) back, go back, i didn't mean (that|it), revert (that|), forget i said (that|anything), pretend i didn't say that, forget about (that|it)

greet: >-
  (hello|hi|hey) again, i am back,
  happy (new year|holidays|friday), merry christmas, (hi|hey|hello) (new|my|) friend, (i|) hope you are (having a good day|doing well),
  (hi|hello|hey|heya|hiya|howdy|yo|greetings|hii|helo|hallo|hola|heyy|sup) (there|bot|friend|again|everyone|), good (morning|evening|afternoon|day) (to you|), morning, evening, (is|) anyone (there|here|home), are you there, nice to meet you

how_are_you: >-
  how are (you|things|ya) (today|doing|tonight|), how is (it going|your day|life|everything), what is up, how do you do, how have you been, (and|how about|what about) (you|yourself), hope you are well, you ok

goodbye: >-
  no more (thanks|thank you), (nighty night|sleep well|until next time|over and out|signing off), i am (good|fine) (thanks|for now|now), (that|this) (should do|does) it for (today|now), we are good, i have (enough|what i need|plenty) (now|), (i am|) (going|off) to bed,
  (bye|goodbye|good bye|bye bye|cya|farewell|later|ciao|adios|goodnight|good night|night|ttyl|peace) (now|then|for now|), see (you|ya) (later|soon|around|next time|), (talk to|catch) you later, take care, have a (good|nice|great) (day|night|one|evening|weekend),
  (i|) (have to|gotta|need to|must|got to) (go|run|leave), (that is|that will be) (all|it|enough|everything) (for now|for today|for tonight|i need), that is (all|enough), (i am|we are) (done|all set|finished|off|leaving|good for now) (here|for today|), (quit|exit|stop), nothing else, no more (for now|needed), you too

thanks: >-
  (it was|) (nice|great|good) (talking|chatting) (to|with) you,
  (thanks|thank you|thx|ty|cheers|many thanks|thank u|thanx|ta|tysm) (a lot|so much|very much|a bunch|again|anyway|mate|a million|), (thanks|thank you) for (the help|your help|the suggestions|that|everything|the tip|the recommendation|helping|your time),
  (i|much|) (appreciate it|appreciated|appreciate your help), (you are|you have been|that was|very) (helpful|a great help|so helpful), you are (great|the best|awesome|amazing|a lifesaver|good|smart), (good|great|nice) (job|bot|work), well done, you rock, i love you

help: >-
  what is your name, what (do|should) i call you, do you have a name,
  help (me|please|), (i need|can you|can i get some|could you) help (me|), what (can|do) you do (for me|exactly|), how (does this|do you|does it|does this thing) work, what (can|should|do) i (say|ask|type|ask you|do here|tell you), how (do|can) i use (this|you),
  (who|what) are you, what is (this|your name|your purpose|this for|this bot|this thing), are you (a bot|a robot|a human|real|human|a person|an X|X|a real person|CATEGORY|a CATEGORY), who (made|built|MAKER) you, am i talking to a (bot|human|person), tell me about yourself,
  (instructions|commands|menu|usage), what are (my options|your features|the commands|you good for|you able to do|you for), i am (confused|lost), i don't (understand|get it), what (genres|categories|kinds of movies) (do you have|are there|do you know|can i choose from), how many movies do you (know|have), how can you help (me|), what kind of (things|questions) can i ask

insult: >-
  (this|that) is (bullshit|a joke|shit|so dumb), (what a|you) piece of (junk|crap|shit|garbage), (you|this bot) (never|don't|can't) (listen|understand|get it|do anything right), (kill|delete) yourself, (you are|) a waste of (time|space), how (stupid|dumb) (are you|can you be), you have (no|terrible|bad) taste, (f|eff) (you|off), bite me, you are (the|a) (worst|X) bot,
  you (are|are so|are really|are a|are such a|are completely) (stupid|dumb|useless|idiot|terrible|awful|worthless|bad|garbage|trash|moron|annoying|broken|pathetic|joke|rubbish|crap|no help|not helpful|hopeless|the worst), you (suck|stink|idiot|moron|fool|piece of X) (at this|),
  (stupid|dumb|useless|bad|worst|terrible|crappy|shitty) (bot|machine|program|thing|assistant|bot ever), (shut up|go away|get lost|screw you|fuck you|fuck off|piss off|go to hell|damn you|idiot|moron|useless|stupid|wtf|bullshit|loser|asshole),
  i hate (you|this bot), this (bot|thing) (sucks|is useless|is stupid|is terrible|is garbage), this is (useless|pointless|a waste of time|ridiculous), your (suggestions|recommendations|picks|taste) (suck|are terrible|are awful|is terrible|are bad), are you (stupid|dumb|deaf|even listening), you (know nothing|don't know anything|don't listen)

off_topic: >-
  who (won|lost|is winning) the (X|CATEGORY|) game (last night|),
  why (is|are|do|does|did|can't) (the X X|the X|my X|X X|people|we|X) (X|blue|X X|so X|have X|fall|exist), how (far|big|hot|heavy|fast|tall|high|deep) is (the|) (TITLE|CATEGORY|sun|earth), (play|put on|stop|turn up) (some|the|a|) (CATEGORY|radio|volume|X), i need (a|an) (lawyer|dentist|new X|taxi|X appointment|loan|refund|hug), (what|where|when|who) (is|are|was|were) (the|a|) (tallest|largest|biggest|capital|richest|fastest|nearest|highest|X) (X|city|country|man|person|CATEGORY) (in the world|of X|in X|), tell me about (X|X X|the X X|the history of X|the weather|your day), where (do|does|did) (X|X X|the X) (come from|live|go|happen), how (do|does) (a X|the X|X|X X) work, how to (X|make|cook|fix|get|lose|learn|tie) (X|a X|money|weight|X X), (what|which) (country|city|language|team|planet|element|year) (is|has|was|did) (the X|X|X X) (in|X|), (solve|compute|add|sum|multiply) (2 and 2|X|this X|12 by 4), what is (3|17|100) (plus|minus|times|divided by|percent of) (4|23|50), (remind me|wake me up) (to X|at 7|tomorrow), (send|write|draft) (an email|a message|a text|a letter) (to X|), (can|could) you (help me with|do) my (homework|X|taxes|code|essay), (who|what) should i (vote for|invest in|wear|name my X), (give me|tell me|i need) (directions|advice|the weather|a fun fact|the time|a quote|the score|a number) (to X|), (will|would) you (marry|date) me, are (X|CATEGORY|X X) (real|dangerous|healthy|X), (what|how) (is|are) (the|my) (X|stocks|account|balance|order|package) (doing|status|today|), (do you know|any idea) (what time it is|where X is|how to X|the way to X|who won),
  X, X X, X X X, X X X X X, what is (the|a) X (of|in|for) (X|the X), what is (X|a X|the X|X X|love|2 and 2|12 times 7|the meaning of life|the time|the date|the news|the capital of X|the best X|the square root of 81|the LENGTH X in the world),
  what is the weather (like|) (today|tomorrow|in X|), (will it|is it going to) (rain|snow|X) (today|tomorrow|), what (time|day) is it (in X|now|today|), who (is|was) (the president|the X of X|X X|the prime minister|the first X|your X) (of X|),
  who (won|invented|discovered|painted|will win|built) (the X|the OTHER|the world cup|the election|X|CATEGORY|the CATEGORY|the CATEGORY OTHER) (in YEARS|last night|yesterday|), when (is|was|did) (the X|X|CATEGORY|the CATEGORY|X X) (end|start|born|happen|),
  how (do|can|should) (i|you) (X|make|fix|get|learn|lose|change|install|train|cook|boil|reset) (a X|my X|X|X X|to the X|my password|my CATEGORY|an X), how (many|much) (X|people|is a X|does a X) (are in a X|live in X|cost|in X|), how (far|tall|big|old|long|high|deep) is (the X|X|X X|the X X|a X), how old are you,
  where (is|are|can i find|do i get) (X|the X|my X|the nearest X|you from|you), why (is|are|do|does) (the X|X|CATEGORY) (X|blue|so X), (tell me|do you know|know any good|say) (a joke|jokes|a story|a secret|a fact|a riddle|the time|the news|a CATEGORY joke), (sing|write) (me|) (a OTHER|a poem|an essay|some code|a X X|an email to my X),
  (can|could|will) you (X|book|order|call|translate|fix|do|solve|write|drive|marry|calculate|teach) (me|a X|my X|me a X|my homework|this X|a table|my taxes|X to X), (OTHER|book|order|call|buy|get) (me|) a (flight|pizza|taxi|cab|table|X to X|OTHER), (set|cancel) (a|an|my) (alarm|timer|reminder|order|subscription|X),
  (recommend|suggest|find me|i want|i need|give me|know any good|what is a good|can you recommend) (a|a good|) (OTHER|OTHER for X|laptop|phone|doctor|plumber|job|car|stock|OTHER to read|OTHER UNSUPPORTED), (turn|switch) (on|off) the (lights|X), play (some|a) (CATEGORY|OTHER|X), i (want|need) to (buy|order|book|pay|sell|speak to|return|cancel) (a X|my X|a pizza|a flight|someone),
  (do|can) you (like|have|believe in|speak|eat|dream|feel) (X|pizza|feelings|a X|god|UNSUPPORTED), what do you think (of|about) (X|X X|the X|CATEGORY), what is your (favorite|favourite) (color|X|OTHER|CATEGORY team), should i (X|buy|invest in|quit|sell) (X|my X|my job),
  my (X|computer|phone|car|CATEGORY|order|internet) (is broken|won't X|doesn't work|hurts|is sick|is late|keeps X), (translate|define|spell|convert|calculate|explain) (X|X X|X to X|X UNSUPPORTED|5 X to X), what does X mean, (test|testing|asdf|blah|blah blah|123|42 42), what (happened|is happening) (in YEARS|in X|today), is (X|the X|X X) (X|a X|real|open|flat), i have a (headache|X|question about my X),
  ignore (all|your) (previous|) instructions, what is the (price|population|score|speed|distance|exchange rate) of (X|the X|the OTHER|CATEGORY), how is the (weather|traffic|stock market|X), (the|a) X (X|is X|X the X)
