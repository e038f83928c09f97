#!/usr/bin/env bash
# Runs a command beside a new PostgreSQL server on the loopback address, and then removes the server.
# Its URL is in HUESCUES_TEST_POSTGRES. Without PostgreSQL it exits with 77.
# Usage: with_postgres.sh COMMAND...
set -euo pipefail
# Debian keeps the server's programs off the path.
PATH=$PATH:$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
command -v initdb >/dev/null || { echo "PostgreSQL is not installed." >&2; exit 77; }
folder=$(mktemp -d)
python3 -c 'import secrets; print(secrets.token_hex(16))' >"$folder/password"
password=$(cat "$folder/password")
port=$(python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')

as_owner=()
if [ "$(id -u)" = 0 ]; then  # The server refuses to run as root.
  chown -R postgres "$folder"
  as_owner=(runuser -u postgres --)
fi
server() { (cd "$folder" && "${as_owner[@]}" "$(command -v "$1")" -D data "${@:2}" >/dev/null); }
trap 'server pg_ctl stop -m immediate || true; rm -rf "$folder"' EXIT
server initdb --username=huescues --auth=scram-sha-256 --pwfile=password --encoding=UTF8
server pg_ctl start --wait --log=log -o "-h 127.0.0.1 -p $port -k ''"

HUESCUES_TEST_POSTGRES="postgresql+psycopg://huescues:$password@127.0.0.1:$port/postgres" "$@"
