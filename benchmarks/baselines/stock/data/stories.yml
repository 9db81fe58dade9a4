version: "3.1"
rules:
  - {rule: greet, steps: [{intent: greet}, {action: action_nothing}]}
  - {rule: request, steps: [{intent: request}, {action: action_nothing}]}
stories:
  - story: both
    steps: [{intent: greet}, {action: action_nothing}, {intent: request}, {action: action_nothing}]
