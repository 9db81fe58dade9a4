version: "3.1"

nlu:
  - intent: greet
    examples: |
      - hello
      - hi
      - good morning
      - hey there
      - hiya
  - intent: goodbye
    examples: |
      - bye
      - goodbye
      - see you
      - that's all
      - have a nice day
  - intent: affirm
    examples: |
      - yes
      - yes please
      - sure
      - correct
      - go ahead
  - intent: deny
    examples: |
      - no
      - no thanks
      - never mind
      - cancel that
      - that's wrong
  - intent: book
    examples: |
      - book two tickets for Jaws
      - I want tickets for tonight
      - reserve a seat for Toy Story
      - can I get three seats for the 8pm show
      - buy a ticket
  - intent: showtimes
    examples: |
      - when is Casablanca showing
      - what time does the film start
      - showtimes for tomorrow
      - is Up on this weekend
      - when is the last screening
  - intent: refund
    examples: |
      - I want a refund
      - cancel my booking
      - change my tickets to Friday
      - I can't make it tonight
      - I booked the wrong day
  - intent: venue
    examples: |
      - is there parking
      - where are you
      - do you have wheelchair spaces
      - when do you open
      - can I bring food
  - intent: membership
    examples: |
      - how much is membership
      - renew my pass
      - I lost my member card
      - how many points do I have
      - do you sell gift cards
  - intent: human
    examples: |
      - talk to a human
      - I want an agent
      - connect me to someone
      - can I speak to a person
      - call me back

rules:
  - {rule: greet, steps: [intent: greet, action: utter_greet]}
  - {rule: goodbye, steps: [intent: goodbye, action: utter_goodbye]}
  - {rule: affirm, steps: [intent: affirm, action: utter_affirm]}
  - {rule: deny, steps: [intent: deny, action: utter_deny]}
  - {rule: book, steps: [intent: book, action: utter_book]}
  - {rule: showtimes, steps: [intent: showtimes, action: utter_showtimes]}
  - {rule: refund, steps: [intent: refund, action: utter_refund]}
  - {rule: venue, steps: [intent: venue, action: utter_venue]}
  - {rule: membership, steps: [intent: membership, action: utter_membership]}
  - {rule: human, steps: [intent: human, action: utter_human]}
