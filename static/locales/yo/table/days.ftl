live-waiting =
    { $games ->
        [0] Kò sí eré ojú-ẹsẹ̀ tó ń dúró dè yín.
        [1] Eré kan ń dúró dè yín.
       *[other] Eré { $games } ń dúró dè yín.
    }
live-against = pẹ̀lú { $player }
live-checked = Kò sí ìsopọ̀. A ṣẹ̀ṣẹ̀ yẹ̀ ẹ́ wò ni.
    .minutes = Kò sí ìsopọ̀. A yẹ̀ ẹ́ wò ní ìṣẹ́jú { $count } sẹ́yìn.
    .hours = Kò sí ìsopọ̀. A yẹ̀ ẹ́ wò ní wákàtí { $count } sẹ́yìn.
    .days = Kò sí ìsopọ̀. A yẹ̀ ẹ́ wò ní ọjọ́ { $count } sẹ́yìn.
    .unknown = Kò sí ìsopọ̀, àwọn eré ojú-ẹsẹ̀ yín wà bí ẹ ṣe rí wọn kẹ́yìn.
live-timed = Ẹ ní eré aláago pẹ̀lú { $player }.
    .running = Aago yín ń lọ nínú eré pẹ̀lú { $player }.
    .title = Eré aláago
live-hidden = Ó ti pamọ́. Ọ̀rẹ́ yín yóò méfò tó bá jókòó.
    .by-chance = Ẹ yan ọwọ́ kan, tàbí kí eré yàn án.
live-next-game = Eré tó kàn
live-tell = Sọ fún wọn
    .turn = Ó kàn yín nínú eré { -ayo } wa:
    .news = Nǹkan tuntun wà nínú eré { -ayo } wa:
    .label = Ẹ fi ọ̀rọ̀ yìí ránṣẹ́
    .copied = A ti dà á kọ. Ẹ lẹ̀ ẹ́ mọ́ ọ̀rọ̀ tí ẹ ó fi ránṣẹ́.
live-clock-waits = Aago yóò bẹ̀rẹ̀ tí àwọn méjèèjì bá wà nídìí tábìlì.
live-grace = Àyè { $seconds }
    .running = { $player-opening } kò ní ìsopọ̀. Àyè ni yóò kọ́kọ́ lọ, kí àkókò tó lọ.
live-my-game = Eré mi nìyí
    .private-link = Ìjókòó yín wà nínú aṣàwákiri tí ẹ ti jókòó, bóyá ti áàpù ìfọ̀rọ̀ránṣẹ́. Ẹ ṣí eré náà níbẹ̀, ẹ yan Àṣàyàn, lẹ́yìn náà Ìjókòó yín, kí ẹ sì ṣí ìjápọ̀ àdáni náà níbí.
    .new-table = Tàbí kí ẹ máa ta á lọ nídìí tábìlì tuntun, pẹ̀lú àwọn ìgbésẹ̀ kan náà. Kí ẹnìkejì gbà ló kù.
    .as = Èmi ni { $player }
    .asked = Ẹnìkan ti béèrè láti ta á lọ nídìí tábìlì tuntun. Ẹ lè béèrè lẹ́yìn ìdáhùn.
live-claim = Ẹnìkan ní òun ni { $player }, nínú aṣàwákiri mìíràn. Ṣé ẹ ó bá a ta á lọ nídìí tábìlì tuntun?
    .brief = Ẹnìkan fẹ́ ta á lọ gẹ́gẹ́ bí { $player }.
    .waiting = Ẹ ti ní kí { $player } bá yín ta á lọ nídìí tábìlì tuntun.
    .declined = { $player-opening } kò fẹ́ ta á lọ nídìí tábìlì tuntun.
live-sequel = Eré yìí ti ń lọ nídìí tábìlì tuntun.
    .go = Lọ síbẹ̀
live-unsent-timed = Kò sí ìsopọ̀. Ìgbésẹ̀ yín yóò kà tí ó bá padà kí àyè àti àkókò yín tó tán.
