"""The names that the plugin has in a bot's config and domain."""

READER = "catrec_component.plugin.reader.CatRecReader"
POLICY = "catrec_component.plugin.policy.CatRecPolicy"

PREFIX = "catrec_"
GREET_INTENT = "greet"
REQUEST_INTENT = "catrec_request"
ENTITIES = ("catrec_title", "catrec_category", "catrec_person")

TASTE_SLOT = "catrec_taste"
HISTORY_SLOT = "catrec_history"
SETUP_SLOT = "catrec_setup"
SLOTS = (TASTE_SLOT, HISTORY_SLOT, SETUP_SLOT)

# These are set only in a bot whose domain declares them.
ACT_SLOT = "catrec_act"
CATEGORY_SLOT = "catrec_category"
ITEMS_SLOT = "catrec_items"
SEEN_SLOT = "catrec_seen"  # the bot's own action puts a watch history here, and our next one takes it out

CHAT_ACTION = "action_catrec_chat"
ACTION_OF_MOVE = {
    move: f"action_catrec_{move}" for move in ("recommend", "explain", "inform", "profile", "accept", "reset")
}
ACTIONS = (*ACTION_OF_MOVE.values(), CHAT_ACTION)

# With this set under `action_endpoint` in endpoints.yml, the actions run in the action server.
REMOTE_OPTION = "catrec_actions"

# The result object goes to these channels, and in answer to a message with this key set in its metadata.
RESULT_CHANNELS = frozenset({"rest", "webchat"})
RESULT_KEY = "catrec_result"
