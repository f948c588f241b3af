seats-deleted =
    { $seats ->
        [1] Ìjókòó yín nídìí tábìlì rẹ̀ bá a lọ.
       *[other] Ìjókòó yín nídìí tábìlì { $seats } bá wọn lọ.
    }
