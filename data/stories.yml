version: "3.1"

# The action that usually follows each intent. CatRecPolicy does not learn from these: it reads the whole message.
stories:
  - story: find something
    steps:
      - {intent: catrec_request}
      - {action: action_catrec_recommend}
      - {intent: catrec_feedback}
      - {action: action_catrec_recommend}
      - {intent: catrec_why}
      - {action: action_catrec_explain}
      - {intent: catrec_ask}
      - {action: action_catrec_inform}
      - {intent: catrec_accept}
      - {action: action_catrec_accept}

  - story: see the profile and clear it
    steps:
      - {intent: catrec_profile}
      - {action: action_catrec_profile}
      - {intent: catrec_reset}
      - {action: action_catrec_reset}

  - story: small talk
    steps:
      - or:
          - {intent: catrec_help}
          - {intent: catrec_thanks}
          - {intent: catrec_goodbye}
          - {intent: catrec_insult}
          - {intent: catrec_off_topic}
      - {action: action_catrec_chat}
