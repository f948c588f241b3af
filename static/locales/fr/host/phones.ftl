## On the wall

room-unreachable = Les téléphones n’atteignent pas cette adresse. Relancez le serveur avec « ayo serve --lan », sur le Wi-Fi de la salle.
room-address = L’adresse au mur
room-release = Libérer

## Votes

vote-play = Jouer { $house }
vote-again = Rejouer
