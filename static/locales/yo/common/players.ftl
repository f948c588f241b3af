# The reader is “ẹ̀yin”, the respectful “you”. An owner follows the thing owned: “ihò D yín”.
player =
    { $who ->
        [you] ẹ̀yin
        [computer] kọ̀ǹpútà
        [friend] ọ̀rẹ́ yín
        [opponent] alátakò yín
       *[named] { $name }
    }
    .opening =
        { $who ->
            [you] Ẹ̀yin
            [computer] Kọ̀ǹpútà
            [friend] Ọ̀rẹ́ yín
            [opponent] Alátakò yín
           *[named] { $name }
        }
    .ti =
        { $who ->
            [you] yín
           *[other] ti { player }
        }
    .kan =
        { $who ->
            [you] kàn yín
           *[other] kan { player }
        }
house = ihò { $letter } { player.ti }
    .opening = Ihò { $letter } { player.ti }
    .empty = ihò { $letter } { player.ti } tó ṣófo
    .own =
        { $who ->
            [computer] ihò { $letter } rẹ̀
           *[other] { house }
        }
    .own-empty = { house.own } tó ṣófo
player-label =
    { $who ->
        [you] Ẹ̀yin
        [computer] Kọ̀ǹpútà
        [friend] Ọ̀rẹ́ yín
        [opponent] Alátakò
       *[named] { $name }
    }
side =
    { $side ->
        [north] Àríwá
       *[south] Gúúsù
    }
