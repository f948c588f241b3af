### Words that several pages share.

game-name = { -ayo }
    .full = { -full-name }
as-typed = { $text }
back = Back
close = Close
continue = Continue
dismiss = Dismiss
done = Done
explore = Explore
hint = Hint
home = Home
learn = Learn
menu = Menu
new-game = New game
next = Next
optional = Optional
pause = Pause
play = Play
play-on = Play on
projector = Projector
redo = Redo
review = Review
rules = Rules
set-up = Set up
share = Share
show-me = Show me
skip = Skip
start = Start
try-again = Try again
undo = Undo
back-to-game = Back to the game
blank-screen = The screen is blank. Press any key.
host-link = Visit
rules-title =
    { $rules ->
        [ayoayo] Ayo with skipping and feeding
        [oware] Oware
        [jerin] J’erin
       *[ayo] Ayo
    }
level-title =
    { $level ->
        [gentle] Gentle
       *[beginner] Beginner
        [casual] Casual
        [strong] Strong
        [expert] Expert
        [perfect] Perfect
        [master] Master
    }
level-summary =
    { $level ->
        [gentle] The computer is new to the game, and does not count ahead.
       *[beginner] The computer is learning too, and misses a lot.
        [casual] The computer sees what you could capture next.
        [strong] The computer plans a few moves ahead.
        [expert] The computer plans far ahead, and seldom slips.
        [perfect] The computer solves the game, and never lets a proved win go.
        [master] The computer searches as deeply as it can.
    }

## Settings

language = Language
    .automatic = Automatic
    .draft-mark = draft
    .model = Model-translated. No speaker has checked it yet.
    .draft = A model-translated draft. No speaker has checked it yet.
language-failed = { $name } did not download.
    .advice = Check the connection, then choose it again in the settings.
settings = Settings
settings-projector = Lay out for a projector
    .about = Large type and strong contrast, for the back of a bright room.
settings-sound = Sound
settings-warnings = Coach warns of costly moves
speed = Sowing speed
    .choice =
        { $speed ->
            [slow] Slow
           *[normal] Normal
            [fast] Fast
            [instant] Instant
        }
theme = Theme
    .choice =
        { $theme ->
           *[system] Automatic
            [day] Day
            [night] Night
        }

## A presenter's keys

keys-title = Keys

feature-fetching = Fetching this part of the game…
overdue = This is taking a long time. Check the connection, or reload the page.
    .reload = Reload
feature-failed = This part of the game did not download. Check the connection, then try again.
