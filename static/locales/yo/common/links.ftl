send-game = Fi eré ránṣẹ́
send-move = Fi ìgbésẹ̀ yín ránṣẹ́
    .help = Ẹ fi ìjápọ̀ yìí ránṣẹ́ sí ọ̀rẹ́ yín. Yóò rí ohun tí ẹ ta, yóò sì fi ìjápọ̀ tirẹ̀ ránṣẹ́ padà.
copy = Dà á kọ
copied = A ti dà á kọ.
copy-denied = Ojú-ìwé yìí kò láṣẹ láti ṣe àdàkọ. A ti sàmì sí ọ̀rọ̀ náà kí ẹ lè dà á kọ.
paste-title = Ṣí eré kan

## The public address

join-code-title = Kóòdù QR
join-code-picture = Kóòdù QR tó ń ṣí eré yìí
join-code-scan = Ẹ yà á láti ta lórí fóònù yín
join-code-missing = Jẹ́ kí àwọn ènìyàn ta lórí fóònù
address-label = Àdírẹ́sì eré náà lórí ayélujára
    .example = example.org/ayo
address-use = Lò ó
address-change = Pààrọ̀ àdírẹ́sì
address-empty = Ẹ tẹ àdírẹ́sì ibi tí eré wà lórí ayélujára, bíi example.org/ayo.
address-too-long = Àdírẹ́sì yẹn ju lẹ́tà { $limit } tí a gbà láàyè lọ.
address-file = Fáìlì orí kọ̀ǹpútà yìí nìyẹn, fóònù kò sì lè ṣí i. Ẹ lo àdírẹ́sì ayélujára.
address-local = Orí kọ̀ǹpútà yìí tàbí nẹ́tíwọ̀kì rẹ̀ nìkan ni “{ $host }” ti ń ṣiṣẹ́. Ẹ lo àdírẹ́sì tí gbogbo ènìyàn lè ṣí.
address-malformed = “{ $text }” kì í ṣe àdírẹ́sì ayélujára. Àpẹẹrẹ ni example.org/ayo.

## Notices

notice-bad-link = Àṣìṣe wà nínú ìjápọ̀ yìí.
notice-bad-paste = A kò lè ṣí ohun tí ẹ lẹ̀.
notice-open-legal-part = Ṣí eré náà ṣáájú ìgbésẹ̀ yẹn
notice-unreadable =
    A kò lè ka { $kind ->
        [game] eré tí ẹ fi pamọ́.
        [games] ọ̀kan nínú àwọn eré tí ẹ fi pamọ́.
        [settings] ètò tí ẹ fi pamọ́.
        [tutorial] ibi tí ẹ dé nínú àwọn ẹ̀kọ́.
        [coach] ibi tí ẹ dé nínú àwọn àdììtú.
        [puzzles] ìpele àti ọjọ́ àdììtú yín.
        [blunders] àwọn àṣìṣe yín tí a fi pamọ́.
        [ladder] àkọsílẹ̀ eré yín pẹ̀lú kọ̀ǹpútà.
        [drill] ibi tí ẹ dé nínú ìdánrawò kíkà.
        [night] alẹ́ ayò tí ẹ fi pamọ́.
        [season] sáà tí ẹ fi pamọ́.
        [address] àdírẹ́sì tí ẹ fi pamọ́.
       *[other] ohun kan tí ẹ tẹ̀ tí ẹ sì fi pamọ́.
    }
notice-kept-aside = Ó ti bàjẹ́, tàbí ó jẹ́ ti ẹ̀dà tuntun. A ti tọ́jú rẹ̀ sí ẹ̀gbẹ́ kan.
notice-cut-short = Ọ̀kan nínú eré yín ní ìgbésẹ̀ tí kò tọ́, ó sì dúró ṣáájú rẹ̀ báyìí.
    .kept = A ti tọ́jú ojúlówó rẹ̀ sí ẹ̀gbẹ́ kan.
unsaved = Aṣàwákiri yìí kò fi nǹkan pamọ́. Ohun tí ẹ bá ṣe níbí yóò sọnù bí ẹ bá pa ojú-ìwé yìí dé.

## Mistakes

link-too-long = Ó ju lẹ́tà 100,000 tí a gbà láàyè lọ.
link-repeated = Ó ní “{ $name }” lẹ́ẹ̀mejì, wọn kò sì bára mu.
link-unknown-word = “{ $value }” kò bá { $name } mu: ẹ lo { $choices }.
link-not-a-number = “{ $value }” kò bá { $name } mu: ẹ lo nọ́ńbà.
link-out-of-range = “{ $value }” kò bá { $name } mu: ẹ lo nọ́ńbà láti { $least } sí { $most }.
link-colour = “{ $text }” kì í ṣe àwọ̀: ẹ lo kóòdù hex bíi #1a6b54.
link-host-link = Ìjápọ̀ gbọ́dọ̀ jẹ́ àdírẹ́sì https tí gbogbo ènìyàn lè ṣí, “{ $text }” kò sì rí bẹ́ẹ̀.
link-text-too-long =
    { $name ->
        [title] Àkọlé
        [text] Ọ̀rọ̀ ìjápọ̀
       *[link] Ìjápọ̀
    } náà ju lẹ́tà { $limit } tí a gbà láàyè lọ.
link-no-game = Kò sí eré tàbí ipò nínú rẹ̀.
link-illegal =
    Ìgbésẹ̀ { $number }, { $house }, lòdì sí òfin: { $cause ->
        [not-yours] ẹnìkejì ló ni ihò yẹn.
        [empty] ihò yẹn ṣófo.
        [endless] àtalọ rẹ̀ ju ọwọ́ 1,000 lọ.
        [must-feed] ìlà kejì ṣófo, ìgbésẹ̀ yẹn kò sì bọ́ ọ.
       *[game-over] eré ti parí.
    }
link-one-case = Irú lẹ́tà kan náà ni gbogbo ìgbésẹ̀ rẹ̀, ṣùgbọ́n lẹ́tà ńlá jẹ́ ihò ẹnìkan, lẹ́tà kékeré sì jẹ́ ti ẹnìkejì. Tí a bá kà á ní ọ̀kan lẹ́yìn èkejì, ìgbésẹ̀ { $number } lòdì sí òfin.
notation-house = “{ $text }” kì í ṣe ihò: àwọn ihò ni { HOUSE("A") } sí { HOUSE("F") } àti { HOUSE("a") } sí { HOUSE("f") }.
notation-too-many = Eré náà ju ìgbésẹ̀ 5,000 tí a gbà láàyè lọ.
notation-position-as-moves = Èyí jọ ipò, kì í ṣe àwọn ìgbésẹ̀.
notation-parts = Ipò ní apá 15 (ihò méjìlá, àká méjì, àti S tàbí N), ṣùgbọ́n èyí ní { $parts }.
notation-seeds = “{ $text }” inú ipò náà kì í ṣe iye ọmọ láti 0 sí 48.
notation-mover = S tàbí N ńlá ló ń parí ipò, fún ẹni tó kàn, kì í ṣe “{ $text }”.
notation-total = Ipò náà ní ọmọ { $total }, ṣùgbọ́n ó gbọ́dọ̀ jẹ́ 48.
