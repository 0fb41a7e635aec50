# Underpar over https. Put DOMAIN=golf.example.com in a file named .env, and run: docker compose up --detach
# docs/running.md has the rest.
name: underpar

services:
  underpar:
    build: .
    # Only Caddy can reach this port, so its word on a player's address can be believed.
    command: serve --host 0.0.0.0 --trust-proxy uniquelocal --url https://${DOMAIN:?Set DOMAIN in .env} ${FLAGS:-}
    volumes:
      - data:/data
    ulimits: &open-files
      nofile: 65536
    logging: &logging
      driver: local
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN:?Set DOMAIN in .env}
      SERVERS: underpar:4653
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    ulimits: *open-files
    logging: *logging
    restart: unless-stopped

volumes:
  data:
  certificates:
