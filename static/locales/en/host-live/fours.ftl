### J’erin’s lines of the wall’s reminder.

reminder-fours = Make 4.
    .text = By your last seed, they are yours. In passing, the house owner’s.
reminder-last-four = Last 4.
    .text = They go with the 4 before.
reminder-feed = Feed.
    .text = Give an empty row seeds.
