seats-deleted =
    { $seats ->
        [1] Seu lugar na mesa vai junto.
       *[other] Seus lugares em { $seats } mesas vão junto.
    }
