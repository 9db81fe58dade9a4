"""The bot's custom actions, for `rasa run actions`. Importing the plugin's module is what registers them."""

import catrec_component.plugin.actions  # noqa: F401
