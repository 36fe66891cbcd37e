name: sample/expander
kind: playbook
description: Opens the shop in more countries
steps:
  - key: rounding
    question: How should converted prices be rounded?
    options:
      nearest-cent: node scripts/set-rounding.js nearest-cent
      ninety-nine: node scripts/set-rounding.js ninety-nine
      # The tests refuse fractions of a cent, so this one shows a failing check.
      unrounded: node scripts/set-rounding.js unrounded
    choose: nearest-cent
    rationale: It is closest to the dollar price, though 8,27 € looks odd on a shelf
    confidence: 0.55
    reads: [scripts/set-rounding.js]
    writes: [src/rounding.js]
  - key: countries
    question: Which countries?
    max_parallel: 3
    children:
      - { key: germany, action: sample/add-country, args: { country: de } }
      - { key: britain, action: sample/add-country, args: { country: gb } }
      - { key: mexico, action: sample/add-country, args: { country: mx } }
  - key: price-list
    run: node scripts/price-list.js
    needs: [rounding, countries]
    reads: [src/**, data/**, locales/**, scripts/price-list.js]
    writes: [PRICES.md]
  - key: changelog
    run: node scripts/changelog.js 'Sell in Germany, Britain and Mexico.'
    reads: [scripts/changelog.js]
    writes: [CHANGELOG.md]
