version: "3.1"

intents:
  - greet
  - goodbye
  - affirm
  - deny
  - book
  - showtimes
  - refund
  - venue
  - membership
  - human

responses:
  utter_greet: [{text: "The cinema answers greet."}]
  utter_goodbye: [{text: "The cinema answers goodbye."}]
  utter_affirm: [{text: "The cinema answers affirm."}]
  utter_deny: [{text: "The cinema answers deny."}]
  utter_book: [{text: "The cinema answers book."}]
  utter_showtimes: [{text: "The cinema answers showtimes."}]
  utter_refund: [{text: "The cinema answers refund."}]
  utter_venue: [{text: "The cinema answers venue."}]
  utter_membership: [{text: "The cinema answers membership."}]
  utter_human: [{text: "The cinema answers human."}]
