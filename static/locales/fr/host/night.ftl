night-summary =
    { $players ->
        [one] { $players } personne
       *[other] { $players } personnes
    } · { $boards ->
        [one] { $boards } plateau
       *[other] { $boards } plateaux
    } · Qui gagne reste
night-back = Retour aux plateaux
night-add = Inscrire
night-players = Joueurs
night-self-play = L’ordinateur joue contre lui-même.
night-all-boards = Tous les plateaux
night-show-rules = Règles
night-hide-rules = Masquer les règles
night-beginners = Novices
night-against = contre
night-free = Libre
night-streak =
    { $wins ->
        [one] ({ $wins } victoire de suite)
       *[other] ({ $wins } victoires de suite)
    }
night-undo-move = Annuler le coup
night-enter-result = Noter ce résultat
queue = Ensuite
    .waiting =
        { $people ->
            [0] personne n’attend
           *[other] { $people } en attente
        }

## The news

news-crowned = { $name } est { -ota } ! Trois victoires de suite.
night-game =
    { $drawn ->
        [yes] Partie { $number } : nul entre { $one } et { $other }
       *[no] Partie { $number } : { $one } a battu { $other }
    }

## Results

night-absent = { $name } passe ou s’en va
night-at-screen = À l’écran
night-who-starts = Une personne cache une graine, l’autre devine la main. Qui devine juste commence.
night-starts = { $name } commence
night-match-on = Leur partie est à l’écran.
night-show-match = Voir la partie
night-or-enter = Ou notez le résultat vous-même :
correction = Corriger un résultat
    .help = Cela change le classement. Les places et la file ne bougent pas.
    .unplayed = Elle n’était pas finie : l’annuler

## Setting up

night-setup = Préparer la soirée
night-title = Le titre de la soirée
night-wooden =
    { $boards ->
        [one] { $boards } plateau en bois
       *[other] { $boards } plateaux en bois
    }
night-fewer = Moins
night-more = Plus
night-use-screen = Jouer aussi sur cet écran
night-suggestion =
    { $boards ->
        [one] Pour { $people } personnes, prévoyez { $boards } plateau.
       *[other] Pour { $people } personnes, prévoyez { $boards } plateaux.
    }
    .use =
        { $boards ->
            [one] Prendre { $boards } plateau
           *[other] Prendre { $boards } plateaux
        }
night-keep-beginners = Réserver le plateau 1 aux novices
newcomers = Qui débute ?
    .choose =
        { $people ->
            [0] Choisir qui débute
           *[other] Choisir qui débute ({ $people })
        }
    .about = Cochez les novices. La révélation de la soirée sera parmi eux, et si un plateau leur est réservé, ils jouent leur première partie entre eux.
earlier-players = Des soirées précédentes
    .about = Cochez qui est là.
    .all = Tout cocher
    .none = Tout décocher
night-address = Pour le code QR
night-open-file = Ouvrir une soirée enregistrée
night-keep = Garder
night-show-code = Afficher le code QR
new-night = Nouvelle soirée
    .title = Lancer une nouvelle soirée ?
    .text =
        Celle-ci reste dans la saison, avec { $names ->
            [one] { $names } nom
           *[other] { $names } noms
        } et { $results ->
            [one] { $results } résultat
           *[other] { $results } résultats
        }. La nouvelle garde le titre, les plateaux et les règles.
    .keep = Garder celle-ci
    .start = Lancer la nouvelle

## Names

names = Noms
    .help = Un par ligne, ou séparés par des virgules, ou un tableur.
names-add =
    { $players ->
        [0] Ajouter à la file
        [one] Ajouter { $players } personne
       *[other] Ajouter { $players } personnes
    }
names-repeated = En double, comptés une fois : { $names }. Pour deux homonymes, ajoutez une initiale.
names-heading = « { $heading } » ressemble à un en-tête, et n’est pas compté.
names-joined = « { $name } » compte pour une personne. S’il y en a plusieurs, mettez-en une par ligne.

## Standings

standings-find = Chercher un nom
    .help = Choisissez un nom pour le modifier, passer un tour, partir ou corriger un résultat.
standings-download = Télécharger le CSV
column-nights = Soirées
column-nights-won = Titres
person-skip = Passer un tour
person-leave = Partir
person-return = Revenir dans la file
person-correct = Corriger
person-newcomer = Découvre le jeu

## The last games and the end

night-reopen = Rouvrir
night-publish = Images et bulletin
    .paragraph = Pour le bulletin

## The knockout

knockout-top = Top { $people }
knockout-cancel = Annuler la phase finale
knockout-unknown = À déterminer
knockout-won = (a gagné)
final-on-screen = Jouer la finale à l’écran
final-at-board = Jouer la finale sur un plateau

## The season

season = Saison
    .empty = Le classement de la saison commence au premier résultat, et couvre toutes vos soirées.
season-files = Fichiers
    .about = Les soirées sont gardées dans ce navigateur. Pour les avoir dans une autre copie du jeu, enregistrez un fichier ici et ouvrez-le là-bas.
season-save = Enregistrer la saison
season-save-night = Enregistrer cette soirée
season-open = Ouvrir un fichier
season-earlier = Autres soirées
season-put-on-wall = Afficher au mur
season-delete = Supprimer
    .title = Supprimer cette soirée ?
    .text = Ses noms et ses résultats quittent la saison.
season-player = Fiche de la saison
    .about = Cela change le nom dans toutes les soirées.
season-remove = Retirer de la saison
    .text = { $name } disparaît de toutes les soirées. Ses adversaires gardent leurs résultats.
night-file-too-large = Ce fichier dépasse la limite de { $limit } Mo.
night-file-unreadable = Ce fichier n’est ni une soirée ni une saison que ce jeu sache lire. Rien n’a changé.
night-file-opened =
    { $shown ->
        [yes]
            { $nights ->
                [0] La soirée du fichier est au mur.
                [one] La soirée du fichier est au mur, et { $nights } autre rejoint la saison.
               *[other] La soirée du fichier est au mur, et { $nights } autres rejoignent la saison.
            }
       *[no]
            { $nights ->
                [0] Tout ce fichier est déjà ici.
                [one] { $nights } soirée du fichier rejoint la saison.
               *[other] { $nights } soirées du fichier rejoignent la saison.
            }
    }

## The rules in a few lines

reminder = Les règles

names-unsure = Les colonnes cochées sont-elles les noms ? Sinon, cochez-en d’autres.
names-lookalikes = Ces personnes sont-elles connues ? Décochez les nouvelles.
names-lookalike = « { $name } » est { $known }
names-left-out = Écartés : refus, annulation ou attente
    .add = Ajouter quand même
game-move = Quelqu’un d’autre
    .title = Déplacer une partie
    .text = Qui a joué cette partie, à la place de { $name } ?
removed-show = Voir les personnes retirées ({ $people })
bring-back = Rétablir
night-rehearsal = Répétition : hors saison
season-rehearsal = Une répétition, hors saison.
season-copy =
    { $counts ->
        [yes] Cette soirée a deux versions. Les deux sont gardées, et celle-ci compte.
       *[no] Cette soirée a deux versions. Les deux sont gardées, et l’autre compte.
    }
season-double = { $one } et { $other } sont peut-être la même personne.
    .unite = Les réunir
season-missing = Déjà organisé une soirée ? Ouvrez le fichier de la saison.
season-saved = Le fichier de la saison est téléchargé, car ce navigateur peut l’oublier. Gardez-le pour la prochaine fois.
night-file-details = Les noms et détails plus récents du fichier sont repris.
night-file-nothing-new = Rien de nouveau dans ce fichier.
night-file-deleted = Soirées du fichier supprimées ici : { $nights }.
shop = Logo, merci et lien
    .about = Le logo est à l’écran. Le merci et le lien y sont à la fin, et sur chaque téléphone. Les trois restent dans le fichier de la saison.
shop-logo = Le logo de l’hôte
    .choose = Choisir un logo
    .remove = Retirer le logo
    .bad = Cette image est illisible. Choisissez un PNG, un JPEG ou un WebP.
shop-thanks = Un mot de remerciement
shop-address = Un lien, vers votre lettre d’information par exemple
    .bad = Le lien s’affiche dès qu’il est une adresse https complète.
