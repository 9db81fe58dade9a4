# Conversations are kept in an SQLite file, and the actions run inside the bot.
# bot/deploy/ has the files for several servers, an action server, a model server and an event broker.
tracker_store:
  type: catrec_component.server.store.ConversationStore
  dialect: sqlite
  db: conversations.db
