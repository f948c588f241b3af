## On the wall

room-unreachable = Phones cannot reach this computer. Join the room’s Wi-Fi, and open Start Ayo again (or run “ayo serve --lan”).
room-address = The address on the big screen
room-release = Release

## Votes

vote-play = Play { $house }
vote-again = Play again

room-refused = The server has no room for this night’s phones just now. Go on by hand.
    .table = The server could not open a table for a pair on phones. It is still trying, or you can enter their result.
    .page-too-old = This page is older than the server. Reload it to hear the phones.
    .server-too-old = The server is older than this page. Update it to hear the phones.
    .too-large = This night is too large for the server. Go on by hand, or start a new night.
