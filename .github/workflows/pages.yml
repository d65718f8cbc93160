# Tests every change, publishes the default branch to GitHub Pages, and attaches the zip and the
# one-file edition to each release.
# Once, in the repository's settings: Pages > Source > GitHub Actions.
name: Test and publish

on:
  push:
    branches: ["**"]
  pull_request:
  release:
    types: [published]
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
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      - name: Install what the runner lacks
        run: |
          sudo apt-get update
          sudo apt-get install -y ninja-build libicu-dev libxml2-utils webkit2gtk-driver xvfb \
            fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
          echo "$CONDA/condabin" >> "$GITHUB_PATH"
      - uses: actions/cache@v6
        with:
          path: ~/.cache/twenty-questions
          key: tools-${{ hashFiles('scripts/lib/*', 'scripts/library', 'scripts/word_list', 'cmake/libraries/**') }}
      - run: .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: build/package
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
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
        uses: actions/deploy-pages@v5

  attach:
    needs: test
    if: github.event_name == 'release'
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: packages
      - run: gh release upload "$TAG" twenty-questions.zip twenty-questions.html --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
