name: signalbox

x-signalbox: &signalbox
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 1m
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgres://signalbox@postgres:5432/signalbox
    # Apart from the URL, in which characters such as / and # would have to be escaped.
    PGPASSWORD: ${POSTGRES_PASSWORD:-signalbox}
    PORT: ${PORT:-3000}
    # These two are about the container, so a .env that also serves outside it must not change them.
    HOST: 0.0.0.0
    SIGNALBOX_DATA: /data
  # The processes share this for secret.key, which opens the stored secrets.
  volumes:
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy

services:
  app:
    <<: *signalbox
    command: serve
    ports:
      # On loopback, as Signalbox speaks plain HTTP. `docker compose logs app` has the link that creates the admin.
      - 127.0.0.1:${PORT:-3000}:${PORT:-3000}
    healthcheck:
      test:
        [CMD, node, -e, "fetch('http://127.0.0.1:${PORT:-3000}/api/ready').then(({ ok }) => process.exit(ok ? 0 : 1))"]
      interval: 10s
      start_period: 30s

  worker:
    <<: *signalbox
    command: worker

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: signalbox
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-signalbox}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, signalbox]
      interval: 2s
      retries: 30

volumes:
  data:
  postgres:
