name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:
    inputs:
      publish:
        description: Publish site/ to GitHub Pages
        type: boolean

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 75
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # Only for the address in a link's preview, so a repository without Pages still gets its release.
      - if: inputs.publish || github.ref_type == 'tag'
        id: pages
        uses: actions/configure-pages@v5
        continue-on-error: true
      # Both `npm test` and `npm run test:release`, which leaves the build to publish.
      - run: .ci/run
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - if: inputs.publish || github.ref_type == 'tag'
        uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - if: github.ref_type == 'tag'
        run: npm run release -- --no-build --tag="$GITHUB_REF_NAME"
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: release
          path: release

  release:
    if: github.ref_type == 'tag' && github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - run: >-
          gh release create "$GITHUB_REF_NAME" ./* --verify-tag --title "Goldtrail ${GITHUB_REF_NAME#v}"
          --notes "See the [changelog]($GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/CHANGELOG.md)."
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  publish:
    if: inputs.publish || github.ref_type == 'tag'
    needs: test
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
