## Your games

unsaved-night = Ce navigateur n’enregistre pas la soirée. Gardez cet onglet ouvert, et téléchargez le classement.

## For hosts

host-talk = Enseigner à un groupe
    .about = Les leçons en dix minutes, avec un projecteur et une télécommande.
host-download = Télécharger en un fichier
    .about = Tout le jeu, pour une salle sans internet. Il ne contient aucun nom : enregistrez votre soirée depuis Saison, puis ouvrez-la dedans.
host-zip = Obtenir le site en zip
    .about = Pour votre propre site. Décompressez-le, et mettez le dossier chez n’importe quel hébergeur.
host-copy-making = Préparation…
host-copy-failed = Le fichier n’a pas pu être créé. Vérifiez la connexion, puis réessayez.
host-moved = Ayo n’est pas à son adresse habituelle.
    .why =
        { $here ->
            [yes] Un autre programme utilise le port { $port }. Des soirées de l’adresse habituelle peuvent manquer ici. Ouvrez le fichier de la saison, ou fermez ce programme et relancez Ayo.
           *[no] Un autre programme utilise le port { $port }. Vos soirées précédentes n’apparaîtront pas ici. Ouvrez le fichier de la saison, ou fermez ce programme et relancez Ayo.
        }
    .open = Ouvrir le fichier de la saison
