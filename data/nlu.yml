version: "3.1"

# CatRecReader brings its own understanding. These examples are what `rasa test nlu` checks it against,
# and what a classifier that you put before it learns from.
nlu:
  - intent: greet
    examples: |
      - hi
      - hello
      - hey there
      - good evening
  - intent: catrec_request
    examples: |
      - recommend me something
      - can you suggest something good?
      - give me three suggestions
      - anything from the 70s please
  - intent: catrec_feedback
    examples: |
      - another
      - another one please
      - not that one
      - something else
  - intent: catrec_accept
    examples: |
      - I'll take it
      - sounds good
      - I'll go with that one
  - intent: catrec_why
    examples: |
      - why?
      - why that one?
      - why did you pick it?
  - intent: catrec_ask
    examples: |
      - what is it about?
      - tell me more about it
      - who made it?
  - intent: catrec_profile
    examples: |
      - what have you learned about me?
      - show my preferences
      - show me my profile
  - intent: catrec_reset
    examples: |
      - start over
      - let's start again
      - forget everything
  - intent: catrec_help
    examples: |
      - help
      - what can you do?
      - how does this work?
  - intent: catrec_thanks
    examples: |
      - thanks
      - thank you very much
      - thanks a lot
  - intent: catrec_goodbye
    examples: |
      - bye
      - goodbye
      - see you later
  - intent: catrec_insult
    examples: |
      - you are useless
      - stupid bot
      - you're an idiot
  - intent: catrec_off_topic
    examples: |
      - what's the weather like today?
      - what is the capital of France?
      - what time is it?
