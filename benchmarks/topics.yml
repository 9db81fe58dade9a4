# Model-labelled: the films that fit each request.
five mafia movies: [Casino (1995), Goodfellas (1990), The Godfather (1972), The Irishman (2019), The Departed (2006)]
five films set in space: [The Martian (2015), Star Wars (1977), Gravity (2013), Interstellar (2014), 'Star Wars: The Force
    Awakens (2015)']
five zombie films: [Zombieland (2009), 28 Days Later (2002), Shaun of the Dead (2004), Dawn of the Dead (2004), World
    War Z (2013)]
five Disney films: [Coco (2017), Moana (2016), The Lion King (1994), Tangled (2010), Frozen (2013), Aladdin (1992)]
five vampire films: [Dracula (1931), Bram Stoker's Dracula (1992), Interview with the Vampire (1994), Blade (1998), Underworld
    (2003)]
five time travel films: [Back to the Future (1985), Back to the Future Part II (1989), Hot Tub Time Machine 2 (2015),
  Back to the Future Part III (1990), 12 Monkeys (1995)]
five heist films: [Inside Man (2006), The Italian Job (2003), The Bank Job (2008), Tower Heist (2011), Now You See Me
    (2013)]
five superhero films: [Deadpool (2016), The Avengers (2012), Iron Man (2008), 'Thor: Ragnarok (2017)', Black Panther (2018)]
five spy films: [Tinker Tailor Soldier Spy (2011), Spy (2015), True Lies (1994), The Spy Who Loved Me (1977), No Time
    to Die (2020)]
five films about dinosaurs: [Jurassic Park (1993), Dinosaur (2000), Jurassic World (2015), The Land Before Time (1988),
  The Good Dinosaur (2015)]
five shark films: [Jaws (1975), The Shallows (2016), Sharknado, Deep Blue Sea (1999), Open Water (2003)]
five Christmas films: [A Christmas Story (1983), Home Alone (1990), Elf (2003), The Santa Clause (1994), A Christmas Story
    Christmas (2022)]
five boxing films: [Rocky (1976), Million Dollar Baby (2004), Rocky IV (1985), Raging Bull (1980), The Fighter (2010)]
five films about robots: [WALL-E (2008), A.I. Artificial Intelligence (2001), The Terminator (1984), 'Terminator 2: Judgment
    Day (1991)']
five pirate films: ['Pirates of the Caribbean: The Curse of the Black Pearl (2003)', 'Pirates of the Caribbean: Dead Men
    Tell No Tales (2017)', 'Pirates of the Caribbean: On Stranger Tides (2011)', 'Pirates of the Caribbean: Dead Man''s
    Chest (2006)']
five serial killer films: [The Silence of the Lambs (1991), Seven (1995), Manhunter (1986), Taking Lives (2004), The Batman
    (2022)]
five prison films: [The Shawshank Redemption (1994), The Green Mile (1999), Con Air (1997), Escape from Alcatraz (1979)]
five courtroom films: [The Juror (1996), A Few Good Men (1992), The Lincoln Lawyer (2011), 12 Angry Men (1957), To Kill
    a Mockingbird (1962)]
five high school films: [She's All That (1999), Mean Girls (2004), The Breakfast Club (1985), Ferris Bueller's Day Off
    (1986), Mac & Devin Go to High School (2012)]
five films about dogs: [Marley & Me (2008), The Fox and the Hound (1981), Eight Below (2006), A Dog's Purpose (2017)]
five martial arts films: ['Crouching Tiger, Hidden Dragon (2000)', Mortal Kombat (1995), The Karate Kid (2010), Kung Fu
    Panda (2008), Enter the Dragon (1973)]
five World War II films: [Inglourious Basterds (2009), Saving Private Ryan (1998), Darkest Hour (2017), Dunkirk (2017),
  The Monuments Men (2014)]
five films about aliens: [Alien (1979), Predator (1987), The Thing (1982), E.T. the Extra-Terrestrial (1982), Arrival
    (2016)]
five haunted house films: [Poltergeist (1982), The Conjuring (2013), What Lies Beneath (2000), The Conjuring 2 (2016),
  The Haunting (1963)]
five wedding films: [Four Weddings and a Funeral (1994), 27 Dresses (2008), Bridesmaids (2011), Mamma Mia! (2008), Wedding
    Crashers (2005)]
five baseball films: [Field of Dreams (1989), Moneyball (2011), A League of Their Own (1992), The Natural (1984), The
    Sandlot (1993)]
five films about cooking: [Ratatouille (2007), Julie & Julia (2009), Burnt (2015), Chef (2014), The Menu (2022)]
five films about journalism: [Nightcrawler (2014), All the President's Men (1976), Spotlight (2015), Citizen Kane (1941),
  'Good Night, and Good Luck. (2005)']
five dance films: [Step Up (2006), Stomp the Yard (2007), You Got Served (2004), Step Up Revolution (2012), Save the Last
    Dance (2001)]
five films about submarines: [The Abyss (1989), U-571 (2000), Das Boot (1981), Crimson Tide (1995), Hunter Killer (2018)]
