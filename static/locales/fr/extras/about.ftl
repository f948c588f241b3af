got-it = Compris

## About Ayo

about-story = L’histoire de l’ayo
about-name = { -full-name }
    .text = L’ayo, ou ayoayo, est un jeu traditionnel des Yoruba du Nigeria. Dans son nom complet, { -seeds } désigne les graines et { -holder } ce qui les contient.
about-evening = Un jeu du soir
    .text = La coutume d’y jouer s’appelle { -playing }. On s’y met plutôt le soir, une fois le travail fini. On joue à deux, mais le public fait partie du jeu.
about-greeting = La salutation
    .text = En passant, on dit « { -marked-greeting } », écrit aussi « { -unmarked-greeting } ». Cela signifie « { -greeting-meaning } » Seule la personne qui mène peut répondre.
about-ota = { -ota } et { -ope }
    .text = Beaucoup de sources les traduisent par « champion » et « novice » ; l’une donne « balle de fusil » et « savant ». Par endroits, trois victoires de suite font de vous un { -ota }, et qui perd cède sa place.
about-seeds = Graines et plateaux
    .text = Les graines sont celles du bonduc : dures, brillantes et grises. Les plateaux ont des flancs inclinés et des motifs pyrogravés, souvent des triangles autour des cases. Un bout sculpté peut recevoir les gains.
about-unchecked = Aucune personne parlant yoruba n’a encore vérifié les tons notés dans ce jeu.
