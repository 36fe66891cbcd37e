name: sample/release
short_description: Prepare a {{bump}} release
definition_of_done: The {{bump}} version is raised, and the changelog has a section for it
strategy_actor: sample/releaser
execution_actor: sample/releaser
inputs_schema:
  type: object
  properties:
    bump:
      description: Which part of the version to raise
      type: string
      enum: [patch, minor, major]
      default: minor
    note:
      description: A line for the changelog
      type: string
      minLength: 1
      maxLength: 200
      default: Small improvements.
