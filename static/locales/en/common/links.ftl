### Links, and what can be wrong with one.

send-game = Send the game
send-move = Send your move
    .help = Send this link to your friend. They will see your move, and send a link back with theirs.
copy = Copy
copied = Copied.
copy-denied = This page may not use the clipboard. The text is selected for you to copy.
paste-title = Open a game

## The public address

join-code-title = QR code
join-code-picture = A QR code that opens this game
join-code-scan = Scan to play on your phone
join-code-missing = Let the room play on their phones
address-label = The game’s public web address
    .example = example.org/ayo
address-use = Use it
address-change = Change address
address-empty = Type the address where the game is on the web, such as example.org/ayo.
address-too-long = That address is longer than { $limit } characters, which is the limit.
address-file = That is a file on this computer, which phones cannot open. Use a web address.
address-local = “{ $host }” works only on this computer or its network. Use a public web address.
address-malformed = “{ $text }” is not a web address. One looks like example.org/ayo.

## Notices

notice-bad-link = There is a mistake in this link.
notice-bad-paste = What you pasted could not be opened.
notice-open-legal-part = Open the game before that move
notice-unreadable =
    { $kind ->
        [game] Your saved game could not be read.
        [games] One of your saved games could not be read.
        [settings] Your saved settings could not be read.
        [tutorial] Your saved place in the lessons could not be read.
        [coach] Your saved puzzle progress could not be read.
        [puzzles] Your saved puzzle grade and streak could not be read.
        [blunders] Your saved blunders could not be read.
        [ladder] Your saved record against the computer could not be read.
        [drill] Your saved place in the counting drill could not be read.
        [night] Your saved games night could not be read.
        [season] Your saved season of games nights could not be read.
        [address] Your saved web address could not be read.
       *[other] Something that you had typed and saved could not be read.
    }
notice-kept-aside = The save is damaged, or from a newer version. It has been kept aside.
notice-cut-short = One of your saved games has a bad move, and now stops before it.
    .kept = The original has been kept aside.
unsaved = This browser is not saving. What you do here is lost when the tab closes.

## Mistakes

link-too-long = It is longer than 100,000 characters, which is the limit.
link-repeated = It gives “{ $name }” twice, with different values.
link-unknown-word = “{ $value }” is not a choice for { $name }: use { $choices }.
link-not-a-number = “{ $value }” is not a choice for { $name }: use a number.
link-out-of-range = “{ $value }” is not a choice for { $name }: use a number from { $least } to { $most }.
link-colour = “{ $text }” is not a colour: use a hex code such as #1a6b54.
link-host-link = The link must be a public https address, and “{ $text }” is not.
link-text-too-long =
    { $name ->
        [title] The title is longer than { $limit } characters, which is the limit.
        [text] The link’s text is longer than { $limit } characters, which is the limit.
       *[link] The link is longer than { $limit } characters, which is the limit.
    }
link-no-game = There is no game or position in it.
link-illegal =
    { $cause ->
        [not-yours] Move { $number }, { $house }, is illegal: that house belongs to the other player.
        [empty] Move { $number }, { $house }, is illegal: that house is empty.
        [endless] Move { $number }, { $house }, is illegal: its relay goes past 1,000 laps.
        [must-feed] Move { $number }, { $house }, is illegal: the other row is empty, and that move does not feed it.
       *[game-over] Move { $number }, { $house }, is illegal: the game is already over.
    }
link-one-case = Its moves are all in one letter case, but capitals are one player’s houses and small letters the other’s. Read by turns, move { $number } is illegal.
notation-house = “{ $text }” is not a house: the houses are { HOUSE("A") } to { HOUSE("F") } and { HOUSE("a") } to { HOUSE("f") }.
notation-too-many = The game has more than 5,000 moves, which is the limit.
notation-position-as-moves = This looks like a position, not a list of moves.
notation-parts = A position has 15 parts (twelve houses, two stores, then S or N), but this has { $parts }.
notation-seeds = “{ $text }” in the position is not a number of seeds from 0 to 48.
notation-mover = A position ends in a capital S or N for the player to move, not “{ $text }”.
notation-total = The position has { $total } seeds, but there must be 48.
