# Two servers behind nginx, on PostgreSQL and Redis. Only nginx is published, and only on loopback.
# Set CATREC_TOKEN, POSTGRES_PASSWORD and REDIS_PASSWORD, then: docker compose -f bot/deploy/compose.yml up --build
name: catrec

x-bot: &bot
  build: {context: ../.., dockerfile: bot/deploy/Dockerfile}
  command: catrec serve --host 0.0.0.0 --endpoints bot/deploy/endpoints.postgres.yml
  environment:
    CATREC_TOKEN: ${CATREC_TOKEN:?}
    POSTGRES_HOST: postgres
    POSTGRES_PORT: 5432
    POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    REDIS_HOST: redis
    REDIS_PORT: 6379
    REDIS_PASSWORD: ${REDIS_PASSWORD:?}
    TICKET_LOCK_LIFETIME: 10  # how long, in seconds, a server that died in mid-turn holds that conversation up
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_started}
  restart: unless-stopped

services:
  bot1: *bot
  bot2: *bot

  proxy:
    image: nginx:1.27-alpine
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    ports: ["127.0.0.1:5005:80"]
    depends_on:
      bot1: {condition: service_healthy}
      bot2: {condition: service_healthy}
    restart: unless-stopped

  postgres:
    image: postgres:15-alpine
    environment:
      POSTGRES_USER: catrec
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["conversations:/var/lib/postgresql/data"]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username catrec
      interval: 2s
      retries: 30
    restart: unless-stopped

  redis:
    image: redis:7-alpine
    command: ["redis-server", "--requirepass", "${REDIS_PASSWORD:?}", "--save", ""]  # it holds only locks
    restart: unless-stopped

volumes:
  conversations:
