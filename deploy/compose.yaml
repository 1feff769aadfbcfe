# Two replicas behind nginx, on port 8080:  docker compose -f deploy/compose.yaml up --build
name: reckoner

x-hardened: &hardened
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

x-replica: &replica
  <<: *hardened
  build: ..
  pull_policy: build
  environment:
    RECKONER_DB: /data/reckoner.sqlite
    RECKONER_METRICS_LISTEN: 0.0.0.0:9090
    # For two cores. The one with no worker keeps quick requests quick.
    RECKONER_THREADS: "2"
    RECKONER_WORKERS: "1"
    # Passed on if they are set where compose runs.
    RECKONER_PUBLIC_URL:
    RECKONER_QUERY_DEFAULTS:
    RECKONER_CORS_ORIGINS:
    RECKONER_DISCORD_PUBLIC_KEY:
    RECKONER_SLACK_SIGNING_SECRET:
  volumes: ["data:/data"]
  mem_limit: 256m
  stop_grace_period: 15s

services:
  reckoner-a: *replica
  reckoner-b: *replica

  nginx:
    <<: *hardened
    image: nginx:1.28-alpine
    user: nginx
    ports: ["8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    # Large bodies wait here, in memory. When it is full they get 503.
    tmpfs: ["/tmp:size=128m"]
    mem_limit: 512m
    depends_on:
      # nginx looks the replicas up when it starts, so it restarts when one is made anew.
      reckoner-a: {condition: service_healthy, restart: true}
      reckoner-b: {condition: service_healthy, restart: true}

volumes:
  data:
