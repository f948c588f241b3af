### The games night.

night-summary =
    { $players ->
        [one] { $players } player
       *[other] { $players } players
    } · { $boards ->
        [one] { $boards } board
       *[other] { $boards } boards
    } · Winner stays on
night-back = Back to the boards
night-add = Add players
night-players = Players
night-self-play = The computer is playing itself.
night-all-boards = All boards
night-show-rules = Show rules
night-hide-rules = Hide rules
night-beginners = Beginners
night-against = against
night-free = Free
night-streak =
    { $wins ->
        [one] ({ $wins } win in a row)
       *[other] ({ $wins } wins in a row)
    }
night-undo-move = Undo move
night-enter-result = Enter this result
queue = Next
    .waiting =
        { $people ->
            [0] nobody waiting
           *[other] { $people } waiting
        }

## The news. $one beat $other, or drew with them.

news-crowned = { $name } is an { -ota }! Three wins in a row.
night-game =
    { $drawn ->
        [yes] Game { $number }: { $one } drew with { $other }
       *[no] Game { $number }: { $one } beat { $other }
    }

## Results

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
night-suggestion =
    { $boards ->
        [one] { $people } players suit { $boards } board.
       *[other] { $people } players suit { $boards } boards.
    }
    .use =
        { $boards ->
            [one] Use { $boards } board
           *[other] Use { $boards } boards
        }
night-keep-beginners = Keep board 1 for beginners
newcomers = Who is new?
    .choose =
        { $people ->
            [0] Choose who is new
           *[other] Choose who is new ({ $people })
        }
    .about = Tick the beginners. One of them may be the night’s best newcomer, and if a board is kept for them, their first game is against each other.
earlier-players = From earlier nights
    .about = Tick whoever is here.
    .all = Tick all
    .none = Tick none
night-address = For the QR code
night-open-file = Open a saved night
night-keep = Keep
night-show-code = Show the QR code
new-night = New night
    .title = Start a new night?
    .text =
        This night stays in the season, with its { $names ->
            [one] { $names } name
           *[other] { $names } names
        } and { $results ->
            [one] { $results } result
           *[other] { $results } results
        }. The new one has the same title, boards and rules.
    .keep = Stay with this night
    .start = Start a new night

## Names

names = Names
    .help = One a line, or one line with commas, or a spreadsheet.
names-add =
    { $players ->
        [0] Add to the queue
        [one] Add { $players } player
       *[other] Add { $players } players
    }
names-repeated = Repeated, and counted once: { $names }. If two people share a name, add an initial.
names-heading = “{ $heading }” looks like a heading, and is left out.
names-joined = “{ $name }” is read as one person. If it is more, give each a line of their own.

## Standings

standings-find = Find a name
    .help = Choose a name to change it, skip a turn, leave, or correct a result.
standings-download = Download CSV
column-nights = Nights
column-nights-won = Nights won
person-skip = Skip a turn
person-leave = Leave
person-return = Join the queue again
person-correct = Correct
person-newcomer = New to the game

## The last games and the end

night-games-dropped =
    { $games ->
        [one] { $games } game is still being played, and will not count.
       *[other] { $games } games are still being played, and will not count.
    }
night-reopen = Reopen
night-publish = Pictures and newsletter
    .paragraph = For the newsletter

## The knockout

knockout = Knockout
    .about = The best of those still here play off for the title. A draw is played again.
    .level = Of two who are level, whoever came first goes ahead.
knockout-top = Top { $people }
knockout-cancel = Call off the knockout
knockout-unknown = To be decided
knockout-won = (won)
final-on-screen = Play the final on the screen
final-at-board = Play the final at a board

## The season

season = Season
    .empty = The season’s table starts with the first result, and runs across all your nights.
season-files = Files
    .about = Nights are kept in this browser. To have them in another copy of the game, save a file here and open it there.
season-save = Save the season
season-save-night = Save this night
season-open = Open a file
season-earlier = Other nights
season-put-on-wall = Put on the wall
season-delete = Delete
    .title = Delete this night?
    .text = Its names and results leave the season, for good.
season-player = Player in the season
    .about = This changes the name at every night. Give two spellings the same name to make them one person.
season-remove = Remove from the season
    .text = { $name } is taken out of every night, for good. Their opponents keep their results.
night-file-too-large = That file is larger than { $limit } MB, which is the limit.
night-file-unreadable = That file is not a night or a season that this game can read. Nothing has changed.
night-file-opened =
    { $shown ->
        [yes]
            { $nights ->
                [0] The file’s night is on the wall.
                [one] The file’s night is on the wall, and { $nights } more is in the season.
               *[other] The file’s night is on the wall, and { $nights } more are in the season.
            }
       *[no]
            { $nights ->
                [0] Everything in that file is here already.
                [one] { $nights } night from the file is now in the season.
               *[other] { $nights } nights from the file are now in the season.
            }
    }

## The rules in a few lines

reminder = The rules
