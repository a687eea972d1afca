#!/usr/bin/env bash
# Gradescope runs this once, to build its image. It is written for Ubuntu 22.04, whose Python is too
# old. The system's python3 is left alone, since Gradescope's own harness needs it.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y software-properties-common
add-apt-repository -y ppa:deadsnakes/ppa
apt-get install -y python3.12 python3.12-venv
python3.12 -m venv /autograder/venv
/autograder/venv/bin/pip install /autograder/source/simply_poker-*.whl
