# On a tag: builds what `make release` builds, attaches it to a GitHub release, and serves the page from GitHub Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    container: espressif/idf:v5.5.5
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      # A job does not run the container's entry point, which would have set ESP-IDF up.
      - name: Build
        shell: bash
        run: |
          # shellcheck source=/dev/null
          . "$IDF_PATH/export.sh"
          # The checkout belongs to another user, and ESP-IDF asks git for the firmware's version.
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          make release
          test -f build/release/tallgrass-t-deck-merged.bin
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: build/release/
          if-no-files-found: error

  files:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
          path: release
      - name: Publish the files
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          cd release
          zip -qr ../tallgrass-page.zip .
          files=(./*.uf2 ./*.bin ./*.tgz licences.txt SHA256SUMS ../tallgrass-page.zip)
          # A tag that was made on GitHub's site has its release already.
          if gh release view "$GITHUB_REF_NAME"; then
            gh release upload "$GITHUB_REF_NAME" --clobber "${files[@]}"
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes "CHANGELOG.md says what has changed." "${files[@]}"
          fi

  page:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
          path: release
      - uses: actions/upload-pages-artifact@v5
        with:
          path: release
      - id: deploy
        uses: actions/deploy-pages@v5
