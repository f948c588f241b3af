got-it = Got it

## About Ayo

about-story = The story of Ayo
about-name = { -full-name }
    .text = Ayo, or Ayoayo, is a traditional game of the Yoruba people of Nigeria. In its full name, { -seeds } are the seeds and { -holder } is what holds them.
about-evening = A game for the evening
    .text = The custom of playing is called { -playing }. People tend to sit down to it at night, once the day’s work is done. Two play, but those who watch are part of the game.
about-greeting = The greeting
    .text = A passer-by says “{ -marked-greeting }”, also written “{ -unmarked-greeting }”. It means “{ -greeting-meaning }” Only the player who is ahead may answer.
about-ota = { -ota } and { -ope }
    .text = Many accounts give these as “champion” and “novice”; one gives “bullet” and “knowledgeable”. In some places, three wins in a row make you an { -ota }, and the loser gives up the seat.
about-seeds = Seeds and boards
    .text = The seeds are nicker nuts: hard, glossy and grey. Boards have sloping sides and burnt-in patterns, often triangles round the bowls. A carved end can hold the winnings.
about-unchecked = No Yoruba speaker has yet checked the tone marks in this game.
