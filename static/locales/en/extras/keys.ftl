## A presenter's keys

key-next = Page Down, Right, Space
    .effect = Next, or play the highlight
key-back = Page Up, Left
    .effect = Back, or move the highlight
key-house = { HOUSE("A") } to { HOUSE("F") }
    .effect = Choose a house
key-pause = P
    .effect = Pause the sowing, or go on
key-on = S, L
    .effect = On a seed, or a lap
key-rewind = Shift with S, L
    .effect = Back a seed, or a lap
key-blank = Full stop, B
    .effect = Blank the screen
key-full-screen = F5
    .effect = Full screen
key-greet = G
    .effect = Greet the players
key-code = Q
    .effect = Show the QR code
