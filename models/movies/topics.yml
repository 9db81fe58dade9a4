# What people ask for by subject. The key is the label that replies show.
# `about`: the keywords that make an item fit. `asked`: what users type for it, beside the label.

# Crime
the mafia:
  about: [mafia, mobster, organized crime, crime family, mafia boss, russian mafia]
  asked: [mafia, mob, mobsters, organized crime, organised crime, cosa nostra]
gangsters:
  about: [gangsters, mafia, mobster, organized crime, british gangsters, crime boss, gangster boss, criminal underworld, crime family]
  asked: [gangster, the underworld]
the yakuza: {about: [yakuza], asked: [yakuza, japanese mafia]}
street gangs: {about: [gangs, street gangs, gang war, inner city], asked: [gangs, gang, the hood]}
drug cartels:
  about: [drug cartel, drug lord, drug trade]
  asked: [cartel, cartels, narcos, drug lords, drug trade, drug trafficking]
drugs:
  about: [drugs, drug trade, drug dealers, drug cartel, heroin, cocaine, addiction, drug use]
  asked: [drug use, drug dealers, drug dealing]
heists:
  about: [heist, bank robbery, caper, one last job, jewel thief, art theft, heist gone wrong, master thief, bank robber]
  asked: [robbery, robberies, bank robbery, bank robbers, caper, capers, thieves]
con artists:
  about: [con artists, scam, hustlers, fraud, impostor]
  asked: [con men, con man, scams, scammers, grifters, swindlers, cons]
assassins: {about: [assassin, hitman, retired assassin], asked: [hitman, hitmen, hit man, contract killers]}
serial killers: {about: [serial killer, profiler, series of murders], asked: [serial murderer]}
psychopaths: {about: [psychopath, sociopath], asked: [psychos, sociopaths]}
detectives:
  about: [detective, private detective, police detective, amateur sleuth, police investigation, murder investigation]
  asked: [private eye, private investigator, sleuth, sleuths, detective story]
whodunits:
  about: [whodunit, agatha christie, amateur sleuth, locked room]
  asked: [whodunnit, whodunnits, who done it, murder mystery, murder mysteries]
the police:
  about: [police, buddy cop, police corruption, undercover cop, police investigation, maverick cop, lapd, nypd]
  asked: [police, cops, cop, police procedural]
buddy cops: {about: [buddy cop, mismatched partners]}
corruption:
  about: [corruption, police corruption, political corruption, abuse of power]
  asked: [corrupt cops, dirty cops]
going undercover: {about: [undercover, undercover cop, undercover agent], asked: [undercover]}
the FBI: {about: [fbi], asked: [fbi, fbi agents]}
the courtroom:
  about: [courtroom, lawyer, jury, legal thriller, lawsuit, legal drama]
  asked: [courtroom, court, legal, lawyers, trial, trials, court case, attorneys, law]
prison: {about: [prison, prison escape, death row, prisoner], asked: [jail, inmates, prisoners]}
prison escapes:
  about: [prison escape]
  asked: [prison break, prison breaks, jailbreak, escape from prison, escaping prison]
the wrongly accused:
  about: [wrongly accused, framed, wrongful conviction]
  asked: [wrongly accused, falsely accused, framed, wrongful conviction]
fugitives: {about: [on the run, fugitives, manhunt, lovers on the run, man on the run], asked: [on the run, manhunt]}
revenge: {about: [revenge, vigilante], asked: [vengeance, payback, getting even]}
vigilantes: {about: [vigilante, vigilante justice]}
kidnapping: {about: [kidnapping, captivity, ransom], asked: [abduction, kidnap, kidnapped]}
hostages: {about: [hostages, hijacking], asked: [hijacking, hostage situation]}
missing people:
  about: [missing person, missing child, disappearance]
  asked: [missing person, missing persons, disappearance, missing child]
stalkers: {about: [stalker], asked: [stalking]}
murder: {about: [murder, whodunit, murder investigation, perfect murder]}
neo-noir: {about: [neo-noir], asked: [neo noir, neonoir, modern noir]}
nordic noir: {about: [nordic noir], asked: [scandi noir]}
femmes fatales: {about: [femme fatale], asked: [femme fatale]}
cat and mouse: {about: [cat and mouse, battle of wits, mind games], asked: [mind games, battle of wits]}
spies: {about: [spy, cia, double agent, mole hunt, kgb, mi6], asked: [spy, espionage, secret agents, cia, spying]}
conspiracies:
  about: [conspiracy, cover-up, corporate cover-up, whistleblower]
  asked: [cover up, cover ups, whistleblowers]
terrorism: {about: [terrorism, war on terror], asked: [terrorists]}
gambling: {about: [gambling, poker, casino, gambler], asked: [casinos, gamblers]}
poker: {about: [poker, card game]}

# Horror and the supernatural
zombies: {about: [zombies, zombie apocalypse, undead, living dead], asked: [undead, living dead, zombie apocalypse]}
vampires: {about: [vampires, dracula, vampire hunter]}
werewolves: {about: [werewolves], asked: [werewolf]}
ghosts:
  about: [ghosts, haunted house, haunting, poltergeist, paranormal investigators, seance]
  asked: [hauntings, ghost story, ghost stories, spirits]
haunted houses: {about: [haunted house, haunted hotel, haunting], asked: [haunted]}
demons: {about: [demons, possession, exorcism, the devil, antichrist], asked: [demonic, the devil, satan]}
possession: {about: [possession, exorcism], asked: [exorcism, exorcisms, demonic possession, possessed]}
the supernatural:
  about: [supernatural, paranormal, ghosts, demons, possession, supernatural horror, haunted house, curse]
  asked: [supernatural, paranormal]
the occult:
  about: [occult, satanic cult, satanism, black magic, voodoo]
  asked: [occult, satanic, voodoo, black magic]
witches: {about: [witches, witchcraft, coven], asked: [witchcraft, witchy]}
cults:
  about: [cult, religious cult, cult leader, satanic cult, sect, commune, false guru]
  asked: [a cult, sects, cult leader, religious cult]
curses: {about: [curse, cursed object, family curse], asked: [cursed]}
slashers: {about: [slasher, masked killer], asked: [masked killer]}
body horror: {about: [body horror]}
folk horror: {about: [folk horror]}
cosmic horror: {about: [cosmic horror, lovecraft], asked: [lovecraft, lovecraftian, eldritch]}
psychological horror: {about: [psychological horror]}
psychological tension:
  about: [psychological thriller, psychological horror, mind games, paranoia, gaslighting, unreliable narrator, psychological drama]
  asked: [psychological, psych]
gothic tales: {about: [gothic, gothic horror, southern gothic], asked: [gothic]}
giallo: {about: [giallo], asked: [gialli]}
home invasions: {about: [home invasion]}
found footage: {about: [found footage, screenlife], asked: [shaky cam]}
monsters:
  about: [monsters, creature feature, giant monsters, creatures, sea monsters]
  asked: [creature feature, creature features, creatures]
giant monsters: {about: [giant monsters, godzilla], asked: [kaiju]}
cannibals: {about: [cannibals], asked: [cannibalism]}
clowns: {about: [clowns, killer clown], asked: [killer clown, killer clowns]}
killer dolls: {about: [killer doll, haunted doll, evil doll], asked: [creepy dolls, haunted doll, evil doll]}
creepy children: {about: [creepy child, evil child], asked: [creepy kids, creepy kid, evil child, evil children]}
mummies: {about: [mummy]}
torture: {about: [torture, death traps], asked: [torture porn]}
deadly games:
  about: [deadly game, death game, death traps]
  asked: [death game, death games, survival game, survival games]
the afterlife: {about: [afterlife, heaven, hell], asked: [afterlife, life after death, heaven]}
angels: {about: [angels]}
psychic powers:
  about: [psychic, psychic powers, telekinesis, telepathy, premonition]
  asked: [psychics, telekinesis, telepathy]
reincarnation: {about: [reincarnation]}
immortality: {about: [immortality, eternal youth], asked: [immortals]}

# Fantasy
magic:
  about: [magic, wizards, sorcery, magical world, magic school, sorcerer]
  asked: [wizards, sorcery, sorcerers, wizardry]
magicians: {about: [magicians, illusionist], asked: [illusionists, magic tricks]}
dragons: {about: [dragons]}
fairy tales: {about: [fairy tale, dark fairy tale], asked: [fairytale, fairytales, fables]}
princesses: {about: [princess]}
mermaids: {about: [mermaids]}
fairies: {about: [fairies]}
unicorns: {about: [unicorns]}
sword and sorcery:
  about: [sword and sorcery, high fantasy, barbarian]
  asked: [swords and sorcery, high fantasy, epic fantasy]
mythology:
  about: [mythology, greek mythology, norse mythology, hindu mythology, gods, folklore]
  asked: [myths, myth, gods, folklore, legends]
Greek mythology: {about: [greek mythology], asked: [greek myths, greek myth, greek gods]}
magical realism: {about: [magical realism], asked: [magic realism]}
body swaps: {about: [body swap], asked: [body switch, swap bodies, switch bodies]}
superheroes:
  about: [superhero, supervillain, superhero team]
  asked: [superhero, super hero, super heroes, capes, capeshit]
comic books: {about: [comic book, superhero], asked: [comics, graphic novels]}
superpowers: {about: [superpowers, mutants, telekinesis], asked: [super powers, mutants]}
toys: {about: [toys, living toys]}

# Science fiction
space:
  about: [space, astronauts, spaceship, space opera, space station, space travel, nasa, mars, space horror, alien planet, space adventure, space race]
  asked: [outer space, set in space, in space, space travel, spaceships, space exploration]
astronauts: {about: [astronauts, nasa, space race, space mission], asked: [nasa, moon landing, space race]}
space opera: {about: [space opera]}
Mars: {about: [mars], asked: [on mars]}
aliens: {about: [aliens, alien invasion, first contact, ufos, alien parasite], asked: [extraterrestrials, ufos]}
alien invasions: {about: [alien invasion]}
first contact: {about: [first contact]}
robots: {about: [robots, androids, cyborg, killer robot, giant robots], asked: [androids, cyborgs]}
giant robots: {about: [giant robots, mecha], asked: [mecha, mechs]}
artificial intelligence:
  about: [artificial intelligence, androids, man versus machine, super computer]
  asked: [ai, a.i.]
time travel:
  about: [time travel, time loop, time machine]
  asked: [time traveling, time travelling, time machine, back in time, time traveller, time traveler]
time loops: {about: [time loop], asked: [stuck in a loop, repeating day]}
parallel worlds:
  about: [parallel worlds, multiverse, alternate reality, other dimensions, alternate lives]
  asked: [multiverse, parallel universe, parallel universes, alternate reality, alternate realities, alternate universe, other dimensions]
alternate history: {about: [alternate history], asked: [alternative history]}
virtual reality:
  about: [virtual reality, simulated reality, virtual world]
  asked: [vr, simulation, simulated reality]
dystopia: {about: [dystopia, totalitarianism], asked: [dystopian, dystopias]}
the apocalypse:
  about: [post-apocalyptic, apocalypse, end of the world, zombie apocalypse]
  asked: [apocalypse, apocalyptic, post apocalyptic, post apocalypse, postapocalyptic, end of the world, doomsday]
cyberpunk: {about: [cyberpunk]}
steampunk: {about: [steampunk]}
hard science fiction: {about: [hard sci-fi], asked: [hard sci fi, hard scifi, scientifically accurate]}
clones: {about: [clones, genetic engineering], asked: [cloning, genetic engineering]}
mad scientists: {about: [mad scientist, science gone wrong, experiment gone wrong], asked: [experiments gone wrong]}
science: {about: [scientists, science, inventor, physics, physicist], asked: [scientists, inventors, physics]}
dreams: {about: [dreams, nightmares], asked: [lucid dreaming]}
memory: {about: [memory, memory loss, false memories], asked: [amnesia, memory loss, memories]}
epidemics:
  about: [virus, pandemic, epidemic, outbreak, plague, quarantine, deadly virus]
  asked: [pandemic, pandemics, virus, viruses, outbreak, plague]
disasters:
  about: [disaster, natural disaster, earthquake, volcano, tsunami, tornadoes, asteroid, flood]
  asked: [natural disaster, natural disasters, catastrophe, earthquakes, volcanoes, tornadoes, tsunamis]
nuclear war: {about: [nuclear war, nuclear threat, atomic bomb], asked: [nuclear, nukes, atomic bomb]}
hackers: {about: [hackers, cybercrime], asked: [hacking, cybercrime]}
technology:
  about: [technology, internet, social media, silicon valley, tech startup]
  asked: [tech, computers, the internet, silicon valley, startups]
social media: {about: [social media], asked: [influencers]}
video games:
  about: [video games, based on a video game]
  asked: [gaming, gamers, videogames, video game adaptation, based on a video game]

# Action and adventure
martial arts: {about: [martial arts, kung fu, karate, wuxia], asked: [kung fu, karate, hand to hand combat]}
wuxia: {about: [wuxia]}
samurai: {about: [samurai, feudal japan, jidaigeki], asked: [feudal japan, ronin]}
ninjas: {about: [ninjas]}
sword fights:
  about: [sword fights, swashbuckler, musketeers]
  asked: [sword fighting, swords, swordplay, swashbuckler, swashbucklers, swashbuckling]
pirates: {about: [pirates]}
treasure hunts:
  about: [treasure hunt, archaeology, lost city, treasure]
  asked: [treasure, treasure hunting, treasure hunters, archaeology, archaeologists]
one-man armies: {about: [one-man army], asked: [one man army]}
car chases: {about: [car chase, getaway driver, street racing], asked: [chases, chase scenes]}
cars: {about: [cars, motor racing, street racing, car chase, muscle cars], asked: [fast cars]}
racing:
  about: [motor racing, street racing, formula one, nascar]
  asked: [car racing, motor racing, race cars, formula one, formula 1, f1, nascar, motorsport]
bikers: {about: [biker, motorcycles, motorcycle gang], asked: [motorcycles, motorbikes, biker gang, biker gangs]}
trains: {about: [train, train ride], asked: [on a train]}
flying:
  about: [pilot, airplane, aviation, fighter pilots, flying, aerial combat]
  asked: [planes, airplanes, aeroplanes, pilots, aviation, fighter jets, on a plane]
submarines: {about: [submarine]}
the sea:
  about: [ocean, sea, underwater, high seas, lost at sea, sea voyage, shipwreck, sailing, diving]
  asked: [ocean, the ocean, at sea, underwater, sailing, ships, boats, shipwreck, diving]
survival:
  about: [survival, stranded, wilderness, man versus nature, lost at sea]
  asked: [surviving, stranded, man vs nature]
desert islands: {about: [desert island, castaway], asked: [deserted island, castaway, castaways]}
the wilderness: {about: [wilderness, hiking, man versus nature], asked: [wilderness, the outdoors, hiking, camping]}
mountains:
  about: [mountain climbing, mountains, climbing]
  asked: [mountaineering, climbing, mountain climbing, rock climbing]
the jungle: {about: [jungle, amazon], asked: [jungle, rainforest]}
the desert: {about: [desert], asked: [desert]}
winter: {about: [winter, snow, snowed in, antarctica, arctic], asked: [snow, snowy, wintry, wintery]}
road trips: {about: [road trip], asked: [road movie, road movies, roadtrip]}
travel: {about: [globetrotting, backpacking, living abroad], asked: [travelling, traveling, wanderlust, backpacking]}
rescue missions: {about: [rescue mission, rescue]}
snipers: {about: [sniper]}
special forces:
  about: [special forces, navy seals, black ops, mercenaries]
  asked: [navy seals, commandos, mercenaries]
bounty hunters: {about: [bounty hunter]}
spaghetti westerns: {about: [spaghetti western]}
modern westerns: {about: [neo-western], asked: [neo western, neo westerns]}

# History
true stories:
  about: [true story, biopic]
  asked: [true story, based on a true story, based on true events, based on real events, true events, real events, real life, real story, really happened, fact based]
biography: {about: [biopic], asked: [biopic, biopics, biographical, biographies]}
history:
  about: [history, period drama, american history, historical figure, historical fiction, medieval, ancient rome]
  asked: [historical, historic]
period drama:
  about: [period drama, period romance, costume drama, victorian, jane austen, 18th century, aristocracy]
  asked: [period dramas, period piece, period pieces, costume drama, costume dramas, period]
period romance: {about: [period romance, jane austen], asked: [historical romance, regency]}
the ancient world:
  about: [ancient rome, ancient greece, ancient egypt, sword and sandal, gladiators, roman empire]
  asked: [ancient times, antiquity, sword and sandal, ancient history]
ancient Rome: {about: [ancient rome, roman empire, gladiators], asked: [romans, roman empire, gladiators]}
ancient Greece: {about: [ancient greece, greek mythology], asked: [spartans]}
ancient Egypt: {about: [ancient egypt], asked: [pharaohs, pyramids]}
prehistory: {about: [prehistoric, prehistory], asked: [prehistoric, cavemen, stone age]}
the Middle Ages: {about: [medieval, king arthur, crusades], asked: [medieval, middle ages, knights, mediaeval]}
vikings: {about: [vikings, norse mythology], asked: [norse]}
the Victorian age: {about: [victorian, victorian london], asked: [victorian, victorian era]}
royalty:
  about: [royalty, court intrigue, monarchy, british monarchy]
  asked: [royals, kings and queens, monarchy, royal family]
the American Civil War: {about: [american civil war], asked: [american civil war, the civil war]}
World War I:
  about: [world war i, trenches]
  asked: [ww1, wwi, ww 1, world war 1, world war one, first world war, the great war]
World War II:
  about: [world war ii, nazi germany, pacific war, d-day]
  asked: [ww2, wwii, ww ii, ww 2, world war 2, world war two, second world war]
Nazis: {about: [nazis, nazi germany, third reich, adolf hitler], asked: [hitler, nazi germany]}
the Holocaust: {about: [holocaust, concentration camp], asked: [holocaust, concentration camps]}
the Vietnam War: {about: [vietnam war, vietnam veteran], asked: [vietnam, vietnam war]}
the wars in Iraq and Afghanistan:
  about: [iraq war, afghanistan war, gulf war, modern warfare, war on terror]
  asked: [iraq war, afghanistan war, gulf war, modern warfare, modern war]
the Cold War: {about: [cold war], asked: [cold war]}
anti-war stories: {about: [anti-war, pacifism], asked: [anti war, antiwar]}
veterans: {about: [veterans, ptsd, vietnam veteran]}
slavery: {about: [slavery, slave, plantation], asked: [slaves]}
revolution: {about: [revolution, rebellion, resistance, uprising], asked: [rebellion, uprising, resistance, rebels]}
dictatorships: {about: [dictatorship, dictator, totalitarianism, fascism], asked: [dictators, fascism]}
colonialism: {about: [colonialism]}
Native Americans: {about: [native americans], asked: [indigenous]}

# Society and work
politics:
  about: [politics, election, political satire, political thriller, white house, us president, political intrigue]
  asked: [political, elections, presidents, politicians]
journalism: {about: [journalism, newspapers, tv news], asked: [journalists, reporters, newspapers, the press]}
finance:
  about: [wall street, finance, financial crisis, banking, stock market, stockbroker]
  asked: [wall street, stock market, money, banking, investing, financial crisis]
business:
  about: [business, corporate greed, small business, tech startup, tycoon, capitalism, salesmen]
  asked: [entrepreneurs, entrepreneurship, capitalism, corporate]
the workplace: {about: [workplace, office, bad boss], asked: [workplace, office life]}
class:
  about: [class divide, eat the rich, class satire, working class]
  asked: [social class, class divide, inequality, eat the rich, working class]
the rich:
  about: [wealth, high society, billionaire, eat the rich, upper class]
  asked: [rich people, wealth, billionaires, high society, old money]
rags to riches: {about: [rags to riches, cinderella story]}
poverty: {about: [poverty, homelessness], asked: [homelessness, homeless]}
racism: {about: [racism, civil rights, racial segregation], asked: [civil rights, segregation, racial injustice]}
Black lives:
  about: [black lead, black experience, african american, black america]
  asked: [black lead, black leads, black cast, african american, black cinema, black history]
immigrants: {about: [immigrants, refugees], asked: [immigration, refugees, migrants]}
feminism: {about: [feminism, sexism, misogyny, girl power], asked: [feminist, sexism, girl power, female empowerment]}
a female lead:
  about: [female lead, strong woman]
  asked: [female lead, female leads, strong female lead, strong female leads, female protagonist, female protagonists, strong women, strong woman, strong female character, strong female characters, heroine, female led, woman lead, girl lead, woman in the lead, women in the lead, girl in the lead, leading lady, led by a woman, woman as the lead, woman as the main character, girl as the main character, female main character, badass women]
a woman director:
  about: [woman director]
  asked: [female director, female directors, women directors, directed by a woman, directed by women]
LGBT lives:
  about: [lgbt, gay, lesbian, transgender, coming out, gay relationship, lesbian relationship]
  asked: [lgbt, lgbtq, lgbtqia, queer]
gay lives: {about: [gay, gay relationship, male homosexuality, gay man], asked: [gay]}
lesbian lives: {about: [lesbian, lesbian relationship], asked: [lesbian, lesbians, sapphic, wlw]}
trans lives: {about: [transgender], asked: [trans, transgender]}
religion:
  about: [religion, faith, christianity, catholic church, priests, nuns, crisis of faith]
  asked: [religious, faith, god, church, priests, nuns]
Christianity:
  about: [christian film, christianity, bible story, biblical, jesus christ, bible]
  asked: [christian, biblical, the bible, jesus, faith based]
spirituality: {about: [spirituality, buddhism, meaning of life], asked: [spiritual, buddhism, meaning of life]}
the environment:
  about: [environment, climate change, ecology]
  asked: [environment, environmental, climate change, climate]
nature: {about: [nature, wildlife, nature documentary], asked: [wildlife]}
doctors: {about: [doctor, hospital, nurse, surgeon, medicine], asked: [medical, hospitals, medicine, nurses]}
teachers: {about: [teacher, inspiring teacher, education, teacher student relationship], asked: [teaching, education]}
firefighters: {about: [firefighters, firemen], asked: [firemen]}
geniuses: {about: [genius, gifted child, child prodigy, child genius], asked: [genius, prodigy, prodigies]}
mathematics: {about: [mathematics, mathematician, codebreaking], asked: [math, maths, mathematicians]}
philosophy: {about: [philosophy, free will, existentialism, meaning of life], asked: [existentialism, free will]}
sex work: {about: [sex work, strippers, porn industry], asked: [prostitution, strippers]}

# Family and love
family ties:
  about: [family, dysfunctional family, family saga, family secrets, big family]
  asked: [about family, about a family, family relationships, family drama, family dramas, family saga]
dysfunctional families: {about: [dysfunctional family, eccentric family, family feud]}
found family: {about: [found family, surrogate father], asked: [chosen family]}
fathers and sons: {about: [father and son], asked: [father and son, father son, dad and son]}
fathers and daughters: {about: [father and daughter], asked: [father and daughter, father daughter, dad and daughter]}
mothers and daughters:
  about: [mother and daughter]
  asked: [mother and daughter, mother daughter, mom and daughter, mum and daughter]
mothers and sons: {about: [mother and son], asked: [mother and son, mother son]}
parenthood:
  about: [parenthood, motherhood, fatherhood, single mother, single father, single parent]
  asked: [parenting, single parents, being a parent]
motherhood: {about: [motherhood, single mother]}
fatherhood: {about: [fatherhood, single father]}
pregnancy: {about: [pregnancy, teen pregnancy, unplanned pregnancy, pregnant woman], asked: [childbirth]}
adoption: {about: [adoption, foster care, foster family], asked: [foster care]}
orphans: {about: [orphan, orphanage]}
siblings: {about: [siblings, brothers, sisters, sibling rivalry]}
twins: {about: [twins, twin brother, twin sister]}
friendship:
  about: [friendship, unlikely friendship, female friendship, male friendship, bromance]
  asked: [about friends, friendships]
female friendship: {about: [female friendship], asked: [sisterhood]}
unlikely friendships: {about: [unlikely friendship, odd couple], asked: [odd couple]}
buddies: {about: [buddy movie, buddy comedy, buddy cop, bromance, buddy action], asked: [buddy, bromance]}
weddings: {about: [wedding, bride], asked: [brides]}
marriage: {about: [marriage, toxic marriage, unhappy marriage, marriage crisis], asked: [married life, married couple]}
divorce: {about: [divorce, custody battle]}
breakups: {about: [breakup, heartbreak, divorce], asked: [break up, break ups, heartbreak, broken heart]}
infidelity: {about: [infidelity], asked: [cheating, affair, affairs, adultery]}
first love: {about: [first love, young love], asked: [young love]}
forbidden love:
  about: [forbidden love, doomed love, tragic romance]
  asked: [star crossed lovers, doomed love, doomed romance, forbidden romance]
love triangles: {about: [love triangle]}
enemies to lovers: {about: [enemies to lovers, opposites attract], asked: [opposites attract, hate to love]}
friends to lovers: {about: [friends to lovers]}
fake relationships: {about: [fake relationship], asked: [fake dating, fake marriage]}
unrequited love: {about: [unrequited love, unspoken love, one-sided love]}
age gaps: {about: [age gap], asked: [age difference]}
toxic relationships: {about: [toxic relationship, toxic marriage, gaslighting], asked: [gaslighting]}

# Growing up and growing old
coming of age: {about: [coming of age, adolescence, loss of innocence], asked: [growing up]}
childhood: {about: [childhood, child lead, child's view]}
teenagers: {about: [teenagers, high school, teen romance, teen comedy, teen horror], asked: [teen, teenage]}
young adult stories: {about: [young adult], asked: [young adult, ya]}
high school: {about: [high school, prom, cliques], asked: [highschool, prom]}
boarding schools: {about: [boarding school, prep school], asked: [dark academia, prep school]}
college: {about: [college, university, fraternity, campus, college students], asked: [university, campus, frat]}
bullying: {about: [bullying, cyberbullying], asked: [bullies]}
summer: {about: [summer, summer camp, summer romance, summer holiday, summer vacation], asked: [summery, summer camp]}
midlife crises: {about: [midlife crisis], asked: [midlife crisis, mid life crisis]}
old age:
  about: [old age, retirement, dementia]
  asked: [ageing, aging, getting old, growing old, elderly, old people, retirement]
self-discovery:
  about: [self-discovery, self-acceptance, being yourself, starting over]
  asked: [self discovery, finding yourself, starting over]
redemption: {about: [redemption, second chance, forgiveness], asked: [second chances, forgiveness]}
underdogs: {about: [underdog, comeback], asked: [underdog story, against the odds, comeback]}
outsiders: {about: [outsider, misfits, outcast, loner], asked: [misfits, outcasts, loners]}
loneliness: {about: [loneliness, isolation, solitude, alienation], asked: [isolation, solitude, alienation]}
obsession: {about: [obsession, perfectionism]}

# Hard subjects
grief: {about: [grief, widower, letting go, widow], asked: [loss, grieving, mourning, bereavement]}
death: {about: [mortality, grief, terminal illness, funeral], asked: [dying, mortality]}
illness: {about: [illness, terminal illness, cancer, aids, disease], asked: [terminal illness, disease, sickness]}
cancer: {about: [cancer, terminal illness, brain tumor, leukemia]}
dementia: {about: [dementia, alzheimer's disease], asked: [alzheimers, alzheimer's]}
disability: {about: [disability, wheelchair, blindness, deafness, paralysis, disabled], asked: [disabilities, disabled]}
deafness: {about: [deafness, sign languages], asked: [deaf, sign language]}
autism: {about: [autism], asked: [autistic, neurodivergent]}
mental illness:
  about: [mental illness, schizophrenia, psychiatric hospital, madness, depression, mental health, multiple personalities]
  asked: [mental health, schizophrenia, madness, insanity, asylum, asylums]
depression: {about: [depression]}
trauma: {about: [trauma, ptsd, childhood trauma], asked: [ptsd]}
suicide: {about: [suicide, suicide attempt, self-harm], asked: [self harm]}
addiction: {about: [addiction, alcoholism, heroin], asked: [addicts, drug addiction, rehab]}
alcoholism: {about: [alcoholism], asked: [alcoholics, drinking]}
abuse:
  about: [abuse, domestic abuse, child abuse, sexual abuse, domestic violence]
  asked: [domestic abuse, domestic violence, abusive relationship]
child abuse: {about: [child abuse, pedophilia, child murder, child trafficking], asked: [harm to children, child death]}
sexual violence:
  about: [sexual violence, sexual abuse, rape and revenge, attempted rape]
  asked: [rape, sexual assault, sexual abuse, rape scenes]

# Animals
animals:
  about: [animals, talking animals, dog, cats, horses, animal friendship, zoo, wildlife, pets, penguins, elephant, lions]
  asked: [pets]
talking animals: {about: [talking animals, anthropomorphism]}
dogs: {about: [dog, puppy, talking dog], asked: [puppies, doggos]}
cats: {about: [cats, kitten], asked: [kittens]}
horses: {about: [horses, horse racing], asked: [horse racing, ponies]}
dinosaurs: {about: [dinosaurs], asked: [dino, dinos]}
sharks: {about: [sharks, shark attack]}
animal attacks: {about: [animal attack, animal horror, shark attack, crocodile], asked: [killer animals]}
snakes: {about: [snakes, giant snake]}
spiders: {about: [spiders, giant spiders]}
insects: {about: [insects, ant], asked: [bugs]}
apes: {about: [apes, monkey, gorillas, chimpanzee], asked: [monkeys, gorillas]}
wolves: {about: [wolves], asked: [wolf]}
bears: {about: [bear, grizzly bear, polar bear]}
birds: {about: [birds, penguins, parrot]}
penguins: {about: [penguins]}
whales: {about: [whales, dolphin], asked: [dolphins]}

# Sport
sports:
  about: [sports, baseball, american football, basketball, boxing, ice hockey, soccer, golf, tennis, olympics, coach]
  asked: [athletes, sporting]
boxing: {about: [boxing, boxer], asked: [boxers]}
wrestling: {about: [wrestling, wrestler], asked: [wrestlers]}
mixed martial arts: {about: [mixed martial arts], asked: [mma, ufc, cage fighting]}
baseball: {about: [baseball]}
football: {about: [american football, football, soccer]}
American football: {about: [american football], asked: [nfl]}
soccer: {about: [soccer]}
basketball: {about: [basketball], asked: [nba]}
ice hockey: {about: [ice hockey], asked: [hockey]}
golf: {about: [golf]}
tennis: {about: [tennis]}
surfing: {about: [surfing, surfer], asked: [surfers]}
skateboarding: {about: [skateboarding], asked: [skaters]}
running: {about: [running, marathon], asked: [runners, marathon running]}
the Olympics: {about: [olympics, olympic games], asked: [olympics]}
cheerleading: {about: [cheerleading, cheerleader], asked: [cheerleaders]}
chess: {about: [chess]}

# The arts
music:
  about: [music, musicians, singer, rock band, jazz, pop music, rock music, music industry, classical music, hip-hop, pianist, band]
  asked: [musicians, singers, bands]
rock music:
  about: [rock band, rock music, rock and roll, rock star, heavy metal, punk]
  asked: [rock band, rock bands, rock and roll, rock stars, heavy metal, punk]
jazz: {about: [jazz]}
hip-hop: {about: [hip-hop, rapper, rap music], asked: [hip hop, rap, rappers]}
classical music: {about: [classical music, pianist, composer], asked: [composers, piano, opera]}
a great soundtrack:
  about: [great soundtrack, soundtrack, synth soundtrack]
  asked: [great soundtrack, good soundtrack, amazing soundtrack, killer soundtrack, great music, good music]
dancing: {about: [dance, ballet, dance competition], asked: [dance, dancers]}
ballet: {about: [ballet, ballerina], asked: [ballerinas]}
art: {about: [art world, painter, painting, art theft, artists], asked: [artists, painters, painting]}
writers: {about: [writer, writer's block, author, novelist, poetry], asked: [authors, writing, poets, poetry]}
filmmaking:
  about: [filmmaking, love of cinema, hollywood satire, old hollywood]
  asked: [about hollywood, film making, making movies, movie making, about movies, about cinema]
the theatre: {about: [theatre, broadway]}
fame:
  about: [fame, showbiz, celebrity, show business, pop star]
  asked: [celebrity, celebrities, showbiz, show business]
photography: {about: [photographer, photography], asked: [photographers]}
fashion: {about: [fashion, fashion designer, fashion model], asked: [modelling, modeling]}
cooking: {about: [chef, cooking, food, restaurant, cook], asked: [chefs, food, restaurants, baking, foodie]}
wine: {about: [wine, vineyard]}
the circus: {about: [circus, carnival], asked: [circus]}
stand-up comedy:
  about: [stand-up comedy, stand-up comedian]
  asked: [stand up, standup, stand up comedy, comedy special, comedy specials]

# Seasons and holidays
Christmas:
  about: [christmas, santa claus]
  asked: [xmas, santa, festive, christmassy, christmasy, holiday season, holiday movie, holiday movies, holiday film, holiday films]
Halloween: {about: [halloween], asked: [spooky season]}
Thanksgiving: {about: [thanksgiving]}
New Year's Eve: {about: [new year's eve], asked: [new years eve, new years]}
autumn: {about: [autumn], asked: [autumnal, fall vibes]}

# Places
small towns: {about: [small town, village, village life], asked: [village life]}
the countryside:
  about: [countryside, farm, rural america, english countryside, farm life, rural area]
  asked: [rural, farms, farming]
suburbia: {about: [suburbia], asked: [suburbs, the suburbs]}
New York: {about: [new york, brooklyn], asked: [nyc, new york city, manhattan]}
Los Angeles: {about: [los angeles], asked: [set in la]}
Las Vegas: {about: [las vegas], asked: [vegas]}
Chicago: {about: [chicago]}
Boston: {about: [boston]}
San Francisco: {about: [san francisco]}
New Orleans: {about: [new orleans, louisiana]}
the American South: {about: [american south, southern gothic], asked: [deep south, southern gothic]}
Texas: {about: [texas]}
Hawaii: {about: [hawaii]}
Alaska: {about: [alaska]}
London: {about: [london, victorian london]}
Paris: {about: [paris]}
Rome: {about: [rome]}
Berlin: {about: [berlin]}
Tokyo: {about: [tokyo]}
Scotland: {about: [scotland]}
set in England: {about: [england, london, english countryside], asked: [set in britain, set in the uk]}
set in Ireland: {about: [ireland, dublin, northern ireland], asked: [about ireland]}
set in France: {about: [france, paris, french riviera], asked: [about france]}
set in Italy: {about: [italy, rome, venice, sicily], asked: [about italy]}
set in Spain: {about: [spain, madrid, barcelona], asked: [about spain]}
set in Greece: {about: [greece], asked: [about greece]}
set in Germany: {about: [germany, berlin], asked: [about germany]}
set in Russia: {about: [russia, moscow, soviet union], asked: [about russia]}
set in Japan: {about: [japan, tokyo, feudal japan], asked: [about japan]}
set in China: {about: [china, ancient china], asked: [about china]}
set in India: {about: [india, mumbai], asked: [about india]}
set in Mexico: {about: [mexico], asked: [about mexico]}
set in Australia: {about: [australia, outback], asked: [about australia, outback]}
set in Africa: {about: [africa, south africa], asked: [about africa, africa]}

# Forms and kinds
a single location:
  about: [single location, claustrophobic, claustrophobia, two-hander]
  asked: [single location, one location, one room, single room, one setting, bottle movie, chamber piece, claustrophobic]
a single night: {about: [one night, one wild night], asked: [one night, single night]}
real time: {about: [real time, one take], asked: [one take, single take, one shot]}
a nonlinear story:
  about: [nonlinear, dual timeline, multiple perspectives]
  asked: [nonlinear, non linear, out of order]
interlocking stories:
  about: [interlocking stories]
  asked: [intertwining stories, interconnected stories, multiple storylines]
anthologies: {about: [anthology], asked: [short stories]}
an ensemble cast: {about: [ensemble], asked: [ensemble, ensemble cast]}
an unreliable narrator: {about: [unreliable narrator], asked: [unreliable narrator, unreliable narrators]}
antiheroes: {about: [antihero], asked: [antihero, anti hero, anti heroes, morally grey, morally gray]}
moral dilemmas: {about: [moral dilemma, moral ambiguity]}
character studies: {about: [character study], asked: [character driven]}
lots of talk: {about: [dialogue-driven, conversation, two-hander], asked: [dialogue driven, dialogue heavy, talky]}
little dialogue: {about: [little dialogue], asked: [minimal dialogue, wordless]}
slices of life: {about: [slice of life, hangout], asked: [slice of life, hangout, everyday life]}
breaking the fourth wall: {about: [fourth wall, meta, metafiction], asked: [fourth wall, meta, self aware]}
parody: {about: [parody], asked: [spoof, spoofs]}
mockumentaries: {about: [mockumentary], asked: [fake documentary]}
slapstick: {about: [slapstick, sight gags], asked: [physical comedy]}
screwball comedy: {about: [screwball, farce], asked: [screwball, farce]}
deadpan humour: {about: [deadpan], asked: [deadpan]}
cringe comedy: {about: [cringe comedy], asked: [cringe, cringey, cringy, awkward humor, awkward humour]}
British humour: {about: [british humour], asked: [british humor]}
stoners: {about: [stoner, cannabis], asked: [weed, marijuana]}
fish out of water: {about: [fish out of water, culture clash], asked: [culture clash]}
cult classics: {about: [cult classic], asked: [cult film, cult films, cult movie, cult movies, cult following]}
B-movies:
  about: [b-movie, grindhouse, exploitation, so bad it's good]
  asked: [b movie, b movies, grindhouse, exploitation]
so bad it's good: {about: [so bad it's good], asked: [so bad its good, so bad they're good, hilariously bad]}
indie films: {about: [indie, low budget], asked: [indie, indies, independent, low budget]}
black and white: {about: [black and white], asked: ["black & white", "b&w", monochrome]}
silent films: {about: [silent film], asked: [silent, silent era, silents]}
stop motion: {about: [stop motion, claymation], asked: [claymation]}
hand-drawn animation: {about: [hand-drawn animation], asked: [hand drawn, 2d animation, traditional animation]}
adult animation: {about: [adult animation], asked: [adult cartoon, adult cartoons, animation for adults]}
remakes: {about: [remake, reboot, live action remake, disney remake], asked: [reboots]}
based on a book:
  about: [based on a book, classic novel, children's book, young adult, based on short story]
  asked: [based on a novel, based on books, book adaptation, book adaptations, literary adaptation, adapted from a book]
based on a play: {about: [based on a play], asked: [stage adaptation]}
Shakespeare: {about: [shakespeare], asked: [shakespearean]}
Stephen King: {about: [stephen king]}
Jane Austen: {about: [jane austen], asked: [austen]}
Agatha Christie: {about: [agatha christie]}
Roald Dahl: {about: [roald dahl]}
Dr. Seuss: {about: [dr seuss], asked: [dr seuss, seuss]}
Nicholas Sparks: {about: [nicholas sparks]}
Charles Dickens: {about: [charles dickens], asked: [dickens]}
Edgar Allan Poe: {about: [edgar allan poe]}
H.G. Wells: {about: [h.g. wells], asked: [hg wells]}
John Grisham: {about: [john grisham], asked: [grisham]}
John le Carré: {about: [john le carré], asked: [le carre]}
Jules Verne: {about: [jules verne]}
Michael Crichton: {about: [michael crichton]}
Neil Gaiman: {about: [neil gaiman], asked: [gaiman]}
Philip K. Dick: {about: [philip k. dick], asked: [philip k dick]}
Tom Clancy: {about: [tom clancy]}
