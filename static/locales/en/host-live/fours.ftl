### J’erin’s lines of the wall’s reminder.

reminder-fours = Make 4.
    .text = Yours if your last seed made it. If not, that row’s owner’s.
reminder-last-four = Last 4.
    .text = Whoever took the 4 before gets them.
reminder-feed = Feed.
    .text = Give an empty row seeds.
