# A sweep shared out over a GitHub Actions matrix. Save it as .github/workflows/sweep.yml in a
# repository that has holmgang's Linux binary as tools/holmgang, and your study as study.yaml.
name: sweep
on: workflow_dispatch
permissions:
  contents: read
jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false # so that only the shards that failed need to run again
      matrix:
        k: [1, 2, 3, 4, 5, 6, 7, 8]
    steps:
      - uses: actions/checkout@v4
      - run: tools/holmgang sweep study.yaml --shard ${{ matrix.k }}/${{ strategy.job-total }} > shard.json
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.k }}
          path: shard.json
          overwrite: true
  merge:
    needs: shard
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - run: tools/holmgang merge shards --out out --format markdown >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        with:
          name: result
          path: out
