# Two replicas behind nginx.conf, at http://127.0.0.1:8080:
#
#   docker compose --file deploy/compose.yaml up --build
#
# TILEWRIGHT_PUBLISH gives another address or port, and TILEWRIGHT_TOKEN a token to ask for.

name: tilewright

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-replica: &replica
  <<: *confined
  build:
    context: ..
    dockerfile: deploy/Containerfile
  environment: [TILEWRIGHT_TOKEN]
  # Longer than a job's deadline, so that the requests in progress finish.
  stop_grace_period: 15s
  # Podman's images keep no health check of their own.
  healthcheck:
    test: [CMD, /tilewright, health]
    interval: 10s
    timeout: 5s

services:
  replica-1: *replica
  replica-2: *replica

  proxy:
    <<: *confined
    image: nginx:stable-alpine
    user: nginx
    depends_on:
      replica-1: { condition: service_healthy, restart: true }
      replica-2: { condition: service_healthy, restart: true }
    ports: ["${TILEWRIGHT_PUBLISH:-127.0.0.1:8080}:8080"]
    volumes:
      - ./nginx.conf:/etc/tilewright/nginx.conf:ro
      - ./proxy.sh:/etc/tilewright/proxy.sh:ro
    tmpfs: [/tmp]
    entrypoint: [sh, /etc/tilewright/proxy.sh, "8080", "replica-1:8080", "replica-2:8080", /tmp]
