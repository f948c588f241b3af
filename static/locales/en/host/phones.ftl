## On the wall

room-unreachable = Phones cannot reach this address. Start the server again with “ayo serve --lan”, on the room’s Wi-Fi.
room-address = The address on the wall
room-release = Release

## Votes

vote-play = Play { $house }
vote-again = Play again
