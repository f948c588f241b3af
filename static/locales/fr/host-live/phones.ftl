## On the wall

room-door = Nouveaux noms
    .choice =
        { $door ->
            [open] Accepter
            [approval] Me demander
           *[closed] Porte fermée
        }
room-waiting =
    { $names ->
        [one] { $names } nom en attente
       *[other] { $names } noms en attente
    }
    .show =
        { $names ->
            [one] { $names } nom en attente. L’afficher sur cet écran.
           *[other] { $names } noms en attente. Les afficher sur cet écran.
        }
room-admit = Accepter
room-turn-away = Refuser
room-claimed = Avec un téléphone : { $phones } sur { $people }
room-host-code = Code de l’hôte
    .about = Pour gérer la soirée sur votre téléphone, inventez un code d’au moins { $least } caractères. Puis scannez, et choisissez « Je suis l’hôte ».
    .set =
        { $phones ->
            [0] Le code est défini. Sur votre téléphone, scannez et choisissez « Je suis l’hôte ».
            [one] Un téléphone a donné le code. Un nouveau code lui retire l’accès.
           *[other] { $phones } téléphones ont donné le code. Un nouveau code leur retire l’accès.
        }
    .keep = Définir
    .short = Le code doit avoir au moins { $least } caractères.
room-seat-on-phones = Faire jouer { $one } et { $other } sur téléphone
room-watch = Regarder

## Votes

vote-turn = À la salle de jouer

## A guest’s phone

report-disputed = Les deux camps ne sont pas d’accord.
report-said = { $name } dit que { $winner } a gagné.
    .won = { $name } dit avoir gagné.
    .draw = { $name } annonce un nul.

room-returning = Déjà sur la liste. Ce téléphone reprendrait sa place.
