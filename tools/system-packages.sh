#!/usr/bin/env bash
# Installs the Debian or Ubuntu packages of each named group. On another system it lists them instead.
set -euo pipefail

packages_of() {
  case $1 in
    lint) echo clang-format-14 ;;

    desktop) echo gcc libc6-dev libmbedtls-dev libpng-dev ;;

    font) echo fonts-spleen ;;

    pip) echo python3-pip ca-certificates ;;

    wasi) echo clang lld wasi-libc ;;

    arm) echo gcc-arm-none-eabi libnewlib-arm-none-eabi ;;

    qemu) echo qemu-system-arm ;;

    unicorn) echo libunicorn-dev ;;

    # Ubuntu has its browsers only as snaps, so there CHROMIUM and FIREFOX name those that the tests use.
    browser) grep -qs '^ID=debian' /etc/os-release && echo chromium chromium-headless-shell || true ;;

    firefox) grep -qs '^ID=debian' /etc/os-release && echo firefox-esr || true ;;

    all) for group in lint desktop font pip wasi arm qemu unicorn browser firefox; do packages_of $group; done ;;

    *) echo "system-packages.sh: no group is called '$1'" >&2 && return 2 ;;
  esac
}

wanted=$(for group in "$@"; do packages_of "$group" || exit; done)

if ! command -v apt-get >/dev/null; then
  echo "This is neither Debian nor Ubuntu, so nothing is installed. The build needs your system's equivalents of: $wanted"
  exit 0
fi

missing=()
for package in $wanted; do
  [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
done
((${#missing[@]})) || exit 0

echo "Installing with apt-get: ${missing[*]}"
as_root=()
((EUID == 0)) || as_root=(sudo)
# A parallel make may ask for two groups at once, and apt-get does not wait for its own lock.
exec 9<"$0" && flock 9
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
