# Tests every change, and publishes the default branch to GitHub Pages.
# Once, in the repository's settings: Pages > Source > GitHub Actions.
name: Test and publish

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - name: Install what the runner lacks
        run: |
          sudo apt-get update
          sudo apt-get install -y ccache ninja-build libxml2-utils webkit2gtk-driver xvfb \
            fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
          echo "$CONDA/condabin" >> "$GITHUB_PATH"
      - uses: actions/cache@v4
        with:
          path: ~/.cache/twenty-questions
          key: tools-${{ hashFiles('scripts/lib/*', 'scripts/library', 'cmake/libraries/**') }}
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/package
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site

  publish:
    needs: test
    if: >-
      github.event_name != 'pull_request' &&
      github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
