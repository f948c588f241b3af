## On the wall

room-unreachable = Les téléphones n’atteignent pas cet ordinateur. Rejoignez le Wi-Fi de la salle, et rouvrez Start Ayo (ou lancez « ayo serve --lan »).
room-address = L’adresse au mur
room-release = Libérer

## Votes

vote-play = Jouer { $house }
vote-again = Rejouer

room-refused = Le serveur n’a pas de place pour les téléphones de cette soirée. Continuez à la main.
    .table = Le serveur n’a pas pu ouvrir de table pour une partie sur téléphones. Il réessaie, ou vous pouvez noter le résultat.
    .page-too-old = Cette page est plus ancienne que le serveur. Rechargez-la pour retrouver les téléphones.
    .server-too-old = Le serveur est plus ancien que cette page. Mettez-le à jour pour retrouver les téléphones.
    .too-large = Cette soirée est trop grande pour le serveur. Continuez à la main, ou commencez-en une autre.
