# Everyday names for what the sources give as codes or in many spellings. A pattern is a regular expression that must
# match a whole name, in any case. A language, country, studio or award that is not here stays out of the table.

languages: {
  ar: Arabic, az: Azerbaijani, bg: Bulgarian, bn: Bengali, bo: Tibetan, bs: Bosnian, ca: Catalan, cn: Cantonese,
  cs: Czech, da: Danish, de: German, dz: Dzongkha, el: Greek, en: English, es: Spanish, et: Estonian, eu: Basque,
  fa: Persian, fi: Finnish, fr: French, ga: Irish Gaelic, gu: Gujarati, he: Hebrew, hi: Hindi, hr: Croatian,
  hu: Hungarian, hy: Armenian, id: Indonesian, is: Icelandic, it: Italian, iu: Inuktitut, ja: Japanese, ka: Georgian,
  kk: Kazakh, km: Khmer, kn: Kannada, ko: Korean, ku: Kurdish, lt: Lithuanian, lv: Latvian, mi: Maori, mk: Macedonian,
  ml: Malayalam, mn: Mongolian, mr: Marathi, nb: Norwegian, nl: Dutch, "no": Norwegian, or: Odia, pa: Punjabi,
  pl: Polish, ps: Pashto, pt: Portuguese, ro: Romanian, ru: Russian, sh: Serbian, sk: Slovak, sl: Slovene, sr: Serbian,
  sv: Swedish, ta: Tamil, te: Telugu, th: Thai, tl: Tagalog, tn: Tswana, tr: Turkish, uk: Ukrainian, ur: Urdu,
  vi: Vietnamese, zh: Mandarin,
}

countries: {
  AE: United Arab Emirates, AF: Afghanistan, AL: Albania, AR: Argentina, AT: Austria, AU: Australia, AZ: Azerbaijan,
  BA: Bosnia, BD: Bangladesh, BE: Belgium, BG: Bulgaria, BO: Bolivia, BR: Brazil, BT: Bhutan, BW: Botswana,
  BY: Belarus, CA: Canada, CD: Congo, CH: Switzerland, CI: Ivory Coast, CL: Chile, CM: Cameroon, CN: China,
  CO: Colombia, CR: Costa Rica, CS: Serbia, CU: Cuba, CY: Cyprus, CZ: Czech Republic, DE: Germany, DK: Denmark,
  DO: Dominican Republic, DZ: Algeria, EC: Ecuador, EE: Estonia, EG: Egypt, ES: Spain, FI: Finland, FR: France,
  GB: United Kingdom, GE: Georgia, GH: Ghana, GR: Greece, GT: Guatemala, HK: Hong Kong, HR: Croatia, HU: Hungary,
  ID: Indonesia, IE: Ireland, IL: Israel, IN: India, IQ: Iraq, IR: Iran, IS: Iceland, IT: Italy, JM: Jamaica,
  JO: Jordan, JP: Japan, KE: Kenya, KH: Cambodia, KR: South Korea, KZ: Kazakhstan, LB: Lebanon, LT: Lithuania,
  LU: Luxembourg, LV: Latvia, MA: Morocco, MK: North Macedonia, MN: Mongolia, MR: Mauritania, MX: Mexico, MY: Malaysia,
  NG: Nigeria, NL: Netherlands, "NO": Norway, NP: Nepal, NZ: New Zealand, PE: Peru, PH: Philippines, PK: Pakistan,
  PL: Poland, PS: Palestine, PT: Portugal, PY: Paraguay, QA: Qatar, RO: Romania, RS: Serbia, RU: Russia,
  SA: Saudi Arabia, SE: Sweden, SG: Singapore, SI: Slovenia, SK: Slovakia, SN: Senegal, SU: Soviet Union, SY: Syria,
  TH: Thailand, TN: Tunisia, TR: Turkey, TW: Taiwan, UA: Ukraine, UG: Uganda, US: United States, UY: Uruguay,
  VE: Venezuela, VN: Vietnam, XC: Czechoslovakia, XG: Germany, YU: Yugoslavia, ZA: South Africa,
}

# The studios that people ask for by name. The patterns are also tried on "keyword: KEYWORD".
studios:
  A24: a24
  Aardman: aardman.*
  Amazon Studios: amazon (mgm )?studios
  Amblin: amblin .*
  Annapurna: annapurna pictures
  Apple Studios: apple (studios|original films)
  BBC Films: bbc films?
  Blue Sky Studios: blue sky studios
  Blumhouse: blumhouse.*
  Cannon Films: (the )?cannon (films|group)
  Cartoon Saloon: cartoon saloon
  Columbia Pictures: columbia pictures.*
  DC: "dc (films|entertainment|comics|studios)|keyword: dc( comics| extended universe.*)?"
  Disney: (walt )?disney(?! world cinema).*|pixar.*
  DreamWorks: dreamworks.*
  Ealing Studios: ealing studios
  Film4: film4.*|channel four films
  Focus Features: focus features
  Golden Harvest: golden harvest.*
  Hallmark: hallmark.*
  Hammer Films: hammer film.*
  Happy Madison: happy madison.*
  Illumination: illumination( entertainment)?
  Laika: laika( entertainment)?
  Legendary Pictures: legendary (pictures|entertainment)
  Lionsgate: lions ?gate.*
  Lucasfilm: lucasfilm.*
  Marvel: "marvel (studios|entertainment|enterprises|films|knights)|keyword: marvel( comics?| cinematic.*)?"
  MGM: metro-goldwyn-mayer.*
  Miramax: miramax.*
  New Line Cinema: new line cinema
  Nickelodeon: nickelodeon.*
  Paramount: paramount.*
  Pixar: pixar.*
  Searchlight Pictures: (fox )?searchlight pictures
  Shaw Brothers: shaw brothers.*
  Sony Pictures: sony pictures.*
  Studio Ghibli: studio ghibli
  Toho: toho( company.*| pictures)?
  Touchstone Pictures: touchstone (pictures|films)
  Troma: troma.*
  20th Century Fox: (20th|twentieth) century[ -](fox|studios).*
  Universal Pictures: universal (international )?(pictures|studios).*
  Warner Bros: warner (bros|animation).*
  Working Title: working title.*
  Yash Raj Films: yash raj films

# The sources name producers only. People also know these films by the studio that released them.
released_by:
  Studio Ghibli: [Nausicaä of the Valley of the Wind 1984]
  A24: [
    Spring Breakers 2012, The Bling Ring 2013, The Spectacular Now 2013, Enemy 2013, Under the Skin 2013, Locke 2013,
    The Rover 2014, Obvious Child 2014, Tusk 2014, A Most Violent Year 2014, While We're Young 2014, Ex Machina 2015,
    Slow West 2015, Amy 2015, The End of the Tour 2015, Room 2015, The Witch 2015, Green Room 2015, The Lobster 2015,
    The Blackcoat's Daughter 2015, Swiss Army Man 2016, American Honey 2016, 20th Century Women 2016, Free Fire 2016,
    Good Time 2017, The Florida Project 2017, The Killing of a Sacred Deer 2017, Lady Bird 2017,
    The Disaster Artist 2017, Lean on Pete 2017, First Reformed 2017, Hereditary 2018, Climax 2018, High Life 2018,
    Under the Silver Lake 2018, Midsommar 2019, The Farewell 2019, The Souvenir 2019, The Lighthouse 2019, Waves 2019,
    First Cow 2019, Saint Maud 2019, Minari 2020, Zola 2020, Lamb 2021, Red Rocket 2021,
    Marcel the Shell with Shoes On 2021, Everything Everywhere All at Once 2022, Aftersun 2022, Close 2022,
    Talk to Me 2022, Priscilla 2023, Sing Sing 2023, We Live in Time 2024, Queer 2024, The Brutalist 2024,
    Friendship 2024, "Sorry, Baby 2025",
  ]

awards_won:
  Best Picture winner: "oscar: best picture"
  Oscar winner: "oscar: (?!special|honorary|scientific).*"
  Best Director Oscar: "oscar: directing"
  Best Actor Oscar: "oscar: actor in a leading role"
  Best Actress Oscar: "oscar: actress in a leading role"
  Best Animated Feature Oscar: "oscar: animated feature film"
  Best International Feature Oscar: "oscar: international feature film"
  Best Documentary Oscar: "oscar: documentary \\(feature\\)"
  Palme d'Or: "cannes: palme d'or"
  Golden Lion: "venice: golden lion(, best film)?"
  Golden Bear: "berlin: golden berlin bear(, best film)?"
  Golden Globe winner: "golden globe: .*"
  BAFTA winner: "bafta: bafta film award.*"
  Cannes winner: "cannes: (palme d'or|grand prize of the (jury|festival)|jury (special )?prize|best .*)"
  Sundance winner: "sundance: (grand jury prize|audience award).*"
  César winner: "césar: césar.*"
  Filmfare winner: "filmfare: filmfare award.*"
# A winner was a nominee too.
awards_nominated:
  Best Picture nominee: "oscar: best picture"
  Oscar nominee: "oscar: (?!special|honorary|scientific).*"
  Golden Globe nominee: "golden globe: .*"
  BAFTA nominee: "bafta: bafta film award.*"

# Every TMDB collection of two films or more is a series, less the word "Collection" and any brackets.
# A collection that a pattern here matches takes that name instead. The patterns are also tried on omdb.org's series, on
# "title: TITLE" and on "keyword: KEYWORD", so that a film may be in several series.
series:
  Marvel Cinematic Universe: "(keyword: )?marvel cinematic universe.*|title: (Thunderbolts\\*|The Fantastic Four: First Steps|Captain America: Brave New World|The Marvels)"
  DC Extended Universe: "(keyword: )?dc extended universe.*"
  MonsterVerse: "keyword: monsterverse|title: (Kong: Skull Island|Godzilla (vs\\.|x) Kong.*|Godzilla: King of the Monsters)"
  Middle-earth: "the lord of the rings|the hobbit|title: The Lord of the Rings.*"
  Wizarding World: "harry potter|fantastic beasts"
  The Lord of the Rings: "the lord of the rings|title: The Lord of the Rings.*"
  Star Wars: "star wars|title: (Star Wars\\b.*|.*A Star Wars Story)"
  Star Trek: "star trek.*|title: Star Trek\\b.*"
  James Bond: "james bond.*|title: Never Say Never Again"
  Batman: "batman.*|the batman|title: (The )?(Lego )?(Batman|Dark Knight)\\b.*"
  Superman: "superman.*|man of steel|title: Superman\\b.*"
  Spider-Man: "spider-man.*|title: (The Amazing )?Spider-Man\\b.*"
  X-Men: "x-men|(the )?wolverine|title: (X-Men\\b.*|The New Mutants)"
  Fantastic Four: "fantastic four|title: (The )?Fantastic (Four|4)\\b.*"
  Alien: "alien|prometheus|avp|title: Alien: (Romulus|Covenant)"
  Predator: "predator|avp|title: Predator: .*"
  Fast & Furious: "the fast and the furious|title: Fast & Furious.*"
  Terminator: "(the )?terminator"
  Bourne: "the bourne.*"
  Twilight: "the twilight"
  Hannibal Lecter: "(the )?hannibal lecter.*"
  Rocky: "rocky"
  Planet of the Apes: "planet of the apes.*|title: .*Planet of the Apes"
  Godzilla: "godzilla.*|title: (Shin )?Godzilla\\b.*"
  King Kong: "king kong|title: (King Kong\\b.*|Kong: Skull Island|Godzilla (vs\\.|x) Kong.*)"
  Transformers: "transformers|title: (The )?Transformers\\b.*"
  The Conjuring: "the conjuring"
  Despicable Me: "despicable me|minions"
  Shrek: "shrek"
  Mad Max: "mad max|title: .*Mad Max Saga"
  Dune: "dune"
  Jumanji: "jumanji"
  Halloween: "halloween"
  Evil Dead: "evil dead|title: (The )?Evil Dead.*"
  Friday the 13th: "friday the 13th"
  A Nightmare on Elm Street: "a nightmare on elm street"
  The Texas Chainsaw Massacre: "texas chainsaw.*"
  Child's Play: "child's play"
  Living Dead: "(night of the )?living dead"
  Resident Evil: "resident evil"
  RoboCop: "robocop"
  Cloverfield: "cloverfield"
  Teenage Mutant Ninja Turtles: "teenage mutant ninja turtles.*|title: Teenage Mutant Ninja Turtles.*"
  Monty Python: "monty python.*|title: Monty Python.*"
  The Muppets: "the muppets?|title: (The )?(Great )?Muppets?\\b.*"
  Wallace & Gromit: "wallace & gromit|title: .*Wallace (&|and) Gromit.*"
  Scooby-Doo: "scooby-doo.*|title: Scooby-Doo.*"
  Pokémon: "pokémon.*|title: Pok[eé]mon.*"
  Dragon Ball: "dragon ?ball.*|title: Dragon Ball.*"
  Demon Slayer: "demon slayer.*|kimetsu no yaiba"
  Winnie the Pooh: "title: (?!.*Blood and Honey).*(Winnie the Pooh|Pooh's|Tigger Movie|Piglet's).*"
  Lego: "the lego movie|title: (The )?Lego .*"
  Asterix: "ast[eé]rix.*"
  Sherlock Holmes: "sherlock holmes|title: .*Sherlock Holmes.*"
  Hercule Poirot: "hercule poirot.*|keyword: hercule poirot"
  Jack Ryan: "(the )?jack ryan"
  Cornetto Trilogy: "blood and ice cream trilogy"
  Dollars Trilogy: "the man with no name"
  Before Trilogy: "before\\.\\.\\."
  Unbreakable: "eastrail 177"
  28 Days Later: "28 days/weeks/years later"
  Space Odyssey: "the space odyssey"
  Donnie Darko: "darko"
  Borat: "borat moviefilms"
  Bruce Almighty: "almighty"
  Olympus Has Fallen: "has fallen"
  21 Jump Street: "jump street"
  Millennium: "the millennium|millenium trilogie"
  Gremlins: "the gremlins"
  Chinatown: "the jake gittes"
  El Mariachi: "mexico|el mariachi"
  Baahubali: "bāhubali"
  Trolls: "the trolls"
  Angry Birds: "the angry birds"
  Escape from New York: "escape from \\.\\.\\."
  Analyze This: "analyze"
  Journey to the Center of the Earth: "journey"
  Alien vs. Predator: "avp"
  Paul Blart: "mall cop"
  G.I. Joe: "g\\.i\\. joe"
  Garfield: "garfield.*|title: (The )?Garfield\\b.*"
  The Pink Panther: "the pink panther"
  Tomb Raider: "tomb raider"
  Mortal Kombat: "mortal kombat"
  Hellboy: "hellboy"
  Bill & Ted: "bill & ted.*"
  Wayne's World: "wayne's world"
  Ocean's: "ocean's"
  Men in Black: "men in black"
  Robert Langdon: "(the )?robert langdon"
  Ip Man: "y?ip man"

# Words which show that a film is set in an English-speaking country other than the United States.
settings:
  United Kingdom: London|England|English|Britain|British|Scotland|Scottish|Wales|Welsh|Belfast|Hogwarts|MI[56]
  Ireland: Ireland|Irish|Dublin
  Australia: Australian?|Sydney|Melbourne|Outback
  New Zealand: New Zealand|Maori|Māori
  Canada: Canada|Canadian|Toronto|Montreal|Vancouver|Quebec|Ontario
  South Africa: South African?|Johannesburg
