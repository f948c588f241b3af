games-night = Soirée jeux
    .about = Une seule file d’attente, qui gagne reste, et le classement au mur.
night-start = Lancer la soirée

## On the wall

room-invitation = Scannez pour participer
    .closed = La porte est fermée
    .reconnecting = Les téléphones se reconnectent
    .picture = Un code QR pour rejoindre cette soirée
room-phones = Téléphones
    .waiting = Téléphones : { $names } en attente

## Votes

vote-title = La salle contre l’ordinateur
vote-count = Réponses : { $answered } sur { $voters }
    .closed = Le vote est clos, avec { $answered } voix.
vote-badge = { $votes } voix
    .spoken = { board-house }, { vote-badge }
vote-close = Voir les votes
room-back = Retour à la soirée
