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
  - intent: check_balance
    examples: |
      - what's my balance
      - how much money do I have
      - show my account balance
      - how much is left on my card
      - balance please
      - what is in my savings
  - intent: transfer_money
    examples: |
      - transfer money
      - send 20 dollars to Lisa
      - I want to make a transfer
      - pay my brother 100
      - move money to my savings
      - wire money to a friend
  - intent: pay_card
    examples: |
      - pay my credit card
      - I want to pay off my card
      - settle my card bill
      - make the minimum payment
      - pay the balance on my visa
  - intent: transactions
    examples: |
      - show my transactions
      - how much did I spend last month
      - what did I buy yesterday
      - list my recent payments
      - search for a charge
  - intent: lost_card
    examples: |
      - I lost my card
      - my card was stolen
      - block my card
      - I need a replacement card
      - freeze my debit card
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
  - {rule: check_balance, steps: [intent: check_balance, action: utter_check_balance]}
  - {rule: pay_card, steps: [intent: pay_card, action: utter_pay_card]}
  - {rule: transactions, steps: [intent: transactions, action: utter_transactions]}
  - {rule: lost_card, steps: [intent: lost_card, action: utter_lost_card]}
  - {rule: human, steps: [intent: human, action: utter_human]}

stories:
  - story: a transfer and then affirm
    steps: [intent: transfer_money, action: utter_transfer_money, intent: affirm, action: utter_affirm]
  - story: a transfer and then deny
    steps: [intent: transfer_money, action: utter_transfer_money, intent: deny, action: utter_deny]
