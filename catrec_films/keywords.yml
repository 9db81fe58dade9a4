# How the notes' themes and the sources' keywords are tidied. Spellings that differ only in hyphens, spaces or a plural
# are brought together without an entry here.

# The usual name, and the others for the same thing.
same:
  addiction: [drug addiction, drug addict, drug abuse, junkie]
  afterlife: [life after death]
  age gap: [age difference]
  airplane: [plane, aeroplane]
  alcoholism: [alcoholic, alcohol abuse]
  aliens: [extraterrestrial, alien life-form]
  alternate reality: [alternative reality, alternate timeline]
  american south: [deep south, southern usa]
  anime: [shounen]
  antihero: [anti hero]
  archaeology: [archaeologist, archeology, archeologist]
  based on a book: [based on novel or book, based on novel, book adaptation, literary adaptation, based on a novel, novel adaptation]
  based on a play: [based on play or musical, based on play, stage adaptation]
  based on a tv show: [based on tv series, tv adaptation, tv spin-off, based on a tv series]
  based on a video game: [based on video game, video game adaptation]
  biopic: [biography, biographical]
  british humour: [british humor, british comedy]
  brothers: [brother brother relationship]
  buddy movie: [buddy, buddy film]
  bullying: [bully]
  cannibals: [cannibalism]
  cannabis: [marijuana, weed]
  children's book: [based on children's book]
  christmas: [christmas eve, christmas party, christmas tree, xmas]
  cia: [central intelligence agency, cia agent]
  class divide: [class, class differences, social class, class conflict]
  clones: [cloning]
  comic book: [based on comic, based on comic book, graphic novel, based on graphic novel]
  coming of age: [growing up, becoming an adult]
  con artists: [con man, grifter]
  courtroom: [court case, court, courtroom drama, trial]
  cringe comedy: [cringe]
  cult classic: [cult film]
  dark comedy: [black comedy, black humor, black humour, dark humor]
  dance: [dancing, dancers]
  dc: [dc comics]
  deafness: [deaf, deaf-mute]
  disaster: [disaster movie]
  drug cartel: [cartel]
  drug trade: [drug traffic, drug trafficking, drug smuggle, drug smuggling]
  environment: [environmentalism]
  ex-convict: [ex-con, ex-detainee]
  fairy tale: [based on fairy tale]
  family: [family relationships, family life]
  father and daughter: [father daughter relationship, fathers and daughters]
  father and son: [father son relationship, fathers and sons]
  fbi: [fbi agent]
  female lead: [female protagonist]
  filmmaking: [movie business, film industry, filmmaker, film director]
  following a dream: [following your dreams]
  fourth wall: [breaking the fourth wall]
  friendship: [friends, best friends]
  giant monsters: [kaiju]
  good versus evil: [good vs evil, good and evil]
  grief: [loss of loved one, mourning, bereavement]
  hackers: [hacking]
  hard sci-fi: [hard science fiction]
  hitman: [contract killer, hitmen]
  hostages: [hostage-taking]
  immigrants: [immigration, immigrant family]
  indie: [independent film]
  infidelity: [adultery, extramarital affair, affair, cheating]
  interlocking stories: [interwoven stories, multiple storylines, intertwined stories]
  journalism: [journalist, reporter]
  lgbt: [lgbtq, queer, gay theme, gay interest, homosexuality, homosexual]
  little dialogue: [minimal dialogue, almost wordless, wordless, no dialogue]
  london: [london england]
  lovecraft: [h.p. lovecraft]
  magical realism: [magic realism]
  manga adaptation: [based on manga]
  marriage: [husband wife relationship, wife husband relationship, married couple]
  marvel: [marvel comic, marvel cinematic universe]
  medieval: [middle ages]
  memory loss: [amnesia]
  mistaken identity: [mistake in person]
  mother and daughter: [mother daughter relationship, mothers and daughters]
  mother and son: [mother son relationship, mothers and sons]
  motor racing: [car racing, car race, auto racing]
  neighbours: [neighbor]
  new york: [new york city, manhattan]
  nonlinear: [nonlinear timeline]
  old age: [ageing, aging, elderly]
  old west: [wild west, american west]
  parallel worlds: [parallel universe]
  parenthood: [parenting, parent child relationship]
  parody: [spoof]
  period drama: [period piece, period film, historical drama]
  police: [cop, policeman, police officer]
  police corruption: [corrupt cop, dirty cops, crooked cop]
  possession: [demonic possession]
  post-apocalyptic: [post-apocalyptic future, post-apocalypse]
  prison escape: [prison break, jailbreak]
  private detective: [private eye, private investigator]
  psychiatric hospital: [mental hospital, insane asylum, mental institution]
  ptsd: [post-traumatic stress disorder]
  race against time: [ticking clock]
  road trip: [road movie]
  romantic comedy: [rom-com]
  screwball: [screwball comedy]
  sex work: [prostitute, prostitution, sex worker, call girl]
  sexual violence: [rape, sexual assault]
  shakespeare: [william shakespeare]
  shootouts: [gunfights, gun battle]
  siblings: [sibling relationship, brother sister relationship]
  silent film: [silent]
  sisters: [sister sister relationship]
  slapstick: [slapstick comedy]
  space: [outer space]
  spaceship: [spacecraft, starship]
  spy: [espionage, secret agent, spying]
  stalker: [stalking]
  stoner: [stoner comedy]
  suburbia: [suburb]
  superpowers: [super power]
  survival: [struggle for survival]
  sword fights: [sword fighting, swordplay]
  teenagers: [teen, teen movie, teenage girl, teenage boy]
  terrorism: [terrorist]
  the devil: [satan]
  theatre: [theater]
  true story: [based on true story, based on a true story, true events, based on true events, based on real events]
  us president: [usa president]
  veterans: [war veteran]
  victorian: [victorian era, victorian england]
  werewolves: [werewolf]
  whodunit: [whodunnit, murder mystery]
  witches: [witch]
  wolves: [wolf]
  world war i: [first world war, wwi]
  world war ii: [second world war, wwii]
  wrongly accused: [falsely accused, false accusation, wrongfully accused]
  young adult: [based on young adult novel]

# People ask for films by these writers, so each is a keyword of the films that credit them.
authors: [
  Aaron Sorkin, Agatha Christie, Charles Dickens, Charlie Kaufman, Dr. Seuss, Edgar Allan Poe, H.G. Wells,
  H.P. Lovecraft, Jane Austen, John Grisham, John le Carré, Jules Verne, Michael Crichton, Neil Gaiman, Nicholas Sparks,
  Philip K. Dick, Roald Dahl, Stephen King, Tom Clancy, William Shakespeare,
]

# These stay out of the keywords. Those that TMDB has are still searched.
dropped: [
  # They give away the end.
  twist ending, surprise ending, plot twist, twist, happy ending, tragic ending, sad ending, open ending,
  ambiguous ending, unhappy ending, faked death, self sacrifice, dying and death, death of protagonist,
  # They say nothing of what the film is about.
  aftercreditsstinger, duringcreditsstinger, beforecreditsstinger, 3d, imax, sequel, criterion, science fiction, film,
  united states of america, usa, villain, cartoon, suspense, humor, woman, man, woman and man, man woman relationship,
  approach, individual, move, return, plan, help, change, time, short, double, single, observer, affectation, proof,
  # TMDB's members' feelings.
  absurd, admiring, adoring, aggressive, ambiguous, ambivalent, amused, angry, antagonistic, anxious, apathetic,
  appreciative, approving, assertive, audacious, awestruck, baffled, bitter, blunt, bold, calm, callous, candid,
  cautionary, celebratory, cheerful, cliché, clinical, comforting, commanding, compassionate, complex, complicated,
  critical, curious, cynical, defiant, demeaning, depressing, derisive, desperate, direct, disapproving, disdainful,
  disgusted, disheartening, disrespectful, distressing, disturbed, dramatic, dreary, dubious, earnest, embarrassed,
  empathetic, enchant, enraged, enthusiastic, euphoric, excited, exhilarated, exuberant, factual, familiar, farcical,
  foreboding, frantic, frightened, frustrated, grand, grim, harsh, hilarious, hopeful, hopeless, horrified, hostile,
  informative, inspirational, intense, intimate, introspective, joyful, joyous, lighthearted, loving, macabre,
  mean spirited, melodramatic, mischievous, mysterious, ominous, optimistic, playful, powerful, pretentious,
  provocative, questioning, reflective, ridiculous, sarcastic, sentimental, serene, shocking, sincere, somber,
  straightforward, suspenseful, sympathetic, taunting, thoughtful, tragic, vibrant, wistful, wonder, zealous,
]
