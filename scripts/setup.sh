#!/usr/bin/env bash
# Installs what is missing: Debian's packages, then gamemaster in .venv. Once that is done it needs no network.
#   scripts/setup.sh        to play
#   scripts/setup.sh dev    to test as well
set -euo pipefail
cd "$(dirname "$0")/.."

NATURAL_VOICE_MEMORY=1500000000  # as in gamemaster/app/voices.py

install_packages() {
  local missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q "ok installed" || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing ${missing[*]}"
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -qq --no-install-recommends "${missing[@]}" </dev/null >/dev/null
}

install_extra() {
  .venv/bin/pip install --quiet --disable-pip-version-check --editable ".[$1]"
}

packages=(python3-venv espeak-ng libportaudio2 libspeexdsp1 libatomic1 fonts-wqy-microhei fonts-noto-color-emoji)
extra=window
optional_extras=()  # the game plays without these
on_a_pi=false
if [ "$(uname -m)" = aarch64 ]; then
  packages+=(gcc python3-dev)  # spidev has no wheel
fi
if grep -qs "Raspberry Pi" /proc/device-tree/model; then
  if [ "$(getconf LONG_BIT)" != 64 ]; then
    echo "gamemaster needs the 64-bit Raspberry Pi OS, and this is the 32-bit one." >&2
    exit 1
  fi
  on_a_pi=true
  packages+=(swig libegl1 libgles2 libgbm1 libgl1-mesa-dri)  # swig builds lgpio; the rest are for --screen display
  optional_extras+=(panel button)
fi
if (($(getconf _PHYS_PAGES) * $(getconf PAGESIZE) >= NATURAL_VOICE_MEMORY)); then
  optional_extras+=(piper)
fi
if [ "${1:-}" = dev ]; then
  packages+=(flite pulseaudio pulseaudio-utils libasound2-plugins libasound2-dev gcc)
  packages+=(xvfb xauth xdotool chromium-headless-shell systemd git)
  extra=dev
  optional_extras=()  # dev has them all
fi

install_packages "${packages[@]}"
# lgpio has no wheel after Python 3.12. Raspberry Pi OS has the headers that build it, and Debian 12 does not.
if $on_a_pi && apt-cache show liblgpio-dev >/dev/null 2>&1; then
  install_packages liblgpio-dev
fi

stamp=".venv/installed-$(IFS=,; set -- "$extra" "${optional_extras[@]}"; echo "$*")"
if ! cmp -s pyproject.toml "$stamp"; then
  echo "Installing gamemaster in .venv"
  python3 -m venv .venv
  install_extra "$extra"
  for optional in "${optional_extras[@]}"; do
    install_extra "$optional" ||
      echo "Going on without the $optional extra. To try again: .venv/bin/pip install --editable \".[$optional]\"" >&2
  done
  cp pyproject.toml "$stamp"
fi
