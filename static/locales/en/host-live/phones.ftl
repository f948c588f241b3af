## On the wall

room-door = New names
    .choice =
        { $door ->
            [open] Let in
            [approval] Ask me first
           *[closed] Door closed
        }
room-waiting =
    { $names ->
        [one] 1 name is waiting
       *[other] { $names } names are waiting
    }
    .show =
        { $names ->
            [one] 1 name is waiting. Show it on this screen.
           *[other] { $names } names are waiting. Show them on this screen.
        }
room-admit = Let in
room-turn-away = Refuse
room-claimed = With a phone: { $phones } of { $people }
room-host-code = Host’s code
    .about = To run the night from your phone, make up a code of at least { $least } characters. Then scan, and choose “I am the host”.
    .set =
        { $phones ->
            [0] The code is set. On your phone, scan and choose “I am the host”.
            [one] One phone has given the code. A new code shuts it out.
           *[other] { $phones } phones have given the code. A new code shuts them out.
        }
    .keep = Set
    .short = The code needs at least { $least } characters.
room-seat-on-phones = Seat { $one } and { $other } on their phones
room-watch = Watch

## Votes

vote-turn = The room’s turn

## A guest’s phone

report-disputed = The players disagree.
report-said = { $name } says that { $winner } won.
    .won = { $name } reports a win.
    .draw = { $name } reports a draw.

room-returning = Already on the list. This phone would take their place.
