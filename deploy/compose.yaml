name: ngame

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment:
      NGAME_DATABASE: /data/ngame.db
      NGAME_METRICS_ADDR: 0.0.0.0:9100
    ports:
      - 127.0.0.1:9100:9100
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    mem_limit: 512m

volumes:
  data:
