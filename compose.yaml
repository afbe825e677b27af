# Put DOMAIN and POSTGRES_PASSWORD (letters and digits) in .env, with any other setting.
services:
  frontdesk:
    build: .
    restart: unless-stopped
    stop_grace_period: 20s
    env_file: .env
    environment:
      PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in .env}
      DATABASE_URL: postgres://frontdesk:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/frontdesk
      # Only Caddy can reach the port, from the compose network's private range.
      TRUST_PROXY: uniquelocal
    volumes:
      - frontdesk:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: pgvector/pgvector:pg17
    restart: unless-stopped
    environment:
      POSTGRES_USER: frontdesk
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username frontdesk
      interval: 5s

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports:
      - 80:80
      - 443:443
    environment:
      DOMAIN: ${DOMAIN}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data

volumes:
  frontdesk:
  postgres:
  caddy:
