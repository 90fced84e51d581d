#!/usr/bin/env bash
# Installs what is missing on Debian 12. Usage: setup.sh build [test] [lint] [ci] [bench] [fuzz] [aarch64]
set -euo pipefail
cd "$(dirname "$0")/.."

install_packages() {
  local missing=() package
  for package in "$@"; do
    dpkg-query -W -f='${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  echo "Installing: ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -qq --no-install-recommends "${missing[@]}"
}

install_python_requirements() {
  [[ -x .venv/bin/pip ]] || /usr/bin/python3 -m venv .venv
  .venv/bin/pip install --quiet --disable-pip-version-check --requirement "$1"
}

if ! command -v apt-get >/dev/null; then
  echo "This script needs Debian or Ubuntu. For other systems see docs/install.md." >&2
  exit 1
fi

packages=()
for purpose in "$@"; do
  mapfile -t -O "${#packages[@]}" packages <"scripts/packages-$purpose.txt"
done
install_packages "${packages[@]}"

for purpose in "$@"; do
  case $purpose in
    test) install_python_requirements requirements-dev.txt ;;
    bench) install_python_requirements requirements-bench.txt ;;
  esac
done
