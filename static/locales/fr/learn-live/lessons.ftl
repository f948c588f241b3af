lesson-title =
    { $lesson ->
        [welcome] Qu’est-ce que l’ayo ?
        [board] Le plateau et le but
        [guess] Deviner la main
        [sowing] Semer
        [relay] Le relais
        [capture] Capturer
        [nothing] Ne rien capturer
        [end] La fin d’une partie
        [greeting] La salutation
        [tactics] Repérer et parer
        [game] Votre première partie
       *[others] D’autres façons de jouer
    }

## What Ayo is

lesson-welcome-1 = Voici { -full-name }
    .text = Ou simplement l’ayo : un jeu à deux des Yoruba du Nigeria. On y joue le soir, après le travail, sous le regard des amis.

## The board and the aim

lesson-board-1 = Une rangée est à vous
    .text = Chaque creux est une case, avec 4 graines au départ. Vos 6 cases ont des majuscules. Les autres sont à votre adversaire.
lesson-board-2 = Capturez-en 25 pour gagner
    .text = Vos captures vont dans votre grenier, le creux allongé. Il y a 48 graines : 25, c’est plus de la moitié.

## Guessing the hand

lesson-guess-1 = Qui commence ?
    .text = Une personne cache une graine, et l’autre devine. Dans quelle main est-elle ?
lesson-guess-2 = La voici
    .text = Devinez juste, vous commencez. Sinon, c’est la personne qui l’a cachée.

## Sowing

lesson-sowing-1 = Ramassez une case
    .text = Essayons avec peu de graines. À votre tour, prenez toutes celles d’une de vos cases. Essayez votre case { HOUSE("B") }.
lesson-sowing-2 = Une graine par case
    .text = C’est cela, semer : 3 graines, une à une dans les cases suivantes. Toujours dans le sens inverse des aiguilles d’une montre.
lesson-sowing-3 = Où tombera la dernière ?
    .text = Votre case { HOUSE("E") } a 4 graines. Comptez en passant le coin, et choisissez la case.
lesson-sowing-4 = Dans la case adverse { HOUSE("c") }
    .text = Le semis continue dans le camp adverse. Il ne passe pas par les greniers.
lesson-sowing-5 = Sur votre plateau
    .text = Copiez ces cases, et mettez les graines en trop dans les greniers. Puis semez votre case { HOUSE("C") }.
lesson-sowing-6 = Avez-vous la même chose ?
    .text = Vous avez semé 5 graines, et la dernière est tombée dans sa case { HOUSE("b") }.

## The relay

lesson-relay-1 = Tomber parmi des graines
    .text = Si votre dernière graine en rejoint d’autres, votre tour n’est pas fini. Semez votre case { HOUSE("A") } et regardez.
lesson-relay-2 = Ramassez tout, et continuez
    .text = La dernière a fait 3 dans votre case { HOUSE("C") } : vous les avez semées aussi. C’est le relais. Il s’arrête quand une dernière graine tombe dans une case vide.
lesson-relay-3 = Où finira ce relais ?
    .text = Il traverse les deux camps. Partez de votre case { HOUSE("E") }, et suivez chaque dernière graine.
lesson-relay-4 = Il finit dans sa case { HOUSE("f") }
    .text = Vous avez ramassé sa case { HOUSE("a") }, puis sa case { HOUSE("c") }. Cela fait 3 poignées en un seul tour.
lesson-relay-5 = Sur votre plateau
    .text = Copiez ces cases, puis semez votre case { HOUSE("D") }. Le relais traverse les deux camps. Où finit-il ?
lesson-relay-6 = Avez-vous la même chose ?
    .text = La dernière a fait 3 dans sa case { HOUSE("a") }. Vous les avez semées, pour finir dans sa case vide { HOUSE("d") }.

## Capturing

lesson-capture-1 = Finissez dans une de vos cases vides
    .text = Puis regardez juste en face. Semez votre case { HOUSE("B") } pour voir.
lesson-capture-2 = Prenez les graines d’en face
    .text = La dernière est tombée dans votre case vide { HOUSE("D") }. Vous prenez cette graine et les 4 de sa case { HOUSE("c") } : 5 en tout. Puis c’est son tour.
lesson-capture-3 = Quelle case capture ?
    .text = Trouvez celle dont la dernière graine tombe dans une de vos cases vides, avec des graines en face.
lesson-capture-4 = Votre case { HOUSE("C") } capture 4 graines
    .text = La dernière tombe dans votre case vide { HOUSE("E") }, et emporte les 3 de sa case { HOUSE("b") }.
lesson-capture-5 = Sur votre plateau
    .text = Copiez ces cases, puis semez votre case { HOUSE("A") }. Combien de graines capturez-vous ?
lesson-capture-6 = Avez-vous la même chose ?
    .text = Vous en capturez 6 : les 5 de sa case { HOUSE("c") }, et votre dernière graine.

## Capturing nothing

lesson-nothing-1 = Une case vide ne suffit pas
    .text = Votre case { HOUSE("F") } a 2 graines. Où tombera la dernière ?
lesson-nothing-2 = Son camp : pas de capture
    .text = Elle est tombée dans sa case vide { HOUSE("b") }. On ne capture qu’en finissant chez soi : la graine reste, et votre tour est fini.
lesson-nothing-3 = Et celle-ci, capture-t-elle ?
    .text = Cette fois, vous finirez dans votre camp. Regardez en face, puis semez votre case { HOUSE("A") }.
lesson-nothing-4 = Rien en face : pas de capture
    .text = Elle est tombée dans votre case vide { HOUSE("C") }, mais sa case { HOUSE("d") } est vide aussi. La graine reste, et votre tour est fini.

## How a game ends

lesson-end-1 = À court de graines
    .text = La partie finit quand un grenier atteint 25, ou qu’un camp ne peut plus jouer. Son camp est vide. Semez votre case { HOUSE("B") }.
lesson-end-2 = Chaque camp garde ses graines
    .text = Votre adversaire ne peut pas jouer : les 5 graines de votre camp sont à vous. Vous gagnez, 26 à 22.
lesson-end-3 = Tourner en rond
    .text = Les dernières graines peuvent se poursuivre sans fin. Quand une position se répète, arrêtez. Le grenier le plus rempli gagne ; à égalité, c’est nul.

## The greeting

lesson-greeting-1 = « { -marked-greeting } »
    .text = En passant, on dit : « { -greeting-meaning } » Si les greniers sont à égalité, personne ne répond.
lesson-greeting-2 = Seule la personne qui mène répond
    .text = Ici, vous : « { -answer } ». Cela signifie : « { -answer-meaning } »

## Spot and guard

lesson-tactics-1 = Repérez la capture
    .text = Sa case { HOUSE("c") } a 5 graines, face à votre case vide { HOUSE("D") }. Quelle case vous y mène ?
lesson-tactics-2 = Votre case { HOUSE("A") } capture 6 graines
    .text = Le relais passe par votre case { HOUSE("B") }, et finit dans votre case { HOUSE("D") }. Cherchez une case pleine face à une de vos cases vides.
lesson-tactics-3 = Maintenant, parez-en une
    .text = Sa case { HOUSE("a") } peut finir dans sa case vide { HOUSE("c") }, et capturer. Quel coup vous protège ?
lesson-tactics-4 = Déplacez les graines en danger
    .text = Votre case { HOUSE("D") } est vide : plus de capture adverse. Avant chaque coup, regardez ce qui fait face à ses cases vides.

## Your first game

lesson-game-1 = Votre première partie
    .text = Une partie entière contre l’ordinateur, avec un conseil à chaque tour.
lesson-game-2 = Finissons une partie ensemble
    .text = Vous menez 16 à 13. Dites une lettre : quelle case capture ?
lesson-game-3 = Votre case { HOUSE("D") } capture 5 graines
    .text = Cela fait 21. C’est maintenant son tour.
lesson-game-4 = L’adversaire riposte
    .text = Sa case { HOUSE("b") } capture 5 graines. Il vous en faut encore 4. Quelle case gagne la partie ?
lesson-game-5 = Vous gagnez !
    .text = Votre case { HOUSE("B") } capture 4 graines. Cela fait 25, et la partie est à vous.
lesson-game-6 = À vous de jouer
    .text = Trouvez quelqu’un et un plateau. Mettez 4 graines par case, et cachez-en une pour savoir qui commence.

## Other ways to play

lesson-others-1 = D’autres façons de jouer
    .text = Vous connaissez l’ayo. Le même plateau sert aussi à ces jeux.

answer-yes = Oui
answer-no = Non
lesson-house =
    { $yours ->
        [yes] votre case { $letter }
       *[no] sa case { $letter }
    }
wrong-count = Vous avez choisi { $chosen }, mais la dernière graine est tombée dans { $last }. Partez de la case suivante, et comptez une case par graine.
wrong-relay = Vous avez choisi { $chosen }, mais la dernière graine est tombée dans { $last }. Quand elle en rejoint d’autres, ramassez tout et recomptez.
wrong-guard = Après { $chosen }, { $reply } capture { $seeds } graines. Laquelle de vos cases était en danger ?
wrong-nothing-opposite = Depuis { $chosen }, la dernière graine est tombée dans { $last }. Rien en face, donc pas de capture.
wrong-row = Depuis { $chosen }, la dernière graine est tombée dans { $last }. Ce n’est pas votre camp, donc pas de capture.
