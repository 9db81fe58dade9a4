version: "3.1"
nlu:
  - intent: greet
    examples: |
      - hi
      - hello
      - good morning
      - hey, how are you?
  - intent: request
    examples: |
      - recommend a film
      - I would like a comedy
      - what else is like that one?
      - I have seen it, give me another
