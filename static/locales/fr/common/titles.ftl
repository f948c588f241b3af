progress-title = Vos progrès

## The day's puzzle

daily-share = Partager
    .label = Votre résultat, qui ne dévoile rien

## The counting drill

drill-title = Comptage
