# A bot that Rasa X or a tool like it manages: it pulls its model, and sends every event to RabbitMQ.
models:
  url: ${MODEL_SERVER_URL}
  token: ${MODEL_SERVER_TOKEN}
  wait_time_between_pulls: ${MODEL_PULL_SECONDS}

event_broker:
  type: pika
  url: ${RABBITMQ_HOST}
  port: ${RABBITMQ_PORT}
  username: catrec
  password: ${RABBITMQ_PASSWORD}
  queues: [rasa_production_events]

tracker_store:
  type: catrec_component.server.store.ConversationStore
  dialect: sqlite
  db: conversations.db
