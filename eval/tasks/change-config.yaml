intent: In config.json, change the server's port to 8080. Leave every other setting as it is.
files:
  config.json: |
    {
      "server": { "host": "localhost", "port": 3000 },
      "metrics": { "port": 3000 }
    }
solution:
  config.json: |
    {
      "server": { "host": "localhost", "port": 8080 },
      "metrics": { "port": 3000 }
    }
check: |
  assert.deepEqual(JSON.parse(text('config.json')), {
    server: { host: 'localhost', port: 8080 },
    metrics: { port: 3000 },
  });
