# Wingnote on PostgreSQL, behind HTTPS. The settings go in .env beside this file: see docs/deploying.md.
name: wingnote

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

services:
  wingnote:
    <<: *service
    build: ..
    init: true
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      WINGNOTE_TRUST_PROXY: 1
      WINGNOTE_DATA_DIR: /data
      WINGNOTE_MODEL_DIR: /models
      DATABASE_URL: postgres://wingnote@postgres/wingnote
      # Apart from the address, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - data:/data
      - models:/models
    # Outlasts WINGNOTE_MODEL_TIMEOUT_MS, so that running requests can finish.
    stop_grace_period: 160s
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: wingnote
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env, for example to the output of openssl rand -hex 16}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which stays closed until the first start has made the database.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=wingnote]
      interval: 5s
      start_period: 1m

  caddy:
    <<: *service
    image: caddy:2
    environment:
      WINGNOTE_URL: ${WINGNOTE_URL:?set it in .env to the public address, such as https://wingnote.example}
    # IPv4 only: Docker would pass IPv6 visitors on as one address, and they would share its limits.
    ports:
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  certificates:
  data:
  models:
  postgres:
