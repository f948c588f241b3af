seats-deleted =
    { $seats ->
        [one] Votre place à sa table part avec elle.
       *[other] Vos places à { $seats } tables partent avec elles.
    }
