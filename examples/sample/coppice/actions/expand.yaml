name: sample/expand
short_description: Sell in three more countries
long_description: >-
  Open the shop in Germany, Britain and Mexico. Each country is a child plan, and they run in parallel.
  Correct the rounding decision to see the price list redone while the countries are kept.
definition_of_done: Each country has a locale, PRICES.md lists its prices, and the tests pass
strategy_actor: sample/expander
execution_actor: sample/expander
