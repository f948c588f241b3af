names-file = Choisir un fichier
names-clear = Vider le champ
names-private = Les coordonnées sont masquées, et jamais gardées.
names-columns = Quelles colonnes contiennent les noms ?
names-column = Colonne { $number }
names-nameless =
    { $rows ->
        [one] Une ligne sans nom est laissée de côté.
       *[other] { $rows } lignes sans nom sont laissées de côté.
    }
names-no-name = Donnez un nom. Les adresses e-mail et les numéros de téléphone ne sont jamais gardés.
names-none-found = Il n’y a aucun nom là-dedans.
names-garbled = « { $name } » a perdu une lettre. Corrigez ici, ou enregistrez le fichier en « CSV UTF-8 » et choisissez-le à nouveau.
names-not-text = Ce fichier n’est pas une liste lisible. Enregistrez-le en « CSV UTF-8 », ou collez ses cellules ici.
names-nobody-found = Personne ici ne s’appelle « { $name } ».

names-no-reader = Lire un fichier demande un téléchargement qui n’est pas arrivé. Réessayez, ou collez ses cellules ici.
