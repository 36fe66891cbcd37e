# Untested: only "docker compose config" has been run on this file.
# Put the secrets that it asks for in a file .env beside it.
name: coppice

x-coppice: &coppice
  build: { context: .., dockerfile: deploy/Dockerfile }
  init: true
  restart: unless-stopped
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

x-servers: &servers
  COPPICE_DATABASE_URL: postgresql://coppice:${POSTGRES_PASSWORD:?Make one with openssl rand -hex 32}@postgres/coppice
  COPPICE_REDIS_URL: redis://redis
  COPPICE_SECRET_KEY: ${COPPICE_SECRET_KEY:-${COPPICE_AUTH_SECRET}}

services:
  web:
    <<: *coppice
    ports: ["127.0.0.1:4270:4270"]
    environment:
      <<: *servers
      COPPICE_PUBLIC_URL: ${COPPICE_PUBLIC_URL:-http://127.0.0.1:4270}
      COPPICE_AUTH_SECRET: ${COPPICE_AUTH_SECRET:?Make one with openssl rand -hex 32}
      COPPICE_OWNER_TOKEN: ${COPPICE_OWNER_TOKEN:?Make one with openssl rand -hex 32}
    healthcheck:
      test:
        [
          CMD,
          node,
          -e,
          "fetch('http://127.0.0.1:4270/api/health/ready').then((it) => process.exit(+!it.ok))",
        ]

  worker:
    <<: *coppice
    command: [worker, --host, 0.0.0.0, --port, "4271"]
    stop_grace_period: 20s
    # bubblewrap makes a user namespace and mounts /proc, which Docker's defaults forbid.
    security_opt: [seccomp=unconfined, apparmor=unconfined, systempaths=unconfined]
    environment:
      <<: *servers
      # These come before stored secrets of the same names.
      ANTHROPIC_API_KEY:
      OPENAI_API_KEY:
      GOOGLE_GENERATIVE_AI_API_KEY:
    healthcheck:
      test:
        [
          CMD,
          node,
          -e,
          "fetch('http://127.0.0.1:4271/health/ready').then((it) => process.exit(+!it.ok))",
        ]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: coppice
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, coppice]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]

volumes:
  postgres:
