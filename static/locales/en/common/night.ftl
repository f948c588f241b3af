games-night = Games night
    .about = Seats everyone from one queue, winner stays on, with the standings on the big screen.
night-start = Start the night

## On the wall

room-invitation = Scan to join
    .closed = The door is closed
    .reconnecting = Phones are reconnecting
    .picture = A QR code that joins this night
room-phones = Phones
    .waiting = Phones: { $names } waiting

## Votes

vote-title = The room plays the computer
vote-count = { $answered } of { $voters } answered
    .closed =
        { $answered ->
            [one] Voting is closed, with 1 vote.
           *[other] Voting is closed, with { $answered } votes.
        }
vote-badge =
    { $votes ->
        [one] 1 vote
       *[other] { $votes } votes
    }
    .spoken = { board-house }, { vote-badge }
vote-close = Show the votes
room-back = Back to the night
