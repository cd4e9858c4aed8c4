name: Evidence Check

on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
  merge_group:

permissions:
  contents: read
  checks: write

jobs:
  evidence:
    runs-on: ubuntu-latest
    steps:
      # Only so that this repository is checked by its own bundle. Other repositories need no checkout.
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./
