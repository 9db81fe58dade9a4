version: "3.1"

# Every other message is answered by CatRecPolicy, from all that it says and not from its intent.
rules:
  - rule: greet
    steps:
      - intent: greet
      - action: utter_greet
