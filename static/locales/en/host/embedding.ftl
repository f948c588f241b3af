## Embedding

embed-title = Embed this game
    .about = One line that puts the game on your own page, in your own colours.
embed-help = Make it yours, then paste one line into your site’s “Embed” or “HTML” block.
embed-heading = Title
embed-accent = Accent colour
    .pick = Or pick one
embed-link = Your link
    .example = example.org/shop
embed-link-text = Words on the link
    .example = Buy a real board
embed-opening = Opens on
    .choice =
        { $opening ->
           *[game] A game
            [position] A position
            [tutorial] The tutorial
            [puzzles] Puzzles
        }
embed-position = Position
embed-preview = Preview
embed-line = Your line
    .stripped = If WordPress removes the line, ask the site’s administrator to paste it.
embed-frame-title = Ayo, the Yoruba game of seeds
embed-not-ready = Not ready yet.
publish-title = Put the game on the web
    .why = Your visitors cannot open this copy. If the game is on the web already, go to step 3.
publish-zip = Download the game, and unzip it into a folder.
    .link = Download the zip
publish-drop = Drag the folder onto Netlify Drop, and sign up to keep the site. It is private at first: choose “Make public”. Any other web host will do too.
    .link = Open Netlify Drop
publish-address = Check that the site opens in a private window, then give its address here.
