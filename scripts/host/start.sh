#!/bin/sh
# Starts Ayo for a games night. Double-click this file, or run it in a terminal.
here=$(cd "$(dirname "$0")" && pwd)

# A Linux file manager gives it no window, and without one the host could not stop it.
if [ ! -t 0 ] && [ ! -t 1 ] && [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] && [ "$(uname)" = Linux ]; then
  for terminal in "gnome-terminal --" "ptyxis --" "kgx --" "konsole -e" "xfce4-terminal -x" "mate-terminal -x" "x-terminal-emulator -e" "xterm -e"; do
    if command -v "${terminal% *}" >/dev/null; then
      exec "${terminal% *}" "${terminal#* }" sh "$here/$(basename "$0")" "$@"
    fi
  done
fi

if [ -f "$here/program/ayo" ]; then
  "$here/program/ayo" serve --lan --open "$@" && exit
else
  echo "The folder called program is missing. Unpack the whole download, and keep its files together."
fi
echo
echo 'Ayo could not run. The reason is above, and "Read me first" may help. Press Enter to close.'
read -r _
exit 1
