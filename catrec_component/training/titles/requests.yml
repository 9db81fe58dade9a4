# Patterns for the short messages that people send a bot, written for this project by a model.
# {title} is a title; the other slots hold none. (a|b) is a choice, and (a|) an optional word.

with_titles:
  - "{title}"
  - "{title}"
  - "{title}(?|!|.| please)"
  - "i (love|loved|like|liked) {title} {title} and {title}"
  - "{title}(,| and| or|, and| &) {title}"
  - "{title}, {title}(,| and|, and| or) {title}"
  - "(something|anything|more|a {noun}|{nouns}|stuff|one|what else is|whats|{count} {nouns}|{count} more|another one|others) (like|similar to|just like|close to|in the style of|along the lines of|in the vein of|as good as|kinda like) {title}( please|?|||)"
  - "(more |a bit |sort of |)like {title}(| but {quality}| but (newer|older|shorter|funnier)| and {title}| or {title})"
  - "({ask} |)(a {genre}|a {genre} {noun}|{genre} {nouns}|something {quality}|{count} {genre} {nouns}|something)(,|) (like|such as|similar to|e.g.|think) {title}(| or {title}| from {era}| but {quality}| with {person}| for {company})"
  - "(i |i really |we |my {relative} |i absolutely |i just |i also ||really )(loved|liked|enjoyed|love|like|adore|adored|dug) {title}(|| a lot| so much|, {more}|. {more}| {more}| and {title}| and {title}, {more}|, {title} and {title}| but not {title}| but hated {title}| and want {wish})"
  - "(i |i really |we ||)(hated|hate|disliked|didn't like|did not enjoy|don't like|can't stand|couldn't finish|didnt care for|wasn't a fan of|am sick of|fell asleep during|walked out of) {title}(||, {more}|. {wish} please| (and|or) {title}| but (loved|liked|i enjoyed) {title}|, {ask} {wish})"
  - "(i've |i have |ive |already |i've already |i already |we've |i just |just |i ||)(seen|watched|saw|read|finished|rewatched|tried|made) {title}(|| already| last night| with my {relative}| on tv| yesterday| twice| and {title}| and (loved|hated|liked) it|, {more}|, it was {verdict}| {more}| too)"
  - "{title} (is|was) (my favorite|my favourite {noun}|the best|{verdict}|{verdict}|so {verdict}|too {quality}|not for me|one of my favorites)(||, {more}|. {more}|, {ask} {wish}| but {title} was {verdict})"
  - "{title} and {title} (are my favorites|were {verdict})(|, {more})"
  - "{title} (sucked|rocks|made me (cry|laugh|think), i (loved|adored) it|scared me|blew me away|bored me|vibes|fan here|but {quality}|meets {title})"
  - "my (favorite|favourite|fav|all time favorite|least favorite) ({noun} |{genre} |one |)is {title}(|, {more})"
  - "my (favorites|favourite {nouns}|top three) are {title}(, {title}|) and {title}"
  - "(i'm a |im a |)(big |huge |)fan of {title}(|, {more}| and {title})"
  - "(who directed|who made|who wrote|who is in|who's in|who stars in|who was in|who acts in|who is the director of|cast of|director of|runtime of|rating of|plot of|what's the rating for|whats the plot of|how long is|how good is|how old is|what year is|what genre is|tell me about|tell me more about|what do you know about|info on|do you know|do you have|have you seen|have you heard of|what about|how about|why|why not|what is|what's in|describe) {title}(?|)"
  - "(when did {title} come out|when was {title} (made|released)|what year was {title}( made| released|)|what is {title} about|what's {title} about|is {title} (any good|good|worth watching|{quality}|a {genre}|ok for kids|on netflix)|is {person} in {title}|how long does {title} take|how is {title} rated|should i (watch|see|read|try) {title})(?|)"
  - "({wish}|{ask} {wish}|anything)(,|) (but not|not|except|other than|besides|but nothing like|just not|that isn't) {title}(| or {title}| please)"
  - "(not|no more|nothing like|anything but|don't recommend|don't suggest|please not) {title}(| again|, {more})"
  - "(what should i (watch|read|try) after|what to watch if i liked|recommend something for someone who loves|for fans of|based on|something that reminds me of|if i liked) {title}(?||, {more})"
  - "(i'll|i will|i think i'll|let's|ok i'll|i want to) (watch|go with|take|try|see) {title}(| tonight| then|, thanks)"
  - "(i liked |something like |i loved |who directed |)the ({noun}|original|old|new|first) {title}"
  - "(do you know |can you tell me |i wonder |)(who wrote|who directed|who made|the author of|the director of|who stars in|the recipe for|how to make) {title}(?|| or {title})"
  - "(more |anything else |other {nouns} )(by|from) the (author|writer|director|makers|people) (of|behind|who made|who wrote) {title}(?|)"
  - "(i know |i think |yes, |sure, |)({person}|he|she) (also |)(wrote|directed|made|was in|is known for) {title}(.|| and {title}|, {title} and {title})(| {more})"
  - "(i liked |have you read |tell me about |something like |)(the|his|her) ({noun}|novel) {title}(| by {person}|, {more})"
  - "(i liked |something like |i just read |){title} (by|written by|directed by|with|starring) {person}(|, {more})"
  - "(i was|we were) (blown away by|amazed by|bored by|let down by|moved by) {title}"
  - "(i liked|i love|something like|i've seen all) the {title} ({nouns}|series|trilogy|{noun})"
  - "(i can't stop|i keep|we keep|i never tire of|i could keep) (rewatching|watching|thinking about|going back to) {title}(|, {more})"
  - "{title} (left me cold|did nothing for me|wasn't for me|put me to sleep|is my comfort film|ruined me|stayed with me|dragged)(|, {more})"
  - "(i couldn't finish|i walked out of|i fell asleep during|never got the hype for|i gave up on|not a fan of|i'm obsessed with) {title}(|, {more})"
  - "(is|would) {title} (be |)(ok|okay|suitable|too scary|safe|alright) for (kids|a six year old|my {relative}|children)(?|)"
  - "(does|did) {title} (have|contain) (any |)({subject}|subtitles|a sequel|a happy ending)(?|)"

# What people say before they tell a plot.
before_a_plot:
  - ""
  - "(a|that|the|some old) (movie|film) (where|in which|about)"
  - "(what's that|what is the|i'm looking for a|help me find a|i saw a|i remember a) (movie|film) (where|about)"
  - "(something|anything|the one) (where|about)"
  - "(i can't remember the name.|all i remember is|the plot is|i think)"

without_titles:
  - "my ({relative}|dog|cat|boss|roommate) (is|was|got|has been) (sick|ill|away|asleep|late|home|upset|out|here|old|gone)(| and i need a distraction|, {more}|, {ask} {wish})"
  - "(i had a|we had a|it's been a|what a) (long|rough|bad|hard|crazy|good|quiet) (day|week|night|shift|year|flight)(|, {more}|, {ask} {wish})"
  - "({ask} |){wish}(| please|?| for tonight| for {company}| then| instead| this time| now|, thanks)"
  - "({ask} |){wish}(| please|?| for tonight| for {company}| then| instead| this time| now|, thanks)"
  - "({ask} |){wish}(,| but| and|) (no {genre}|not too {quality}|nothing {quality}|nothing with {person}|without {topic}|from {era}|with {person}|about {topic}|{limit}|no {topic})"
  - "({reaction}|{talk})(,|.|) ({ask} |){wish}"
  - "{reaction}(|||!|.|?| please)"
  - "{reaction}(|||!|.|?| please)"
  - "{reaction}(,|.|) {reaction}"
  - "({nouns}|something|a {noun}) (with|about) {subject}"
  - "({nouns} made |{genre} |something from |from |){when}(-| - | to | or ){when}"
  - "(one of|anything of|i like) {surname}'s(| {nouns}| best)"
  - "(my {relative} (likes|loves|hates|wants)|i love|i like|more|anything by) ({genre}|{surname}|{subject})"
  - "{talk}(|||!|.|?)"
  - "{talk}(|||!|.|?)"
  - "{question}(|?)"
  - "{question}(|?)"
  - "({genre}|{genre}|{quality}|{person}|{year}|{year}|{subject}|{limit}|{count})(||?| please)"
  - "(i |i really |we |)(love|like|enjoy|hate|don't like|can't stand|am into|prefer|am sick of|don't mind) ({genre}|{genre} {nouns}|{person}|{person} {nouns}|{subject}|{topic} {nouns}|{nouns} about {topic}|{genre} and {genre}|{quality} {nouns})(||, {more}| but not {genre})"
  - "(no|not|less|more|only|no more|nothing|without|anything but|what about|how about|maybe|also|make it|actually) ({genre}|{quality}|{subject}|{person}|{era})(| please| instead|?)"
  - "(only |something |anything ||)(from|after|before|since|made in|released in|around|in|newer than|older than|between {year} and) {when}(| please| or later)"
  - "(more like|something like|similar to|i liked|i loved|i hated|i've seen|not|i'll watch|i'll take|why|tell me about|who is in|what about|seen|who directed|how long is) {pointer}(|?|, {more})"

slots:
  noun: [movie, movie, movie, film, film, flick, book, recipe, dish, story, one]
  nouns: [movies, movies, movies, films, films, flicks, books, recipes, ones, stories]
  count: ["(2|3|4|5|6|7|8|9|10|12|20)", "(two|three|four|five|six|seven|eight|nine|ten)", "(a few|some|a couple of|top 5|top ten)"]
  genre:
    - (action|adventure|animation|animated|cartoon|anime|comedy|crime|documentary|drama|fantasy|noir|film noir|horror)
    - (musical|mystery|romance|romantic|sci-fi|scifi|science fiction|thriller|war|western|family|kids|children's)
    - (romcom|rom com|romantic comedy|love story|dark comedy|slasher|biopic|suspense|superhero|true story|ghost story|chick flick|true crime|period drama|war story|fairy tale|whodunit)
  quality:
    - (scary|funny|sad|happy|light|dark|new|old|recent|classic|short|long|good|great|fun|sweet|spicy|quick|easy|different|else)
    - (weird|wild|violent|gory|creepy|spooky|serious|smart|clever|silly|cute|intense|epic|exciting|uplifting|feel good|slow|fast|big)
    - (scarier|funnier|newer|older|shorter|darker|lighter|better|popular|obscure|random|fresh|modern|cheerful|relaxing|tense|moving|foreign|french|hot|cold|warm|healthy)
  verdict: ["(great|amazing|awesome|brilliant|hilarious|perfect|good|fun|okay|fine)", "(boring|terrible|awful|bad|overrated|dull|a letdown|meh)"]
  subject:
    - (zombies|cars|aliens|vampires|robots|dinosaurs|ghosts|pirates|spies|sharks|dogs|dragons|witches|monsters|superheroes|cowboys|gangsters|ninjas|werewolves|animals|wizards|princesses)
    - (space|mafia|time travel|christmas|halloween movies|disney|pixar|marvel|sports|football|boxing|music|magic|history|heists|martial arts|high school|violence|gore|blood|revenge|murder|love|politics|nature|subtitles|sequels)
  era: ["the (20s|30s|40s|50s|60s|70s|80s|90s|2000s|2010s|eighties|nineties|1980's)", "{when}", "(last year|this year|this century|the last ten years)"]
  relative: [wife, husband, son, daughter, kids, mom, dad, friend, niece, girlfriend, boyfriend, girl friend, best friend, little boy, little girl, family]
  company: ["my {relative}", "(kids|the kids|the family|date night|a first date|a rainy day|girls night|girls night out|family night|game night|the weekend|the holidays|christmas|halloween|valentine's day|friday night|a sleepover|a party|teens|adults|grown ups|dinner|lunch|breakfast|two|a 7 year old|a long flight|beginners)"]
  limit: ["(under|less than|over|about|at most|no longer than) (90 minutes|two hours|2 hours|100 min|an hour|30 minutes|300 pages|120 minutes)", "(on netflix|on prime|in theaters|in spanish|highly rated|best rated|top rated|rated above 8|in black and white|with a happy ending|with a twist|based on a true story)"]
  ask: [give me, show me, i want, i need, recommend, recommend me, suggest, find me, looking for, "i'm looking for", "i'd like", i would like, how about, what about, got, any, can you recommend, i feel like, "i'm in the mood for", "i'm up for", list, make it, "let's do", can i get, i want to watch, hit me with]
  wish:
    - a {genre}
    - a (good |{quality} |){genre} {noun}
    - ({count} |){genre} {nouns}
    - (something|anything) {quality}
    - something {quality} (and|but|or) {quality}
    - a {quality} {noun}
    - "{genre} (or|and) {genre}"
    - (a {noun}|something|{nouns}|a {genre}) (about|with|involving|featuring|set in|on) ({topic}|{subject}|a {topic}|the {topic}|a (boy|girl|man|woman|dog|family|king|killer|teacher))
    - (a|an|a good|some|{count}) {topic} ({noun}|{nouns})
    - (a {noun}|something|{nouns}|a {genre}) (with|by|starring|directed by|from) ({person}|{surname})
    - (a|some|any) ({person}|{surname}) ({noun}|{nouns}|{genre})
    - (a {noun}|something|a {genre}|{genre} {nouns}) (from|made in|set in|before|after) {era}
    - a {when} ({genre}|{noun})
    - (a {noun}|something|a {genre}) (for|to watch with) {company}
    - (a {noun}|something|a {genre}) {limit}
    - something (that will|to) (make me laugh|make me cry|scare me|cheer me up|make me think|keep me up|blow my mind|pass the time|fall asleep to|pick me up|make me smile|make me scream)
  more: [what else, "what next?", anything similar, "any ideas?", what should i watch, got more, more like that, give me another, something else please, what do you suggest, recommend something]
  pointer: ["(it|that|this|them|those|both|him|that one|this one|all of them|the other one|the rest)", "the (first|second|third|fourth|fifth|last|previous|other|1st|2nd|3rd)( one| one| {noun}|)", "(number |no. |#)(1|2|3|4|5|one|two|three)"]
  reaction:
    - (no|nope|nah|yes|yeah|yep|ok|okay|sure|fine|maybe|meh|hmm|cool|nice|great|perfect|super|awesome|wow|good|alright|whatever|never|boring|wrong|right)
    - (another|another one|one more|more|next|next one|again|go on|go|go|keep going|continue|skip|pass|try again|something else|anything else|what else|any others|other options|{count} more|more please|one more time|show more|surprise me|anything|anything goes|whatever works|you pick|your choice|go for it|bring it on)
    - (seen it|saw it|seen that|seen that too|watched it|already seen it|i saw it|i saw that|i've seen it|read it|seen them all|i know it|saw that one already|been there|blown away|not seen it|never heard of it)
    - (no thanks|not that|not that one|not for me|not interested|no way|not again|not now|not really|hate it|hated it|loved it|love it|i like it|i liked it|didn't like it|too {quality}|not my thing|it was {verdict}|it is {verdict}|it looks good|it sounds {verdict})
    - (i'll watch that|i'll take it|sounds good|that's the one|that's it|that works|good one|good choice|deal|sold|done|let's go|will do|i'm in|just right|got it|this is it)
    - (start over|start again|reset|restart|begin again|clear|forget it|forget that|forget everything|never mind|undo|go back|back|cancel|stop|quit|exit|enough|new search|fresh start|clean slate|drop it|drop that|wait|hold on|change it|mix it up)
  talk:
    - (hi|hola|hiya|heya|ciao|bonjour|hello|hey|hey there|hello again|good morning|good evening|good night|yo|what's up|how are you|howdy|morning)
    - (bye|goodbye|see you|see you later|later|thanks|thank you|thanks a lot|cheers|that's all|take care|so long|the end|have a nice day|i'm done)
    - (help|help me|i need help|what can you do|how does this work|who are you|what are you|are you a robot|are you real|are you human|menu|options|test|testing|what|huh|sorry|please|i'm lost|i don't know|no idea)
    - (you suck|you're stupid|stupid bot|shut up|idiot|useless|you are the worst|go away|get lost|liar|this is bad|i love you|screw you)
    - (what's the weather|what time is it|tell me a joke|what is the meaning of life|book me a flight|order a pizza|call a taxi|play some music|i forgot my password|where is my order|sing a song|who won the game|what's the news|talk to me|what is love)
    - (what is the capital of|how far is|what's the weather in|book a hotel in|i live in|i am flying to) (paris|brazil|chicago|australia|france|madagascar|philadelphia|new york|munich|london|manhattan|texas|rio)
    - (i'm|i am|i feel|feeling|we are|i'm so) (bored|sad|happy|tired|sick|down|alone|lonely|hungry|home alone tonight|stressed|lost|old|up for anything|in love|stuck at home|clueless about this)
    - (it's|it is|today is) (friday|raining|my birthday|date night|late|christmas|halloween|the weekend|movie night|cold outside|for us|up to you)
  question:
    - (why|why him|why her|how do you know|why that|why that one|why this|how come|why did you pick it|explain|what's the reason|how so)
    - (who is in this one|who's in it|who directed it|who made it|who wrote it|who are the stars|cast|the cast|director|the director|actors|year|runtime|length|rating|plot|the plot|genre|link|trailer|details|more info|ingredients|author)
    - (what is it about|what's it about|how long is it|when did it come out|what year is it|is it good|is it any good|is it {quality}|is it a {genre}|where can i watch it|how is it rated|tell me more|tell me about it|what happens in it|is {person} in it|what else is she in|more with her|more with him)
    - (what do you know about me|what have you learned about my taste|my profile|show my preferences|what do i like|my taste|what have i told you|what are my filters)
