setup-title = Eré yín
setup-by-link = Láti òkèèrè: ẹ fi ìjápọ̀ ta á
setup-your-name = Orúkọ yín
setup-friends-name = Orúkọ ọ̀rẹ́ yín
setup-name-too-long = Orúkọ kò lè ju lẹ́tà { $limit } lọ. A ó gé ìyókù kúrò.
opponent = Alátakò
opponent-friend = Ọ̀rẹ́
    .summary = Ènìyàn méjì ń ta á, ọ̀kan lẹ́yìn èkejì.
opponent-title = Pààrọ̀ alátakò
opponent-confirm = Bá alátakò yìí ta á lọ
pairing-computer = Pẹ̀lú kọ̀ǹpútà, { $level } · { $rules }
pairing-people = { $near } àti { $far } · { $rules }
guess-title = Ẹ mọ ọwọ́ tó wà
guess-ask =
    { $guesser-who ->
        [you] Ọwọ́ wo ni ọmọ ayò wà?
       *[other] { $guesser-opening }, ọwọ́ wo ni ọmọ ayò wà?
    }
    .detail = Tí ẹ bá mọ̀ ọ́n, ẹ̀yin ni yóò kọ́kọ́ ta.
guess-hide = { $hider-opening }, ẹ fi ọmọ ayò pamọ́
    .detail = Ẹ yan ọwọ́ kan nígbà tí { $guesser } bá gbójú kúrò.
guess-starts = { $starter-opening } ni yóò bẹ̀rẹ̀
guess-right = Ẹ gbà á!
guess-wrong = Òfo ni ọwọ́ yẹn.
guess-by-hand = Kí { $hider } fi pamọ́
guess-by-chance = Kí ẹ̀rọ fi pamọ́
guess-change = Yí i padà
hand =
    { $side ->
        [left] Ọwọ́ òsì
       *[right] Ọwọ́ ọ̀tún
    }
