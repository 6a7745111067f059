# Copies the database to another machine's storage as it changes. docs/backups.md has the recipe.
# It needs Litestream 0.5.15 or later.
dbs:
  - path: ${NGAME_DATABASE}
    replica:
      url: ${REPLICA_URL}
      sync-interval: 1s

# The replica keeps erased members until the last snapshot that holds them has expired.
snapshot:
  interval: 6h
  retention: 24h

# At the usual level, Litestream logs a line every second.
logging:
  level: warn
