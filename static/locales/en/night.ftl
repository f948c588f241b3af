### The games night.

games-night = Games night
    .about = Seats everyone from one queue, winner stays on, with the standings on the wall.
night-summary =
    { $players ->
        [one] { $players } player
       *[other] { $players } players
    } · { $boards ->
        [one] { $boards } board
       *[other] { $boards } boards
    } · Winner stays on
night-start = Start the night
night-back = Back to the boards
night-add = Add players
night-players = Players
night-self-play = The computer is playing itself.
night-all-boards = All boards
night-show-rules = Show rules
night-hide-rules = Hide rules
night-board = Board { $number }
night-screen = The screen
night-against = against
night-free = Free
night-streak =
    { $wins ->
        [one] ({ $wins } win in a row)
       *[other] ({ $wins } wins in a row)
    }
night-undo-move = Undo move
night-enter-result = Enter this result
night-undo-result = Undo last result
queue = Next
    .waiting =
        { $people ->
            [0] nobody waiting
           *[other] { $people } waiting
        }

## The news. $one beat $other, or drew with them.

news-none = Winner stays on. Choose a board to enter its result.
news-result =
    { $drawn ->
        [yes] { $board }: { $one } drew with { $other }.
       *[no] { $board }: { $one } beat { $other }.
    }
news-undone =
    { $drawn ->
        [yes] { $board }: taken back that { $one } drew with { $other }.
       *[no] { $board }: taken back that { $one } beat { $other }.
    }
news-call = { $one }, take your seat.
news-call-two = { $one } and { $other }, take your seat.
news-crowned = { $name } is an { -ota }! Three wins in a row.
night-game =
    { $drawn ->
        [yes] Game { $number }: { $one } drew with { $other }
       *[no] Game { $number }: { $one } beat { $other }
    }

## Results

night-who-won = Who won?
night-won = { $name } won
night-absent = { $name } skips or leaves
night-at-screen = At the screen
night-who-starts = One hides a seed and the other guesses the hand. A right guess starts.
night-starts = { $name } starts
night-match-on = Their game is on the screen.
night-show-match = Show the game
night-or-enter = Or enter the result yourself:
correction = Correct a result
    .help = This changes the standings. The seats and the queue stay as they are.

## Setting up

night-setup = Set up the night
night-title = The event’s title
night-wooden =
    { $boards ->
        [one] { $boards } wooden board
       *[other] { $boards } wooden boards
    }
night-fewer = Fewer
night-more = More
night-use-screen = Play on this screen too
night-show-code = Show the QR code
new-night = New night
    .title = Start a new night?
    .text =
        This clears { $names ->
            [one] { $names } name
           *[other] { $names } names
        } and { $results ->
            [one] { $results } result
           *[other] { $results } results
        }, and cannot be undone.
    .keep = Keep this night
    .clear = Clear it and start anew

## Names

names = Names
    .help = One a line, or one line with commas, or a spreadsheet column.
names-add =
    { $players ->
        [0] Add to the queue
        [one] Add { $players } player
       *[other] Add { $players } players
    }
names-repeated = Repeated, and counted once: { $names }. If two people share a name, add an initial.
names-heading = “{ $heading }” looks like a heading, and is left out.
names-joined = “{ $name }” is read as one person. If it is more, give each a line of their own.
names-too-much-text = That is far more text than { $limit } names, which is the limit.
names-too-many = That would make more than { $limit } people, which is the limit.
names-too-long = “{ $name }” is longer than { $limit } characters, which is the limit for a name.

## Standings

standings = Standings
    .leaders =
        { $any ->
            [yes] wins
           *[no] no wins yet
        }
    .crowns =
        { $crowns ->
            [one] Crowned once.
           *[other] Crowned { $crowns } times.
        }
    .left = left
standings-find = Find a name
    .help = Choose a name to skip a turn, leave, or correct a result.
standings-download = Download CSV
column-rank = Rank
column-name = Name
column-crowns = Crowns
column-wins = Wins
column-games = Games
person = Player
person-queuing = Number { $number } in the queue
person-left = Has left
person-skip = Skip a turn
person-leave = Leave
person-return = Join the queue again
person-correct = Correct

## The rules in a few lines

reminder = The rules
reminder-sow = Sow.
    .text = One seed in each house, anticlockwise.
reminder-relay = Keep going.
    .text = Last seed among others? Scoop all.
reminder-capture = Capture.
    .opposite = Last seed in your empty house, facing seeds? Take them, and it.
    .run = Last seed makes 2 or 3 on their side? Take that run of 2s and 3s.
reminder-skip = Skip and feed.
    .text = Skip the scooped house. Feed an empty row.
reminder-win = Win.
    .text = Capture the most: 25 is enough.
