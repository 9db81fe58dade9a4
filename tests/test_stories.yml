version: "3.1"

# `rasa test` runs no actions, so a story that depends on an offer sets the history slot itself.
stories:
  - story: greet, ask, thank and leave
    steps:
      - user: "hello"
        intent: greet
      - action: utter_greet
      - user: 'I want a [comedy]{"entity": "catrec_category", "value": "Comedy"}'
        intent: catrec_request
      - action: action_catrec_recommend
      - user: "thanks"
        intent: catrec_thanks
      - action: action_catrec_chat
      - user: "bye"
        intent: catrec_goodbye
      - action: action_catrec_chat

  - story: a title that the user liked
    steps:
      - user: 'I loved [jurassic park]{"entity": "catrec_title", "value": "Jurassic Park (1993)"}'
        intent: catrec_request
      - action: action_catrec_recommend

  - story: a person, and a refusal
    steps:
      - user: 'something with [Tom Hanks]{"entity": "catrec_person", "value": "Tom Hanks"}'
        intent: catrec_request
      - action: action_catrec_recommend
      - user: 'no [horror]{"entity": "catrec_category", "value": "Horror", "role": "refused"}'
        intent: catrec_request
      - action: action_catrec_recommend

  - story: small talk does not hide a request
    steps:
      - user: "hi, can you recommend something?"
        intent: catrec_request
      - action: action_catrec_recommend
      - user: "thanks, give me another"
        intent: catrec_feedback
      - action: action_catrec_recommend

  - story: feedback
    steps:
      - user: "recommend something"
        intent: catrec_request
      - action: action_catrec_recommend
      - user: "seen it"
        intent: catrec_feedback
      - action: action_catrec_recommend
      - user: "another"
        intent: catrec_feedback
      - action: action_catrec_recommend
      - user: "another"
        intent: catrec_feedback
      - action: action_catrec_recommend

  - story: a plain no asks for another
    steps:
      - user: "recommend something"
        intent: catrec_request
      - action: action_catrec_recommend
      - slot_was_set:
          - catrec_history:
              id: offered
              after: null
              turns: [{speaker: user, text: recommend something}, {speaker: system, items: ["185954"], act: recommend}]
      - user: "no"
        intent: catrec_feedback
      - action: action_catrec_recommend

  - story: a plain yes accepts, whatever its intent
    steps:
      - user: "recommend something"
        intent: catrec_request
      - action: action_catrec_recommend
      - slot_was_set:
          - catrec_history:
              id: offered
              after: null
              turns: [{speaker: user, text: recommend something}, {speaker: system, items: ["185954"], act: recommend}]
      - user: "yes"
        intent: catrec_feedback
      - action: action_catrec_accept

  - story: questions, then a choice
    steps:
      - user: "recommend something"
        intent: catrec_request
      - action: action_catrec_recommend
      - slot_was_set:
          - catrec_history:
              id: offered
              after: null
              turns: [{speaker: user, text: recommend something}, {speaker: system, items: ["185954"], act: recommend}]
      - user: "why that one?"
        intent: catrec_why
      - action: action_catrec_explain
      - user: "who is in it?"
        intent: catrec_ask
      - action: action_catrec_inform
      - user: "I'll watch that"
        intent: catrec_accept
      - action: action_catrec_accept

  - story: see the profile, change it and clear it
    steps:
      - user: "recommend something"
        intent: catrec_request
      - action: action_catrec_recommend
      - user: "what do you know about my taste?"
        intent: catrec_profile
      - action: action_catrec_profile
      - user: 'less [comedy]{"entity": "catrec_category", "value": "Comedy"}'
        intent: catrec_request
      - action: action_catrec_recommend
      - user: "forget that"
        intent: catrec_feedback
      - action: action_catrec_recommend
      - user: "start over"
        intent: catrec_reset
      - action: action_catrec_reset

  - story: help, an insult and another subject
    steps:
      - user: "what can you do?"
        intent: catrec_help
      - action: action_catrec_chat
      - user: "you are useless"
        intent: catrec_insult
      - action: action_catrec_chat
      - user: "what's the weather like today?"
        intent: catrec_off_topic
      - action: action_catrec_chat

  - story: intents without words
    steps:
      - intent: catrec_request
      - action: action_catrec_recommend
      - intent: catrec_why
      - action: action_catrec_explain
      - intent: catrec_ask
      - action: action_catrec_inform
      - intent: catrec_profile
      - action: action_catrec_profile
      - intent: catrec_accept
      - action: action_catrec_accept
      - intent: catrec_reset
      - action: action_catrec_reset
      - intent: catrec_help
      - action: action_catrec_chat
