version: "3.1"

intents:
  - greet
  - goodbye
  - affirm
  - deny
  - check_balance
  - transfer_money
  - pay_card
  - transactions
  - lost_card
  - human

responses:
  utter_greet: [{text: "The bank answers greet."}]
  utter_goodbye: [{text: "The bank answers goodbye."}]
  utter_affirm: [{text: "The bank answers affirm."}]
  utter_deny: [{text: "The bank answers deny."}]
  utter_check_balance: [{text: "The bank answers check_balance."}]
  utter_transfer_money: [{text: "The bank answers transfer_money."}]
  utter_pay_card: [{text: "The bank answers pay_card."}]
  utter_transactions: [{text: "The bank answers transactions."}]
  utter_lost_card: [{text: "The bank answers lost_card."}]
  utter_human: [{text: "The bank answers human."}]
