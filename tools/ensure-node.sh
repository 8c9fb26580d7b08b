#!/bin/sh
# Makes sure that a Node new enough for wrangler is on PATH. If none is, it installs the given version
# into .tools/node, which the Makefile puts first on PATH.
set -eu
version=$1
exit_unless_new_enough='
  const [major, minor] = process.versions.node.split(".").map(Number);
  const newEnough = major > 22 || (major === 22 && minor >= 19);
  process.exit(newEnough ? 0 : 1);
'

if node -e "$exit_unless_new_enough" 2>/dev/null; then
  exit 0
fi
if ! command -v micromamba >/dev/null; then
  echo "Stepwell needs Node.js 22.19 or later, and found $(node --version 2>/dev/null || echo none)." >&2
  echo "Install Node.js $version from https://nodejs.org, or install micromamba and run make again." >&2
  exit 1
fi
echo "Installing Node.js $version into .tools/node"
micromamba create --quiet --yes --prefix "$PWD/.tools/node" --override-channels --channel conda-forge "nodejs=$version"
