name: sample/add-country
short_description: Add the locale for {{country}}
long_description: A part of sample/expand. Used alone, it leaves PRICES.md out of date, and the tests say so.
definition_of_done: locales/{{country}}.json holds the country's language, currency and rate
strategy_actor: sample/localiser
execution_actor: sample/localiser
inputs_schema:
  type: object
  required: [country]
  properties:
    country:
      description: A code in data/countries.json
      type: string
      enum: [de, gb, mx]
checks:
  - name: locale
    run: grep -q '"currency"' "locales/$ARG_COUNTRY.json"
