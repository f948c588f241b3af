back = Retour
close = Fermer
continue = Continuer
dismiss = Fermer
done = Terminé
explore = Explorer
hint = Indice
home = Accueil
learn = Apprendre
menu = Menu
new-game = Nouvelle partie
next = Suivant
optional = Facultatif
pause = Pause
play = Jouer
play-on = Continuer
projector = Projecteur
redo = Refaire
review = Analyse
rules = Règles
set-up = Préparer
share = Partager
show-me = Voir
skip = Passer
start = Commencer
try-again = Réessayer
undo = Annuler
back-to-game = Retour à la partie
blank-screen = L’écran est masqué. Appuyez sur une touche.
host-link = Visiter
rules-title =
    { $rules ->
        [ayoayo] Ayo avec saut et don
        [oware] Awalé
        [jerin] J’erin
       *[ayo] Ayo
    }
level-title =
    { $level ->
        [gentle] Doux
       *[beginner] Débutant
        [casual] Amateur
        [strong] Fort
        [expert] Expert
        [perfect] Parfait
        [master] Maître
    }
level-summary =
    { $level ->
        [gentle] L’ordinateur découvre le jeu, et ne calcule rien.
       *[beginner] L’ordinateur apprend aussi, et rate bien des choses.
        [casual] L’ordinateur voit ce que vous pourriez capturer ensuite.
        [strong] L’ordinateur prévoit quelques coups.
        [expert] L’ordinateur voit loin, et se trompe rarement.
        [perfect] L’ordinateur résout le jeu, et ne lâche jamais un gain prouvé.
        [master] L’ordinateur cherche aussi loin qu’il peut.
    }

## Settings

language = Langue
    .automatic = Automatique
    .draft-mark = brouillon
    .model = Traduit par une IA. Aucun francophone ne l’a encore relu.
    .draft = Brouillon traduit par une IA. Personne ne l’a encore relu.
language-failed = Le téléchargement a échoué : { $name }.
    .advice = Vérifiez la connexion, puis choisissez à nouveau cette langue dans les réglages.
settings = Réglages
settings-projector = Affichage pour projecteur
    .about = Gros caractères et fort contraste, pour le fond d’une salle éclairée.
settings-sound = Son
settings-warnings = Le coach signale les coups coûteux
speed = Vitesse du semis
    .choice =
        { $speed ->
            [slow] Lente
           *[normal] Normale
            [fast] Rapide
            [instant] Immédiate
        }
theme = Thème
    .choice =
        { $theme ->
           *[system] Automatique
            [day] Jour
            [night] Nuit
        }

## A presenter's keys

keys-title = Touches

feature-fetching = Téléchargement de cette partie du jeu…
overdue = C’est long. Vérifiez la connexion, ou rechargez la page.
    .reload = Recharger
feature-failed = Cette partie du jeu n’a pas été téléchargée. Vérifiez la connexion, puis réessayez.
