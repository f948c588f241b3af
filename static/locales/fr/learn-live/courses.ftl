course-others = D’autres façons de jouer
    .text = Voilà toutes les règles. Le même plateau sert aussi à ces jeux.

## Skipping and feeding

skipping-title = Sauter
skipping-1 = Une poignée de 12 ou plus
    .text = Votre case { HOUSE("F") } a 12 graines, de quoi faire tout le tour. Semez votre case { HOUSE("F") }, et surveillez-la.
skipping-2 = Elle saute sa case de départ
    .text = Elle a sauté votre case { HOUSE("F") } : la dernière a donc fait 11 dans sa case { HOUSE("a") }. Puis le relais a continué normalement.
feeding-title = Nourrir
feeding-1 = Son camp est vide
    .text = Vous devez alors lui donner des graines, si possible. Quelle case le nourrit ?
feeding-2 = Votre case { HOUSE("E") } le nourrit
    .text = Elle finit dans sa case { HOUSE("b") }, et la partie continue. Aucun autre coup n’était permis.
feeding-end-1 = À court de graines
    .text = La partie finit quand un grenier atteint 25, ou qu’un camp ne peut plus jouer. Regardez l’adversaire semer sa case { HOUSE("f") }.
feeding-end-2 = Chaque camp garde ses graines
    .text = Vous ne pouvez pas nourrir son camp : les 4 graines du vôtre sont à vous. Vous gagnez, 26 à 22.

## Oware

oware-title = Qu’est-ce que l’awalé ?
oware-welcome = Voici l’awalé
    .text = Un jeu à deux d’Afrique de l’Ouest, celui des tournois, aussi nommé oware. Beaucoup de Yoruba l’appellent { -full-name }.
oware-sowing-1 = Tomber parmi des graines
    .text = Et si votre dernière graine en rejoint d’autres ? Semez votre case { HOUSE("A") } et regardez.
oware-sowing-2 = Une poignée, pas plus
    .text = La dernière a fait 3 dans votre case { HOUSE("C") }, et elles y restent. Votre tour est fini.
oware-capture-1 = Faites 2 ou 3 dans son camp
    .text = C’est la dernière graine qui compte. Sa case { HOUSE("b") } a 1 graine. Semez votre case { HOUSE("E") } et regardez.
oware-capture-2 = Ces graines sont à vous
    .text = La dernière a fait 2 dans sa case { HOUSE("b") } : vous en capturez 2. Puis c’est son tour.
oware-capture-3 = Quelle case capture ?
    .text = Trouvez celle dont la dernière graine fait 2 ou 3 dans le camp adverse.
oware-capture-4 = Votre case { HOUSE("D") } capture 3 graines
    .text = La dernière a fait 3 dans sa case { HOUSE("c") }.
oware-capture-5 = Puis regardez en arrière
    .text = Si les cases juste avant, dans son camp, ont aussi 2 ou 3 graines, vous les prenez aussi. Semez votre case { HOUSE("F") }.
oware-capture-6 = Votre case { HOUSE("F") } capture 7 graines
    .text = Vous prenez les 2 de sa case { HOUSE("d") }, les 3 de { HOUSE("c") } et les 2 de { HOUSE("b") }. Sa case { HOUSE("a") } a 5 graines : elles y restent.
oware-capture-7 = Sur votre plateau
    .text = Copiez ces cases, puis semez votre case { HOUSE("E") }. Combien de graines capturez-vous ?
oware-capture-8 = Avez-vous la même chose ?
    .text = Vous en capturez 6 : les 2 de sa case { HOUSE("c") }, les 2 de { HOUSE("b") } et les 2 de { HOUSE("a") }.
oware-nothing-1 = On ne capture pas toujours
    .text = Votre case { HOUSE("F") } a 2 graines. Où tombera la dernière ?
oware-nothing-2 = Trop de graines : pas de capture
    .text = La dernière a fait 4 dans sa case { HOUSE("b") }. Elle seule peut lancer une capture : le reste de son camp ne bouge pas non plus.
oware-nothing-3 = Ne prenez jamais tout
    .text = Ce coup capturerait toutes ses graines. Semez votre case { HOUSE("F") } et regardez.
oware-nothing-4 = Ses dernières graines : pas de capture
    .text = Le coup est permis, mais les graines restent en place, pour que la partie continue.
oware-skipping-1 = Une poignée de 12 ou plus
    .text = Elle saute sa case de départ. Votre case { HOUSE("C") } a 12 graines. Où tombera la dernière ?
oware-skipping-2 = Elle tombe dans votre case { HOUSE("D") }
    .text = Le semis a fait tout le tour et sauté votre case { HOUSE("C") }, qui reste vide.
oware-circles = Tourner en rond
    .text = Les dernières graines peuvent se poursuivre sans fin. Quand une position se répète, chaque camp garde les siennes. Le grenier le plus rempli gagne.
oware-tactics-1 = Repérez la capture
    .text = Cherchez dans son camp les cases à 1 ou 2 graines. Sa case { HOUSE("c") } en a 1. Quelle case vous y mène ?
oware-tactics-2 = Votre case { HOUSE("C") } capture 5 graines
    .text = Vous prenez les 2 de sa case { HOUSE("c") } et les 3 de { HOUSE("b") }. Les petites cases voisines partent ensemble.
oware-tactics-3 = Maintenant, parez-en une
    .text = Sa case { HOUSE("f") } peut finir dans votre case { HOUSE("B") }, et capturer. Quel coup vous protège ?
oware-tactics-4 = Déplacez les graines en danger
    .text = Votre case { HOUSE("B") } est vide : plus de capture adverse. Avant chaque coup, regardez vos cases à 1 ou 2 graines.
oware-game-1 = Finissons une partie ensemble
    .text = Vous menez 18 à 9. Dites une lettre : quelle case capture ?
oware-game-2 = Votre case { HOUSE("E") } capture 4 graines
    .text = Cela fait 22. C’est maintenant son tour.
oware-game-3 = L’adversaire riposte
    .text = Sa case { HOUSE("f") } capture 5 graines. Il vous en faut encore 3. Quelle case gagne la partie ?
oware-game-4 = Vous gagnez !
    .text = Votre case { HOUSE("B") } capture 3 graines. Cela fait 25, et la partie est à vous.

## Why an answer was wrong

wrong-skip = Vous avez choisi { $chosen }, mais la dernière graine est tombée dans { $last }. En comptant, sautez la case de départ.
wrong-own-row = Depuis { $chosen }, la dernière graine est tombée dans { $last }. C’est votre camp, donc pas de capture.
wrong-number = Depuis { $chosen }, la dernière graine a fait { $seeds } dans { $last }. Seuls 2 ou 3 se capturent.
