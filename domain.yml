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

# Every sentence that the bot says. The utter_catrec_ ones are filled in by the plugin's actions, and are the defaults
# of any bot that lacks them. {item}, {items}, {category}, {example} and the like come from the model's vocabulary.
responses:
  # Said by Rasa itself
  utter_greet:
    - text: Hello! Tell me what you are in the mood for, or name something that you loved.
  utter_default:
    - text: Sorry, I didn't understand that. Tell me what you are in the mood for, or say "help".
  utter_restart:
    - text: We are starting afresh. What are you in the mood for?
  utter_back:
    - text: I have taken that back.

  # Recommending
  utter_catrec_offer:
    - text: "How about {title}? {explanation}"
    - text: "Try {title}. {explanation}"
    - text: "You might like {title}. {explanation}"
  utter_catrec_offer_about:
    - text: "In short: {line}"
  utter_catrec_offer_list:
    - text: "Here are {count} {items}:"
  utter_catrec_offer_line:
    - text: "{place}. {title}: {reasons}"
  utter_catrec_back:
    - text: "Back to {title}. {about}"
  utter_catrec_met:
    - text: "As you asked: {wishes}."
  utter_catrec_ask_taste:
    - text: "Is there a {category} that you enjoy, or one that you loved?"
  utter_catrec_noted_refusal:
    - text: "Noted: {wishes}."
  utter_catrec_noted_lifted:
    - text: "I have dropped {wishes}."
  utter_catrec_noted_undo:
    - text: "Forgotten."
  utter_catrec_noted_reset:
    - text: "Starting afresh."
  utter_catrec_noted_seen:
    - text: "No problem."
  utter_catrec_noted_dislike:
    - text: "Fair enough."
  utter_catrec_noted_step:
    - text: "{name} is now at {share}."
  utter_catrec_noted_still_wanted:
    - text: "You asked for {name}, so I keep to it until you drop that wish."
  utter_catrec_noted_blocked:
    - text: "{name} stays blocked."

  # Reasons
  utter_catrec_because:
    - text: "Because {reasons}."
  utter_catrec_because_all:
    - text: "I chose each because {reasons}."
  utter_catrec_row_reasons:
    - text: "It is here because {reasons}."
  utter_catrec_row_shared:
    - text: "In common: {names}."
  utter_catrec_because_category:
    - text: "you are looking for {names}"
  utter_catrec_because_categories:
    - text: "you are looking for something that combines {names}"
  utter_catrec_because_leaning:
    - text: "you seem to lean to {names}"
  utter_catrec_because_item:
    - text: "you liked {names}"
  utter_catrec_because_stars:
    - text: "you rated {names} {rating} stars"
  utter_catrec_because_points:
    - text: "you rated {names} {rating} out of {scale}"
  utter_catrec_because_seen:
    - text: "{names} is in your history"
  utter_catrec_because_history:
    - text: "it fits your history"
  utter_catrec_because_theirs:
    - text: "{who} likes {names}"
  utter_catrec_because_shared:
    - text: "{reason} (in common: {names})"
  utter_catrec_because_liking:
    - text: "you like {names}"
  utter_catrec_because_match:
    - text: "it matches {names} from your description"
  utter_catrec_because_mention:
    - text: "{names} came up"
  utter_catrec_because_message:
    - text: "it is close to what you described"
  utter_catrec_because_topic:
    - text: "you asked for {names}"
  utter_catrec_because_rating:
    - text: "it is highly rated"
  utter_catrec_because_prior:
    - text: "it is a good all-round pick"
  utter_catrec_something:
    - text: "something {name}"
  utter_catrec_things:
    - text: "{items} that are {name}"
  utter_catrec_companion:
    - text: "your companion"
  utter_catrec_why:
    - text: "I picked {title} because {reasons}. Its score comes from: {shares}."
  utter_catrec_why_unoffered:
    - text: "I did not suggest {title}. Its score for you would come from: {shares}."
  utter_catrec_share_prior:
    - text: "its general appeal"
  utter_catrec_share_item:
    - text: "your liking for {names}"
  utter_catrec_share_mention:
    - text: "its likeness to {names}"
  utter_catrec_share_rated:
    - text: "its likeness to {names} from your history"
  utter_catrec_share_history:
    - text: "your history as a whole"
  utter_catrec_share_message:
    - text: "your wording"
  utter_catrec_share_topic:
    - text: "the topic {names}"
  utter_catrec_share_match:
    - text: "its match with your description"
  utter_catrec_share_wish:
    - text: "your wish \"{names}\""
  utter_catrec_share_sort:
    - text: "your wish \"{names}\""
  utter_catrec_share_rating:
    - text: "its rating"
  utter_catrec_share_other:
    - text: "smaller things"

  # Wishes
  utter_catrec_wish_person:
    - text: "{person} {name}"
  utter_catrec_wish_creators:
    - text: "{creators} {name}"
  utter_catrec_wish_people:
    - text: "{people} {name}"
  utter_catrec_wish_topic:
    - text: "about {name}"
  utter_catrec_wish_refused:
    - text: "no {name}"
  utter_catrec_wish_refused_other:
    - text: "nothing {name}"
  utter_catrec_wish_less:
    - text: "less {name}"
  utter_catrec_wish_more:
    - text: "more {name}"

  # What cannot be honoured
  utter_catrec_unsupported:
    - text: "I can't check or filter by {names}: I have no data on that."
  utter_catrec_unknown_title:
    - text: "I don't know {name}: it is not in my catalogue."
  utter_catrec_unknown_person:
    - text: "I don't know {name}: I have nothing under that name."
  utter_catrec_unknown_topic:
    - text: "I have nothing filed under {name}, so I can't go by that."
  utter_catrec_unknown_comparison:
    - text: "I have nothing to compare with for {name}, so I can't go by that."
  utter_catrec_no_ages:
    - text: "I can't check what suits a child: I have no data on ages, so please look at it first."
  utter_catrec_too_young:
    - text: "I have nothing marked for age {age}, so I go by the youngest that I have: {suits} and up."
  utter_catrec_gave_way:
    - text: "I couldn't meet everything, so this gave way: {wishes}."
  utter_catrec_partly_met:
    - text: "Not all of them meet this: {wishes}."
  utter_catrec_goes_against:
    - text: "Mind that it does not meet this: {wishes}."
  utter_catrec_unchecked:
    - text: "I know too little to be sure of this: {wishes}."
  utter_catrec_unmatched:
    - text: "I found no mention of {name}, so this is only my nearest guess."
  utter_catrec_unmatched_long:
    - text: "I found no mention of what you describe, so this is only my nearest guess."
  utter_catrec_nothing_alike:
    - text: "I found nothing that fits and is much like {names}."
  utter_catrec_allergy:
    - text: "I looked for {names} in the {columns} that I have. That can miss ingredients and traces, so please check for yourself."
  utter_catrec_scarce_topic:
    - text: "I couldn't find enough {items} {wishes} that fit, so I looked a little wider."
  utter_catrec_too_few:
    - text: "I could find only {count}, not {asked}."
  utter_catrec_too_many:
    - text: "I give at most {count} at a time."
  utter_catrec_none_found:
    - text: "I couldn't find anything that fits all of this: {wishes}. The obstacle is {obstacle}. Shall I drop it?"
  utter_catrec_none_alone:
    - text: "I couldn't find anything for {obstacle}. Shall I drop that wish?"
  utter_catrec_none_years:
    - text: "I have nothing {name}: my catalogue runs from {first} and ends in {last}. Shall I drop the year?"
  utter_catrec_none_left:
    - text: "I have no more that fit all of this: {wishes}. Shall I drop {obstacle}?"
  utter_catrec_none_so_young:
    - text: "I have nothing left that fits all of this: {wishes}. Shall I go up to what suits age {age}?"
  utter_catrec_none_at_all:
    - text: "We have been through everything that I have. Say \"start over\" to begin again."
  utter_catrec_no_target:
    - text: "I'm not sure which one you mean. Name it, or ask me for a suggestion first."

  # Facts
  utter_catrec_facts:
    - text: "{title}: {facts}."
  utter_catrec_fact_creators:
    - text: "{creators} {names}"
  utter_catrec_fact_people:
    - text: "{people} {names}"
  utter_catrec_fact_year:
    - text: "{dated} {year}"
  utter_catrec_fact_length:
    - text: "{minutes} minutes"
  utter_catrec_fact_rating:
    - text: "rated {rating} out of {scale}"
  utter_catrec_fact_votes:
    - text: "rated {rating} out of {scale} by {votes} people"
  utter_catrec_fact_other:
    - text: "{name}: {value}"
  utter_catrec_fact_yes:
    - text: "yes"
  utter_catrec_fact_no:
    - text: "no"
  utter_catrec_fact_missing:
    - text: "I have nothing on its {name}"
  utter_catrec_keywords:
    - text: "I have no summary, but its keywords are {names}."
  utter_catrec_link:
    - text: "More at {link}"
  utter_catrec_whether_yes:
    - text: "Yes."
  utter_catrec_whether_unknown:
    - text: "I can't tell from what I have on it."
  utter_catrec_whether_no:
    - text: "Not by what I have on it."
  utter_catrec_whether_mentioned:
    - text: "What I have on it mentions {names}."
  utter_catrec_whether_unmentioned:
    - text: "What I have on it does not mention {names}."
  utter_catrec_suitable_from:
    - text: "By what I have, it suits ages {suits} and up."
  utter_catrec_suitable_yes:
    - text: "By what I have, it suits ages {suits} and up, which covers age {age}, but you know the child best."
  utter_catrec_suitable_no:
    - text: "By what I have, it suits ages {suits} and up, so I would not pick it for age {age}."
  utter_catrec_suitable_unknown:
    - text: "I can't check which ages it suits, so please look at it first."
  utter_catrec_suitable_content:
    - text: "On its content I have this: {facts}."
  utter_catrec_suitable_no_content:
    - text: "I have no notes on its content."

  # The bot's questions
  utter_catrec_doubt:
    - text: "I wasn't sure about \"{name}\": do you want that?"
  utter_catrec_quiz:
    - text: "Question {number} of at most {most}. {question} {answers}"
  utter_catrec_quiz_help:
    - text: "Give a number or your own words, or ask me to just pick one."
  utter_catrec_question_category:
    - text: "Which {category} appeals most?"
  utter_catrec_question_year:
    - text: "How old or new should it be?"
  utter_catrec_question_length:
    - text: "How much time do you have?"
  utter_catrec_question_flag:
    - text: "Do you want \"{name}\"?"
  utter_catrec_question_other:
    - text: "Any wish as to {name}?"
  utter_catrec_answers:
    - text: "{names}."
  utter_catrec_answer:
    - text: "({place}) {name}"

  # The profile
  utter_catrec_profile_preferences:
    - text: "You seem to be after {names}."
  utter_catrec_profile_wishes:
    - text: "Your wishes: {wishes}."
  utter_catrec_profile_liked:
    - text: "You liked {names}."
  utter_catrec_profile_theirs:
    - text: "For {who}: {names}."
  utter_catrec_profile_disliked:
    - text: "Not for you: {names}."
  utter_catrec_profile_change:
    - text: "To change this, say \"more\" or \"less\" of a {category}, \"forget that\" or \"start over\"."
  utter_catrec_profile_blank:
    - text: "I know nothing about your taste yet. Tell me what you like, or ask for {example}."

  # The watch history
  utter_catrec_history:
    - text: "Your history has {count} from my catalogue, {rated} with a rating."
  utter_catrec_history_used:
    - text: "I will go by them, and won't offer them."
  utter_catrec_history_unknown:
    - text: "Not in my catalogue: {count} of its ids."
  utter_catrec_history_removed:
    - text: "I have removed your history."
  utter_catrec_history_none:
    - text: "I have no history of yours."
  utter_catrec_history_not_by_message:
    - text: "A message cannot bring or remove a history. The web chat has a button for each."
  utter_catrec_history_found:
    - text: "You may mean one from your history."
  utter_catrec_reset_but_history:
    - text: "I have forgotten everything but your history. What are you in the mood for?"

  # Small talk
  utter_catrec_greet:
    - text: "Hello! Tell me what you are in the mood for, such as {example}, or name something that you loved."
  utter_catrec_how_are_you:
    - text: "I'm well, thank you! What are you in the mood for?"
  utter_catrec_goodbye:
    - text: "Goodbye, and come back any time!"
  utter_catrec_thanks:
    - text: "You're welcome! Ask any time for another."
  utter_catrec_help:
    - text: "I'm a bot: I recommend {range} and say why. Ask for {example}, name something that you liked, describe what you are after, tell me what to leave out, or say \"help me choose\". Then you can say \"another\", \"why that one?\", \"tell me more\", \"show my taste\" or \"start over\"."
  utter_catrec_categories:
    - text: "You can ask for {names}."
  utter_catrec_insult:
    - text: "Sorry that I missed the mark. Tell me what you would like, or what to leave out, and I'll try again."
  utter_catrec_off_topic:
    - text: "That is beyond me, I'm afraid: I only recommend {range}. You could ask for {example}, or say \"help\"."
  utter_catrec_chat:
    - text: "Thanks for telling me. If you would like a suggestion, say what you are in the mood for."
  utter_catrec_filler:
    - text: "Tell me what you are in the mood for, or ask me for a suggestion."
  utter_catrec_filler_on_offer:
    - text: "Say \"tell me more\" for the details, or \"another\" for something else."
  utter_catrec_unseen:
    - text: "Then it may be just the thing. Say \"tell me more\" for the details, or \"another\" for something else."
  utter_catrec_keep:
    - text: "All right, I'll keep it. Change one of your wishes, or ask for something new."
  utter_catrec_accept:
    - text: "Good choice. Enjoy {title}!"
  utter_catrec_accept_any:
    - text: "Enjoy! Ask any time for another."
  utter_catrec_reset:
    - text: "I have forgotten everything. What are you in the mood for?"
  utter_catrec_too_long:
    - text: "That message is too long for me. Please say it in under {limit} characters."

  # Buttons
  utter_catrec_button_another:
    - text: "Another"
  utter_catrec_button_seen:
    - text: "{seen}"
  utter_catrec_button_dislike:
    - text: "Not for me"
  utter_catrec_button_like:
    - text: "More like this"
  utter_catrec_button_accept:
    - text: "I'll take it"
  utter_catrec_button_why:
    - text: "Why?"
  utter_catrec_button_drop:
    - text: "Drop it"
  utter_catrec_button_older:
    - text: "Go up in age"
  utter_catrec_button_reset:
    - text: "Start over"
  utter_catrec_button_want:
    - text: "Yes, I want it"
  utter_catrec_button_refuse:
    - text: "No, leave it out"
  utter_catrec_button_skip:
    - text: "Don't mind"
  utter_catrec_button_quiz:
    - text: "Help me choose"
  utter_catrec_button_pick:
    - text: "Just pick one"

  # Faults
  utter_catrec_failure:
    - text: "Sorry, something went wrong on my side. Please try again in a moment."
  utter_catrec_mismatch:
    - text: "Sorry, I can't answer: my action server has a different model than I was trained with."
