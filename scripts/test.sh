#!/usr/bin/env bash
# Installs what is missing and runs the tests. It takes the options of pytest.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/setup.sh dev
.venv/bin/python scripts/fetch_test_models.py
# More workers than cores: the games on the virtual sound card mostly wait.
exec .venv/bin/pytest --numprocesses 3 --dist worksteal "$@"
