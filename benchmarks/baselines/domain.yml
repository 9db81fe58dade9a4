version: "3.1"
intents: [greet, request]
actions: [action_nothing]
responses:
  utter_fixed:
    - text: Here is a fixed reply.
