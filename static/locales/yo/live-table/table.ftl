live-no-server = Ẹ̀dà eré yìí kò ní tábìlì ojú-ẹsẹ̀.
    .advice = Ẹ ṣí ìjápọ̀ inú ìpè náà, tàbí kí ẹ fi ìjápọ̀ ta á.

## Before the game

live-finding = À ń wá tábìlì
    .overdue = Sáfà kò dáhùn. Ẹ yẹ ìsopọ̀ wò: ojú-ìwé yìí yóò máa gbìyànjú.
live-missing = Kò sí tábìlì { $code }
live-inviting = Ẹ pe ọ̀rẹ́ yín
live-invite = Pe àwọn mìíràn
    .picture = Kóòdù QR tó ń ṣí tábìlì yìí
    .code = Ẹ yà á, tàbí kí ẹ kà á jáde
    .link = Ẹ fi ìjápọ̀ yìí ránṣẹ́
    .watch = Tí ìjókòó méjèèjì bá ti kún, ẹni tó bá ní ìjápọ̀ lè wòran.
live-invited = { $host-opening } ń pè yín wá ta ayò
    .unnamed = A pè yín wá ta ayò
live-terms =
    { $seconds ->
        [0] { $rules } · Kò sí aago
       *[other] { $rules } · Ìṣẹ́jú-àáyá { $seconds } fún ìgbésẹ̀
    }
live-sit = Jókòó
    .watch = Ṣé ìran lẹ wá wò? Ẹ dúró, eré yóò hàn.
live-hide = Ẹ fi ọmọ ayò pamọ́
    .detail = Ẹ yan ọwọ́ kan, { $guesser } yóò sì méfò.
live-hiding = { $hider-opening } ń fi ọmọ ayò pamọ́
    .detail = Lẹ́yìn náà { $guesser } yóò méfò ọwọ́ tó wà.
live-guessing = { $guesser-opening } ń méfò
    .detail = Ẹni tó bá mọ̀ ọ́n ni yóò kọ́kọ́ ta.

## Who is there

live-open = Tábìlì wà ní ṣíṣí
live-closed = A ti ti tábìlì
live-reconnecting = À ń tún ìsopọ̀ ṣe
live-here = { $player-opening } wà níbí
    .both = Àwọn méjèèjì wà níbí
live-away = { $player-opening } kò sí níbí
    .both = Àwọn méjèèjì kò sí níbí
live-watchers = Òǹwòran { $watchers }
    .others =
        { $others ->
            [0] Ẹ̀ ń wòran
           *[other] Ẹ̀yin àti ẹni { $others } mìíràn ń wòran
        }
live-score =
    { $draws ->
        [0] Eré { $near }–{ $far }
       *[other] Eré { $near }–{ $far }, ọ̀mì { $draws }
    }
live-clock = Ó ku ìṣẹ́jú-àáyá { $seconds }
live-title = Ó kàn yín · { -ayo }

## Offers and talk

live-take-back = Dá a padà
live-offer-draw = Dábàá ọ̀mì
live-accept = Mo gbà
live-decline = Mi ò gbà
live-offered =
    { $offer ->
       *[draw] { $player-opening } dábàá ọ̀mì.
        [take-back] { $player-opening } fẹ́ dá ìgbésẹ̀ padà.
        [rematch] { $player-opening } fẹ́ tún un ta.
    }
live-declined =
    { $offer ->
       *[draw] { $player-opening } kò gba ọ̀mì.
        [take-back] { $player-opening } ní ìgbésẹ̀ náà dúró.
        [rematch] { $player-opening } kò fẹ́ tún un ta.
    }
live-taken-back = A ti dá ìgbésẹ̀ { $player-ti } padà.
live-resign = Juwọ́ sílẹ̀
    .title = Ṣé ẹ fẹ́ juwọ́ sílẹ̀?
    .effect = Eré yóò parí báyìí, ẹ ó sì pàdánù.
live-say = Sọ̀rọ̀
    .title = Ẹ sọ nǹkan
live-greet = Kí wọn
live-answer = Dáhùn
live-said = { $player-opening }: { $words }
    .watcher = Òǹwòran kan: { $words }
phrase-good-luck = Ire o!
phrase-well-played = Ẹ ta á dáadáa!
phrase-thanks = Ẹ ṣeun fún eré yìí.

## The seat

live-give-name = Ẹ kọ orúkọ yín
live-seat = Ìjókòó yín
    .rename = Yí i padà
    .about = Láti ta lórí ẹ̀rọ mìíràn, ẹ ṣí ìjápọ̀ yìí níbẹ̀. Ẹ má fi han ẹnikẹ́ni: ẹni tó bá ní i lè ta dípò yín.
    .link = Ìjápọ̀ àdáni yín
live-seat-unused = A kò lo ìjápọ̀ àdáni náà.
    .held = Ẹ̀rọ yìí ti ní ìjókòó mìíràn nídìí tábìlì.
    .unknown = Kò sí ìjókòó rẹ̀ nídìí tábìlì yìí.
unsaved-seat = Aṣàwákiri yìí kò fi ìjókòó yín pamọ́. Ẹ má pa ojú-ìwé yìí dé, tàbí kí ẹ da ìjápọ̀ kọ lábẹ́ Àṣàyàn, Ìjókòó yín.

## Endings

live-go-on-by-link = Fi ìjápọ̀ ta á lọ

## What was not done, and why

live-unsent = A ó fi èyí ránṣẹ́ tí ìsopọ̀ bá padà.
    .move = A ó fi ìgbésẹ̀ yín ránṣẹ́ tí ìsopọ̀ bá padà.
live-undone = Ìyẹn kò ṣeé ṣe.
    .move = A ti dá ìgbésẹ̀ yín padà.
    .move-against = A ti dá ìgbésẹ̀ yín nínú eré pẹ̀lú { $player } padà.
    .sit = Ẹ kò rí ìjókòó.
live-unsaid = Ọ̀rọ̀ yẹn kò lọ.
    .offline = Kò sí ìsopọ̀ báyìí.
refused-unknown-table = Kò sí tábìlì tó ní kóòdù yìí. Ẹ yẹ̀ ẹ́ wò, tàbí kí ẹ béèrè ìjápọ̀ tuntun: a máa ń ti tábìlì tí a kò lò fún ìgbà pípẹ́.
refused-expired = Sáfà kò tọ́jú tábìlì yìí mọ́.
refused-code-taken = Tábìlì mìíràn ti ní kóòdù yìí. Ẹ ṣí tábìlì tuntun.
refused-server-too-old = Sáfà ti gbó ju ojú-ìwé yìí lọ. Ẹ ní kí ẹni tó ni í sọ ọ́ di tuntun.
refused-seat-taken = Ẹlòmíràn ti kọ́kọ́ jókòó. Ẹ lè dúró wòran.
refused-not-seated = Àwọn méjì tó ń ta nìkan ló lè ṣe ìyẹn.
refused-not-your-turn = Kò tíì kàn yín.
refused-empty-house = Ihò yẹn ṣófo.
refused-endless-move = Àtalọ ihò yẹn kò ní lópin.
refused-must-feed = Ẹ gbọ́dọ̀ fún ìlà tó ṣófo ní ọmọ.
refused-not-now = Eré kò sí ní ìpele yẹn.
refused-overtaken = Eré ti lọ síwájú kí ó tó dé.
refused-already-offered = Ẹ ti béèrè ìyẹn. Ẹ lè tún béèrè lẹ́yìn ìgbésẹ̀ tó kàn.
refused-no-offer = Àbá náà kò sí mọ́.
refused-nothing-to-take-back = Ẹ kò ní ìgbésẹ̀ láti dá padà.
refused-not-ahead = Ẹni tó ń ṣáájú nìkan ló lè dáhùn ìkíni.
refused-still-sending = Ohun tí ẹ ṣe kẹ́yìn kò tíì dé ọ̀dọ̀ sáfà. Ẹ tún gbìyànjú tó bá dé.
refused-log-full = Tábìlì yìí kò lè gba eré sí i mọ́. Ẹ ṣí tuntun.
refused-not-saved = Sáfà kò lè fi pamọ́, bóyá àyè rẹ̀ ti kún. Ẹ tún gbìyànjú tó bá yá.
refused-malformed = Sáfà kò lè ka ohun tí ojú-ìwé yìí fi ránṣẹ́. Ẹ tún un ṣí, kí ẹ tún gbìyànjú.
refused-too-fast = Ó pọ̀ jù, ó sì yá jù. Ẹ dúró díẹ̀.
refused-too-many-tables = Tábìlì tí a ṣí láti nẹ́tíwọ̀kì yín ti pọ̀ jù. Ẹ dúró díẹ̀.
refused-too-many-wrong-codes = Kóòdù tí kò tọ́ láti nẹ́tíwọ̀kì yín ti pọ̀ jù. Ẹ dúró díẹ̀.
refused-too-many-watchers = Òǹwòran ti kún tábìlì yìí. Ẹ dúró kí ẹnìkan kúrò.
refused-too-many-guests = Alẹ́ ayò yìí kò lè gba fóònù sí i mọ́. Ẹ sọ orúkọ yín fún olùṣètò.
refused-too-many-connections = Sáfà ti kún báyìí. Ojú-ìwé yìí yóò máa gbìyànjú.
refused-page-too-old = Ojú-ìwé yìí ti gbó ju sáfà lọ. Ẹ tún un ṣí.
refused-too-many-renames = Ẹ ti yí orúkọ yín padà lọ́pọ̀ ìgbà jù ní tábìlì yìí.
refused-other = Sáfà kọ̀, ojú-ìwé yìí kò sì mọ ìdí. Ẹ tún un ṣí, kí ẹ tún gbìyànjú.
