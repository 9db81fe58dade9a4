version: "3.1"
rules:
  - {rule: greet, steps: [{intent: greet}, {action: utter_fixed}]}
  - {rule: request, steps: [{intent: request}, {action: utter_fixed}]}
