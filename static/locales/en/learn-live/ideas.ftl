### The ideas of the course on how to win. Each is a habit to take to a wooden board.

idea-title =
    { $idea ->
        [count] Count the relay
        [threat] See the threat
        [empty] Empty the house
        [feed] Spoil their count
        [exchange] Weigh the exchange
        [ready] Keep a capture ready
        [reserve] Keep moves in hand
       *[opening] Why C opens
    }
idea-count = Follow each of your houses to its very last seed. The best capture often hides at the end of a relay.
idea-threat = Before you sow, ask what they would capture if it were their turn. Then leave them as little as you can.
idea-empty = When one of your houses is threatened, try sowing it. Then check that the danger has gone.
idea-feed = Drop a seed in the empty house that they aim for, or in the house that they would sow. One seed spoils their count.
idea-exchange = A capture can be bait. For each house, count what you take, less the most that they can take back.
idea-ready =
    { $rules ->
        [oware] Aim at their ones and twos from more than one house. Whatever they reply, you want a capture waiting.
        [jerin] Look for a three that your last seed can reach next turn. Whatever they reply, you want a four waiting.
       *[other] Keep an empty house facing their seeds, and a house that can reach it. Whatever they reply, you want a capture waiting.
    }
idea-reserve = Near the end, count the handfuls that each side can sow inside its own row. Keep more than they do: whoever runs out must send seeds across.
idea-opening = With best play, C is the only first move that wins. After their reply, weigh each exchange before you sow.
strategy-ask = Find a house that wins
strategy-fails = After { $house }, they can stop you winning.
