# What a word such as "nuts" covers when it is looked for among an item's words. Model-written, and broad on purpose:
# it is better to leave out a harmless dish than to offer a harmful one. Phrases are separated by commas.
#   asked: other names of the group            members: what it consists of; groups: other groups that it takes in
#   usually: dishes that mostly contain it     unless: what an item may say of itself to clear `usually`
#   not: phrases in which a member is something else
nuts:
  asked: nutty
  groups: tree nuts, peanuts
tree nuts:
  members: >-
    nut, nutty, almond, walnut, pecan, cashew, pistachio, hazelnut, filbert, macadamia, chestnut, pinenut, pignoli,
    praline, marzipan, frangipane, nutella, gianduja, amaretto, amaretti, nougat, orgeat
  usually: pesto, baklava, macaron, financier, bakewell, korma, romesco, dukkah, waldorf, granola, muesli, biscotti, trail mix
  unless: nut free
  not: water chestnut, chestnut mushroom
peanuts:
  asked: groundnuts
  members: peanut, groundnut, monkey nut, arachis, satay, mixed nuts
  usually: pad thai, kung pao, gado gado, massaman, trail mix
  unless: peanut free, nut free
cheese:
  members: >-
    cheese, cheesecake, cheeseburger, cheddar, parmesan, parmigiano, parmigiana, pecorino, grana padano, mozzarella,
    burrata, ricotta, mascarpone, feta, halloumi, paneer, brie, camembert, gouda, edam, gruyere, emmental, comte, stilton,
    gorgonzola, roquefort, manchego, provolone, fontina, taleggio, asiago, monterey jack, queso, cotija, chevre, quark, raclette
  usually: >-
    cheesy, pizza, lasagne, lasagna, quesadilla, gratin, fondue, carbonara, pesto, risotto, alfredo, caesar, nachos,
    tiramisu, quiche
  unless: vegan, dairy free, cheese free
  not: vegan cheese, cashew cheese
dairy:
  asked: milk, lactose, dairy products, milk products, cows milk
  groups: cheese
  members: >-
    dairy, lactose, milk, milky, milkshake, buttermilk, butter, buttery, buttered, buttercream, butterscotch, cream, creme, crema,
    yogurt, yoghurt, ghee, whey, casein, kefir, labneh, curd, custard, bechamel, gelato, lassi, raita, tzatziki, latte,
    cappuccino, ganache, panna cotta, dulce de leche, hollandaise
  usually: >-
    creamy, chocolate, caramel, toffee, fudge, cake, cupcake, brownie, cookie, biscuit, muffin, scone, pancake, crepe, waffle,
    pastry, croissant, brioche, shortbread, crumble, pudding, mousse, korma, tikka, naan, chowder, porridge, mash, mashed
  unless: vegan, dairy free
  not: >-
    coconut milk, almond milk, oat milk, soy milk, soya milk, rice milk, plant milk, coconut cream, coconut yogurt, soy yogurt,
    peanut butter, almond butter, nut butter, cocoa butter, shea butter, vegan butter, butter bean, butter lettuce, bean curd,
    cream of tartar
eggs:
  members: >-
    egg, eggy, eggnog, yolk, albumen, omelette, omelet, frittata, quiche, meringue, mayonnaise, mayo, aioli, hollandaise,
    bearnaise, custard, souffle, pavlova, shakshuka, carbonara, french toast
  usually: >-
    cake, cupcake, cheesecake, brownie, cookie, muffin, pancake, crepe, waffle, brioche, tiramisu, mousse, macaron, sponge,
    caesar, pad thai, fried rice, ice cream, meatball, banana bread, fresh pasta, tempura
  unless: vegan, egg free, eggless
  not: flax egg, egg plant, vegan mayo, vegan mayonnaise
gluten:
  asked: coeliac disease, celiac disease
  groups: wheat
  members: gluten, barley, rye, malt, malted, beer, ale, lager, stout, oat, oatmeal, triticale
  usually: soy sauce, teriyaki, granola, muesli, porridge
  unless: gluten free
  not: ginger ale, gluten free oat, gluten free beer
wheat:
  members: >-
    wheat, wholewheat, wholemeal, spelt, durum, semolina, farro, freekeh, bulgur, couscous, seitan, breadcrumb, panko, crouton,
    filo, phyllo, udon, orzo
  usually: >-
    flour, bread, breaded, flatbread, sourdough, baguette, ciabatta, focaccia, brioche, bagel, bun, loaf, toast, sandwich, burger,
    pita, pitta, naan, roti, chapati, tortilla, wrap, burrito, quesadilla, pizza, dough, pasta, spaghetti, linguine, tagliatelle,
    fettuccine, penne, rigatoni, macaroni, fusilli, ravioli, tortellini, lasagne, lasagna, gnocchi, noodle, ramen, dumpling,
    gyoza, samosa, pastry, pie, tart, quiche, croissant, cake, cupcake, cheesecake, sponge, brownie, cookie, biscuit, cracker,
    muffin, scone, pancake, crepe, waffle, doughnut, donut, crumble, shortbread, tiramisu, batter, battered, tempura, roux,
    tabbouleh, pretzel, soy sauce
  unless: gluten free, wheat free
  not: rice flour, almond flour, corn flour, chickpea flour, gram flour, coconut flour, rice noodle, corn tortilla, rice cake
shellfish:
  asked: crustaceans, molluscs, mollusks
  members: >-
    shellfish, seafood, shrimp, prawn, crab, crabmeat, lobster, crayfish, crawfish, langoustine, scampi, krill, mussel, clam,
    oyster, scallop, cockle, whelk, abalone, squid, calamari, octopus, cuttlefish
  usually: paella, bouillabaisse, gumbo, jambalaya, bisque, laksa, tom yum, pad thai
  unless: vegan, vegetarian
  not: oyster mushroom, crab apple
fish:
  members: >-
    fish, fishcake, seafood, salmon, tuna, cod, haddock, hake, pollock, halibut, plaice, trout, mackerel, sardine, anchovy, herring,
    kipper, tilapia, snapper, sea bass, seabass, bream, swordfish, monkfish, catfish, whitefish, eel, caviar, roe, bonito, dashi,
    lox, gravlax, sashimi, ceviche, worcestershire
  usually: sushi, caesar, nicoise, puttanesca, kedgeree, bouillabaisse, paella, pad thai
  unless: vegan, vegetarian
seafood:
  groups: fish, shellfish
soy:
  asked: soya, soybeans
  members: soy, soya, soybean, tofu, tempeh, edamame, miso, tamari, shoyu, teriyaki, hoisin, natto, bean curd
  usually: stir fry, ramen, fried rice
  unless: soy free
sesame:
  asked: sesame seeds
  members: sesame, tahini, tahina, halva, zaatar, gomasio
  usually: hummus, houmous, baba ganoush, falafel, dukkah
  unless: sesame free
mustard:
  members: mustard, dijon
celery:
  members: celery, celeriac
mushrooms:
  members: mushroom, shiitake, porcini, portobello, chanterelle, cremini, morel, enoki, funghi
alcohol:
  asked: booze
  members: >-
    alcohol, alcoholic, wine, beer, ale, lager, stout, cider, rum, brandy, cognac, whisky, whiskey, bourbon, vodka, gin, tequila,
    sherry, marsala, vermouth, champagne, prosecco, liqueur, amaretto, kirsch, mirin
  usually: tiramisu, coq au vin, bourguignon
  unless: alcohol free
  not: wine vinegar, cider vinegar, sherry vinegar, ginger ale, ginger beer, root beer
pork:
  members: >-
    pork, bacon, ham, gammon, pancetta, guanciale, prosciutto, lard, lardon, chorizo, salami, pepperoni, mortadella, bratwurst,
    carnitas, char siu
  usually: sausage, hot dog, ribs, carbonara, meatball, gelatin, gelatine
  unless: vegan, vegetarian, halal, kosher
beef:
  members: beef, veal, brisket, sirloin, ribeye, oxtail, pastrami
  usually: steak, burger, hamburger, cheeseburger, bolognese, meatball, meatloaf, mince, con carne
  unless: vegan, vegetarian
  not: tuna steak, salmon steak, beef tomato, chicken burger
poultry:
  members: poultry, chicken, turkey, duck, goose, quail, pheasant
red meat:
  groups: beef, pork
  members: lamb, mutton, venison, goat meat
  not: lambs lettuce
meat:
  groups: red meat, poultry
  members: meat, meaty, rabbit, liver, offal, suet
animal products:
  groups: meat, seafood, dairy, eggs
  members: honey
