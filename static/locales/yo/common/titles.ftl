progress-title = Ìlọsíwájú yín

## The day's puzzle

daily-share = Pín in
    .label = Àbájáde yín, tí kò tú àṣírí ìdáhùn

## The counting drill

drill-title = Ìdánrawò kíkà
