## A guest’s phone

guest-finding = Recherche de la soirée
    .overdue = C’est long. Vérifiez que vous êtes sur le même Wi-Fi que l’hôte.
guest-missing = Soirée introuvable
    .unknown = Aucune soirée n’a ce code. Scannez celui du mur, ou retapez-le.
guest-no-server = Cette copie du jeu n’a pas de serveur. Scannez le code au mur.
guest-welcome = Bienvenue. Quel est votre nom ?
guest-join = Participer
guest-pick = Ou trouvez votre nom dans la liste de l’hôte
guest-shut = La porte est fermée
    .advice = Demandez à l’hôte de vous ouvrir.
guest-joining = Bienvenue, { $name }
    .approval = L’hôte va bientôt vous ouvrir.
guest-i-am-the-host = Je suis l’hôte
guest-host-away = L’écran de l’hôte est hors ligne. Vos demandes sont gardées jusqu’à son retour. Si un nouveau code est affiché, scannez-le.
guest-reconnecting = Reconnexion. Vos demandes sont gardées d’ici là.
unsaved-guest = Ce navigateur n’enregistre rien. Gardez cet onglet ouvert, sinon l’hôte devra libérer votre nom.

guest-early = Vous y êtes. Les parties commencent bientôt.
guest-queuing =
    { $place ->
        [1] Vous êtes en tête de la file
       *[other] Vous êtes numéro { $place } dans la file
    }
guest-call = { $board } : vous jouez contre { $opponent }
guest-through = Vous êtes en phase finale. Attendez l’appel.
guest-last-games = Ce sont les dernières parties. Restez pour la fin : une phase finale peut suivre.
guest-watching = Vous avez fini de jouer ce soir. Restez pour la fin.
guest-away = Vous avez quitté la file
guest-over = Merci d’avoir joué
guest-record = Victoires : { $wins }, nuls : { $draws }, défaites : { $losses }.
    .rank =
        { $crowns ->
            [0] Numéro { $rank } sur { $people }.
            [one] Numéro { $rank } sur { $people }, avec une couronne.
           *[other] Numéro { $rank } sur { $people }, avec { $crowns } couronnes.
        }
guest-skip = Passer mon tour
guest-leave = Quitter la file
guest-forfeit = Quitter la phase finale
    .title = Quitter la phase finale ?
    .text = Vous abandonnez votre partie, et votre adversaire la gagne.
guest-return = Revenir
guest-play-here = Jouer sur ce téléphone
guest-puzzle = Un problème
guest-picture = L’image de la soirée

guest-vote = Touchez une case pour répondre.
    .cast = Vous avez choisi { $house }. Vous pouvez encore changer.
    .closed = Vous avez choisi { $house }. Le vote est clos.
    .missed = Le vote est clos.
    .choose = Choisissez une réponse.
guest-vote-badge = Vous
    .spoken = { board-house }, votre choix
guest-room-missed = Le choix de la salle ne marche pas
guest-verdict =
    { $right ->
        [yes] Vous aviez raison.
       *[no] Pas cette fois.
    }

report = Donner le résultat
report-change = Changer ma réponse
report-agree = Je confirme
report-disagree = C’est inexact
report-waiting = Il comptera quand votre adversaire ou l’hôte l’aura confirmé.

guest-refused = La soirée a avancé entre-temps : cela n’a pas été fait.
    .door-closed = La porte est fermée. Demandez à l’hôte de vous ouvrir.
    .no-name = Tapez un nom. Le mur n’affiche ni e-mail ni numéro de téléphone.
    .name-taken = Un autre téléphone a ce nom. Ajoutez une initiale ou, si c’est le vôtre, demandez à l’hôte de le libérer.
    .night-full = La soirée est complète.
    .turned-away = L’hôte a refusé ou retiré ce nom. Si c’est une erreur, dites-le-lui. Sinon, donnez-en un autre.
    .vote-closed = Votre réponse est arrivée après la fin du vote.
    .not-your-game = Vous ne pouvez donner que le résultat de votre partie.
    .wrong-code = Ce n’est pas le code de l’hôte.
    .too-many-tries = Trop de codes faux. Définissez-en un nouveau sur l’ordinateur.
    .not-a-host = C’est réservé à l’hôte.
    .too-many-changes = Vous avez très souvent changé de place. Demandez à l’hôte de le faire.
    .result-pending = Votre résultat n’est pas confirmé. Attendez l’autre personne, ou voyez l’hôte.
    .result-differs = Cette partie a été notée avec un autre résultat. L’hôte peut le corriger.

## The host’s phone

desk-title = Gérer la soirée
desk-locked = Sur l’ordinateur, ouvrez Téléphones et définissez un code. Puis tapez-le ici.
desk-unlock = Déverrouiller
desk-add = Inscrire quelqu’un
    .button = Ajouter
desk-name = Nom
desk-person =
    { $phone ->
        [yes] { $place }, avec un téléphone
       *[no] { $place }
    }
desk-skip = Passer son tour
desk-leave = N’est plus là
desk-return = Est de retour
desk-release = Libérer le nom pour un autre téléphone
desk-ending = Finir
desk-knockout = Phase finale : top { $size }
desk-resume = Revenir d’une étape

guest-reclaim = C’est moi, sur un autre téléphone
guest-returning = J’étais déjà là
    .ask = Demander à l’hôte

guest-welcome-back = Bon retour, { $name }
guest-asked = Êtes-vous { $name } ?
    .yes = Oui, je suis { $name }
    .no = Non, quelqu’un d’autre
guest-not-me = Ce n’est pas moi
    .text = Ce téléphone rend ce nom, et vous donnez le vôtre. L’hôte peut déplacer les parties déjà jouées.
    .confirm = Donner mon nom
guest-follow = Voir le plateau de la salle
desk-asked = Est-ce { $name } ?
    .yes = Oui, { $name }
desk-unsent = En attente d’envoi
    .add = Ajouter { $name }
    .about = { $name } : { $order }
