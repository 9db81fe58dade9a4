# Several servers: conversations and locks in Redis, and the actions in a server of their own.
# Run Redis with `--appendonly yes --appendfsync always`, or its restart loses answered turns.
tracker_store:
  type: redis
  url: ${REDIS_HOST}
  port: ${REDIS_PORT}
  db: 0
  password: ${REDIS_PASSWORD}

lock_store:
  type: redis
  url: ${REDIS_HOST}
  port: ${REDIS_PORT}
  db: 1
  password: ${REDIS_PASSWORD}

# Without `catrec_actions`, only your own actions run there, and CatRec's run faster inside each server.
action_endpoint:
  url: ${ACTION_SERVER_URL}
  catrec_actions: true
