reminder-fours = Faites 4.
    .text = Avec la dernière : à vous. Au passage : au camp de la case.
reminder-last-four = Les 4 dernières.
    .text = Elles suivent les 4 d’avant.
reminder-feed = Nourrissez.
    .text = Donnez à un camp vide.
