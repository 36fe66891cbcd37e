name: sample/rename
short_description: Give calc() a clear name
definition_of_done: No file calls calc(), the changelog says so, and the tests pass
strategy_actor: sample/renamer
execution_actor: sample/renamer
checks:
  - name: old name is gone
    run: "! grep -rnw calc src test"
