# Optional words for recipes.csv: catrec train --catalog examples/recipes.csv --vocabulary examples/recipes.yml ...
say:
  item: recipe
  items: recipes
  seen: Made it
  category: kind of dish
  example: a quick vegan soup

symbols:
  ITEM: [recipe, dish, meal]
  ITEMS: [recipes, dishes, meals]
  WATCH: [cook, eat, bake]
  SEEN: [cooked, baked, eaten, ate]

categories:
  Breakfast: [brunch, for the morning]
  Dessert: [sweet, sweets, pudding, afters]
  Seafood: [shellfish]
  Spicy: [fiery, with a kick]
  Vegan: [plant based]
  Vegetarian: [veggie, meatless, meat free]
