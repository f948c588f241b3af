### How to play.

how-to-play = How to play
    .rules = The rules of { $rules }
    .keys = With a keyboard, { HOUSE("A") } to { HOUSE("F") } play a house, and R reads the board to a screen reader.
topic-aim = The aim
    .text = Each player owns the six houses on their side, and the store at their right hand. Capture 25 of the 48 seeds and you win.
topic-sow = Sow
    .text = Scoop all the seeds from one of your houses. Drop them one by one into the houses that follow, anticlockwise. Stores are never sown.
topic-relay = Keep going
    .text = If your last seed falls among other seeds, on either side, scoop them all and sow on. Your turn ends when a last seed falls in an empty house.
topic-capture = Capture
    .opposite = If that empty house is yours and the house opposite holds seeds, capture them, and your last seed too. Otherwise you capture nothing.
    .run = If your last seed makes two or three in an opponent’s house, capture them, and the twos and threes just before it in that row. A move that would take all their seeds takes none.
topic-skip = Skip and feed
    .text = A handful of twelve or more passes over the house that it came from. If your opponent’s row is empty, you must play a move that leaves seeds in it, if you can.
topic-end = The end
    .circle = If a player cannot move, each keeps the seeds in their own row. If a position comes round again, the seeds left count for nobody. The larger store wins. A house whose relay would never stop cannot be played.
    .keep = If a player cannot move, or a position comes round again, each keeps the seeds in their own row. The larger store wins.
diagram-before = Before
diagram-after =
    { $seeds ->
        [0] After
       *[other] After: { $seeds } captured
    }
diagram-house = { $seeds } in { $letter }

## The rules sheet

rules-sheet = Rules sheet
    .about = One page to print for each table.

## About Ayo

about-title = About Ayo
