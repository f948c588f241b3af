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
    .unplayed = It was not finished: take it back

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

night-reopen = Reopen
night-publish = Pictures and newsletter
    .paragraph = For the newsletter

## The knockout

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
season-put-on-wall = Put on the big screen
season-delete = Delete
    .title = Delete this night?
    .text = Its names and results leave the season.
season-player = Player in the season
    .about = This changes the name at every night.
season-remove = Remove from the season
    .text = { $name } is taken out of every night. Their opponents keep their results.
night-file-too-large = That file is larger than { $limit } MB, which is the limit.
night-file-unreadable = That file is not a night or a season that this game can read. Nothing has changed.
night-file-opened =
    { $shown ->
        [yes]
            { $nights ->
                [0] The file’s night is on the big screen.
                [one] The file’s night is on the big screen, and { $nights } more is in the season.
               *[other] The file’s night is on the big screen, and { $nights } more are in the season.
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

names-unsure = Are the ticked columns the players’ names? If not, tick others.
names-lookalikes = Are these people you know? Untick anyone who is new.
names-lookalike = “{ $name }” is { $known }
names-left-out = Left out: declined, cancelled or waiting
    .add = Add anyway
game-move = Someone else
    .title = Move a game
    .text = Who played this game, and not { $name }?
removed-show = Show who was removed ({ $people })
bring-back = Bring back
night-rehearsal = A rehearsal: leave it out of the season
season-rehearsal = A rehearsal, left out of the season.
season-copy =
    { $counts ->
        [yes] This night went two ways. Both copies are kept, and this one counts.
       *[no] This night went two ways. Both copies are kept, and the other one counts.
    }
season-double = { $one } and { $other } may be one person.
    .unite = Join them
season-missing = Hosted before? Open your season’s file.
season-saved = The season’s file has been downloaded, because this browser may forget it. Keep it for next time.
night-file-details = The file’s later names and details have been taken.
night-file-nothing-new = Nothing in that file is new.
night-file-deleted = Nights in it that were deleted here: { $nights }.
shop = Logo, thanks and link
    .about = The logo is on the big screen. The thanks and the link are there at the end, and on each phone. All three stay in the season’s file.
shop-logo = The host’s logo
    .choose = Choose a logo
    .remove = Remove the logo
    .bad = That picture cannot be read. Choose a PNG, a JPEG or a WebP.
shop-thanks = A line of thanks
shop-address = A link, such as to your newsletter
    .bad = The link is shown once it is a whole https address.
