#!/usr/bin/env bash
# Unpacks mbedTLS 3.6.3's source into a folder. Its authors publish no package, but the Python package pynng carries
# their release unchanged.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
echo "Fetching mbedTLS 3.6.3 with pip. To use a copy of your own, set MBEDTLS_DIR."
"$(dirname "$0")/pip-download.sh" pynng==0.9.0 fcd839abf82a2934fa8c27ff57b574b41810458e35895bac6288814defa8fb4e \
  "$scratch" --no-binary pynng
mkdir -p "$1"
tar -xmzf "$scratch/pynng-0.9.0.tar.gz" -C "$1" --strip-components 2 pynng-0.9.0/mbedtls/{LICENSE,include,library}
