name: sample/localiser
kind: playbook
description: Writes one country's locale
steps:
  - key: locale
    run: node scripts/add-country.js "$ARG_COUNTRY"
    reads: [data/countries.json, scripts/add-country.js]
    writes: [locales/*.json]
