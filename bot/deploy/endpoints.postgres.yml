# Several servers: conversations in PostgreSQL, locks in Redis.
tracker_store:
  type: catrec_component.server.store.ConversationStore
  dialect: postgresql
  url: ${POSTGRES_HOST}
  port: ${POSTGRES_PORT}
  db: catrec
  username: catrec
  password: ${POSTGRES_PASSWORD}

lock_store:
  type: redis
  url: ${REDIS_HOST}
  port: ${REDIS_PORT}
  db: 1
  password: ${REDIS_PASSWORD}
