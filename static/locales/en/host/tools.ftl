## Your games

unsaved-night = This browser is not saving the night. Keep this tab open, and download the standings.

## For hosts

host-talk = Teach a room
    .about = The lessons as a ten-minute talk, for a projector and a clicker.
host-download = Download as one file
    .about = The whole game, for a room with no internet. It holds no players: save your night from Season, and open that in it.
