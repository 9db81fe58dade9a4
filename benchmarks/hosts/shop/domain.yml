version: "3.1"

intents:
  - greet
  - goodbye
  - affirm
  - deny
  - order_status
  - return_item
  - cancel_order
  - shipping
  - payment
  - human

responses:
  utter_greet: [{text: "The shop answers greet."}]
  utter_goodbye: [{text: "The shop answers goodbye."}]
  utter_affirm: [{text: "The shop answers affirm."}]
  utter_deny: [{text: "The shop answers deny."}]
  utter_order_status: [{text: "The shop answers order_status."}]
  utter_return_item: [{text: "The shop answers return_item."}]
  utter_cancel_order: [{text: "The shop answers cancel_order."}]
  utter_shipping: [{text: "The shop answers shipping."}]
  utter_payment: [{text: "The shop answers payment."}]
  utter_human: [{text: "The shop answers human."}]
