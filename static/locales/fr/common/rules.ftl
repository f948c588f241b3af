how-to-play = Comment jouer
    .rules = Les règles : { $rules }
    .keys = Au clavier, { HOUSE("A") } à { HOUSE("F") } jouent une case, et R lit le plateau au lecteur d’écran.
topic-aim = Le but
    .text = Votre camp, ce sont les six cases de votre côté, et votre grenier est à votre droite. Capturez 25 des 48 graines pour gagner.
topic-sow = Semer
    .text = Ramassez toutes les graines d’une de vos cases. Posez-les une à une dans les cases suivantes, dans le sens inverse des aiguilles d’une montre. On ne sème jamais dans les greniers.
topic-relay = Continuer
    .text = Si votre dernière graine en rejoint d’autres, dans un camp ou dans l’autre, ramassez-les toutes et continuez. Votre tour finit quand une dernière graine tombe dans une case vide.
topic-capture = Capturer
    .opposite = Si cette case vide est à vous et que celle d’en face a des graines, capturez-les, avec votre dernière graine. Sinon, vous ne capturez rien.
    .run = Si votre dernière graine porte une case adverse à deux ou trois, capturez ces graines, puis les cases à deux ou trois qui se suivent juste avant, dans ce camp. Un coup qui prendrait toutes les graines adverses n’en prend aucune.
topic-skip = Sauter et nourrir
    .text = Une poignée de douze graines ou plus saute sa case de départ. Si le camp adverse est vide, vous devez, si possible, jouer un coup qui y laisse des graines.
topic-end = La fin
    .circle = Si un camp ne peut jouer, chacun garde ses graines. Si une position se répète, les graines restantes ne vont à personne. Le grenier le plus rempli gagne. Une case dont le relais ne finirait jamais est injouable.
    .keep = Si un camp ne peut jouer, ou si une position se répète, chacun garde ses graines. Le grenier le plus rempli gagne.
diagram-before = Avant
diagram-after =
    { $seeds ->
        [0] Après
       *[other] Après : { $seeds } capturées
    }
diagram-house = { $seeds } en { $letter }

## The rules sheet

rules-sheet = Fiche des règles
    .about = Une page à imprimer pour chaque table.

## About Ayo

about-title = À propos d’Ayo
