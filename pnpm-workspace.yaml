packages:
  - apps/*
  - packages/*
  - e2e

engineStrict: true
updateNotifier: false

# No dependency runs an install script, so installing never downloads a native engine.
ignoredBuiltDependencies:
  - "@prisma/engines"
  - esbuild
  - msgpackr-extract
  - opencode-ai
  - prisma
  - sharp

# These would otherwise need Node 22.
overrides:
  kysely: ^0.28.17
  "@hono/node-server": ^1.19.9
  "@octokit/request": 10.0.14
  # Used only by `prisma dev`, which this project never runs.
  "@prisma/dev>@prisma/streams-local": "-"
