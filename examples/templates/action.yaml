# yaml-language-server: $schema=../../schemas/action.json
name: local/raise-coverage
short_description: Raise coverage to {{target}}%
definition_of_done: Line coverage is at least {{target}}% and all tests pass
strategy_actor: local/coder
execution_actor: local/coder
inputs_schema:
  type: object
  properties:
    target: { type: integer, minimum: 1, maximum: 100, default: 85 }
checks:
  - name: coverage
    run: npx c8 --config .c8rc.json --check-coverage --lines "$ARG_TARGET" npm test
protected: [.c8rc.json, package.json] # so that the actor cannot lower the bar
budget: { usd: 5, model_calls: 200 }
