# What fills a pattern's slots, beside a catalogue's titles, people, keywords and descriptions. Model-written.
# They come from many trades, so that the tagger goes by a thing's surroundings and not by the thing.
# "(a|b)" is a choice, and "#" a number.
genre: >-
  comedy, comedy, comedy, horror, horror, horror, drama, drama, thriller, thriller, action, action, romance, romance,
  western, western, musical, musical, sci-fi, sci fi, scifi, science fiction, fantasy, mystery, documentary, animation,
  cartoon, anime, adventure, crime, war, noir, film noir, romcom, rom-com, rom com, romantic comedy, dramedy, biopic,
  slasher, satire, melodrama, whodunit, doc, mockumentary, parody, heist, superhero, martial arts, period drama,
  (war|action|crime|horror|zombie|sports|spy|disaster|monster|gangster|family|kids|teen|christmas|road) (film|movie),
  (action|horror|dark|crime|teen|sci-fi|buddy) comedy, (crime|spy|legal|political|psychological|action) thriller,
  (courtroom|family|war|crime|sports) drama, tearjerker, chick flick, disney, pixar, marvel, bollywood, ghibli, indie,
  dessert, soup, salad, curry, pasta, breakfast, seafood, stew, pizza, sushi, bakery, cafe, hoodie, jacket, t-shirt,
  necklace, backpack, lamp, sofa, memoir, poetry, biography, jazz, hip hop, puzzle, shooter, green tea, red wine
genres: >-
  comedies, comedies, comedy, horror, horror, horrors, dramas, drama, thrillers, thrillers, action, romance, romances,
  westerns, westerns, musicals, musicals, sci-fi, science fiction, fantasy, mysteries, documentaries, cartoons, anime,
  animation, romcoms, rom coms, romantic comedies, biopics, slashers, satires, whodunits, noirs, sequels, remakes,
  (war|action|crime|horror|comedy|fantasy|sci-fi|adventure|romance|animated|scary) (films|movies|flicks|stuff),
  (zombie|sports|spy|disaster|monster|gangster|superhero|teen|christmas|kids|foreign|old|long|silent) (films|movies),
  (dark|action|teen|crude) comedies, (crime|political|psychological) thrillers, (period|courtroom|family) dramas,
  chick flicks, love stories, tearjerkers, blockbusters, classics, marvel, disney, true crime, found footage,
  desserts, soups, salads, curries, seafood, spicy food, fast food, hoodies, hats, clothing, accessories, earrings,
  memoirs, poetry, self-help books, country music, board games, reality shows
adj: >-
  scary, scary, funny, funny, sad, long, long, short, old, new, recent, romantic, violent, violent, gory, depressing,
  dark, light, slow, fast-paced, cheesy, dumb, silly, serious, heavy, cosy, cozy, feel-good, uplifting, gentle, witty,
  quirky, crude, sexy, moving, bittersweet, bleak, gritty, disturbing, tense, creepy, exciting, epic, surreal, weird,
  thought-provoking, mind-bending, atmospheric, stylish, nostalgic, realistic, intense, emotional, sappy, bloody, brutal,
  lighthearted, wholesome, heartwarming, campy, raunchy, predictable, confusing, complicated, cerebral, mindless, artsy,
  pretentious, mainstream, obscure, underrated, classic, modern, animated, subtitled, dubbed, foreign, black and white,
  award-winning, oscar winning, highly rated, r-rated, pg-13, pg, family-friendly, kid friendly, suspenseful, spooky,
  stupid, trashy, miserable, cheerful, relaxing, stressful, historical, futuristic, supernatural, post-apocalyptic,
  korean, french, japanese, british, indian, italian, spanish, american, asian, european, tamil, german, slow burn,
  cheap, expensive, spicy, sweet, vegan, vegetarian, healthy, quick, fried, creamy, red, blue, black, large, small,
  (1950's|1980's|60's|90s|80s|eighties|2000s), waterproof, cotton, leather, gold, in stock, handmade, formal, casual
adjer: >-
  funnier, funnier, scarier, scarier, shorter, shorter, longer, newer, newer, older, darker, lighter, sadder, happier,
  faster, slower, gentler, weirder, sillier, smarter, grittier, creepier, bloodier, cosier, calmer, deeper, edgier,
  cheaper, cheaper, pricier, bigger, smaller, quicker, spicier, sweeter, healthier, warmer
topic: >-
  zombies, vampires, ghosts, aliens, robots, dragons, time travel, superheroes, gore, gore, violence, violence, blood,
  jump scares, nudity, sex scenes, swearing, bad language, animal cruelty, torture, subtitles, subtitles, sad endings,
  happy endings, plot twists, a twist, a happy ending, a strong female lead, car chases, explosions, singing, cgi,
  dogs, animals, talking animals, dinosaurs, sharks, spiders, snakes, clowns, serial killers, the mafia, spies, pirates,
  space, magic, war, politics, religion, cancer, death, grief, divorce, cheating, drugs, high school, sports, football,
  chess, cooking, music, history, world war 2, revenge, heists, kung fu, romance, humour, action, suspense, drama,
  peanuts, nuts, gluten, dairy, cheese, eggs, shellfish, mushrooms, chicken, chickpeas, chocolate, onions, pork, garlic,
  pockets, a hood, wool, free delivery, outdoor seating, stripes, batteries
lang: >-
  english, french, spanish, korean, japanese, german, italian, hindi, tamil, thai, chinese, mandarin, swedish, danish,
  russian, turkish, portuguese, polish, persian, arabic
era: >-
  the (50s|60s|70s|80s|90s|80's|90's|1940s|1970s|1980s|1990s|2000s|2010s), the (sixties|seventies|eighties|nineties),
  the (early|mid|late) (70s|80s|90s|2000s), (1925|1959|1975|1984|1994|1999|2004|2010|2015|2019|2023|2025|2026|2033|2050)
when: >-
  from the (50s|60s|70s|80s|90s|1980s|1990s|2000s|2010s|eighties|nineties|late 90s|early 2000s),
  (from|before|after|since|made in|released in|made before|made after|older than|newer than) (1960|1985|2000|2010|2022),
  from (1912|1938|1966|1993|2007|2024|2026|2029|2036|2045|2100),
  from the last (five|ten|3|20) years, from (this|last) year, between 1990 and (1995|2005), from 1975 to 1985,
  (2005|2015) (or later|onwards), pre (1970|2000), post (1990|2010)
limit: >-
  (under|over|less than|more than|shorter than|longer than|around|at least|at most|up to|max) (#|90|100|120) (minutes|min),
  (under|over|less than|longer than|about|at most) (an hour|two hours|2 hours|2h|1.5 hours|an hour and a half|3 hours|1:30),
  (under|below|over|less than|up to|around|cheaper than) ($#|£#|# euros|# dollars|# bucks), between # and # minutes,
  (rated|rating) (above|over|at least) (4|7|7.5|8), (under|over) # (calories|kg|cm|pages), (90 minutes|two hours) or less
nth: >-
  the (first|second|third|fourth|fifth|last|previous) one, the (first|second|third|last) one, the (first|second|last),
  the (first|second|third|last) (film|movie|suggestion|option), (number|no.|option) (1|2|3|4|5|two|three),
  the (1st|2nd|3rd|4th) one, the one before, the top one, the middle one, the first two
number: two, three, three, four, five, five, six, seven, eight, ten, ten, twelve, 2, 3, 3, 4, 5, 5, 6, 7, 10, 10, 20
figure: 1917, 1917, 2012, 1984, 1941, 1922, 2046, 1408, 300, 42
kid: >-
  (my|our|a) (3|4|5|6|7|8|9|10|11|12|13|14|three|four|five|six|seven|eight|ten|twelve) (year old|year-old|yo|yr old),
  (two|twin|our) (4|5|7|9) (year olds|yos|yr olds),
  my (5|6|8|11|four|seven|nine) year old (son|daughter|niece|nephew), (the|my|our) (kids|children|little ones|twins),
  (the|my|our) (kids|kids|toddler|little one|grandkids|preschooler|teenagers|tween),
  my (little|young) (son|daughter|niece|nephew|brother|sister|cousin|girl|boy), my (niece|nephew|grandson|granddaughter)
plot: >-
  a man wakes up with no memory, two strangers spend a night walking round a city, a girl is lost in a maze,
  the hero dies halfway through, a family moves into a house that hates them, a dog finds its way home,
  nobody can lie, the killer is never caught, a cop goes undercover in a gang, people are trapped in a lift,
  a kid befriends a robot, a woman hates her job and runs away to sea, someone can't stop travelling through time,
  the world ends and no one cares, a boxer refuses to throw a fight, a couple falls out of love,
  a teacher inspires a class that nobody wants, a soldier is afraid of going home, animals plan an escape from a farm,
  a chef loses his sense of taste, an old thief takes one last job, a boy doesn't want to grow up,
  they can't make a sound or the monsters come, a scientist shrinks himself by mistake, the bad guy gets away with it,
  the woman who cracked the enemy's code, the man who invented the telephone, how the first burger chain began,
  a boy who can talk to whales, a girl who never grows old, you vanish a week after answering the phone,
  everyone on earth goes blind at once, he keeps forgetting who she is so she writes him letters,
  two brothers fight over their father's farm, a bunch of kids hunt for a pirate's gold, some guy lives in an airport,
  dolls that murder their owners, rats running a restaurant, bank robbers in masks who go surfing,
  she wakes up as her own mother, they shrink a submarine and inject it into a man, a bus that can't slow down,
  a lawyer who is unable to lie, twelve people argue in one room, an ogre has to fetch a princess,
  a hitman and his dead dog, giant worms under a desert town, a killer who copies famous crimes, nuns hide a singer,
  dad dresses as a nanny to see his kids, a war told by a horse, plane crash survivors stuck in the snow,
  guy stranded on a planet has to grow food, students rob a casino by counting cards, a haunted hotel in winter
# Other trades' words for "film" and "films".
item: recipe, dish, book, novel, restaurant, product, gift, game, album, show, place, wine, hotel
items: recipes, dishes, books, novels, restaurants, products, gifts, games, albums, shows, places, wines, hotels
