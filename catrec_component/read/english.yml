# The English that the linker knows, whatever the catalogue. Phrases are separated by commas; "(a|b|)" is a choice.

# Further names of the facts that many catalogues have.
facts:
  categories: category, genre, (kind|type|sort) of ITEM
  year: decade, era, release (date|year), time period, how old
  minutes: length, runtime, run time, running time, duration, time limit, how long, (cooking|prep|total) time
  rating: rated, score, scored, reviews, star rating, how good, imdb (rating|score|)
  votes: popularity, how popular
  price: cost, costing, priced, budget, spend, pay, price (range|limit|tag), (cost|price) for two, how (much|expensive|pricey)
  creators: creator, author, writer, written, maker, director, directed
  people: cast, actor, actress, starring
  certificate: age rating, rated, rating, certification, classification
  age: age limit
  series: franchise
  weight: weigh, weighing, how heavy
  width: how wide
  height: how (tall|high)
  length: how long
  duration: length, how long
  size: sized, how big
  color: colour, colored, coloured
  colour: color, colored, coloured
  material: fabric, made (of|from)
  city: town, location
  calories: kcal, calorie count
  servings: serves, serving, feeds, portions
  topic: subject, theme
  person: people
  all: >-
    everything, (all|) (the|my|of my|those|these|) (filters|wishes|restrictions|constraints|requirements|criteria),
    all (the|my|) limits, all of (that|it|those)

# Words for one end of a number's scale: the facts that they may mean, the likeliest first; then for the low end and for
# the high end the plain words, the comparatives and the superlatives.
qualities:
  - facts: price, cost
    low:
      - >-
        cheap, inexpensive, affordable, budget (friendly|option), on a (tight|small|) budget, low (cost|priced), bargain,
        economical, reasonably priced, cheapish
      - cheaper
      - cheapest
    high:
      - expensive, pricey, pricy, costly, high end, upscale, upmarket, premium, luxury, luxurious
      - pricier, dearer, costlier
      - priciest, dearest
  - facts: minutes, duration, time, pages, seasons, episodes, length
    low: ["short, brief, shortish", shorter, shortest]
    high: ["long, lengthy, longish", "longer, lengthier", longest]
  - facts: minutes, duration, time
    low: ["quick, speedy, in a (hurry|rush), short on time, (quick|fast) to (make|cook)", quicker, quickest]
    high: [time consuming, "", ""]
  - facts: spice level, spiciness, spice, heat, heat level
    low: ["", milder, mildest]
    high: ["spicy, fiery", "spicier, hotter", "spiciest, hottest"]
  - facts: year
    low:
      - old, classic, classics, oldie, oldies, vintage, old (school|fashioned|timey), golden (age|era), retro, ancient, dated
      - older
      - oldest, earliest
    high:
      - >-
        new, recent, recently (made|released), (made|released|came out) recently, newish, (last|past) (few|several) years,
        current, recent (times|years), contemporary
      - newer
      - newest
  - facts: rating
    low: ["(badly|poorly|low) (rated|reviewed)", "(worse|lower) (rated|reviewed)", "(worst|lowest) (rated|reviewed)"]
    high:
      - (highly|well|high) (rated|reviewed|regarded|scoring), rated (highly|well), (good|great|excellent) (rating|ratings|reviews|score|scores)
      - (better|higher) (rated|reviewed|scoring), better (rating|ratings|reviews|score), rated (better|higher)
      - >-
        best, greatest, finest, (top|best|highest) (rated|reviewed|ranked|scoring), (top|best) (rating|ratings|reviews|score),
        (critically|) acclaimed, masterpiece, masterpieces, top notch, rated (best|highest), by rating, all time (great|greats)
  - facts: fame
    low:
      - >-
        obscure, underrated, hidden (gem|gems), (lesser|less|little) known, overlooked, under the radar, niche, underseen,
        off the beaten (path|track), deep (cut|cuts), underappreciated
      - ""
      - least known
    high: ["popular, famous, well known, mainstream, obvious", better known, "best known, best selling, bestselling"]
  - facts: weight, grams
    low: ["light, lightweight", lighter, lightest]
    high: [heavy, heavier, heaviest]
  - facts: width
    low: [narrow, narrower, narrowest]
    high: [wide, wider, widest]
  - facts: height
    low: ["", "", ""]
    high: [tall, taller, tallest]
  - facts: size, area, volume, capacity
    low: ["small, compact", smaller, smallest]
    high: ["big, large", "bigger, larger", "biggest, largest"]
  - facts: distance
    low: ["nearby, close by", "nearer, closer", "nearest, closest"]
    high: [far away, "farther, further away", "farthest, furthest"]

# Years that are not measured against the catalogue's oldest items.
periods:
  latest: latest, brand new, new (release|releases), just (came out|released), newly released
  modern: modern, this (century|millennium), 21st century

# What stands before a fact's name to ask for one end of it.
degrees:
  low: low, small, short
  high: high, large, long, rich in, lots of
  lower: lower, less, fewer, smaller, shorter
  higher: higher, more, larger, bigger, longer
  lowest: lowest, least, fewest, smallest, shortest, (sort|sorted|order|ordered) by
  highest: highest, most, largest, biggest, longest

# What stands before an amount, and after it. Any comparative of the qualities does too, with "than" or "or".
before:
  under: under, below, beneath, (less|fewer|lower|smaller) than, less then, sub, <, short of
  over: over, above, (more|higher|greater|larger|bigger|better|stronger|harsher|worse) than, more then, beyond, exceeding, exceed, >, upwards of
  most: at most, at the most, up to, upto, max, maximum, within, capped at, limit, < =, ≤
  least: at least, atleast, min, minimum, starting (at|from), > =, ≥
  near: around, about, roughly, approximately, approx, close to, near, circa, ~
  exact: exactly, precisely
after:
  most: (or|and) (less|under|below|lower|fewer|smaller|milder|down), max, maximum, tops, limit, at (the|) most
  least: (or|and) (more|over|above|higher|up|better|greater|larger|bigger), plus, +, minimum, at (the|) least
  near: or so, ish, give or take, or thereabouts

# Units by what they measure, each with its size in the first. Currencies are not converted.
units:
  length:
    1: minute, minutes, min, mins, m, mn, minuts, mintues, minuets, minues
    60: hour, hours, hr, hrs, h, huors, houres
    0.0166666666667: seconds, sec, secs
  weight:
    1: g, gr, gram, grams, grammes
    1000: kg, kgs, kilo, kilos, kilogram, kilograms
    0.001: mg, milligrams
    453.59237: lb, lbs, pound, pounds
    28.349523: oz, ounce, ounces
  size:
    1: cm, centimetre, centimetres, centimeter, centimeters
    0.1: mm, millimetre, millimetres, millimeter, millimeters
    100: m, metre, metres, meter, meters
    2.54: inch, inches
    30.48: ft, foot, feet
    100000: km, kilometre, kilometres, kilometer, kilometers
    160934.4: mi, mile, miles
  volume:
    1: ml, millilitres, milliliters
    10: cl
    1000: l, litre, litres, liter, liters
  storage:
    1: gb, gigabytes, gigs
    1000: tb, terabytes
    0.001: mb, megabytes
  calories:
    1: kcal, cal, cals, calorie, calories
  pages:
    1: page, pages, pp
  seasons:
    1: season, seasons
  episodes:
    1: episode, episodes
  servings:
    1: serving, servings, portion, portions
currencies:
  $: $, us$, usd, dollar, dollars, buck, bucks, cad, aud, nzd
  £: £, gbp, pound, pounds, quid
  €: €, eur, euro, euros
  ¥: ¥, jpy, yen, cny, yuan, rmb
  ₹: ₹, inr, rs, rupee, rupees
  ₱: ₱, php, peso, pesos
  ₩: ₩, krw
  ₺: ₺, lira
  CHF: chf, franc, francs
  kr: kr, sek, nok, dkk, kronor, kroner
  zł: zł, pln, zloty
  R$: r$, brl, reais
  AED: aed, dirham, dirhams
  ZAR: zar, rand

# Words that name the same value, in groups.
same: >-
  romance/romantic, kid/child/kiddie, documentary/docuseries/doc, sci fi/science fiction, comedy/funny, horror/scary,
  animation/animated/cartoon, tv show/tv series/series, movie/film, vegetarian/veggie, grey/gray, t shirt/tee/tshirt,
  clothing/clothes/apparel, jewelry/jewellery/jewelery, hoodie/hooded sweatshirt, sweater/jumper, sneaker/trainer,
  bbq/barbecue/barbeque, man/male, woman/female/lady, xs/extra small, s/small, m/medium, l/large, xl/extra large,
  united states/usa/america/american, united kingdom/uk/britain/british, south korea/korea/korean, japan/japanese,
  china/chinese, india/indian, france/french, germany/german, italy/italian, spain/spanish, mexico/mexican, canada/canadian,
  australia/australian, brazil/brazilian, turkey/turkish, sweden/swedish, denmark/danish, norway/norwegian, poland/polish,
  netherlands/dutch, russia/russian, ireland/irish, iran/iranian, egypt/egyptian, nigeria/nigerian, thailand/thai,
  taiwan/taiwanese, philippines/filipino, indonesia/indonesian, argentina/argentinian/argentine, greece/greek,
  portugal/portuguese, belgium/belgian, switzerland/swiss, austria/austrian, finland/finnish, israel/israeli

# Sizes of clothes, the smallest first. An item may come in several, so they are a choice that has no order of its own.
sizes: xxs, xs/extra small/x small, s/small, m/medium, l/large, xl/extra large/x large, xxl/2xl, xxxl/3xl

# What a diet leaves out, by the groups of allergens.yml.
diets:
  animal products: vegan, plant based
  meat, seafood: vegetarian, veggie
  meat: pescatarian, pescetarian, meatless
  gluten: coeliac, celiac
  eggs: eggless

# The age that a word for a child stands for.
ages:
  1: baby, babies, infant, infants
  2: toddler, toddlers, tot, tots
  4: preschooler, preschoolers, preschool, nursery
  5: little, small, young, tiny, kindergarten, kindergartner, kindergartners, kindergarteners
  7: >-
    kid, kids, kiddo, kiddos, kiddie, kiddies, child, children, childrens, son, sons, daughter, daughters, boy, boys, girl, girls,
    niece, nieces, nephew, nephews, grandkid, grandkids, grandchild, grandchildren, grandson, granddaughter, twins, youngster,
    youngsters, family, babysitting, pupils, elementary, primary
  10: tween, tweens, preteen, preteens
  11: middle (school|schooler|schoolers)
  13: teen, teens, teenager, teenagers, teenage, teenaged
  14: high (school|schooler|schoolers)

phrases:
  # Words for an item in any catalogue.
  ITEM: >-
    item, one, option, suggestion, recommendation, movie, film, recipe, dish, meal, book, novel, game, song, album, podcast,
    product, restaurant, hotel, course, article, gift, place, app, show
  # These only look like a quality, a value or a number.
  plain: >-
    new (friend|to|one|ones|genre|category|start|suggestion|suggestions|ideas), merry christmas, happy halloween, how (recent|short|new),
    long (time|day|week|night|ago|while|weekend|flight|story|shift|trip|post|shot|take|takes|distance|lost), as long as, so long,
    no longer, any longer, best (friend|friends|part|guess|bet|regards|wishes|man), (you|they|those|that|it) (are|is) the best,
    (youre|thats) the best, all the best, quick question, real quick, (in|for) short, good old, same old,
    old (friend|friends|man|men|lady|woman|pal|people|age|house), new (york|orleans|zealand|year|years|here|search|request|conversation|chat|session|topic),
    my (taste|profile|history), oh boy, just kidding, (sounds|looks|seems) (fun|exciting), have fun, for fun, no (clue|idea),
    good (morning|evening|night|afternoon), (short|brief|quick) (description|descriptions|summary|answer|note|reason),
    the thing is (i|im|ive|we|that|my), no one, at first, first (of all|off), at last, one (more time|sec|second|moment|day), years old, year old

words:
  # They say nothing in a value or a heading: "Horror Movies", "Makati City", "Average Cost for two".
  generic: >-
    tv movie film show series feature book game city studio picture production entertainment cinema food cuisine dish product
    item inc ltd the and of for in per a average avg aggregate total regular variant has have is are can allow allowed offers
    available number count two now
  # Qualities that people also say loosely. Where the catalogue lacks their fact, nothing is said of that.
  loose: >-
    new classic classics vintage retro ancient dated current contemporary old modern short brief long best greatest finest
    premium luxury luxurious bargain masterpiece masterpieces latest earliest
  negating: no not nothing never none dont doesnt isnt arent cant cannot wont without nor neither shouldnt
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
    just keep kept kind kinds knew know last lately later least leave left less let like liked list little ll lol look looking looks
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
    starts started tired rainy lazy easy simple fresh happy quality im ive id ill its thats whats dont doesnt didnt cant wont
    isnt released love loved hate hated watch watched watching saw recommend recommended suggest suggested suggesting
  # Surnames that are ordinary words: alone, they name a person only after "by" or a role, or with a capital.
  name_words: >-
    ford cage law bridges foster bacon grant phoenix crystal stone brooks black carpenter close bay hill diesel berry butler
    hunter singer candy irons wood woods hurt fox hopper rush woo lee chase bloom moss walker fisher wilder bean craven bird garner
    field hunt hardy guest wise marshall pine cube reed short banks holland stern shire smart peck west gray urban green york judge
    young frost lane lord spade curry bell mason driver waltz torn page pike rock archer long king day love hope price hall white
    brown hart snow park may march rose strong moon summer winter little best good english french london washington sellers
    chow ho li oz wan blunt keener slater weaver miller baker cook rice lamb fish sweet ginger pepper sage wells swift
    marks power powers story child christmas noble rich wild dance bond martin james thomas david jane paul scott ryan jr
