version: "3.1"

intents:
  - greet
  - catrec_request
  - catrec_feedback
  - catrec_accept
  - catrec_why
  - catrec_ask
  - catrec_profile
  - catrec_reset
  - catrec_help
  - catrec_thanks
  - catrec_goodbye
  - catrec_insult
  - catrec_off_topic

entities:
  - catrec_title: {influence_conversation: false}
  - catrec_category: {influence_conversation: false}
  - catrec_person: {influence_conversation: false}

slots:
  catrec_taste: {type: any, mappings: [{type: custom}]}
  catrec_history: {type: any, mappings: [{type: custom}]}
  catrec_setup: {type: any, mappings: [{type: custom}]}

actions:
  - action_catrec_recommend
  - action_catrec_explain
  - action_catrec_inform
  - action_catrec_profile
  - action_catrec_accept
  - action_catrec_reset
  - action_catrec_chat

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: true  # the conversation is in the slots: without this it is forgotten

responses:
  utter_greet:
    - text: Hello! Tell me what you are in the mood for, or name something that you loved.
  utter_default:
    - text: Sorry, I didn't understand that. Tell me what you are in the mood for, or say "help".
  utter_restart:
    - text: We are starting afresh. What are you in the mood for?
  utter_back:
    - text: I have taken that back.
