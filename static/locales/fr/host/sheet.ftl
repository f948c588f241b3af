## The rules sheet

sheet-print = Imprimer
sheet-title = Comment jouer : { $rules }
sheet-set-up = Mettez quatre graines par case. Une personne cache une graine dans un poing. Si l’autre devine la main, c’est l’autre qui commence ; sinon, c’est celle qui l’a cachée.
sheet-no-move = Si un camp ne peut jouer, chacun garde ses graines. Le grenier le plus rempli gagne.
sheet-table-rules = Nos règles maison, hors tradition
sheet-endless = Si un relais ne s’arrête pas, annulez-le et choisissez une autre case.
sheet-circling = Quand les dernières graines tournent en rond, arrêtez et comptez les greniers.
sheet-circling-kept = Quand les dernières graines tournent en rond, chaque camp garde les siennes. Comptez les greniers.
sheet-greeting = De passage ? Saluez qui joue
    .text = Dites « { -marked-greeting } » : « { -greeting-meaning } » Seule la personne qui mène peut répondre.
