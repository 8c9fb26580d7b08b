#!/bin/sh
# The browser tests use the Chromium on PATH. This installs Debian's where it may.
set -eu
if command -v "${CHROMIUM:-chromium}" >/dev/null || command -v chromium-browser >/dev/null || command -v chromium-headless-shell >/dev/null; then
  exit 0
fi
if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
  echo "The browser tests need Chromium. Install it (on Debian: apt-get install chromium), or set CHROMIUM to its path." >&2
  exit 1
fi
apt-get update -qq
# Chromium recommends much of a desktop, of which the tests need only the fonts.
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium-headless-shell fonts-liberation
