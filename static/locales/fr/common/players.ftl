# Forms are whole groups of words, because “votre” comes before a noun and “de Ada” after it.
player =
    { $who ->
        [you] vous
        [computer] l’ordinateur
        [friend] votre partenaire
        [opponent] votre adversaire
       *[named] { $name }
    }
    .opening =
        { $who ->
            [you] Vous
            [computer] L’ordinateur
            [friend] Votre partenaire
            [opponent] Votre adversaire
           *[named] { $name }
        }
    .camp =
        { $who ->
            [you] votre camp
           *[other] le camp de { player }
        }
    .grenier =
        { $who ->
            [you] Votre grenier
           *[other] Le grenier de { player }
        }
house =
    { $who ->
        [you] votre case { $letter }
        [opponent] la case { $letter } adverse
       *[other] la case { $letter } de { player }
    }
    .opening =
        { $who ->
            [you] Votre case { $letter }
            [opponent] La case { $letter } adverse
           *[other] La case { $letter } de { player }
        }
    .empty =
        { $who ->
            [you] votre case vide { $letter }
           *[other] la case vide { $letter } de { player }
        }
    .own =
        { $who ->
            [you] votre case { $letter }
           *[other] sa case { $letter }
        }
    .own-empty =
        { $who ->
            [you] votre case vide { $letter }
           *[other] sa case vide { $letter }
        }
player-label =
    { $who ->
        [you] Vous
        [computer] Ordinateur
        [friend] Partenaire
        [opponent] Adversaire
       *[named] { $name }
    }
side =
    { $side ->
        [north] Nord
       *[south] Sud
    }
