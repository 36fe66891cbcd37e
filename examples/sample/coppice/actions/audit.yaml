name: sample/audit
short_description: Report what the tests miss
definition_of_done: The report names every export that no test mentions
strategy_actor: sample/auditor
execution_actor: sample/auditor
read_only: true
