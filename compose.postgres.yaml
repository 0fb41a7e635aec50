# Adds PostgreSQL and a second server to compose.yaml. In .env, set POSTGRES_PASSWORD (letters and digits), and:
# COMPOSE_FILE=compose.yaml:compose.postgres.yaml
services:
  underpar: &on-postgres
    environment:
      UNDERPAR_DATABASE_URL: postgres://underpar:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/underpar
    depends_on:
      postgres:
        condition: service_healthy

  underpar-2:
    <<: *on-postgres
    extends:
      file: compose.yaml
      service: underpar

  caddy:
    environment:
      SERVERS: underpar:4653 underpar-2:4653

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: underpar
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which stays closed while the image makes a new database.
      test: pg_isready --host 127.0.0.1 --username underpar
      interval: 5s
      start_period: 60s
    logging:
      driver: local
    restart: unless-stopped

volumes:
  postgres:
