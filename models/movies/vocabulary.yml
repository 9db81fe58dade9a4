# How people speak of films. Every section is optional. In a phrase, "(a|b|)" is a choice.
# The categories' own names, their plurals and the values of other facts need no entry.
# A formula is "A + B | C": both A and B, or else C. A part is a category, or a fact, one of = != >= <= and a value.

# Words for the replies.
say:
  item: film
  items: films
  range: films
  seen: Seen it
  category: genre
  creators: directed by
  people: starring
  person: with
  dated: released in
  creator: director
  cast: cast
  example: a thriller from the 80s

symbols:
  ITEM: [film, movie, flick, picture, motion picture, moive, feature film, blockbuster]
  ITEMS: [films, movies, flicks, pictures, moives, blockbusters]
  WATCH: [watch, watching, rewatch, view, stream, rent, put on]
  SEEN: [watched, rewatched, viewed, caught]
  CAST: [cast, star, stars, starring, starred, staring, actor, actors, actress, actresses, acts, acted, lead role, leading man]
  MAKER: [director, directors, directed, direct, directs, directing, filmmaker, film maker, helmed]
  OTHER: [for lunch, for breakfast, to eat, i eat, i cook, to cook, to read, i read, i wear, to wear, listen to,
          (play|put on) (some|the|me some|) (music|songs|radio), need a (lawyer|attorney|doctor|dentist|chef|cook|detective)]
  # These only look like a genre or a topic.
  plain:
    - (was|as|were) (a|) (kid|kids|child)
    - (teenage|teen|adult|grown|grown up) (son|daughter|kids|children|niece|nephew)
    - (you are|very|ha) funny
    - (that|it) (is|sounds) (funny|hilarious)
    - (am|feel|feeling) (so|very|really|a bit|kind of|) (sad|emotional|serious|tense)
    - (take action|long day|fun fact|slow day|slow down|happy to|happy with|happy birthday|sad to say|quiet night|light on|moving on)
    - (that's|that is|how|that was) (weird|strange|odd|stupid|dumb|silly|ridiculous) of (me|you)
    - (sweet|beautiful) (thanks|thank you)
    - (i am|i'm|im|we are|we're) (so|very|really|a bit|kind of|) (sad|happy|serious|stupid|dumb|slow|miserable)
    - (my|our|your) family (is|has|was)

categories:
  Action: [
    action packed, explosions, fight scenes, fighting, fights, shootouts, shoot em up, adrenaline, high octane,
    blowing up, blow up, guns, actioner,
  ]
  Adventure: [adventurous, quest]
  Animation: [animated, cartoon, cartoons, toon, toons, animate]
  Children: [
    (kid|kids|kiddo|kiddos|kiddie|kiddies|child|childrens|toddler|toddlers|preschooler|youngsters|little ones|little one),
    (kid|child|family) (friendly|safe|appropriate|oriented), (family|families|whole family|all ages|family night),
    (first|second|third|1st|2nd|3rd) (grader|graders),
    (kindergartner|kindergarteners|kindergarten|preschool|preschoolers|tots),
    (niece|nieces|nephew|nephews|grandkids|grandchildren|grandson|granddaughter|babysitting),
    (my|our) (little|young|small|) (son|sons|daughter|daughters),
    my (little|young|baby) (girl|boy|girls|boys|sister|brother|cousin|cousins),
  ]
  Comedy: [
    (funny|funnier|funniest|hilarious|hysterical|comedic|comical|humor|humour|humorous|amusing|comedys|jokes),
    (laugh|laughs|laughing|laughter|giggle|giggles|chuckle|crack me up|cracks me up|laugh out loud|side splitting),
  ]
  Crime: [criminal, criminals, crooks]
  Documentary: [doc, docs, docu, doco, non fiction, nonfiction, docus]
  Drama: [dramatic, melodrama]
  Fantasy: [fantastical, elves]
  Film-Noir: [noir, noirs, films noir]
  # The same films as Horror, but to refuse these words is to refuse frights in any genre.
  "categories = Horror": [
    (scary|scarier|scariest|frightening|terrifying|horrifying|petrifying|scare|scares|fright|frighten|terrify),
    (be|get) (scared|terrified|frightened), keep me (up at night|awake), nightmares, nightmare fuel,
  ]
  Musical: [singing, sing along, singalong, song and dance, broadway, show tunes, songs, musical numbers]
  Mystery: [mysterious, (keep|keeps) (me|you|us) guessing]
  Romance: [romantic, more romantic, love story, love stories, about love, falling in love, love film, love movie]
  Sci-Fi: [scifi, scifis, science fiction, sf, syfy, sy fy, si fi, scify, sci fy, futuristic]
  Thriller: [suspense, suspenseful, thrilling, thrills, edge of (my|the|your|our) (seat|seats), nail biter, nail biting]
  War: [wartime, military, soldiers, combat, army]
  Western: [cowboy, cowboys, wild west, old west, gunslinger, gunslingers]
  "Comedy + Romance": [
    romcom, romcoms, rom com, rom coms, romantic comedy, romantic comedies, chick flick, chick flicks,
  ]
  "Comedy + Drama": [dramedy, dramedies, tragicomedy]
  "Crime + Documentary": [true crime]

# Soft when wanted, firm when refused. Only films with a note have `moods`; the others have `estimated moods`.
moods:
  # Light.
  "moods = cosy | estimated moods = cosy": [
    cosy, cozy, (cosier|cozier|cosiest|coziest), comfort, comforting, comfy, snug, hygge, warm and fuzzy, warm hug,
    like a hug, rainy (day|sunday|afternoon), curl up with, sick day, under a blanket,
  ]
  "moods = feel-good | estimated moods = feel-good": [
    feel good, feelgood, feels good, happy, happier, happiest, cheerful, cheery, upbeat, joyful, joyous, positive,
    sunny, good vibes, (heartwarming|heart warming|warm hearted|big hearted),
    (cheer|cheers|cheering|pick|lift|perk) (me|us|her|him) up,
    (make|makes) (me|us|you) (smile|happy|feel good|feel better), (lift|raise) my (spirits|mood), put me in a good mood,
    mood (booster|lifter),
  ]
  "moods = feel-good | moods = cosy | moods = silly | estimated moods = feel-good | estimated moods = cosy | estimated moods = silly": [
    light, lighter, lightest, lighthearted, light hearted, breezy, fluffy, frothy, easy (watch|watching|viewing|going),
    easy to watch, undemanding, escapist, escapism,
  ]
  "moods = funny | moods = silly | moods = feel-good | estimated moods = funny | estimated moods = silly | estimated moods = feel-good | moods = exciting + moods = witty": [
    fun, more fun, entertaining, playful, crowd pleaser, crowd pleasing, romp,
  ]
  "moods = cosy + sex <= mild | moods = gentle + moods = feel-good | moods = feel-good + age <= 10 | estimated moods = cosy": [
    wholesome, cute, cuter, adorable, sweet, sweeter, charming, innocent, delightful,
  ]
  "moods = uplifting | estimated moods = uplifting": [
    uplifting, inspiring, inspirational, motivating, motivational, hopeful, optimistic, life affirming, empowering,
    triumphant, rousing, (inspire|inspires|motivate|motivates) (me|us), (restore|restores) (my|your|) faith in humanity,
  ]
  "moods = gentle | moods = cosy | estimated moods = gentle | estimated moods = cosy": [
    gentle, gentler, calm, calmer, calming, relaxing, relaxed, soothing, peaceful, quiet, quieter, mellow, chill,
    chilled, laid back, low key, low stakes, tender, (unwind|wind down|fall asleep to|before bed),
  ]
  # Kinds of humour.
  "moods = silly | estimated moods = silly": [
    silly, sillier, silliest, goofy, goofier, daft, wacky, zany, madcap, ridiculous, ludicrous, absurd, bonkers,
    farcical, childish, over the top,
  ]
  "moods = silly | moods = crude | estimated moods = silly | estimated moods = crude": [
    dumb, dumber, stupid, idiotic, juvenile, immature, lowbrow, low brow, moronic,
  ]
  "moods = silly | moods = cheesy | estimated moods = silly | estimated moods = cheesy | moods = exciting + moods = funny + pace = fast": [
    mindless, brainless, no brainer, popcorn, dumb fun, (turn|switch|shut) (my|your|the) brain off,
    (turn|switch|shut) off (my|your|the) brain, guilty pleasure, guilty pleasures,
  ]
  "moods = witty | estimated moods = witty": [
    witty, wittier, wit, banter, wry, droll, dry (humor|humour|wit),
    (sharp|snappy|witty|great|good|clever) (dialogue|writing|script), quotable, sarcastic,
  ]
  "moods = dark-comic | estimated moods = dark-comic": [
    (dark|black|gallows|morbid|twisted) (humor|humour), (darkly|blackly) (funny|comic|comedic), dark comic,
  ]
  "Comedy + moods = dark-comic | Comedy + estimated moods = dark-comic | subgenres = Dark Comedy": [
    (dark|black) (comedy|comedies),
  ]
  "moods = satirical | estimated moods = satirical | subgenres = Satire": [satire, satires, satirical, biting]
  "moods = quirky | estimated moods = quirky": [
    quirky, quirkier, offbeat, off beat, eccentric, oddball, kooky, unconventional, idiosyncratic, twee,
  ]
  "moods = whimsical | estimated moods = whimsical": [
    whimsical, whimsy, magical, enchanting, fanciful, imaginative, storybook,
  ]
  "moods = cheesy | estimated moods = cheesy": [
    cheesy, cheesier, corny, campy, kitsch, kitschy, hammy, trashy, schlocky, schlock, tacky, hokey,
  ]
  "moods = cheesy + moods = romantic | moods = romantic + moods = moving | moods = moving + moods = feel-good | estimated moods = cheesy + Romance | estimated moods = romantic + estimated moods = moving": [
    sappy, soppy, mushy, sentimental, schmaltzy, saccharine, syrupy, lovey dovey, gushy,
  ]
  "moods = crude | estimated moods = crude | subgenres = Raunchy Comedy": [
    crude, cruder, raunchy, raunchier, vulgar, crass, rude, gross, gross out, lewd, bawdy, filthy,
    (toilet|potty|bathroom|crude|dirty|adult) (humor|humour|jokes), fart jokes, offensive,
  ]
  # Love.
  "moods = sexy | estimated moods = sexy": [
    sexy, sexier, steamy, steamier, sensual, erotic, sultry, seductive, racy, spicy,
  ]
  Romance: [date night, first date, for a date, valentines, valentines day, anniversary]
  # Feeling.
  "moods = moving | estimated moods = moving": [
    moving, touching, emotional, heartfelt, poignant, affecting,
    (tearjerker|tearjerkers|tear jerker|tear jerkers|tear jerking|weepy|weepie|weepies),
    (cry|crying|tears|sob|bawl|weep), (make|makes|made) (me|you|us|her|him) (cry|sob|bawl|weep|tear up),
    (good|ugly) cry, cry my eyes out, (tug|tugs|pull|pulls) (at|on) (the|my|your) heartstrings, in the feels,
  ]
  "moods = melancholy | moods = moving + ending = sad | moods = moving + ending = mixed | moods = bleak + Drama | estimated moods = melancholy | estimated moods = moving + estimated moods = bittersweet | estimated moods = bleak + Drama": [
    sad, sadder, saddest, tragic, tragedy, tragedies, heartbreaking, heart breaking, heart wrenching, gut wrenching,
    devastating, sorrowful, (break|breaks) my heart, (destroy|wreck) me,
  ]
  "moods = bittersweet | estimated moods = bittersweet": [bittersweet, bitter sweet, happy sad]
  "moods = melancholy | estimated moods = melancholy": [
    melancholy, melancholic, wistful, somber, sombre, mournful, elegiac, yearning,
  ]
  "moods = bleak | estimated moods = bleak": [
    bleak, bleaker, bleakest, depressing, depressive, grim, grimmer, miserable, misery, hopeless, nihilistic, gloomy,
    dreary, downer, downbeat, soul crushing, harrowing, (bring|brings|get|gets) (me|us) down, bum me out,
  ]
  "moods = bleak | moods = disturbing | estimated moods = bleak | estimated moods = disturbing | moods = dark + Drama | moods = melancholy + ending = sad | moods = moving + ending = sad": [
    heavy, heavier, heavy going, hard hitting, hard to watch, (tough|hard|difficult) watch, draining,
  ]
  "Drama + categories != Comedy + categories != Children": [serious, more serious, weighty, mature]
  "moods = nostalgic | estimated moods = nostalgic": [nostalgic, nostalgia, throwback]
  # Dark.
  "moods = dark | moods = bleak | moods = disturbing | estimated moods = dark | estimated moods = bleak | estimated moods = disturbing": [
    dark, darker, darkest, sinister, morbid, macabre, brooding, edgy, edgier,
  ]
  "moods = gritty | estimated moods = gritty": [gritty, grittier, raw, hard boiled, hardboiled, grimy, unflinching]
  "moods = disturbing | estimated moods = disturbing": [
    disturbing, twisted, messed up, (fucked|effed|screwed) up, shocking, upsetting, traumatic, traumatising,
    traumatizing, depraved, sickening, distressing, extreme,
  ]
  "moods = tense | estimated moods = tense": [
    tense, tenser, tension, intense, gripping, riveting, stressful, nerve (wracking|racking), anxiety inducing,
    white knuckle, heart (pounding|racing), taut,
  ]
  "moods = creepy | estimated moods = creepy": [
    creepy, creepier, creepiest, spooky, spookier, eerie, unsettling, unnerving, chilling, uncanny, ominous, dread,
    (spine|bone) (chilling|tingling), (creep|creeps) me out,
  ]
  # Scale and pace.
  "moods = exciting | estimated moods = exciting": [
    exciting, exhilarating, energetic, high energy, thrill ride, roller coaster, rollercoaster, rip roaring, explosive,
  ]
  "moods = epic | estimated moods = epic": [epic, epics, sweeping, grand scale, large scale, spectacle, spectacular]
  "pace = fast": [
    fast, (fast|faster|quick|quickly) (paced|moving|pace|pacing), pacy, pacey, snappy, brisk, non stop, nonstop,
    relentless, frenetic, breakneck, never a dull moment,
  ]
  "pace = slow": [
    slow, slower, (slow|slower|slowly) (paced|moving|pace|pacing), slow (burn|burner|burning|burns|burners|cinema),
    slowburn, leisurely, unhurried, plodding, draggy, takes its time,
  ]
  # Thought and style.
  "moods = thought-provoking | estimated moods = thought-provoking": [
    thought provoking, deep, deeper, profound, philosophical, existential, cerebral, intellectual, intelligent, brainy,
    meaningful, thoughtful, (make|makes|made) (me|you|us|her|him) think, food for thought,
    (with|has) (a message|substance|depth),
  ]
  "moods = witty | moods = thought-provoking | moods = mind-bending | estimated moods = witty | estimated moods = thought-provoking | estimated moods = mind-bending": [
    smart, smarter, clever, cleverer, sophisticated,
  ]
  "moods = mind-bending | estimated moods = mind-bending": [
    mind (bending|bender|benders|blowing|boggling|twisting|fuck|fucks|trip), mindbending, mindfuck, mindfucks,
    (blow|blows) (my|your) mind, (mess|messes) with (my|your) (head|mind), question reality, confusing, complicated,
    complex, convoluted, puzzling, hard to follow,
  ]
  "moods = surreal | estimated moods = surreal": [
    surreal, surrealist, trippy, trippier, psychedelic, dreamlike, dream like, dreamy, hallucinatory, fever dream,
    lynchian,
  ]
  "moods = surreal | moods = quirky | estimated moods = surreal | estimated moods = quirky": [
    weird, weirder, weirdest, strange, stranger, bizarre, odd, outlandish, wtf,
  ]
  "moods = contemplative | estimated moods = contemplative": [
    contemplative, meditative, reflective, introspective, poetic, lyrical, pensive, understated,
  ]
  "moods = contemplative | moods = surreal | estimated moods = contemplative | estimated moods = surreal | topic = arthouse": [
    arty, artsy, artistic, arthouse, art house, artsy fartsy, pretentious, highbrow, high brow, avant garde,
    experimental,
  ]
  "moods = atmospheric | estimated moods = atmospheric": [atmospheric, atmosphere, moody, moodier, haunting, immersive]
  "moods = stylish | estimated moods = stylish": [stylish, stylised, stylized, slick, sleek, flashy, glamorous]
  "moods = beautiful | estimated moods = beautiful": [
    beautiful, gorgeous, stunning, breathtaking, scenic,
    visually (stunning|beautiful|striking|appealing|impressive|pleasing|rich),
    (great|good|beautiful|stunning|amazing|gorgeous|) (cinematography|visuals|scenery),
    beautifully (shot|filmed|animated), eye candy, visual feast,
  ]
  "moods = realistic | estimated moods = realistic": [
    realistic, realism, grounded, true to life, down to earth, believable, naturalistic, authentic, lifelike,
  ]

# Firm either way.
wishes:
  # Endings.
  "ending = happy": [
    (happy|happier|upbeat|feel good|uplifting|positive) (ending|endings|end), (ends|end|ending) (well|happily),
    happily ever after, good guys win,
  ]
  "ending = sad": [
    (sad|tragic|unhappy|depressing|bleak|downer|dark|heartbreaking|devastating) (ending|endings|end),
    (ends|end) (badly|sadly|tragically|in tragedy|in tears),
  ]
  "ending = mixed": [(bittersweet|bitter sweet) (ending|endings|end)]
  "ending = open": [
    (open|ambiguous|unresolved|unclear|vague) (ending|endings|end), open ended, cliffhanger, cliffhangers, cliff hanger,
  ]
  "ending = twist": [
    twist, twists, twisty, (plot|big|good|great|crazy|final|shocking|surprise|unexpected) (twist|twists),
    (twist|surprise|shock|shocking|unexpected) (ending|endings), twists and turns, twist at the end, unpredictable,
  ]
  "ending = villain-wins": [
    (villain|villains|bad guy|bad guys|baddie|baddies|antagonist|killer|evil) (wins|win|winning|won|triumphs|gets away with it),
    (hero|heroes|good guy|good guys) (loses|lose),
  ]
  # Content.
  "gore >= moderate": [
    gore, gory, gorey, gorier, goriest, blood, bloody, bloodier, bloodshed, gruesome, grisly, graphic,
    blood and (guts|gore), guts, gorefest, gore fest, splatter,
  ]
  "violence >= moderate": [violence, violent, killing, killings, people (dying|getting killed|getting hurt)]
  "violence >= strong": [
    brutal, brutality, ultraviolent, ultra violent, ultraviolence, (graphic|extreme|strong|gratuitous|heavy) violence,
    savage,
  ]
  "sex >= moderate": [
    sex, (sex|sexual|love|bedroom|intimate|explicit|awkward) (scene|scenes), (sexual|adult|explicit) content, explicit,
    sexual, smut,
  ]
  "sex >= strong | sex >= moderate + topic = nudity": [
    nudity, nude, naked, (nude|naked) (scene|scenes|people), topless, nsfw,
  ]
  "swearing >= moderate": [
    swearing, swear, swears, (swear|curse|cuss|bad) words, profanity, profanities, cursing, cussing,
    (bad|strong|foul|coarse|explicit|crude) language, f (bombs|word|words), foul mouthed, sweary,
  ]
  "frights >= moderate": [
    jump (scare|scares), jumpscare, jumpscares, frights, (scary|frightening) (scenes|bits|parts|moments),
  ]
  "animal harm >= moderate": [
    (dog|dogs|cat|cats|horse|pet|pets|animal|animals|puppy) (dies|die|dying|death|deaths|gets killed|get killed|is killed)]
  "animal harm >= mild": [
    (dog|dogs|cat|cats|horse|pet|pets|animal|animals|puppy) (gets hurt|get hurt|getting hurt|being hurt|are harmed|harmed|suffering),
    animal (cruelty|abuse|harm|violence), (cruelty|harm|violence) (to|against|towards) animals,
    dead (dog|dogs|pets|animals),
  ]
  "animal harm = none": [(dog|cat|pet|animal) (lives|survives)]
  "sex <= mild + swearing <= mild + gore = none + violence <= mild": [clean, squeaky clean, tame, inoffensive]
  # Certificates.
  "certificate = G": [rated g, g rated, g rating, rated u, u rated]
  "certificate = PG": [pg, rated pg, pg rated, pg rating]
  "certificate = PG-13": [pg 13, pg13, rated (pg 13|pg13), (pg 13|pg13) rated, 12a]
  "certificate = R": [rated r, r rated, r rating, hard r]
  "certificate = NC-17": [nc 17, nc17, rated (nc 17|x), x rated]
  "certificate <= PG": [
    (rated|) pg (or|and) (under|below|lower|less), pg (at most|max|tops), (rated|) (g or pg|pg or g), up to pg,
  ]
  "certificate <= PG-13": [
    (rated|) (pg 13|pg13) (or|and) (under|below|lower|less), (pg 13|pg13) (at most|max|tops), up to (pg 13|pg13),
  ]
  # Languages and places. A language's or a country's own name needs no entry.
  "language != English": [
    foreign, foreign language, international, world cinema, non english, (subtitles|subtitle|subtitled|subs|subbed),
    (another|a different|other) (language|languages),
  ]
  "language = English": [english (language|speaking)]
  "language = Mandarin | language = Cantonese": [chinese, chinese language]
  "language = Persian": [farsi]
  "language = Tagalog": [filipino]
  "language = Dutch": [flemish]
  "language = Korean": [south korean, k (movie|movies|film|films|drama|dramas), kdrama, korea]
  "countries = India + language = Hindi": [bollywood]
  "language = Tamil": [kollywood]
  "language = Telugu": [tollywood]
  "language = Malayalam": [mollywood]
  "language = Tamil | language = Telugu | language = Malayalam | language = Kannada": [south indian]
  "language = Japanese + Animation": [anime, animes, japanimation, japanese (animation|animated|cartoon|cartoons)]
  "language = Japanese + Horror": [j horror]
  "countries = United States": [american, hollywood, (from|made in) (the us|the usa|the states|america)]
  "countries = United Kingdom": [british, brit, uk, (from|made in) (the uk|britain|england|great britain)]
  "countries = United Kingdom + topic = scotland": [scottish]
  "countries = India": [indian, desi]
  "countries = Ireland": [irish]
  "countries = Australia": [australian, aussie]
  "countries = Canada": [canadian]
  "countries = Mexico": [mexican]
  "countries = Brazil": [brazilian]
  "countries = Argentina": [argentinian, argentine, argentinean]
  "countries = Chile": [chilean]
  "countries = Colombia": [colombian]
  "countries = Cuba": [cuban]
  "countries = Iran": [iranian]
  "countries = Israel": [israeli]
  "countries = Palestine": [palestinian]
  "countries = Lebanon": [lebanese]
  "countries = Egypt": [egyptian]
  "countries = Pakistan": [pakistani]
  "countries = Taiwan": [taiwanese]
  "countries = Belgium": [belgian]
  "countries = Austria": [austrian]
  "countries = Switzerland": [swiss]
  "countries = Soviet Union": [soviet, ussr]
  "countries = South Africa": [south african]
  "countries = New Zealand": [kiwi]
  "countries = Sweden | countries = Denmark | countries = Norway | countries = Finland | countries = Iceland": [
    scandinavian, scandi, nordic, scandinavia,
  ]
  "countries = Japan | countries = South Korea | countries = China | countries = Hong Kong | countries = Taiwan | countries = Thailand | countries = Indonesia | countries = Vietnam | countries = Philippines": [
    asian, east asian, from asia,
  ]
  "language = French | language = German | language = Italian | language = Swedish | language = Danish | language = Norwegian | language = Finnish | language = Icelandic | language = Dutch | language = Polish | language = Czech | language = Hungarian | language = Romanian | language = Greek | language = Serbian | countries = Spain + language = Spanish": [
    european, euro, from europe,
  ]
  "language = Polish | language = Czech | language = Hungarian | language = Romanian | language = Serbian | language = Russian | language = Ukrainian | language = Bosnian": [
    (eastern|east) european,
  ]
  "countries = Mexico | countries = Brazil | countries = Argentina | countries = Chile | countries = Colombia | countries = Cuba | countries = Peru | countries = Uruguay": [
    (latin|south) american, from (latin|south) america, latino,
  ]
  "language = Arabic | language = Persian | language = Hebrew | language = Kurdish": [
    middle eastern, from the middle east,
  ]
  "countries = South Africa | countries = Egypt | countries = Morocco | countries = Tunisia": [african, from africa]
  # Awards.
  "awards = Oscar winner": [
    oscar, oscars, (oscar|academy award) (winning|winner|winners), academy (award|awards),
    (won|win|wins) (an oscar|oscars|the oscar|an academy award|academy awards),
  ]
  "awards = Oscar nominee": [
    (oscar|academy award) (nominated|nominee|nominees|nomination|nominations|contender|contenders),
    nominated for (an oscar|oscars|an academy award),
  ]
  "awards = Best Picture winner": [
    best picture, best picture (winner|winners|winning|oscar), won best picture, oscar for best (picture|film),
  ]
  "awards = Best Picture nominee": [best picture (nominee|nominees|nominated|nomination), nominated for best picture]
  "awards = Best Animated Feature Oscar": [
    best animated feature, oscar for best (animation|animated film|animated feature),
  ]
  "awards = Best International Feature Oscar": [best international feature, oscar for best foreign (film|language film)]
  "awards = Palme d'Or": [(palme|palm) (d'or|dor) (winner|winners|winning|), golden palm]
  "awards = Cannes winner": [cannes, cannes (winner|winners|winning), won at cannes]
  "awards = Sundance winner": [sundance, sundance (winner|winners|winning)]
  "awards = Golden Globe winner": [golden (globe|globes), golden globe (winner|winners|winning)]
  "awards = BAFTA winner": [bafta, baftas, bafta (winner|winners|winning)]
  "awards = Cannes winner | awards = Golden Lion | awards = Golden Bear | awards = Sundance winner": [
    festival (winner|winners|darling|darlings|favourite|favorite|film|films),
  ]
  "awards = Oscar winner | awards = Golden Globe winner | awards = BAFTA winner | awards = Cannes winner | awards = Golden Lion | awards = Golden Bear | awards = César winner | awards = Filmfare winner": [
    (award|prize) (winning|winner|winners), won (awards|an award|prizes|lots of awards),
  ]
  # Series and studios.
  "sequel = yes": [sequel, sequels, prequel, prequels]
  "sequel = no": [standalone, stand alone, self contained, first in (a|the) series]
  "studios = Marvel": [marvel, marvel (studios|comics)]
  "studios = DC": [dc, dc comics]
  "studios = Disney": [disney, walt disney, disneys]
  "studios = Pixar": [pixar, disney pixar]
  "studios = Studio Ghibli": [ghibli, studio ghibli, (studio|) (gibli|ghibly|ghilbi)]
  "studios = DreamWorks": [dreamworks, dream works, dreamworks animation]
  "studios = A24": [a24, a 24]
  "studios = Hammer Films + Horror": [hammer (horror|horrors)]
  "studios = Ealing Studios": [ealing]
  "studios = Warner Bros": [warner, warner brothers]
  "studios = 20th Century Fox": [twentieth century fox, 20th century studios]
  "studios = Universal Pictures": [universal studios]
  "studios = Searchlight Pictures": [fox searchlight]

# What refusing a formula asks for.
opposites:
  "categories = Horror": ["frights <= mild + categories != Horror"]
  "moods = melancholy | moods = moving + ending = sad | moods = moving + ending = mixed | moods = bleak + Drama | estimated moods = melancholy | estimated moods = moving + estimated moods = bittersweet | estimated moods = bleak + Drama":
    ["ending = happy + moods != melancholy + moods != bleak + moods != bittersweet + moods != moving + moods != disturbing"]
  "moods = bleak | estimated moods = bleak":
    ["moods != bleak + moods != melancholy + moods != disturbing + ending != sad"]
  "moods = creepy | estimated moods = creepy": ["frights <= mild + categories != Horror + moods != creepy"]
  "pace = slow": ["pace != slow"]
  "ending = happy": ["ending != happy"]
  "ending = sad": ["ending = happy"]
  "ending = open": ["ending != open"]
  "ending = villain-wins": ["ending != villain-wins"]
  "gore >= moderate": ["gore = none"]
  "violence >= moderate": ["violence <= mild"]
  "violence >= strong": ["violence <= moderate + gore <= mild"]
  "sex >= moderate": ["sex <= mild"]
  "sex >= strong | sex >= moderate + topic = nudity": ["sex = none"]
  "swearing >= moderate": ["swearing <= mild"]
  "frights >= moderate": ["frights <= mild"]
  "animal harm >= mild": ["animal harm = none"]
  "animal harm >= moderate": ["animal harm = none"]
  "certificate = R": ["certificate <= PG-13"]
  "certificate = NC-17": ["certificate <= R"]
  "language != English": ["language = English"]
  "sequel = yes": ["sequel = no"]

# The categories that are made for children.
children: [Children]

without:
  Children: [for (adults|grown ups|grownups|an adult), adults only]
  "animal harm >= mild":
    - (dog|dogs|cat|pet|pets|animal|animals) (doesn't|does not|don't|do not|won't|never) (die|dies|get hurt|get killed)

unsuitable:
  Children: [Horror]

# A film of which these are unknown clears no refusal of them.
safety: [certificate, ending, gore, violence, sex, frights, swearing, animal harm]

# These can be asked for, but are not shown unasked.
hidden: [ending, estimated moods]

# Further names of the facts.
facts:
  language: [tongue, spoken in, what language, which language]
  minutes: [how long, runtime, run time, running time, length, duration]
  countries: [country, nationality, country of origin]
  certificate: [
    age rating, mpaa, mpaa rating, content rating, what (is it|was it) rated, whats it rated, parental rating,
    certification, classification, parental guidance,
  ]
  age: [what age, age group, age range, minimum age]
  rating: [imdb, imdb rating, imdb score, score, reviews]
  awards: [award, prizes, accolades, (win|won) (anything|much)]
  studios: [studio, production company]
  series: [franchise, saga]
  moods: [mood, tone, vibe, vibes]
  pace: [pacing, tempo]
  ending: [endings, how it ends, how does it end]
  keywords: [themes, theme, subjects]
  subgenres: [subgenre, sub genre]

# How replies word a fact's value.
wording:
  language: in {}
  countries: from {}
  certificate: rated {}
  studios: by {}
  series: "{}"
  awards: "{}"
  subgenres: "{}"
  moods: "{}"
  estimated moods: "{}"
  pace: "{}-paced"

# What replies call a formula.
labels:
  "categories = Horror": Horror
  "frights <= mild + categories != Horror": nothing scary
  "moods = cosy | estimated moods = cosy": cosy
  "moods = feel-good | estimated moods = feel-good": feel-good
  "moods = feel-good | moods = cosy | moods = silly | estimated moods = feel-good | estimated moods = cosy | estimated moods = silly": light
  "moods = funny | moods = silly | moods = feel-good | estimated moods = funny | estimated moods = silly | estimated moods = feel-good | moods = exciting + moods = witty": fun
  "moods = cosy + sex <= mild | moods = gentle + moods = feel-good | moods = feel-good + age <= 10 | estimated moods = cosy": wholesome
  "moods = uplifting | estimated moods = uplifting": uplifting
  "moods = gentle | moods = cosy | estimated moods = gentle | estimated moods = cosy": gentle
  "moods = silly | estimated moods = silly": silly
  "moods = silly | moods = crude | estimated moods = silly | estimated moods = crude": silly or crude
  "moods = silly | moods = cheesy | estimated moods = silly | estimated moods = cheesy | moods = exciting + moods = funny + pace = fast": mindless fun
  "moods = witty | estimated moods = witty": witty
  "moods = dark-comic | estimated moods = dark-comic": darkly funny
  "Comedy + moods = dark-comic | Comedy + estimated moods = dark-comic | subgenres = Dark Comedy": dark comedy
  "moods = satirical | estimated moods = satirical | subgenres = Satire": satirical
  "moods = quirky | estimated moods = quirky": quirky
  "moods = whimsical | estimated moods = whimsical": whimsical
  "moods = cheesy | estimated moods = cheesy": cheesy
  "moods = cheesy + moods = romantic | moods = romantic + moods = moving | moods = moving + moods = feel-good | estimated moods = cheesy + Romance | estimated moods = romantic + estimated moods = moving": sentimental
  "moods = crude | estimated moods = crude | subgenres = Raunchy Comedy": crude
  "moods = sexy | estimated moods = sexy": sexy
  "moods = moving | estimated moods = moving": moving
  "moods = melancholy | moods = moving + ending = sad | moods = moving + ending = mixed | moods = bleak + Drama | estimated moods = melancholy | estimated moods = moving + estimated moods = bittersweet | estimated moods = bleak + Drama": sad
  "ending = happy + moods != melancholy + moods != bleak + moods != bittersweet + moods != moving + moods != disturbing": nothing sad
  "moods = bittersweet | estimated moods = bittersweet": bittersweet
  "moods = melancholy | estimated moods = melancholy": melancholy
  "moods = bleak | estimated moods = bleak": bleak
  "moods != bleak + moods != melancholy + moods != disturbing + ending != sad": nothing depressing
  "moods = bleak | moods = disturbing | estimated moods = bleak | estimated moods = disturbing | moods = dark + Drama | moods = melancholy + ending = sad | moods = moving + ending = sad": heavy
  "Drama + categories != Comedy + categories != Children": serious
  "moods = nostalgic | estimated moods = nostalgic": nostalgic
  "moods = dark | moods = bleak | moods = disturbing | estimated moods = dark | estimated moods = bleak | estimated moods = disturbing": dark
  "moods = gritty | estimated moods = gritty": gritty
  "moods = disturbing | estimated moods = disturbing": disturbing
  "moods = tense | estimated moods = tense": tense
  "moods = creepy | estimated moods = creepy": creepy
  "frights <= mild + categories != Horror + moods != creepy": nothing creepy
  "moods = exciting | estimated moods = exciting": exciting
  "moods = epic | estimated moods = epic": epic
  "pace = fast": fast-paced
  "pace = slow": slow-paced
  "pace != slow": not slow
  "moods = thought-provoking | estimated moods = thought-provoking": thought-provoking
  "moods = witty | moods = thought-provoking | moods = mind-bending | estimated moods = witty | estimated moods = thought-provoking | estimated moods = mind-bending": clever
  "moods = mind-bending | estimated moods = mind-bending": mind-bending
  "moods = surreal | estimated moods = surreal": surreal
  "moods = surreal | moods = quirky | estimated moods = surreal | estimated moods = quirky": weird
  "moods = contemplative | estimated moods = contemplative": contemplative
  "moods = contemplative | moods = surreal | estimated moods = contemplative | estimated moods = surreal | topic = arthouse": arty
  "moods = atmospheric | estimated moods = atmospheric": atmospheric
  "moods = stylish | estimated moods = stylish": stylish
  "moods = beautiful | estimated moods = beautiful": beautiful to look at
  "moods = realistic | estimated moods = realistic": realistic
  "ending = happy": a happy ending
  "ending != happy": no happy ending
  "ending = sad": a sad ending
  "ending = mixed": a bittersweet ending
  "ending = open": an open ending
  "ending != open": a clear ending
  "ending = twist": a twist
  "ending = villain-wins": the villain winning
  "ending != villain-wins": the villain not winning
  "gore >= moderate": gory
  "gore = none": no gore
  "violence >= moderate": violent
  "violence <= mild": little or no violence
  "violence >= strong": brutal
  "violence <= moderate + gore <= mild": no brutal violence
  "sex >= moderate": sex scenes
  "sex <= mild": no sex scenes
  "sex >= strong | sex >= moderate + topic = nudity": nudity
  "sex = none": no sex or nudity
  "swearing >= moderate": swearing
  "swearing <= mild": little or no swearing
  "frights >= moderate": frights
  "frights <= mild": few or no frights
  "animal harm >= mild": harm to animals
  "animal harm >= moderate": serious harm to animals
  "animal harm = none": no harm to animals
  "sex <= mild + swearing <= mild + gore = none + violence <= mild": clean
  "certificate = G": rated G
  "certificate = PG": rated PG
  "certificate = PG-13": rated PG-13
  "certificate = R": rated R
  "certificate <= PG-13": rated PG-13 at most
  "certificate = NC-17": rated NC-17
  "certificate <= R": rated R at most
  "certificate <= PG": rated PG at most
  "language != English": not in English
  "language = Mandarin | language = Cantonese": in Chinese
  "countries = India + language = Hindi": Bollywood
  "language = Tamil | language = Telugu | language = Malayalam | language = Kannada": South Indian
  "language = Japanese + Animation": anime
  "language = Japanese + Horror": Japanese horror
  "countries = United States": American
  "countries = United Kingdom": British
  "countries = United Kingdom + topic = scotland": Scottish
  "countries = India": Indian
  "countries = Ireland": Irish
  "countries = Australia": Australian
  "countries = Canada": Canadian
  "countries = Mexico": Mexican
  "countries = Brazil": Brazilian
  "countries = Argentina": Argentinian
  "countries = Chile": Chilean
  "countries = Colombia": Colombian
  "countries = Cuba": Cuban
  "countries = Iran": Iranian
  "countries = Israel": Israeli
  "countries = Palestine": Palestinian
  "countries = Lebanon": Lebanese
  "countries = Egypt": Egyptian
  "countries = Pakistan": Pakistani
  "countries = Taiwan": Taiwanese
  "countries = Belgium": Belgian
  "countries = Austria": Austrian
  "countries = Switzerland": Swiss
  "countries = Soviet Union": Soviet
  "countries = South Africa": South African
  "countries = Sweden | countries = Denmark | countries = Norway | countries = Finland | countries = Iceland": Nordic
  "countries = Japan | countries = South Korea | countries = China | countries = Hong Kong | countries = Taiwan | countries = Thailand | countries = Indonesia | countries = Vietnam | countries = Philippines": Asian
  "language = French | language = German | language = Italian | language = Swedish | language = Danish | language = Norwegian | language = Finnish | language = Icelandic | language = Dutch | language = Polish | language = Czech | language = Hungarian | language = Romanian | language = Greek | language = Serbian | countries = Spain + language = Spanish": European
  "language = Polish | language = Czech | language = Hungarian | language = Romanian | language = Serbian | language = Russian | language = Ukrainian | language = Bosnian": Eastern European
  "countries = Mexico | countries = Brazil | countries = Argentina | countries = Chile | countries = Colombia | countries = Cuba | countries = Peru | countries = Uruguay": Latin American
  "language = Arabic | language = Persian | language = Hebrew | language = Kurdish": Middle Eastern
  "countries = South Africa | countries = Egypt | countries = Morocco | countries = Tunisia": African
  "awards = Oscar winner": an Oscar winner
  "awards = Oscar nominee": an Oscar nominee
  "awards = Best Picture winner": a Best Picture winner
  "awards = Best Picture nominee": a Best Picture nominee
  "awards = Best Animated Feature Oscar": an Oscar for Best Animated Feature
  "awards = Best International Feature Oscar": an Oscar for Best International Feature
  "awards = Palme d'Or": a Palme d'Or winner
  "awards = Cannes winner": a winner at Cannes
  "awards = Sundance winner": a winner at Sundance
  "awards = Golden Globe winner": a Golden Globe winner
  "awards = BAFTA winner": a BAFTA winner
  "awards = Cannes winner | awards = Golden Lion | awards = Golden Bear | awards = Sundance winner": a festival winner
  "awards = Oscar winner | awards = Golden Globe winner | awards = BAFTA winner | awards = Cannes winner | awards = Golden Lion | awards = Golden Bear | awards = César winner | awards = Filmfare winner": award-winning
  "sequel = yes": sequels
  "sequel = no": no sequels
  "studios = Marvel": Marvel
  "studios = DC": DC
  "studios = Disney": Disney
  "studios = Pixar": Pixar
  "studios = Studio Ghibli": Studio Ghibli
  "studios = DreamWorks": DreamWorks
  "studios = A24": A24
  "studios = Hammer Films + Horror": Hammer horror

series:
  The Lord of the Rings: [lotr, lord of the rings, lord of the ring]
  Middle-earth: [middle earth, tolkien]
  Harry Potter: [hp, potter, hogwarts]
  Wizarding World: [potterverse]
  Marvel Cinematic Universe: [mcu, marvel universe]
  DC Extended Universe: [dceu, dcu, dc universe, snyderverse]
  James Bond: [james bond, "007", bond, double o seven]
  Star Wars: [starwars, skywalker saga]
  Star Trek: [startrek]
  Fast & Furious: [fast and furious, fast and the furious, the fast and the furious, fast n furious, f&f]
  "Mission: Impossible": [mission impossible]
  Indiana Jones: [indy]
  Pirates of the Caribbean: [potc, jack sparrow]
  Back to the Future: [bttf]
  Guardians of the Galaxy: [gotg]
  How to Train Your Dragon: [httyd]
  Teenage Mutant Ninja Turtles: [tmnt, ninja turtles]
  Men in Black: [mib]
  Spider-Man: [spiderman, spidey, spider verse, spiderverse]
  X-Men: [xmen]
  Jurassic Park: [jurassic]
  Bourne: [jason bourne]
  The Hunger Games: [hunger games]
  The Chronicles of Narnia: [narnia]
  Twilight: [twilight saga]
  A Nightmare on Elm Street: [elm street, freddy krueger]
  Friday the 13th: [jason voorhees]
  Child's Play: [chucky]
  Hannibal Lecter: [lecter]
  The Conjuring: [conjuring universe]
  Despicable Me: [gru]
  The Muppets: [muppet, muppets]
  Wallace & Gromit: [wallace and gromit]
  Hercule Poirot: [poirot]
  Sherlock Holmes: [sherlock]
  Cornetto Trilogy: [cornetto, three flavours cornetto]
  Dollars Trilogy: [man with no name]
  Ocean's: [oceans trilogy]
  The Dark Knight: [dark knight trilogy]
  Pokémon: [pokemon]
  Dragon Ball: [dbz, dragonball]
  Scooby-Doo: [scooby]
  Knives Out: [benoit blanc]
  Winnie the Pooh: [pooh]
  Bill & Ted: [bill and ted]

people:
  Dwayne Johnson: [the rock johnson, dwayne the rock johnson, with the rock, starring the rock]
  Arnold Schwarzenegger: [arnie, arnold, schwarzeneger, the governator]
  Leonardo DiCaprio: [leo dicaprio, di caprio, leonardo di caprio, with leo]
  Robert De Niro: [deniro, robert deniro, bobby de niro]
  Robert Downey Jr.: [rdj, robert downey, downey jr]
  Samuel L. Jackson: [samuel jackson, sam jackson, sam l jackson]
  Jean-Claude Van Damme: [jcvd, van damme]
  Nicolas Cage: [nick cage, nic cage, nicholas cage]
  James Stewart: [jimmy stewart]
  Jennifer Lopez: [jlo, j lo]
  Jennifer Lawrence: [jlaw, j law]
  Scarlett Johansson: [scarjo, scar jo]
  Keanu Reeves: [keanu]
  Denzel Washington: [denzel]
  Meryl Streep: [meryl]
  Sylvester Stallone: [sly stallone]
  Humphrey Bogart: [bogie, bogey]
  Timothée Chalamet: [timmy chalamet]
  Daniel Day-Lewis: [ddl]
  Philip Seymour Hoffman: [psh]
  Joseph Gordon-Levitt: [jgl]
  Michael B. Jordan: [mbj]
  Robert Pattinson: [rpatz, rob pattinson]
  Kristen Stewart: [kstew]
  Benedict Cumberbatch: [cumberbatch]
  Charlie Chaplin: [charles chaplin, charlie chaplin]
  Shah Rukh Khan: [srk, shahrukh, shahrukh khan, shah rukh, king khan]
  Amitabh Bachchan: [big b, amitabh]
  Salman Khan: [sallu]
  Aamir Khan: [aamir]
  Rajinikanth: [rajini, rajnikanth, thalaivar]
  Joel Coen: [coen brothers, coens, coen bros, cohen brothers]
  Lana Wachowski: [wachowskis, wachowski (sisters|brothers)]
  Anthony Russo: [russo brothers, russos]
  Benny Safdie: [safdie brothers, safdies]
  Peter Farrelly: [farrelly brothers]
  Luc Dardenne: [dardenne brothers, dardennes]
  Groucho Marx: [marx brothers]
  Stan Laurel: [laurel and hardy]
  Christopher Nolan: [chris nolan]
  Paul Thomas Anderson: [pta, p t anderson, pt anderson]
  Quentin Tarantino: [qt, quentin]
  Martin Scorsese: [marty scorsese, scorcese]
  Guillermo del Toro: [gdt]
  M. Night Shyamalan: [m night, night shyamalan]
  Alfred Hitchcock: [hitchcockian]
  Wong Kar-Wai: [wkw, wong kar wai]
  Bong Joon Ho: [director bong, bong joonho]
  Hayao Miyazaki: [miyazaki]

unsupported:
  streaming service: [
    (netflix|hulu|hbo|hbo max|amazon|amazon prime|prime video|on prime|on amazon|disney plus|on disney|apple tv|peacock|paramount plus|tubi|youtube|redbox|on max),
    (iplayer|mubi|shudder|crunchyroll|criterion channel|kanopy|plex|roku|hotstar|now tv),
    (streaming|streamable|to stream|for free|on tv|on dvd|blu ray|on demand),
    where (can|do|could|to) (i|we|) (watch|stream|see|find|rent|get|buy),
  ]
  cinema times: [
    (in|at) (the|a|my|my local|) (cinema|cinemas|theater|theaters|theatre|theatres),
    (showtimes|show times|showtime|near me|now playing|now showing|tickets|screenings|cinema times|playing tonight),
    (showing|playing) (now|right now|this week|at the moment), (coming soon|upcoming),
  ]
  price: [price, prices, cost, costs, (cheap|free) to (rent|watch|buy), rental]
  picture format: [4k, 3d, hdr, uhd, hd, 1080p, dolby, dolby atmos, widescreen, aspect ratio]
  dubbing and captions: [
    dubbed, dub, dubs, dubbing, captions, closed captions, audio description,
    dubbed (in|into) (english|spanish|french|german|hindi), (english|spanish|french|german|hindi) (subtitles|subs|dub),
  ]
  series or episodes: [tv show, tv shows, tv series, miniseries, mini series, sitcom, sitcoms, docuseries, episodes]
  box office: [box office, highest grossing, top grossing, big budget]
  critics' scores: [rotten tomatoes, tomatometer, metacritic, metascore, certified fresh]
  flashing lights: [flashing (lights|images), strobe, strobes, strobing, epilepsy, photosensitive]
  trailers: [trailer, trailers]
