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
  - intent: order_status
    examples: |
      - where is my order
      - track my parcel
      - has my jacket shipped
      - when will my order come
      - my delivery is late
      - order status
  - intent: return_item
    examples: |
      - I want to return a hoodie
      - how do I send this back
      - start a return
      - the hat doesn't fit
      - I'd like a refund
      - exchange my tent
  - intent: cancel_order
    examples: |
      - cancel my order
      - I ordered by mistake
      - stop my order
      - I no longer want the backpack I ordered
      - can I cancel
  - intent: shipping
    examples: |
      - how much is delivery
      - do you ship abroad
      - how long does shipping take
      - is delivery free
      - can I collect from the store
  - intent: payment
    examples: |
      - can I pay with paypal
      - my payment failed
      - my discount code doesn't work
      - I was charged twice
      - do you take amex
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
  - {rule: order_status, steps: [intent: order_status, action: utter_order_status]}
  - {rule: return_item, steps: [intent: return_item, action: utter_return_item]}
  - {rule: cancel_order, steps: [intent: cancel_order, action: utter_cancel_order]}
  - {rule: shipping, steps: [intent: shipping, action: utter_shipping]}
  - {rule: payment, steps: [intent: payment, action: utter_payment]}
  - {rule: human, steps: [intent: human, action: utter_human]}
