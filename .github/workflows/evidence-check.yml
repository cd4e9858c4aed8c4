name: Evidence Check

on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
  pull_request_review:
    types: [submitted, dismissed]
  merge_group:

permissions:
  contents: read
  pull-requests: read
  checks: write
  statuses: write

jobs:
  evidence:
    name: Evidence Check
    runs-on: ubuntu-latest
    steps:
      # Only so that this repository is checked by its own bundle. Other repositories need no checkout.
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./
