live-waiting =
    { $games ->
        [0] Aucune partie en direct ne vous attend.
        [one] Une partie vous attend.
       *[other] { $games } parties vous attendent.
    }
live-against = avec { $player }
live-checked = Pas de connexion. Vérifié à l’instant.
    .minutes = Pas de connexion. Vérifié il y a { $count } minutes.
    .hours = Pas de connexion. Vérifié il y a { $count } heures.
    .days = Pas de connexion. Vérifié il y a { $count } jours.
    .unknown = Pas de connexion : vos parties en direct sont telles que vous les avez laissées.
live-timed = Vous avez une partie à la pendule avec { $player }.
    .running = Votre temps s’écoule contre { $player }.
    .title = Partie à la pendule
live-hidden = Elle est cachée. Votre partenaire devinera en s’asseyant.
    .by-chance = Choisissez une main, ou laissez faire le hasard.
live-next-game = Partie suivante
live-tell = Prévenir
    .turn = À toi de jouer dans notre partie d’{ -ayo } :
    .news = Il y a du nouveau dans notre partie d’{ -ayo } :
    .label = Envoyez ce message
    .copied = Copié. Collez-le dans un message.
live-clock-waits = La pendule démarre quand les deux sont à la table.
live-grace = Sursis { $seconds }
    .running =
        { $player-who ->
            [you] Vous n’avez pas de connexion. Votre sursis s’écoule, puis votre temps.
           *[other] { $player-opening } n’a pas de connexion. Son sursis s’écoule, puis son temps.
        }
live-my-game = C’est ma partie
    .private-link = Votre place est dans le navigateur où vous l’avez prise, peut-être celui d’une messagerie. Ouvrez-y la partie, choisissez Menu, puis Votre place, et ouvrez ici ce lien privé.
    .new-table = Ou continuez à une nouvelle table, avec les mêmes coups. L’autre n’a qu’à accepter.
    .as = Je suis { $player }
    .asked = Quelqu’un a demandé à continuer à une nouvelle table. Vous pourrez demander après la réponse.
live-claim = Quelqu’un dit être { $player }, dans un autre navigateur. Continuer à une nouvelle table ?
    .brief = Quelqu’un demande à continuer à la place de { $player }.
    .waiting = Vous avez demandé à { $player } de continuer à une nouvelle table.
    .declined = { $player-opening } refuse de continuer à une nouvelle table.
live-sequel = Cette partie continue à une nouvelle table.
    .go = Y aller
live-unsent-timed = Pas de connexion. Votre coup ne compte que si elle revient avant la fin du sursis et du temps.
