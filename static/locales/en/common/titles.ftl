progress-title = Your progress

## The day's puzzle

daily-share = Share
    .label = Your result, which gives nothing away

## The counting drill

drill-title = Counting drill
