# DOMAIN=games.example.com docker compose up -d
services:
  parlour:
    build: .
    restart: unless-stopped
    environment:
      PARLOUR_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN to the name that points at this machine}
      PARLOUR_TRUST_PROXY: "1"
    volumes:
      - games:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - parlour
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  games:
  certificates:
