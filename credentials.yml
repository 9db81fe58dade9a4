# The bot's channels. Add Slack, Telegram or any other of Rasa's below; they get text and buttons.

# REST, at /webhooks/rest/webhook. It asks for the token in CATREC_TOKEN where that is set.
catrec_component.server.rest.Rest:

# The web chat, at /chat/. Its page is in bot/page.
catrec_component.server.webchat.WebChat:
