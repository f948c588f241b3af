use yew::prelude::*;

use crate::components::prose::{paragraph, section};

const STORY: [(&str, &str); 5] = [
    (
        "{full name}",
        "Ayo, or Ayoayo, is a traditional game of the Yoruba people of Nigeria. In its full name, \
         {seeds} are the seeds and {holder} is what holds them.",
    ),
    (
        "A game for the evening",
        "The custom of playing is called {playing}. People tend to sit down to it at night, once \
         the day’s work is done. Two play, but those who watch are part of the game.",
    ),
    (
        "The greeting",
        "A passer-by says “{greeting}”, also written “{unmarked greeting}”. It means “{greeting's \
         meaning}” Only the player who is ahead may answer.",
    ),
    (
        "{ota} and {ope}",
        "Many accounts give these as “champion” and “novice”; one gives “bullet” and \
         “knowledgeable”. In some places, three wins in a row make you an {ota}, and the loser \
         gives up the seat.",
    ),
    (
        "Seeds and boards",
        "The seeds are nicker nuts: hard, glossy and grey. Boards have sloping sides and burnt-in \
         patterns, often triangles round the bowls. A carved end can hold the winnings.",
    ),
];

pub fn about() -> Html {
    html! {
        <div class="how-to-play" tabindex="0" role="group" aria-label="The story of Ayo">
            {for STORY.iter().map(|(title, text)| section(title, text, None))}
            {paragraph("aside", "No Yoruba speaker has yet checked the tone marks in this game.")}
        </div>
    }
}
