### The phones at a games night.

## A guest’s phone

guest-finding = Finding the night
    .overdue = It is taking a long time. Check that you are on the same Wi-Fi as the host.
guest-missing = This night was not found
    .unknown = No night has this code. Scan the one on the big screen, or type it again.
guest-no-server = This copy of the game has no server. Scan the code on the big screen.
guest-welcome = Welcome. What is your name?
guest-join = Join
guest-pick = Or find yourself on the host’s list
guest-shut = The door is closed
    .advice = Ask the host to let you in.
guest-joining = Welcome, { $name }
    .approval = The host will let you in shortly.
guest-i-am-the-host = I am the host
guest-host-away = The host’s screen is away. What you ask for is kept until it is back. If the big screen has a new code, scan it.
guest-reconnecting = Reconnecting. What you ask for is kept until then.
unsaved-guest = This browser is not saving. Keep this tab open, or the host will have to release your name.

guest-early = You are in. The games start soon.
guest-queuing =
    { $place ->
        [1] You are next in the queue
       *[other] You are number { $place } in the queue
    }
guest-call = { $board }: you play { $opponent }
guest-through = You are in the knockout. Wait for your call.
guest-last-games = The last games are on. Stay for the finish, and any knockout.
guest-watching = No more games for you tonight. Stay for the finish.
guest-away = You have left the queue
guest-over = Thank you for playing
guest-record = Won { $wins }, drawn { $draws }, lost { $losses }.
    .rank =
        { $crowns ->
            [0] Number { $rank } of { $people }.
            [one] Number { $rank } of { $people }, with a crown.
           *[other] Number { $rank } of { $people }, with { $crowns } crowns.
        }
guest-skip = Skip my turn
guest-leave = Leave the queue
guest-forfeit = Leave the knockout
    .title = Leave the knockout?
    .text = You give up your game, and your opponent goes through.
guest-return = Come back
guest-play-here = Play on this phone
guest-puzzle = A puzzle
guest-picture = The night’s picture

guest-vote = Tap a house to answer.
    .cast = You chose { $house }. You can still change it.
    .closed = You chose { $house }. Voting is closed.
    .missed = Voting is closed.
    .choose = Choose an answer.
guest-vote-badge = You
    .spoken = { board-house }, your choice
guest-room-missed = The room’s choice misses
guest-verdict =
    { $right ->
        [yes] You were right.
       *[no] Not this time.
    }

report = Report the result
report-change = Change my report
report-agree = I agree
report-disagree = That is not right
report-waiting = It counts when the other player or the host agrees.

guest-refused = The night has moved on, so that was not done.
    .door-closed = The door is closed. Ask the host to let you in.
    .no-name = Type a name. An email address or a phone number is not shown on the big screen.
    .name-taken = Another phone has that name. Add an initial or, if it is yours, ask the host to release it.
    .night-full = The night is full.
    .turned-away = The host has refused or removed that name. If that was a slip, tell them. If not, give another.
    .vote-closed = Your answer arrived after voting had closed.
    .not-your-game = You can report only your own game.
    .wrong-code = That is not the host’s code.
    .too-many-tries = Too many wrong codes. Set a new one on the laptop.
    .not-a-host = Only the host can do that.
    .too-many-changes = You have changed your place very often. Ask the host to do it.
    .result-pending = Your result is not agreed yet. Wait for the other player, or ask the host.
    .result-differs = That game was entered with another result. The host can correct it.

## The host’s phone

desk-title = Run the night
desk-locked = On the laptop, open Phones and set a code. Then type it here.
desk-unlock = Unlock
desk-add = Add a player
    .button = Add
desk-name = Name
desk-person =
    { $phone ->
        [yes] { $place }, with a phone
       *[no] { $place }
    }
desk-skip = Skip their turn
desk-leave = They have left
desk-return = They are back
desk-release = Release the name for another phone
desk-ending = Finish
desk-knockout = Knockout for the top { $size }
desk-resume = Go back a stage

guest-reclaim = That is me, on another phone
guest-returning = I joined earlier
    .ask = Ask the host

guest-welcome-back = Welcome back, { $name }
guest-asked = Are you { $name }?
    .yes = Yes, I am { $name }
    .no = No, someone else
guest-not-me = That is not me
    .text = This phone gives the name back, and you give your own. The host can move any games that you have played.
    .confirm = Give my own name
guest-follow = See the room’s board
desk-asked = Is that { $name }?
    .yes = Yes, { $name }
desk-unsent = Waiting to be sent
    .add = Add { $name }
    .about = { $name }: { $order }
