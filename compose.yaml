services:
  tercet:
    build: .
    restart: unless-stopped
    init: true
    ports:
      # For this machine and a proxy on it. TERCET_PUBLISH=0.0.0.0 in .env opens it to the network.
      - "${TERCET_PUBLISH:-127.0.0.1}:7381:7381"
    environment:
      TERCET_BACKUP_FOLDER: /backups
    env_file:
      # Any TERCET_ variable, one to a line: TERCET_PUBLIC_URL=https://cards.example.org
      - path: tercet.env
        required: false
    volumes:
      - data:/data
      - backups:/backups
    ulimits:
      nofile: 65536
    # The health check and the user, who is not root, are the Dockerfile's.

volumes:
  data:
  backups:
    # Made by `docker volume create tercet-backups`, so that `down --volumes` leaves it alone.
    name: tercet-backups
    external: true
