# What people ask for by subject. The key is the label that replies show.
# `about`: the keywords that make an item fit. `asked`: what users type for it, beside the label.
the mafia: {about: [mafia, mob, mobster, mafioso, gangster, organized crime, crime family, crime boss], asked: [mafia, mob, mobsters, gangsters, organized crime, organised crime, cosa nostra]}
space: {about: [outer space, space, astronaut, spaceship, spacecraft, starship, galaxy, intergalactic, interstellar, space opera, space station, nasa, mars], asked: [outer space, set in space, in space, space travel, astronauts, spaceships, space opera]}
zombies: {about: [zombie, undead, living dead], asked: [undead, living dead, zombie apocalypse]}
vampires: {about: [vampire, dracula], asked: []}
werewolves: {about: [werewolf, werewolves, lycan], asked: [werewolf]}
ghosts: {about: [ghost, haunted, haunting, haunted house, poltergeist, paranormal], asked: [haunted house, haunted, hauntings, paranormal]}
demons: {about: [demon, demonic, exorcism, exorcist, possessed, devil, satanic], asked: [possession, exorcism, the devil]}
the supernatural: {about: [supernatural, paranormal], asked: [supernatural]}
witches: {about: [witch, witchcraft, coven], asked: [witchcraft]}
magic: {about: [wizard, magic, magical, sorcerer, sorcery, magician], asked: [wizards, magicians, sorcery]}
dragons: {about: [dragon], asked: []}
fairy tales: {about: [fairy tale, fairytale], asked: [fairytale]}
princesses: {about: [princess], asked: []}
aliens: {about: [alien, extraterrestrial, ufo], asked: [alien invasion, extraterrestrials, ufos]}
robots: {about: [robot, android, cyborg, robotic], asked: [androids, cyborgs]}
artificial intelligence: {about: [artificial intelligence, android, supercomputer], asked: [ai]}
time travel: {about: [time travel, time machine, time loop, back in time, time traveling, time traveler], asked: [time traveling, time travelling, time loop, time machine]}
dystopia: {about: [dystopia, dystopian, totalitarian], asked: [dystopian]}
the apocalypse: {about: [post apocalyptic, apocalyptic, apocalypse], asked: [apocalypse, apocalyptic, post apocalyptic, post-apocalyptic, end of the world]}
cyberpunk: {about: [cyberpunk], asked: []}
disasters: {about: [disaster, earthquake, volcano, tsunami, tornado, asteroid], asked: [natural disaster]}
epidemics: {about: [virus, pandemic, epidemic, outbreak, plague], asked: [pandemic, virus, outbreak]}
monsters: {about: [monster, kaiju, godzilla], asked: [kaiju, creature feature]}
dinosaurs: {about: [dinosaur], asked: [dino]}
sharks: {about: [shark], asked: []}
dogs: {about: [dog, puppy, puppies, canine, retriever], asked: [puppies]}
cats: {about: [cat, kitten], asked: []}
horses: {about: [horse, racehorse, stallion], asked: [horse racing]}
animals: {about: [animal, zoo, wildlife, penguin, lion, elephant, pig], asked: [wildlife]}
superheroes: {about: [superhero, superheroes, supervillain, marvel comics, dc comics], asked: [superhero, super hero, super heroes, comic book, comics]}
Marvel: {about: [marvel, marvel comics], asked: [mcu]}
DC: {about: [dc comics], asked: [dc comics]}
Disney: {about: [disney], asked: [walt disney]}
Pixar: {about: [pixar], asked: []}
DreamWorks: {about: [dreamworks], asked: []}
Studio Ghibli: {about: [ghibli], asked: [ghibli]}
anime: {about: [anime, ghibli], asked: []}
James Bond: {about: [james bond], asked: [bond, "007"]}
spies: {about: [spy, espionage, secret agent, cia, mi6], asked: [spy, espionage, secret agents]}
heists: {about: [heist, bank robbery, bank robber, robbery, caper], asked: [robbery, bank robbery, bank robbers, caper]}
con artists: {about: [con artist, con man, grifter, swindler, scam], asked: [con men, con man, scams]}
assassins: {about: [assassin, hitman, hit man, hitmen, contract killer], asked: [hitman, hitmen, hit man]}
serial killers: {about: [serial killer], asked: []}
slashers: {about: [slasher], asked: []}
detectives: {about: [detective, private eye, private investigator, whodunit, sleuth], asked: [whodunit, whodunnit, private eye]}
the police: {about: [cop, police, buddy cop, policeman], asked: [police, cops, buddy cop]}
the courtroom: {about: [courtroom, court, legal, lawyer, attorney, jury, trial], asked: [courtroom, court, legal, lawyers, trial]}
prison: {about: [prison, inmate, prisoner, penitentiary, death row, jail], asked: [jail, prison break]}
revenge: {about: [revenge, vengeance, avenge, vigilante], asked: [vengeance, vigilante]}
kidnapping: {about: [kidnapping, kidnapped, abducted, kidnapper, hostage], asked: [hostages, abduction]}
drugs: {about: [drug, cartel, heroin, cocaine, addict, addiction], asked: [cartel, addiction]}
stoners: {about: [stoner, marijuana], asked: [weed]}
gambling: {about: [gambling, gambler, poker, casino], asked: [poker]}
finance: {about: [wall street, stockbroker, stock market, financial crisis], asked: [wall street, stock market]}
politics: {about: [political, politics, election, senator, presidential], asked: [political, elections]}
journalism: {about: [journalism, journalist, reporter, newspaper], asked: [journalists, reporters]}
hackers: {about: [hacker, hacking], asked: [hacking]}
video games: {about: [video game, virtual reality], asked: [gaming]}
martial arts: {about: [martial arts, kung fu, karate, martial artist, wuxia], asked: [kung fu, karate]}
samurai: {about: [samurai, ronin], asked: []}
ninjas: {about: [ninja], asked: []}
pirates: {about: [pirate, swashbuckler], asked: []}
treasure hunts: {about: [treasure, archaeologist], asked: [treasure, treasure hunting]}
the Middle Ages: {about: [medieval, king arthur, crusade, viking], asked: [medieval, middle ages, knights]}
the ancient world: {about: [gladiator, ancient rome, roman empire, ancient greece, greek mythology, spartan], asked: [ancient rome, ancient greece, gladiators, greek mythology]}
royalty: {about: [royal, monarch, monarchy, throne], asked: [royals, kings and queens, monarchy]}
World War II: {about: [world war ii, wwii, second world war, nazi], asked: [ww2, wwii, ww ii, world war 2, world war two, second world war, nazis]}
World War I: {about: [world war i, wwi, first world war], asked: [ww1, wwi, world war 1, world war one, first world war]}
the Holocaust: {about: [holocaust, concentration camp, auschwitz], asked: [holocaust]}
Vietnam: {about: [vietnam], asked: [vietnam war]}
the Cold War: {about: [cold war], asked: [cold war]}
submarines: {about: [submarine], asked: []}
the sea: {about: [ocean, sea, underwater, shipwreck, sailor], asked: [ocean, at sea, underwater, sailing]}
flying: {about: [pilot, airplane, aviation, airliner, aviator], asked: [planes, airplanes, pilots, aviation]}
cars: {about: [racing, race car, street racing, nascar, formula one, getaway driver, car chase], asked: [racing, car racing, car chases, motor racing]}
survival: {about: [survival, stranded, wilderness, castaway], asked: [wilderness, desert island]}
road trips: {about: [road trip, cross country], asked: [road movie]}
sports: {about: [sports, baseball, football, basketball, boxing, hockey, soccer, golf], asked: []}
boxing: {about: [boxing, boxer], asked: [boxers]}
baseball: {about: [baseball], asked: []}
football: {about: [football, quarterback], asked: [american football]}
soccer: {about: [soccer], asked: []}
basketball: {about: [basketball], asked: []}
dancing: {about: [dance, dancer, dancing, ballet, ballerina], asked: [dance, ballet, dancers]}
music: {about: [musician, singer, rock band, jazz, pianist, songwriter, rapper, drummer, rock star], asked: [musicians, singers, bands, rock band]}
cooking: {about: [chef, cooking, cook, culinary, cuisine, restaurant], asked: [chefs, food]}
high school: {about: [high school, prom], asked: [highschool]}
teenagers: {about: [teen, teenager, teenage], asked: [teen, teenage]}
college: {about: [college, fraternity, sorority, campus], asked: [university]}
coming of age: {about: [coming of age, adolescence], asked: [coming-of-age, growing up]}
weddings: {about: [wedding, bride, bridesmaid], asked: []}
Christmas: {about: [christmas, santa, santa claus], asked: [xmas, santa, festive]}
Halloween: {about: [halloween], asked: []}
true stories: {about: [true story, biographical, biography, biopic, true events], asked: [true story, based on a true story, true events, real events, real life]}
biography: {about: [biographical, biography, biopic], asked: [biopic, biographical]}
history: {about: [historical, period drama], asked: [historical, period piece]}
LGBT lives: {about: [gay, lesbian, lgbt, transgender, homosexual, queer], asked: [lgbt, lgbtq, gay, lesbian, queer]}
racism: {about: [racism, racist, racial, segregation, civil rights, slavery], asked: [civil rights, slavery]}
mental illness: {about: [mental illness, schizophrenia, schizophrenic, psychiatric, mental institution, bipolar], asked: [mental health]}
religion: {about: [religion, religious, christian, biblical, bible, priest, jesus], asked: [religious, christian, biblical, faith]}
mathematics: {about: [mathematician, mathematics, math], asked: [math, maths, mathematicians]}
chess: {about: [chess], asked: []}
Shakespeare: {about: [shakespeare], asked: []}
Stephen King: {about: [stephen king], asked: []}
parody: {about: [parody, spoof, mockumentary], asked: [spoof]}
satire: {about: [satire, satirical], asked: [satirical]}
dark humour: {about: [black comedy, dark comedy], asked: [dark humor]}
psychological tension: {about: [psychological], asked: [psychological]}
a twist: {about: [twist ending, plot twist, mindfuck], asked: [twist, twist ending, plot twist, mind bending, mind-bending]}
found footage: {about: [found footage], asked: []}
stop motion: {about: [stop motion, claymation], asked: [stop-motion, claymation]}
