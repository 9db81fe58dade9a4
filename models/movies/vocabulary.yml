# How people speak of films. Every section is optional. In a phrase, "(a|b|)" is a choice.
# The categories' own names and their plurals need no entry.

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
  example: a comedy from the 90s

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
    - (take action|long day|fun fact)
    - (my|our|your) family (is|has|was)

categories:
  Action: [action packed, explosions, fight scenes, fighting, fights, shootouts, shoot em up, adrenaline, high octane, blowing up, blow up, guns]
  Adventure: [adventurous, quest, swashbuckler, swashbuckling]
  Animation: [animated, cartoon, cartoons, toon, toons, animate]
  Children:
    - (kid|kids|kiddo|kiddos|kiddie|kiddies|child|childrens|toddler|toddlers|preschooler|youngsters|little ones|little one)
    - (kid|child|family) (friendly|safe|appropriate|oriented)
    - (family|families|whole family|all ages|family night)
    - (first|second|third|1st|2nd|3rd) (grader|graders)
    - (kindergartner|kindergarteners|kindergarten|preschool|preschoolers|tots)
    - (niece|nieces|nephew|nephews|grandkids|grandchildren|grandson|granddaughter|babysitting)
    - (my|our) (little|young|small|) (son|sons|daughter|daughters)
    - my (little|young|baby) (girl|boy|girls|boys|sister|brother|cousin|cousins)
  Comedy:
    - (funny|funnier|funniest|hilarious|comedic|comical|humor|humour|humorous|slapstick|goofy|silly|witty|amusing|comedys)
    - (laugh|laughs|laughing|laughter|giggle|giggles|chuckle|crack me up|cracks me up)
  Crime: [criminal, criminals, crooks]
  Documentary: [doc, docs, docu, doco, non fiction, nonfiction, docus]
  Drama: [dramatic, melodrama]
  Fantasy: [fantastical, sword and sorcery, swords and sorcery, elves]
  Film-Noir: [noir, noirs, neo noir, films noir]
  Horror:
    - (scary|scarier|scariest|spooky|spookier|creepy|creepier|frightening|terrifying|horrifying|scare|scares|fright|frighten|terrify)
    - (jump scares|jumpscares|be scared|get scared|be terrified|keep me up at night|keep me awake)
  Musical: [singing, sing along, singalong, song and dance, broadway, show tunes, songs]
  Mystery: [mysterious, whodunit, whodunnit, whodunits, whodunnits, who done it, murder mystery, murder mysteries, keep me guessing, keeps me guessing]
  Romance: [romantic, love story, love stories, chick flick, chick flicks, about love, lovey dovey, mushy, sappy, falling in love]
  Sci-Fi: [scifi, scifis, science fiction, sf, syfy, sy fy, si fi, scify, sci fy, futuristic]
  Thriller: [suspense, suspenseful, thrilling, thrills, edge of (my|the|your|our) (seat|seats), nail biter, nail biting]
  War: [wartime, military, soldiers, combat, army]
  Western: [cowboy, cowboys, wild west, old west, gunslinger, gunslingers, spaghetti western]
  Comedy + Romance: [romcom, romcoms, rom com, rom coms, romantic comedy, romantic comedies]
  Comedy + Drama: [dramedy, dramedies, tragicomedy]
  Crime + Documentary: [true crime]

moods:
  Comedy:
    - (light|lighter|lighthearted|light hearted|feel good|feelgood|cheerful|upbeat|happier|fun|uplifting)
    - (cheer|cheers|cheering|pick|lift) (me|us|her|him|) up
    - (something|anything) happy
    - (make|makes) me (smile|happy)
    - (lift my spirits|happy ending)
  Drama:
    - (sad|sadder|tearjerker|tearjerkers|tear jerker|tear jerkers|cry|crying|weepy|emotional|moving|touching|tragic|heartbreaking)
    - (serious|heavy|depressing|thought provoking|deep|inspiring|inspirational|bleak)
  Romance: [date night, first date, for a date, valentines, valentines day, anniversary]
  Comedy | Children | Romance: [heartwarming, heart warming, wholesome, cozy, cosy, cute]
  Thriller: [tense, gripping, intense, tension]
  Action | Adventure: [exciting, fast paced]
  Thriller | Horror | Crime: [dark, darker, gritty, disturbing, twisted]
  Action | Horror | War | Crime: [violent, violence, brutal]
  Horror: [gory, gore, bloody, blood, nightmares]

without:
  Children: [for (adults|grown ups|grownups|an adult), adults only]

unsuitable:
  Children: [Horror]

people:
  Dwayne Johnson: [the rock johnson, dwayne the rock johnson, with the rock, starring the rock]
  Arnold Schwarzenegger: [arnie, arnold]
  Leonardo DiCaprio: [leo dicaprio, di caprio, leonardo di caprio]
  Robert De Niro: [deniro, robert deniro]
  Robert Downey Jr.: [rdj, robert downey]
  Samuel L. Jackson: [samuel jackson, sam jackson]
  Jean-Claude Van Damme: [jcvd]
  Nicolas Cage: [nick cage, nic cage]
  James Stewart: [jimmy stewart]
  Jennifer Lopez: [jlo]
  Keanu Reeves: [keanu]
  Denzel Washington: [denzel]
  Meryl Streep: [meryl]
  Joel Coen: [coen brothers, coens, coen bros]
  Christopher Nolan: [chris nolan]

unsupported:
  streaming service:
    - (netflix|hulu|hbo|hbo max|amazon|amazon prime|prime video|on prime|disney plus|apple tv|peacock|paramount plus|tubi|youtube|redbox|on max)
    - (streaming|streamable|to stream|for free|on tv|on dvd|blu ray|on demand)
    - where (can|do|could|to) (i|we|) (watch|stream|see|find|rent|get|buy)
  language:
    - (subtitles|subtitle|subtitled|subs|dubbed|dub|language|captions|foreign|foreign language)
    - (in|speaking) (english|french|spanish|german|italian|japanese|korean|chinese|mandarin|hindi|russian|portuguese|swedish|arabic)
    - (french|spanish|german|italian|japanese|korean|chinese|hindi|russian|swedish|danish|turkish|english) (language|speaking|)
  country: [british, indian, bollywood, mexican, european, asian, australian, canadian, irish, scandinavian, from (france|spain|italy|germany|japan|korea|india|china|the uk)]
  cinema times:
    - (in|at) (the|a|my|my local|) (cinema|cinemas|theater|theaters|theatre|theatres)
    - (showtimes|show times|showtime|near me|now playing|now showing|tickets|screenings|cinema times|playing tonight)
  age rating: [pg, pg 13, pg13, rated r, r rated, rated g, g rated, rated pg, nc 17, age rating, nudity, swearing, profanity, sex scenes, bad language, cursing]
  awards: [oscar, oscars, academy award, academy awards, award winning, awards, best picture, golden globe]
  picture format: [4k, 3d, hdr, black and white, in color, in colour]
  series or episodes: [tv show, tv shows, tv series, miniseries, sitcom, sitcoms]
  box office: [box office, budget, highest grossing]
