idea-title =
    { $idea ->
        [count] Compter le relais
        [threat] Voir la menace
        [empty] Vider la case
        [feed] Fausser son compte
        [exchange] Peser l’échange
        [ready] Préparer une capture
        [reserve] Garder des coups
       *[opening] L’ouverture par C
    }
idea-count = Suivez chacune de vos cases jusqu’à sa toute dernière graine. La meilleure capture se cache souvent au bout d’un relais.
idea-threat = Avant de semer, cherchez ce que l’adversaire prendrait si c’était son tour. Puis laissez-lui le moins possible.
idea-empty = Quand une de vos cases est menacée, essayez de la semer. Puis vérifiez que le danger est passé.
idea-feed = Déposez une graine dans la case vide que vise l’adversaire, ou dans celle d’où part son coup. Une graine fausse son compte.
idea-exchange = Une capture peut être un appât. Pour chaque case, comptez ce que vous prenez, moins ce qu’on peut vous reprendre.
idea-ready =
    { $rules ->
        [oware] Visez ses cases à une ou deux graines depuis plusieurs cases. Quelle que soit sa réponse, ayez une capture prête.
        [jerin] Cherchez un trois que votre dernière graine atteindra au tour suivant. Quelle que soit sa réponse, ayez un quatre prêt.
       *[other] Gardez une case vide face à ses graines, et une case qui l’atteint. Quelle que soit sa réponse, ayez une capture prête.
    }
idea-reserve = Vers la fin, comptez les coups qui restent dans chaque camp, et gardez-en le plus. Qui n’en a plus doit envoyer ses graines en face.
idea-opening = En jeu parfait, C est le seul premier coup qui gagne. Après la réponse, pesez chaque échange avant de semer.
strategy-ask = Trouvez une case qui gagne
strategy-fails = Après { $house }, l’adversaire peut vous empêcher de gagner.
