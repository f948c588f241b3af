## Your games

unsaved-night = This browser is not saving the night. Keep this tab open, and download the standings.

## For hosts

host-talk = Teach a room
    .about = The lessons as a ten-minute talk, for a projector and a clicker.
host-download = Download as one file
    .about = The whole game, for a room with no internet. Your players’ names are not in it: save them from Season.
host-zip = Get the site as a zip
    .about = For your own website. Unzip it, and put the folder on any web host.
host-copy-making = Getting it ready…
host-copy-failed = The file could not be made. Check the connection, then try again.
host-moved = Ayo is not at its usual address.
    .why =
        { $here ->
            [yes] Another program is using port { $port }. Nights from the usual address may be missing here. Open your season’s file, or close that program and start Ayo again.
           *[no] Another program is using port { $port }. Your earlier nights will not show here. Open your season’s file, or close that program and start Ayo again.
        }
    .open = Open the season’s file
