#!/bin/sh
# Runs nginx.conf with other addresses, and with its log on standard output.
#
#   proxy.sh LISTEN REPLICA REPLICA FOLDER [FLAGS OF NGINX...]
set -eu

sed -e "s/listen 127.0.0.1:8080;/listen $1;/" \
    -e "s/server 127.0.0.1:8081 /server $2 /" \
    -e "s/server 127.0.0.1:8082 /server $3 /" \
    -e 's|access_log access.log;|access_log /dev/stdout;|' \
    "$(dirname "$0")/nginx.conf" >"$4/nginx.conf"
folder=$4
shift 4
exec nginx -p "$folder" -e stderr -c nginx.conf "$@"
