#!/bin/sh
# Makes sure that a Node new enough for wrangler is on PATH, which the Makefile starts with .tools/node/bin.
set -eu
version=$1
new_enough='const [major, minor] = process.versions.node.split(".").map(Number); process.exit(major > 22 || (major === 22 && minor >= 19) ? 0 : 1)'

if node -e "$new_enough" 2>/dev/null; then
  exit 0
fi
if ! command -v micromamba >/dev/null; then
  echo "Stepwell needs Node.js 22.19 or later, and found $(node --version 2>/dev/null || echo none)." >&2
  echo "Install Node.js $version from https://nodejs.org, or install micromamba and run make again." >&2
  exit 1
fi
echo "Installing Node.js $version into .tools/node"
micromamba create --quiet --yes --prefix "$PWD/.tools/node" --override-channels --channel conda-forge "nodejs=$version"
