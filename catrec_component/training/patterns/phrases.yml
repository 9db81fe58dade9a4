# What `<name>` stands for in a pattern: words that can take each other's place. Model-written. "(a|b)" is a choice.
good: >-
  good, great, amazing, brilliant, wonderful, fantastic, superb, excellent, marvellous, terrific, awesome, incredible,
  outstanding, magnificent, delightful, lovely, charming, gorgeous, stunning, perfect, flawless, sublime, glorious,
  splendid, phenomenal, fabulous, riveting, gripping, captivating, enthralling, mesmerising, fascinating, irresistible,
  addictive, hilarious, enjoyable, entertaining, satisfying, refreshing, timeless, unforgettable, unbeatable, underrated,
  stellar, top notch, first rate, top tier, elite, goated, peak, fire, dope, rad, ace, class, cracking, smashing, solid,
  legendary, iconic, genius, divine, heavenly, magical, priceless, endlessly rewatchable, worth every minute, spot on,
  (a|a total|an absolute) (masterpiece|gem|joy|delight|treat|blast|hoot|banger|triumph|classic|treasure|revelation),
  a (tonic|pleasure|godsend|knockout|winner|riot|dream|gift|work of art|breath of fresh air|safe bet|sure thing),
  my (favourite|favorite|fave|jam|thing|go-to|happy place|comfort food|weakness|kryptonite|catnip|bread and butter),
  my (cup of tea|guilty pleasure|obsession|passion|first love|sweet spot|kind of thing|style|speed|vibe|wheelhouse),
  right up my (street|alley), the (best|bomb|goat|business|real deal|bee's knees|gold standard), chef's kiss, 10/10,
  five stars, pure (gold|bliss|joy|magic), second to none, to die for, everything to me, where it's at, always welcome
bad: >-
  bad, awful, terrible, dreadful, horrible, horrid, boring, dull, tedious, tiresome, annoying, irritating, grating,
  insufferable, unbearable, unwatchable, intolerable, overrated, overhyped, overdone, played out, lame, weak, poor,
  mediocre, mid, meh, bland, stale, lifeless, soulless, hollow, shallow, empty, forgettable, pointless, worthless,
  useless, pathetic, laughable, ridiculous, idiotic, moronic, juvenile, cringe, cringey, corny, gross, disgusting,
  revolting, vile, repulsive, obnoxious, smug, wooden, talentless, unfunny, exhausting, draining, painful, excruciating,
  agonising, dire, abysmal, atrocious, appalling, woeful, ghastly, naff, pants, rubbish, trash, garbage, crap, junk,
  drivel, tripe, nonsense, torture, poison, hell, disappointing, underwhelming, off-putting, triggering, upsetting,
  (a|a total|such a) (bore|snooze|snoozefest|slog|drag|chore|mess|disaster|letdown|dud|flop|joke|turn-off|nightmare),
  a (waste of time|hard pass|no|hard no|no-go|dealbreaker|non-starter|red flag|miss|yawn|headache|lost cause|grind),
  my (pet hate|pet peeve|idea of hell|least favourite|worst nightmare|nemesis), the (worst|pits|last thing I need),
  (lost|wasted) on me, beyond me, too much for me, off (the table|limits|the menu), out, out of the question, banned,
  dead to me, 0/10, one star, like watching paint dry, nails on a chalkboard, all the same, for other people
very: >-
  , , , , , , just, so, really, totally, honestly, simply, absolutely, kind of, pretty, frankly, utterly, always,
  lowkey, kinda, seriously
love: >-
  like, love, adore, enjoy, dig, cherish, treasure, relish, worship, admire, appreciate, devour, binge, crave, rate,
  stan, fancy, favour, prefer, live for, swear by, go for, go mad for, gravitate to, lean toward, lap up, eat up,
  geek out over, vibe with, keep coming back to, keep rewatching, grew up on, never miss, never tire of, have a thing for,
  have a (soft spot|weakness|taste|passion) for, get a kick out of, could watch nothing but, will watch anything with,
  can't (get enough of|resist|stop watching|stop rewatching|stop thinking about|say no to|fault|live without),
  never get (bored|tired|sick) of, (really|absolutely|do|just|secretly|still|quite) (like|love|enjoy)
hate: >-
  hate, dislike, loathe, detest, despise, abhor, dread, avoid, skip, shun, resent, boycott, steer clear of, stay away from,
  draw the line at, struggle with, switch off at, zone out during, fall asleep during, cringe at, roll my eyes at,
  (can't|cannot|can not) (stand|bear|abide|stomach|handle|take|do|watch|deal with|get into|sit through|face|tolerate),
  (don't|do not|don't really|just don't|really don't) (like|enjoy|do|get|rate|watch|care for|go for|get on with|dig),
  never (liked|enjoyed|got|got into|cared for|warmed to|watch), have (no time for|had it with|had enough of|gone off),
  have (no interest in|no patience for|a phobia of|an aversion to|outgrown|given up on|seen too many|sworn off),
  could (do|live) without, (won't|refuse to) (watch|touch|go near), (really|absolutely|just|kind of) hate
loved: >-
  liked, loved, adored, enjoyed, devoured, dug, fell for, fell in love with, got hooked on, had a blast with,
  was (blown away|floored|gripped|charmed|moved|hooked|wowed|impressed|won over|spellbound) by, was glued to,
  (really|absolutely|quite|thoroughly|actually) (liked|loved|enjoyed), couldn't (look away from|get enough of|fault),
  (rewatched|have watched|have seen) and loved, gave five stars to, didn't expect to love, still think about
hated: >-
  hated, disliked, loathed, detested, despised, regretted watching, walked out of, gave up on, bailed on, switched off,
  turned off, fell asleep (in|during), slept through, suffered through, struggled through, bounced off, wasted a night on,
  (didn't|did not|didn't really|never) (like|enjoy|get|rate|care for|finish|click with|warm to|connect with|get into),
  couldn't (stand|finish|get into|get through|sit through|bear), was (bored|annoyed|let down|underwhelmed|put off) by,
  (wasn't|was not) (impressed by|keen on|a fan of|into|sold on|wild about), got nothing out of, wish I had skipped
keen: >-
  into, big on, keen on, fond of, partial to, mad about, crazy about, wild about, nuts about, hooked on, sold on,
  a (fan|big fan|huge fan|massive fan|lover) of, a sucker for, one for, up for, down for, in the mood for, interested in,
  obsessed with, addicted to, in love with, all about, drawn to, feeling, after, looking for
weary: >-
  sick of, tired of, bored of, bored with, fed up with, done with, over, so over, through with, burnt out on, weary of,
  allergic to, scared of, afraid of, terrified of, wary of, put off by, squeamish about, against, off, sick to death of,
  too (tired|old|sensitive|fragile|anxious|squeamish|stressed) for, traumatised by, triggered by, avoiding, lukewarm on
pleases: >-
  (makes|make) (me happy|my day|me smile|me laugh|me feel alive|everything better|my heart sing|me giddy|my week),
  (cracks|crack|cheers|cheer|picks|pick) me up, (calms|calm) me down, (blows|blow|blew) (me away|my mind),
  (gets|get) me every time, (hits|hit) (the spot|different|just right), (does|do) it for me, (floats|float) my boat,
  (works|work) for me, (speaks|speak|spoke|appeals|appeal) to me, (rocks|rules|slaps|rule|slap|slapped|delivers),
  never (fails|fail|disappoints|disappoint|gets old|get old|lets me down|let me down|misses|bores me), can do no wrong,
  (fascinates|fascinate|delights|delight|thrills|thrill|soothes|comforts|charms|gripped|floored|wowed|amazed) me,
  (has|have|had) me (hooked|in stitches|glued to the screen|grinning), (changed|made) my (life|year), stayed with me,
  (has|have|stole|won) my heart, (gives|give) me (life|joy|goosebumps), (keeps|keep) me (sane|going), won me over
repels: >-
  (makes|make|made) me (anxious|sick|cringe|angry|uncomfortable|queasy|nervous|miserable|yawn|gag|panic|uneasy|squirm),
  (bores|bore|bored|annoys|annoy|annoyed|irritates|irritate|depresses|depress|upsets|upset|disgusts|exhausts|bugs) me,
  (stresses|stress|freaks|freak|creeps|creep|grosses|gross|wears|wear|bums|bum) me out, (puts|put) me (off|to sleep),
  (gives|give|gave) me (nightmares|a headache|anxiety|the ick|hives|the creeps|panic attacks|a migraine),
  (leaves|leave|left) me (cold|flat|unmoved|bored|empty), (does|do|did) nothing for me, (gets|get) on my nerves,
  (drives|drive) me (mad|nuts|crazy|up the wall), (does|do) my head in, (sucks|suck|sucked|stinks|stank|blows),
  (doesn't|don't|didn't|never) (work for me|do it for me|appeal to me|grab me|land|click|agree with me|interest me),
  (ruins|ruin|ruined|spoils|kills) (it|everything|my night|the mood), fell flat, let me down, lost me, dragged,
  (makes|make) my (skin crawl|blood boil|eyes glaze over), (turns|turn) my stomach, can (get lost|go away|do one)
want: >-
  I want, I'd like, I need, I fancy, I feel like, I'd love, I'm after, I'm looking for, I'm in the mood for, we want,
  I could go for, I'm craving, I want to watch, I'd like to see, I wanna see, I'd prefer, I think I want, let's have,
  give me, get me, find me, show me, recommend, suggest, hit me with, can I have, could you suggest, how about, I'm up for,
  I wouldn't (mind|say no to|object to|turn down|be against|be averse to), I'd not mind, why not, can't go wrong with,
  I'm not (opposed|averse) to, I'm dying for, I could do with, I'd kill for, bring on, I can't wait to see, nothing beats
unwant: >-
  I (don't|do not|dont|really don't) (want|need|fancy|feel like|want to watch|want to see|wanna see), dont want,
  I don't think I (want|can handle|could face|fancy|am up for), I'm not (in the mood for|up for|after|looking for|feeling),
  I'd (rather|prefer to|sooner) not (have|watch|see|get), I'd (rather|like to|prefer to) (avoid|skip), we don't want,
  (don't|do not|never|please don't) (give me|suggest|recommend|show me|offer|send me|even think about suggesting),
  I (can't|couldn't|won't) (face|handle|do|take|watch|sit through), the last thing I (want|need) is, spare me,
  stop (suggesting|giving me|recommending), I'm not interested in, no way am I watching, I'll pass on, God forbid
without: >-
  no, no, no, not, without, w/o, minus, sans, except, excluding, avoid, skip, exclude, leave out, hold the, no more,
  (anything|everything) (but|except), but (not|no), and (not|no), just not, (definitely|absolutely|please) no, zero,
  none of that, stay away from, keep away from, steer clear of, other than, apart from, rather than, as long as it's not,
  (that|which) (isn't|aren't|is not), that (doesn't|don't|won't) (have|involve|feature|contain) (any|), with no, free of
ask: >-
  , , , , , , , give me, show me, suggest, recommend, list, can I get, I want, I'd like, find me, got, let's have,
  so, just, maybe, how about
so: >-
  , , , but, so, and, though, anyway
tail: >-
  , , , , , , , , please, tonight, today, right now, thanks, at all, if possible, this time, for me, tbh, really
polished: >-
  I (appreciate|enjoy|value|admire|favor|relish|am drawn to|am fond of|am interested in|am captivated by|am intrigued by),
  I (particularly|especially|really|also|greatly|tend to) (appreciate|enjoy|like|love|value), I gravitate towards,
  I have a (strong interest in|preference for|fondness for|deep appreciation for|penchant for|keen interest in),
  I am (particularly|especially|also|) (looking for|seeking|interested in|keen on|fascinated by), I find myself drawn to
stories: >-
  films, movies, stories, narratives, plots, works, pictures, tales
explore: >-
  explore, feature, delve into, involve, revolve around, focus on, center on, deal with, depict, showcase, evoke, offer,
  incorporate, portray, capture, blend, highlight, examine, include
aspect: >-
  themes, elements, characters, scenarios, atmosphere, storytelling, moments, undertones, settings, narratives, tone, vibe
product: >-
  hat, cap, tent, rucksack, bag, scarf, coat, dress, shirt, belt, watch, ring, bracelet, kettle, rug, chair, desk, mug,
  laptop, phone, camera, bike, sleeping bag, wallet, jumper, blanket, candle, notebook, toy, pan, speaker, umbrella
products: >-
  hats, caps, tents, bags, scarves, coats, dresses, shirts, shoes, boots, socks, watches, rings, kettles, rugs, chairs,
  laptops, headphones, bikes, wallets, jeans, trainers, gloves, candles, toys, pans, sunglasses, tops
trait: >-
  warm, light, black, red, blue, green, cheap, small, large, waterproof, woollen, leather, cotton, sturdy, smart, silver
