# Publishes the site that needs no server to GitHub Pages. UNTESTED: it has never run on GitHub.
# First choose "GitHub Actions" under Settings > Pages > Source, and then run it from the Actions tab.
name: Publish the site

on:
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          # The browser's own version, so that the code is compiled ahead and starts quickly.
          python-version: '3.14'
      - run: pip install --constraint constraints.txt .
      - run: tercet site "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
