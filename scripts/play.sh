#!/usr/bin/env bash
# Installs what is missing and starts a game. It takes the options of `gamemaster play`.
set -euo pipefail
scripts=$(dirname "$0")
"$scripts/setup.sh"
exec "$scripts/../.venv/bin/gamemaster" play "$@"
